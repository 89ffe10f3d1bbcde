/* Bytes that grow, and borrowed views of bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} Slice;

/* Zero is empty. Appending may move `data`, so keep offsets rather than pointers. */
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

static inline Slice slice_of(const char *text)
{
    return (Slice){ text, strlen(text) };
}

bool slice_equal(Slice a, Slice b);
bool slice_has_at(Slice bytes, size_t offset, const char *mark);

void buffer_free(Buffer *buffer);

/* Empties the buffer, keeping its memory unless that has grown large. */
void buffer_clear(Buffer *buffer);

void buffer_grow(Buffer *buffer, size_t more);

/* Returns where `more` bytes may be written. The caller adds what it wrote to `size`. */
static inline char *buffer_room(Buffer *buffer, size_t more)
{
    if (buffer->capacity - buffer->size <= more)
        buffer_grow(buffer, more);
    return buffer->data + buffer->size;
}

static inline void buffer_add(Buffer *buffer, const void *data, size_t size)
{
    if (size == 0)
        return;
    memcpy(buffer_room(buffer, size), data, size);
    buffer->size += size;
}

static inline void buffer_add_char(Buffer *buffer, char c)
{
    *buffer_room(buffer, 1) = c;
    buffer->size++;
}

static inline void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

static inline void buffer_add_slice(Buffer *buffer, Slice slice)
{
    buffer_add(buffer, slice.data, slice.size);
}

void buffer_add_int(Buffer *buffer, int64_t value);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* These three are valid until the buffer next changes. */
const char *buffer_text(Buffer *buffer); /* with a NUL after it */
Slice buffer_slice(const Buffer *buffer);
Slice buffer_part(const Buffer *buffer, size_t start, size_t size);

#define INT_TEXT_SIZE 21

/* Writes `value` in decimal with a NUL into INT_TEXT_SIZE bytes, and returns its length. */
size_t int_to_text(char *text, int64_t value);
