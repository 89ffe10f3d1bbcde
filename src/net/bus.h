/* A connection to NATS, for one node: it hears one subject and can publish to any. Messages arrive
 * in order but at most once, so whoever uses this must notice what is lost. The loop never waits
 * for NATS, and the connection comes back by itself. */
#pragma once

#include <uv.h>

#include "base/buffer.h"
#include "base/error.h"

/* NATS takes 1 MB unless it is told otherwise. */
enum { BUS_MESSAGE_BYTES_MAX = 768 * 1024 };

typedef struct Bus Bus;

/* Called on the loop. The message lasts only for the call. */
typedef void BusHeard(void *context, Slice message);

/* `urls` are separated by commas. This blocks until one answers, or fails with `err` filled. */
Bus *bus_open(uv_loop_t *loop, const char *urls, const char *subject, BusHeard *heard,
              void *context, Error *err);

/* Sends what is queued, if it can. The bus is freed as the loop runs on. */
void bus_close(Bus *bus);

void bus_publish(Bus *bus, const char *subject, Slice message);
bool bus_is_connected(const Bus *bus);
