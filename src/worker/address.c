#include "worker/address.h"

#include <netinet/in.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
    uint8_t start[16];
    int bits;
} Range;

static const Range reserved_ipv4[] = {
    { { 0 }, 8 },             /* this host */
    { { 10 }, 8 },            /* private */
    { { 100, 64 }, 10 },      /* shared among a carrier's customers */
    { { 127 }, 8 },           /* loopback */
    { { 169, 254 }, 16 },     /* link-local */
    { { 172, 16 }, 12 },      /* private */
    { { 192, 0, 0 }, 24 },    /* protocols' own */
    { { 192, 0, 2 }, 24 },    /* documentation */
    { { 192, 88, 99 }, 24 },  /* 6to4 relays */
    { { 192, 168 }, 16 },     /* private */
    { { 198, 18 }, 15 },      /* benchmarks */
    { { 198, 51, 100 }, 24 }, /* documentation */
    { { 203, 0, 113 }, 24 },  /* documentation */
    { { 224 }, 3 },           /* multicast, and all above it */
};

static const Range global_ipv6 = { { 0x20 }, 3 };
static const Range translated_ipv4 = { { 0, 0x64, 0xff, 0x9b }, 96 };

static const Range reserved_ipv6[] = {
    { { 0x20, 0x01 }, 23 },             /* protocols' own, such as Teredo */
    { { 0x20, 0x01, 0x0d, 0xb8 }, 32 }, /* documentation */
    { { 0x20, 0x02 }, 16 },             /* 6to4 */
    { { 0x3f, 0xff }, 20 },             /* documentation */
};

static bool is_in(const uint8_t *bytes, const Range *ranges, size_t count)
{
    for (const Range *range = ranges; range < ranges + count; range++) {
        size_t whole = (size_t)range->bits / 8;
        int rest = range->bits % 8;
        if (memcmp(bytes, range->start, whole) == 0 &&
            (rest == 0 || (bytes[whole] ^ range->start[whole]) >> (8 - rest) == 0))
            return true;
    }
    return false;
}

static bool is_public_ipv4(const uint8_t *bytes)
{
    return !is_in(bytes, reserved_ipv4, COUNT_OF(reserved_ipv4));
}

/* A server with IPv6 alone reaches the rest of the world through translated addresses. */
static bool is_public_ipv6(const uint8_t *bytes)
{
    if (is_in(bytes, &translated_ipv4, 1))
        return is_public_ipv4(bytes + translated_ipv4.bits / 8);
    return is_in(bytes, &global_ipv6, 1) && !is_in(bytes, reserved_ipv6, COUNT_OF(reserved_ipv6));
}

bool address_is_public(const struct sockaddr *address)
{
    const void *any = address;
    if (address->sa_family == AF_INET)
        return is_public_ipv4((const uint8_t *)&((const struct sockaddr_in *)any)->sin_addr);
    return address->sa_family == AF_INET6 &&
           is_public_ipv6(((const struct sockaddr_in6 *)any)->sin6_addr.s6_addr);
}
