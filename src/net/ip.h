/* Internet addresses and ranges of them. IPv4 is held in its IPv6 form, ::ffff:A.B.C.D. */
#pragma once

#include <netinet/in.h>

#include "base/buffer.h"

typedef struct in6_addr Ip;

typedef struct {
    Ip base;
    int bits;
} IpRange;

enum { IP_TEXT_SIZE = INET6_ADDRSTRLEN };

/* `address` is of IPv4 or IPv6. */
Ip ip_of_socket(const struct sockaddr *address);

/* Reads an address as a proxy may write it: perhaps with spaces round it, brackets or a port. */
bool ip_read(Slice text, Ip *ip);

void ip_write(const Ip *ip, char text[IP_TEXT_SIZE]);

bool ip_is_loopback(const Ip *ip);

/* The part of `ip` that stands for one subscriber: all of IPv4, and the network of IPv6. */
Slice ip_subscriber(const Ip *ip);

/* Reads ADDRESS or ADDRESS/BITS. */
bool ip_range_read(const char *text, IpRange *range);

bool ip_range_holds(const IpRange *range, const Ip *ip);
