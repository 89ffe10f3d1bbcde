/* A message is its format, its sender, its number and its frames. One without frames only shows
 * that the sender is there, and repeats the last number, so that even a last message is missed. */
#include "net/mesh.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/frames.h"
#include "base/memory.h"
#include "net/bus.h"
#include "net/link.h"

enum {
    FORMAT = 1,
    SUBJECT_SIZE = 100,
    TICK_MS = 500,
    TRUSTED_WHEN_MET_MS = 1000,
    TRUSTED_WHEN_HEARD_MS = 4000,
    FULL_MESSAGE_BYTES = BUS_MESSAGE_BYTES_MAX - 2 * MESH_NEWS_BYTES_MAX,
};

struct Mesh {
    MeshSetup setup;
    Bus *bus;
    Map links; /* by node */
    uv_prepare_t before_waiting;
    uv_timer_t ticker;
    int open_handles;
    bool has_unsent;
};

static uint64_t now(const Mesh *mesh)
{
    return uv_now(mesh->ticker.loop);
}

static Link *find_link(const Mesh *mesh, int64_t node)
{
    return map_get(&mesh->links, map_int_key(&node));
}

static void name_subject(const Mesh *mesh, int64_t node, char subject[SUBJECT_SIZE])
{
    snprintf(subject, SUBJECT_SIZE, "toybox.%s.%" PRId64, mesh->setup.site, node);
}

static void begin_message(Link *link)
{
    frames_add_number(&link->message, FORMAT);
    frames_add_number(&link->message, (uint32_t)link->mesh->setup.self);
    frames_add_number(&link->message, link->sent);
}

static void publish(Link *link)
{
    char subject[SUBJECT_SIZE];
    name_subject(link->mesh, link->node, subject);
    bus_publish(link->mesh->bus, subject, buffer_slice(&link->message));
    buffer_clear(&link->message);
}

void link_send(Link *link, Frame frame)
{
    if (link->message.size == 0) {
        link->sent++;
        begin_message(link);
    }
    frames_add_number(&link->message, frame.kind);
    frames_add_number(&link->message, frame.channel);
    frames_add(&link->message, frame.bytes);
    link->mesh->has_unsent = true;
    if (link->message.size >= FULL_MESSAGE_BYTES)
        publish(link);
}

static void publish_unsent(uv_prepare_t *handle)
{
    Mesh *mesh = handle->data;
    size_t cursor = 0;
    for (Link *link; mesh->has_unsent && (link = map_next(&mesh->links, &cursor));) {
        if (link->message.size > 0)
            publish(link);
    }
    mesh->has_unsent = false;
}

static void tick(uv_timer_t *ticker)
{
    Mesh *mesh = ticker->data;
    size_t cursor = 0;
    for (Link *link; (link = map_next(&mesh->links, &cursor));) {
        if (now(mesh) > link->trusted_until)
            link_close_channels(link);
        if (link->message.size == 0)
            begin_message(link);
        publish(link);
    }
}

static void take_frame(Link *link, Frame frame)
{
    const MeshSetup *setup = &link->mesh->setup;
    if (frame.kind == FRAME_NEWS) {
        setup->events->told(setup->context, link->node, frame.bytes);
    } else if (frame.kind == FRAME_RESET) {
        link_close_channels(link);
        setup->events->met(setup->context, link->node);
    } else {
        Channel *opened = link_take_frame(link, frame);
        if (opened)
            setup->events->called(setup->context, opened, frame.bytes);
    }
}

static void recover_from_gap(Link *link)
{
    const MeshSetup *setup = &link->mesh->setup;
    link_send(link, (Frame){ FRAME_RESET });
    link_close_channels(link);
    setup->events->missed(setup->context, link->node);
    setup->events->met(setup->context, link->node); /* what was lost may have been a reset */
}

static bool read_frame(Slice *rest, Frame *frame)
{
    return frames_take_number(rest, &frame->kind) && frames_take_number(rest, &frame->channel) &&
           frames_take(rest, &frame->bytes);
}

/* Only its first message introduces a node. Later ones may be from one that has been forgotten. */
static void hear(void *context, Slice rest)
{
    Mesh *mesh = context;
    uint32_t format = 0;
    uint32_t sender = 0;
    uint32_t number = 0;
    if (!frames_take_number(&rest, &format) || format != FORMAT ||
        !frames_take_number(&rest, &sender) || !frames_take_number(&rest, &number))
        return;
    bool has_frames = rest.size > 0;
    if (has_frames && number == 1)
        mesh_meet(mesh, sender);
    Link *link = find_link(mesh, sender);
    if (!link)
        return;

    link->trusted_until = now(mesh) + TRUSTED_WHEN_HEARD_MS;
    bool is_next = number == link->received + has_frames;
    link->received = number;
    if (!is_next)
        recover_from_gap(link);
    for (Frame frame; is_next && read_frame(&rest, &frame);)
        take_frame(link, frame);
}

void mesh_meet(Mesh *mesh, int64_t node)
{
    if (node == mesh->setup.self || find_link(mesh, node))
        return;
    Link *link = memory_new(sizeof *link);
    *link = (Link){ .mesh = mesh,
                    .node = node,
                    .trusted_until = now(mesh) + TRUSTED_WHEN_MET_MS,
                    .last_channel = node > mesh->setup.self };
    map_put(&mesh->links, map_int_key(&link->node), link);
    mesh->setup.events->met(mesh->setup.context, node);
}

void mesh_forget(Mesh *mesh, int64_t node)
{
    Link *link = find_link(mesh, node);
    if (!link)
        return;
    map_remove(&mesh->links, map_int_key(&node));
    link_close_channels(link);
    if (link->message.size > 0)
        publish(link);
    buffer_free(&link->message);
    free(link);
    mesh->setup.events->forgotten(mesh->setup.context, node);
}

bool mesh_reaches(const Mesh *mesh, int64_t node)
{
    const Link *link = find_link(mesh, node);
    return link && now(mesh) <= link->trusted_until && bus_is_connected(mesh->bus);
}

int64_t mesh_channels(const Mesh *mesh)
{
    size_t count = 0;
    size_t cursor = 0;
    for (const Link *link; (link = map_next(&mesh->links, &cursor));)
        count += link->channels.count;
    return (int64_t)count;
}

void mesh_close_channels(Mesh *mesh)
{
    size_t cursor = 0;
    for (Link *link; (link = map_next(&mesh->links, &cursor));)
        link_close_channels(link);
}

void mesh_tell(Mesh *mesh, int64_t node, Slice news)
{
    link_send(find_link(mesh, node), (Frame){ FRAME_NEWS, .bytes = news });
}

void mesh_tell_all(Mesh *mesh, Slice news)
{
    size_t cursor = 0;
    for (Link *link; (link = map_next(&mesh->links, &cursor));)
        link_send(link, (Frame){ FRAME_NEWS, .bytes = news });
}

Channel *mesh_call(Mesh *mesh, int64_t node, Slice greeting, const ChannelEvents *events,
                   void *owner)
{
    Channel *channel = link_open_channel(find_link(mesh, node), greeting);
    channel_accept(channel, events, owner);
    return channel;
}

Mesh *mesh_start(uv_loop_t *loop, const MeshSetup *setup, Error *err)
{
    Mesh *mesh = memory_new(sizeof *mesh);
    mesh->setup = *setup;
    char subject[SUBJECT_SIZE];
    name_subject(mesh, setup->self, subject);
    mesh->bus = bus_open(loop, setup->urls, subject, hear, mesh, err);
    if (!mesh->bus) {
        free(mesh);
        return NULL;
    }
    uv_prepare_init(loop, &mesh->before_waiting);
    uv_timer_init(loop, &mesh->ticker);
    mesh->before_waiting.data = mesh;
    mesh->ticker.data = mesh;
    mesh->open_handles = 2;
    uv_prepare_start(&mesh->before_waiting, publish_unsent);
    uv_timer_start(&mesh->ticker, tick, TICK_MS, TICK_MS);
    return mesh;
}

static void handle_closed(uv_handle_t *handle)
{
    Mesh *mesh = handle->data;
    if (--mesh->open_handles == 0)
        free(mesh);
}

void mesh_stop(Mesh *mesh)
{
    size_t cursor = 0;
    for (const Link *link; (link = map_next(&mesh->links, &cursor)); cursor = 0)
        mesh_forget(mesh, link->node);
    map_free(&mesh->links, NULL);
    bus_close(mesh->bus);
    uv_close((uv_handle_t *)&mesh->before_waiting, handle_closed);
    uv_close((uv_handle_t *)&mesh->ticker, handle_closed);
}
