/* What a worker does to itself before it reads anything that cannot be trusted. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t memory_bytes; /* of address space */
    uint64_t cpu_seconds;
    bool has_network; /* it may connect to Internet addresses, and still not listen */
} Confinement;

/* Comes first: closes every descriptor but the standard three, and ties this process's life to its
 * parent's. */
void confine_begin(void);

/* Opens a file now, so that the process can still open it by this path, to read, once confined. */
void confine_keep_readable(const char *path);

/* From here on, in every thread, the process can compute, make threads and use the descriptors that
 * it has. It has no other files, no network, no new programs or code, and no reach into other
 * processes. On false it must end without doing its job. */
bool confine(Confinement confinement);
