#include "base/library.h"

#include <dlfcn.h>
#include <string.h>

bool library_load(const char *file, const LibraryFunction *functions, size_t count, Error *err)
{
    void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return fail(err, ERR_UNAVAILABLE, "%s", dlerror());
    for (size_t i = 0; i < count; i++) {
        void *address = dlsym(library, functions[i].name);
        if (!address)
            return fail(err, ERR_UNAVAILABLE, "%s is too old: it lacks %s", file,
                        functions[i].name);
        /* ISO C has no cast from this pointer to a function's. */
        memcpy(functions[i].pointer, (const void *)&address, sizeof address);
    }
    return true;
}
