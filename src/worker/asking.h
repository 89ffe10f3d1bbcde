/* Asks a worker for one job. It answers in base/frames.h's form with an ErrorCode, and then with a
 * frame that holds the message, or else with the job's result. */
#pragma once

#include "base/error.h"
#include "worker/worker.h"

/* Fills the empty `result`, which cannot be trusted. `what` names the input in a refusal: "zip". */
bool asking_run(const WorkerJob *job, const char *what, Buffer *result, Error *err);
