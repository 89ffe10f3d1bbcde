/* The bytes waiting to go out on one socket, in order. Some may be held back until a gate, which
 * only ever rises, reaches a number: that is how nobody hears of what is not yet on disk. */
#pragma once

#include "base/buffer.h"

enum { OUTBOX_HOLDS_MAX = 4 };

/* Zero is empty. The owner appends to `bytes`, then calls outbox_hold. */
typedef struct {
    Buffer bytes;
    size_t sent;
    size_t released;
    struct {
        int64_t until;
        size_t end;
    } holds[OUTBOX_HOLDS_MAX];
    int hold_count;
} Outbox;

/* What has been appended since the last call waits for the gate to reach `until`. */
void outbox_hold(Outbox *outbox, int64_t until);

/* The bytes that may be sent with the gate at `gate`. */
Slice outbox_ready(Outbox *outbox, int64_t gate);
void outbox_note_sent(Outbox *outbox, size_t size);

static inline size_t outbox_unsent(const Outbox *outbox)
{
    return outbox->bytes.size - outbox->sent;
}
