/* The socket that the server listens on. */
#pragma once

#include "base/error.h"

typedef struct {
    int socket;
    char port[8];
    bool is_everywhere; /* on all of the machine's addresses */
    char url[100];      /* the address to open in a browser on this machine */
} Listener;

/* `address` is HOST:PORT, [IPV6]:PORT, a host alone or a port alone. Port 0 takes any free one.
 * ERR_INVALID means that it is no address at all. */
bool listener_open(Listener *listener, const char *address, Error *err);
