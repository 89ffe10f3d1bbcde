#include "base/frames.h"

void frames_add_number(Buffer *out, uint32_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_add_char(out, (char)(number >> shift & 0xff));
}

void frames_add(Buffer *out, Slice bytes)
{
    frames_add_number(out, (uint32_t)bytes.size);
    buffer_add_slice(out, bytes);
}

static bool take(Slice *rest, size_t size, Slice *bytes)
{
    if (rest->size < size)
        return false;
    *bytes = (Slice){ rest->data, size };
    *rest = (Slice){ rest->data + size, rest->size - size };
    return true;
}

bool frames_take_number(Slice *rest, uint32_t *number)
{
    Slice bytes;
    if (!take(rest, FRAMES_NUMBER_SIZE, &bytes))
        return false;
    *number = 0;
    for (size_t i = 0; i < bytes.size; i++)
        *number = *number << 8 | (unsigned char)bytes.data[i];
    return true;
}

bool frames_take(Slice *rest, Slice *bytes)
{
    uint32_t size = 0;
    return frames_take_number(rest, &size) && take(rest, size, bytes);
}
