#include "net/ip.h"

#include <arpa/inet.h>
#include <stdio.h>

#include "base/text.h"

enum {
    V4_START = 12,
    V4_BITS = 32,
    V6_BITS = 128,
    V6_NETWORK_BYTES = 8,
    WRITTEN_SIZE = 64,
};

static Ip of_v4(struct in_addr v4)
{
    Ip ip = { .s6_addr = { [V4_START - 2] = 0xff, [V4_START - 1] = 0xff } };
    memcpy(ip.s6_addr + V4_START, &v4, sizeof v4);
    return ip;
}

Ip ip_of_socket(const struct sockaddr *address)
{
    const void *whole = address;
    if (address->sa_family == AF_INET)
        return of_v4(((const struct sockaddr_in *)whole)->sin_addr);
    return ((const struct sockaddr_in6 *)whole)->sin6_addr;
}

static bool read_bare(const char *text, size_t size, Ip *ip)
{
    char bare[WRITTEN_SIZE];
    if (size >= sizeof bare)
        return false;
    snprintf(bare, sizeof bare, "%.*s", (int)size, text);
    struct in_addr v4;
    if (inet_pton(AF_INET, bare, &v4) != 1)
        return inet_pton(AF_INET6, bare, ip) == 1;
    *ip = of_v4(v4);
    return true;
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t';
}

bool ip_read(Slice text, Ip *ip)
{
    while (text.size > 0 && is_space(text.data[0]))
        text = (Slice){ text.data + 1, text.size - 1 };
    while (text.size > 0 && is_space(text.data[text.size - 1]))
        text.size--;
    if (text.size == 0)
        return false;
    if (text.data[0] == '[') {
        const char *close = memchr(text.data, ']', text.size);
        return close && read_bare(text.data + 1, (size_t)(close - text.data - 1), ip);
    }
    const char *colon = memchr(text.data, ':', text.size);
    bool has_port = colon && colon == memrchr(text.data, ':', text.size);
    return read_bare(text.data, has_port ? (size_t)(colon - text.data) : text.size, ip);
}

void ip_write(const Ip *ip, char text[IP_TEXT_SIZE])
{
    if (IN6_IS_ADDR_V4MAPPED(ip))
        inet_ntop(AF_INET, ip->s6_addr + V4_START, text, IP_TEXT_SIZE);
    else
        inet_ntop(AF_INET6, ip, text, IP_TEXT_SIZE);
}

bool ip_is_loopback(const Ip *ip)
{
    return IN6_IS_ADDR_V4MAPPED(ip) ? ip->s6_addr[V4_START] == IN_LOOPBACKNET
                                    : IN6_IS_ADDR_LOOPBACK(ip);
}

Slice ip_subscriber(const Ip *ip)
{
    const char *bytes = (const char *)ip->s6_addr;
    return IN6_IS_ADDR_V4MAPPED(ip) ? (Slice){ bytes + V4_START, sizeof *ip - V4_START }
                                    : (Slice){ bytes, V6_NETWORK_BYTES };
}

bool ip_range_read(const char *text, IpRange *range)
{
    size_t length = strcspn(text, "/");
    int most = memchr(text, ':', length) ? V6_BITS : V4_BITS;
    int64_t bits = most;
    if (text[length] && (!text_to_int(text + length + 1, &bits) || bits < 0 || bits > most))
        return false;
    range->bits = V6_BITS - most + (int)bits;
    return read_bare(text, length, &range->base);
}

bool ip_range_holds(const IpRange *range, const Ip *ip)
{
    size_t whole = (size_t)range->bits / 8;
    int rest = range->bits % 8;
    return memcmp(range->base.s6_addr, ip->s6_addr, whole) == 0 &&
           (rest == 0 || (range->base.s6_addr[whole] ^ ip->s6_addr[whole]) >> (8 - rest) == 0);
}
