/* What this process has done so far, for /metrics. Any thread may count or read. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum {
    ERROR_CODES = ERR_RATED + 1,
    HTTP_CLASSES = 5,
    COMMIT_BUCKETS = 12,
};

typedef struct {
    _Atomic int64_t answers[HTTP_CLASSES]; /* from 1xx to 5xx */
    _Atomic int64_t refusals[ERROR_CODES]; /* over HTTP and sockets */
    _Atomic int64_t worker_deaths;
    _Atomic int64_t commit_failures;

    /* By the first bound that each was within; the last has those that were within none. */
    _Atomic int64_t commits[COMMIT_BUCKETS + 1];
    _Atomic int64_t commit_microseconds;
} Counters;

extern Counters counters;

/* In microseconds, rising. */
extern const int64_t counters_commit_bounds[COMMIT_BUCKETS];

void counters_note_commit(int64_t microseconds);
