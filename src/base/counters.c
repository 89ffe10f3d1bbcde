#include "base/counters.h"

Counters counters;

const int64_t counters_commit_bounds[COMMIT_BUCKETS] = {
    250, 500, 1000, 2500, 5000, 10000, 25000, 50000, 100000, 250000, 1000000, 5000000,
};

void counters_note_commit(int64_t microseconds)
{
    int bucket = 0;
    while (bucket < COMMIT_BUCKETS && microseconds > counters_commit_bounds[bucket])
        bucket++;
    counters.commits[bucket]++;
    counters.commit_microseconds += microseconds;
}
