#include "store/postgres/libpq.h"

#include <uv.h>

#include "base/library.h"
#include "base/memory.h"

Libpq pq;
static Error problem;

#define FUNCTION(name) { "PQ" #name, (void *)&pq.name },

static void load(void)
{
    static const LibraryFunction functions[] = { LIBPQ_FUNCTIONS(FUNCTION) };
    if (!library_load("libpq.so.5", functions, COUNT_OF(functions), &problem))
        error_set(&problem, problem.code, "PostgreSQL needs its library (Debian's libpq5): %s",
                  problem.message);
}

bool libpq_load(Error *err)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, load);
    if (problem.code)
        *err = problem;
    return !problem.code;
}
