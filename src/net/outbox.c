#include "net/outbox.h"

void outbox_hold(Outbox *outbox, int64_t until)
{
    int last = outbox->hold_count - 1;
    if (last < 0 || (until > outbox->holds[last].until && outbox->hold_count < OUTBOX_HOLDS_MAX)) {
        last = outbox->hold_count++;
        outbox->holds[last].until = until;
    }
    /* With no room for another hold, the last one waits longer than it had to. */
    if (until > outbox->holds[last].until)
        outbox->holds[last].until = until;
    outbox->holds[last].end = outbox->bytes.size;
}

Slice outbox_ready(Outbox *outbox, int64_t gate)
{
    while (outbox->hold_count > 0 && outbox->holds[0].until <= gate) {
        outbox->released = outbox->holds[0].end;
        outbox->hold_count--;
        memmove(outbox->holds, outbox->holds + 1, sizeof outbox->holds - sizeof outbox->holds[0]);
    }
    return buffer_part(&outbox->bytes, outbox->sent, outbox->released - outbox->sent);
}

void outbox_note_sent(Outbox *outbox, size_t size)
{
    outbox->sent += size;
    size_t unsent = outbox_unsent(outbox);
    /* Moving the rest down only once it is the smaller part keeps the cost linear. */
    if (unsent > outbox->sent)
        return;
    if (unsent > 0)
        memmove(outbox->bytes.data, outbox->bytes.data + outbox->sent, unsent);
    else
        buffer_clear(&outbox->bytes);
    outbox->bytes.size = unsent;
    outbox->released -= outbox->sent;
    for (int i = 0; i < outbox->hold_count; i++)
        outbox->holds[i].end -= outbox->sent;
    outbox->sent = 0;
}
