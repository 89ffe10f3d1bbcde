/* Which network addresses belong to the world at large. */
#pragma once

#include <stdbool.h>
#include <sys/socket.h>

/* False for loopback, private, link-local, multicast and reserved addresses, for IPv6 forms that
 * wrap one of those, and for any other family. */
bool address_is_public(const struct sockaddr *address);
