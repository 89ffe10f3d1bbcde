#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

enum {
    SMALLEST = 128,
    LARGEST_KEPT = 4 * 1024, /* every socket and every table has several */
};

bool slice_equal(Slice a, Slice b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){ 0 };
}

void buffer_clear(Buffer *buffer)
{
    if (buffer->capacity > LARGEST_KEPT)
        buffer_free(buffer);
    buffer->size = 0;
}

void buffer_grow(Buffer *buffer, size_t more)
{
    size_t wanted = buffer->size + more + 1;
    if (wanted < SMALLEST)
        wanted = SMALLEST;
    buffer->data = memory_reserve(buffer->data, &buffer->capacity, wanted, 1);
}

size_t int_to_text(char *text, int64_t value)
{
    static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    size_t length = value < 0 ? 2 : 1;
    for (uint64_t power = 10; power <= rest; power *= 10)
        length++;

    text[0] = '-';
    char *at = text + length;
    *at = '\0';
    for (; rest >= 100; rest /= 100) {
        at -= 2;
        memcpy(at, pairs + rest % 100 * 2, 2);
    }
    if (rest >= 10)
        at[-2] = pairs[rest * 2];
    at[-1] = pairs[rest * 2 + 1];
    return length;
}

void buffer_add_int(Buffer *buffer, int64_t value)
{
    char *room = buffer_room(buffer, INT_TEXT_SIZE);
    buffer->size += int_to_text(room, value);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size <= 0)
        return;

    va_start(arguments, format);
    vsnprintf(buffer_room(buffer, (size_t)size), (size_t)size + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)size;
}

const char *buffer_text(Buffer *buffer)
{
    *buffer_room(buffer, 0) = '\0';
    return buffer->data;
}

Slice buffer_slice(const Buffer *buffer)
{
    return buffer_part(buffer, 0, buffer->size);
}

Slice buffer_part(const Buffer *buffer, size_t start, size_t size)
{
    return (Slice){ buffer->data ? buffer->data + start : "", size };
}

bool slice_has_at(Slice bytes, size_t offset, const char *mark)
{
    return bytes.size >= offset + strlen(mark) &&
           memcmp(bytes.data + offset, mark, strlen(mark)) == 0;
}
