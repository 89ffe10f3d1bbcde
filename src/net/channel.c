#include <stdlib.h>

#include "base/frames.h"
#include "base/memory.h"
#include "net/link.h"

enum { WINDOW_BYTES = 4 * CHANNEL_PART_BYTES_MAX };

struct Channel {
    int64_t number;
    Link *link;
    const ChannelEvents *events;
    void *owner;
    int64_t ahead;   /* bytes sent that the other end has not said that it has used */
    size_t unspoken; /* bytes used that it has not been told of */
};

static void send_frame(Channel *channel, FrameKind kind, Slice bytes)
{
    link_send(channel->link, (Frame){ kind, (uint32_t)channel->number, bytes });
}

static Channel *add_channel(Link *link, uint32_t number)
{
    Channel *channel = memory_new(sizeof *channel);
    *channel = (Channel){ .number = number, .link = link };
    map_put(&link->channels, map_int_key(&channel->number), channel);
    return channel;
}

static void remove_channel(Channel *channel)
{
    map_remove(&channel->link->channels, map_int_key(&channel->number));
    free(channel);
}

/* One end's numbers are odd and the other's even. */
Channel *link_open_channel(Link *link, Slice greeting)
{
    link->last_channel += 2;
    Channel *channel = add_channel(link, link->last_channel);
    send_frame(channel, FRAME_OPEN, greeting);
    return channel;
}

void channel_accept(Channel *channel, const ChannelEvents *events, void *owner)
{
    channel->events = events;
    channel->owner = owner;
}

bool channel_has_room(const Channel *channel)
{
    return channel->ahead < WINDOW_BYTES;
}

void channel_send(Channel *channel, Slice part)
{
    channel->ahead += (int64_t)part.size;
    send_frame(channel, FRAME_DATA, part);
}

void channel_note_used(Channel *channel, size_t size)
{
    channel->unspoken += size;
    if (channel->unspoken < CHANNEL_PART_BYTES_MAX)
        return;
    Buffer count = { 0 };
    frames_add_number(&count, (uint32_t)channel->unspoken);
    send_frame(channel, FRAME_USED, buffer_slice(&count));
    buffer_free(&count);
    channel->unspoken = 0;
}

void channel_close(Channel *channel)
{
    send_frame(channel, FRAME_CLOSE, slice_of(""));
    remove_channel(channel);
}

static void end(Channel *channel)
{
    Channel was = *channel;
    remove_channel(channel);
    was.events->closed(was.owner);
}

static void make_room(Channel *channel, Slice count)
{
    uint32_t used = 0;
    if (!frames_take_number(&count, &used))
        return;
    channel->ahead -= used;
    channel->events->has_room(channel->owner);
}

Channel *link_take_frame(Link *link, Frame frame)
{
    int64_t number = frame.channel;
    Channel *channel = map_get(&link->channels, map_int_key(&number));
    if (!channel)
        return frame.kind == FRAME_OPEN ? add_channel(link, frame.channel) : NULL;
    if (frame.kind == FRAME_DATA)
        channel->events->received(channel->owner, frame.bytes);
    else if (frame.kind == FRAME_USED)
        make_room(channel, frame.bytes);
    else if (frame.kind == FRAME_CLOSE)
        end(channel);
    return NULL;
}

void link_close_channels(Link *link)
{
    Map closing = link->channels;
    link->channels = (Map){ 0 };
    size_t cursor = 0;
    for (Channel *channel; (channel = map_next(&closing, &cursor));) {
        send_frame(channel, FRAME_CLOSE, slice_of(""));
        channel->events->closed(channel->owner);
    }
    map_free(&closing, free);
}
