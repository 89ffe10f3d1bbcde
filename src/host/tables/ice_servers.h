/* The STUN and TURN servers through which browsers find each other for voice. */
#pragma once

#include <jansson.h>

#include "host/settings.h"

/* A new list of WebRTC's RTCIceServer, empty unless the operator has named some. TURN's password
 * is this account's own, and lapses an hour after `now`, in milliseconds since 1970. */
json_t *ice_servers_for(const Settings *settings, int64_t account, int64_t now);
