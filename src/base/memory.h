/* Allocation that never returns NULL. Every input is bounded by a limit, so running out of memory
 * is the machine's fault: the process ends, and the log brings everything back. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The struct of `type` whose `field` is at `pointer`. */
#define OWNER_OF(pointer, type, field) ((type *)(void *)((char *)(pointer)-offsetof(type, field)))

/* A growable array. Zero is empty; the owner frees `items`. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* Appends `value`, which must not depend on the array's own items or count. */
#define array_push(array, ...)                                                                     \
    ((array)->items = memory_reserve((array)->items, &(array)->capacity, (array)->count + 1,       \
                                     sizeof *(array)->items),                                      \
     (array)->items[(array)->count++] = (__VA_ARGS__))

/* Just past the last item. An empty array's items may be NULL, to which not even 0 may be added. */
#define array_end(array) ((array)->items ? (array)->items + (array)->count : NULL)

#define array_sort(array, compare)                                                                 \
    memory_sort((array)->items, (array)->count, sizeof *(array)->items, compare)

/* Zeroed memory, released with free. */
void *memory_new(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *memory, size_t size) __attribute__((returns_nonnull));

/* A copy with a NUL after it. */
char *memory_copy(const void *data, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for `wanted` of them. */
void *memory_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size)
    __attribute__((returns_nonnull));

/* qsort, but `items` may be NULL when there are none. */
void memory_sort(void *items, size_t count, size_t size,
                 int (*compare)(const void *, const void *));
