/* A stream of bytes each way between two nodes. Neither end may run more than a window ahead of
 * what the other has used, so a slow reader costs a bounded amount of memory. */
#pragma once

#include <uv.h>

#include "base/buffer.h"
#include "base/error.h"

enum { CHANNEL_PART_BYTES_MAX = 64 * 1024 };

typedef struct Channel Channel;

/* These are called only from the loop. The first two may close the channel. */
typedef struct {
    void (*received)(void *owner, Slice bytes); /* answer with channel_note_used, now or later */
    void (*has_room)(void *owner);
    void (*closed)(void *owner); /* by the other end or a fault; the channel is already freed */
} ChannelEvents;

void channel_accept(Channel *channel, const ChannelEvents *events, void *owner);

bool channel_has_room(const Channel *channel);
void channel_send(Channel *channel, Slice part);
void channel_note_used(Channel *channel, size_t size);

/* What has been sent still arrives. The channel is freed at once, with no further event. */
void channel_close(Channel *channel);
