/* Stands in for worker/worker.c, so that a worker's job runs in this process, where the fuzzer can
 * see it. No program is ever started. */
#pragma once

#include "base/error.h"
#include "worker/worker.h"

/* As in worker/confined/answering.h, and so it need free nothing. */
typedef bool WorkersJob(const WorkerJob *job, Buffer *answer, Error *err);

/* Each decides how every worker answers from now on. The second borrows `output`. */
void workers_do(WorkersJob *job);
void workers_reply(Slice output);
