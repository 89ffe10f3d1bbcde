/* Shared libraries that few servers need, loaded when first wanted so that the rest do not hold
 * them in memory. They are never unloaded. */
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef struct {
    const char *name;
    void *pointer; /* the address of a function pointer, to be filled */
} LibraryFunction;

/* `file` is a soname, such as "libpq.so.5". On false, call none of the functions. */
bool library_load(const char *file, const LibraryFunction *functions, size_t count, Error *err);
