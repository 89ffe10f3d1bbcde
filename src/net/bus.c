#include "net/bus.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/frames.h"
#include "base/logbook.h"
#include "base/memory.h"
#include "net/nats_library.h"

enum {
    QUEUE_BYTES_MAX = 256 << 20,
    RECONNECT_MS = 250,
    PING_MS = 2000,
    WRITE_WITHIN_MS = 2000,
};

/* libnats blocks while it writes, so a thread of ours publishes, and one of its own hears. */
struct Bus {
    BusHeard *heard;
    void *context;
    natsConnection *connection;
    natsSubscription *subscription;
    atomic_bool connected;
    uv_async_t arrived;
    uv_thread_t sender;
    Buffer delivering;

    uv_mutex_t lock; /* for the rest */
    uv_cond_t has_outgoing;
    Buffer incoming; /* frames */
    Buffer outgoing; /* frames, in pairs: a subject with its NUL, and a message */
    bool closing;
};

static void swap(Buffer *a, Buffer *b)
{
    Buffer was_a = *a;
    *a = *b;
    *b = was_a;
}

static void hear(natsConnection *connection, natsSubscription *subscription, natsMsg *message,
                 void *context)
{
    Bus *bus = context;
    Slice bytes = { nats.natsMsg_GetData(message), (size_t)nats.natsMsg_GetDataLength(message) };
    uv_mutex_lock(&bus->lock);
    if (!bus->closing && bus->incoming.size < QUEUE_BYTES_MAX) {
        frames_add(&bus->incoming, bytes);
        uv_async_send(&bus->arrived);
    }
    uv_mutex_unlock(&bus->lock);
    nats.natsMsg_Destroy(message);
}

static void deliver(uv_async_t *arrived)
{
    Bus *bus = arrived->data;
    uv_mutex_lock(&bus->lock);
    swap(&bus->incoming, &bus->delivering);
    uv_mutex_unlock(&bus->lock);
    Slice rest = buffer_slice(&bus->delivering);
    for (Slice message; frames_take(&rest, &message);)
        bus->heard(bus->context, message);
    buffer_clear(&bus->delivering);
}

/* False once the bus is closing and all has been sent. */
static bool await_outgoing(Bus *bus, Buffer *taken)
{
    buffer_clear(taken);
    uv_mutex_lock(&bus->lock);
    while (bus->outgoing.size == 0 && !bus->closing)
        uv_cond_wait(&bus->has_outgoing, &bus->lock);
    swap(&bus->outgoing, taken);
    uv_mutex_unlock(&bus->lock);
    return taken->size > 0;
}

static void send_until_closed(void *context)
{
    Bus *bus = context;
    Buffer taken = { 0 };
    while (await_outgoing(bus, &taken)) {
        Slice rest = buffer_slice(&taken);
        for (Slice subject, message; frames_take(&rest, &subject) && frames_take(&rest, &message);)
            nats.natsConnection_Publish(bus->connection, subject.data, message.data,
                                        (int)message.size);
    }
    buffer_free(&taken);
}

void bus_publish(Bus *bus, const char *subject, Slice message)
{
    uv_mutex_lock(&bus->lock);
    if (bus->outgoing.size < QUEUE_BYTES_MAX) {
        frames_add(&bus->outgoing, (Slice){ subject, strlen(subject) + 1 });
        frames_add(&bus->outgoing, message);
    }
    uv_mutex_unlock(&bus->lock);
    uv_cond_signal(&bus->has_outgoing);
}

bool bus_is_connected(const Bus *bus)
{
    return atomic_load(&bus->connected);
}

static void note_lost(natsConnection *connection, void *bus)
{
    if (atomic_exchange(&((Bus *)bus)->connected, false))
        logbook_note(LEVEL_WARNING, "bus_lost");
}

static void note_back(natsConnection *connection, void *bus)
{
    atomic_store(&((Bus *)bus)->connected, true);
    logbook_note(LEVEL_INFO, "bus_back");
}

static natsStatus set_servers(natsOptions *options, const char *urls)
{
    char *list = memory_copy_text(urls);
    ARRAY(const char *) servers = { 0 };
    char *rest = NULL;
    for (char *url = strtok_r(list, ", ", &rest); url; url = strtok_r(NULL, ", ", &rest))
        array_push(&servers, url);
    natsStatus status = nats.natsOptions_SetServers(options, servers.items, (int)servers.count);
    free(servers.items);
    free(list);
    return status;
}

static natsStatus dial(Bus *bus, const char *urls)
{
    natsOptions *options = NULL;
    natsStatus status = nats.natsOptions_Create(&options);
    if (status != NATS_OK)
        return status;
    nats.natsOptions_SetSendAsap(options, true); /* or else it waits a millisecond for more */
    nats.natsOptions_SetMaxReconnect(options, -1);
    nats.natsOptions_SetReconnectWait(options, RECONNECT_MS);
    nats.natsOptions_SetPingInterval(options, PING_MS);
    nats.natsOptions_SetWriteDeadline(options, WRITE_WITHIN_MS);
    nats.natsOptions_SetDisconnectedCB(options, note_lost, bus);
    nats.natsOptions_SetReconnectedCB(options, note_back, bus);
    status = set_servers(options, urls);
    /* libnats ignores the scheme, and would speak plainly to a server that does not insist. */
    if (status == NATS_OK && strstr(urls, "tls://"))
        status = nats.natsOptions_SetSecure(options, true);
    if (status == NATS_OK)
        status = nats.natsConnection_Connect(&bus->connection, options);
    nats.natsOptions_Destroy(options);
    return status;
}

/* The flush shows that NATS has the subscription, so that no answer to our first words is lost. */
static bool join(Bus *bus, const char *urls, const char *subject, Error *err)
{
    natsStatus status = dial(bus, urls);
    if (status == NATS_OK)
        status =
            nats.natsConnection_Subscribe(&bus->subscription, bus->connection, subject, hear, bus);
    if (status == NATS_OK)
        status = nats.natsConnection_FlushTimeout(bus->connection, WRITE_WITHIN_MS);
    if (status != NATS_OK)
        return fail(err, ERR_UNAVAILABLE, "cannot join the bus: %s",
                    nats.natsStatus_GetText(status));
    return nats.natsConnection_GetMaxPayload(bus->connection) >= BUS_MESSAGE_BYTES_MAX ||
           fail(err, ERR_INVALID, "the bus must take messages of %d bytes: raise its max_payload",
                BUS_MESSAGE_BYTES_MAX);
}

static void free_bus(uv_handle_t *arrived)
{
    Bus *bus = arrived->data;
    uv_cond_destroy(&bus->has_outgoing);
    uv_mutex_destroy(&bus->lock);
    buffer_free(&bus->delivering);
    buffer_free(&bus->incoming);
    buffer_free(&bus->outgoing);
    free(bus);
}

void bus_close(Bus *bus)
{
    uv_mutex_lock(&bus->lock);
    bus->closing = true;
    uv_mutex_unlock(&bus->lock);
    uv_cond_signal(&bus->has_outgoing);
    uv_thread_join(&bus->sender);

    atomic_store(&bus->connected, false);
    nats.natsSubscription_Destroy(bus->subscription);
    nats.natsConnection_Destroy(bus->connection);
    nats.nats_CloseAndWait(0); /* for its threads, which may still call us */
    uv_close((uv_handle_t *)&bus->arrived, free_bus);
}

Bus *bus_open(uv_loop_t *loop, const char *urls, const char *subject, BusHeard *heard,
              void *context, Error *err)
{
    if (!nats_library_load(err))
        return NULL;
    Bus *bus = memory_new(sizeof *bus);
    *bus = (Bus){ .heard = heard, .context = context, .connected = true };
    uv_async_init(loop, &bus->arrived, deliver);
    bus->arrived.data = bus;
    if (uv_mutex_init(&bus->lock) || uv_cond_init(&bus->has_outgoing) ||
        uv_thread_create(&bus->sender, send_until_closed, bus))
        abort();
    if (join(bus, urls, subject, err))
        return bus;
    bus_close(bus);
    return NULL;
}
