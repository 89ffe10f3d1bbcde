/* Runs a confined program from start to end. It blocks, so it is not for the event loop. */
#pragma once

#include <stdatomic.h>
#include <sys/types.h>

#include "base/buffer.h"

enum { WORKER_PROGRESS_END = 255 };

typedef struct {
    /* Ends with NULL. The first names a program in the same folder as this one. */
    const char *const *arguments;
    Slice input;
    size_t output_bytes_max;
    int64_t seconds;
    const atomic_bool *cancelled;

    /* Optional. For a worker that begins with a byte for each percentage that it reaches, and then
     * WORKER_PROGRESS_END. Those are left out of the output. */
    atomic_int *percent;
} WorkerJob;

typedef enum {
    WORKER_FINISHED,
    WORKER_MISSING, /* it could not be started; the cause is on standard error */
    WORKER_CRASHED, /* or wrote too much */
    WORKER_TIMED_OUT,
    WORKER_CANCELLED,
} WorkerEnd;

/* Appends what the worker writes, which cannot be trusted. However it ends, the process is gone. */
WorkerEnd worker_run(const WorkerJob *job, Buffer *output);

/* Its two halves, for a longer conversation. The first returns our end of the worker's socket, or
 * -1; the second kills it and returns its status. */
int worker_start(const char *const *arguments, pid_t *pid);
int worker_end(pid_t pid);
