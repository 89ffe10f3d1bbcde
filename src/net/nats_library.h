/* libnats, which brings OpenSSL with it, and so is loaded only by the nodes of a cluster. */
#pragma once

#include <nats/nats.h>

#include "base/error.h"

/* clang-format off */
#define NATS_FUNCTIONS(X)                                                                          \
    X(nats_CloseAndWait) X(natsStatus_GetText)                                                     \
    X(natsOptions_Create) X(natsOptions_Destroy) X(natsOptions_SetDisconnectedCB)                  \
    X(natsOptions_SetMaxReconnect) X(natsOptions_SetPingInterval) X(natsOptions_SetReconnectedCB)  \
    X(natsOptions_SetReconnectWait) X(natsOptions_SetSendAsap) X(natsOptions_SetServers)           \
    X(natsOptions_SetSecure) X(natsOptions_SetWriteDeadline)                                       \
    X(natsConnection_Connect) X(natsConnection_Destroy) X(natsConnection_FlushTimeout)             \
    X(natsConnection_GetMaxPayload) X(natsConnection_Publish) X(natsConnection_Subscribe)          \
    X(natsSubscription_Destroy)                                                                    \
    X(natsMsg_Destroy) X(natsMsg_GetData) X(natsMsg_GetDataLength)
/* clang-format on */

#define NATS_POINTER(name) __typeof__(name) *(name);
typedef struct {
    NATS_FUNCTIONS(NATS_POINTER)
} NatsLibrary;

/* Usable once nats_library_load has succeeded. */
extern NatsLibrary nats;

bool nats_library_load(Error *err);
