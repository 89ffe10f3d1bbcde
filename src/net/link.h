/* The link to one other node. Private to mesh.c, which sends its frames, and channel.c. */
#pragma once

#include "base/map.h"
#include "net/mesh.h"

/* The numbers are sent, so a new kind goes at the end. A node passes over one that it lacks. */
typedef enum {
    FRAME_NEWS,
    FRAME_RESET, /* the sender has missed a message */
    FRAME_OPEN,
    FRAME_DATA,
    FRAME_USED,
    FRAME_CLOSE,
} FrameKind;

typedef struct {
    uint32_t kind;
    uint32_t channel;
    Slice bytes;
} Frame;

typedef struct {
    Mesh *mesh;
    int64_t node;
    uint32_t sent; /* these two count the messages that had frames */
    uint32_t received;
    uint64_t trusted_until;
    Buffer message; /* the next one, or empty */
    Map channels;   /* by number */
    uint32_t last_channel;
} Link;

/* mesh.c */
void link_send(Link *link, Frame frame);

/* channel.c. link_take_frame returns the new channel if the frame opened one. */
Channel *link_open_channel(Link *link, Slice greeting);
Channel *link_take_frame(Link *link, Frame frame);
void link_close_channels(Link *link);
