/* Where other machines nearby can find this one. */
#pragma once

#include "net/ip.h"

enum { LOCAL_ADDRESSES_MAX = 8 };

typedef struct {
    char texts[LOCAL_ADDRESSES_MAX][IP_TEXT_SIZE];
    size_t count;
} LocalAddresses;

/* This machine's IPv4 addresses as they are now: Wi-Fi and Ethernet first, and then tunnels.
 * Loopback, and the bridges of containers and virtual machines, are left out. */
LocalAddresses local_network_addresses(void);
