/* Leaky buckets: so much at once, then so much a second. */
#pragma once

#include "base/map.h"

/* Zero is empty. */
typedef struct {
    double level;
    uint64_t filled_at;
} Bucket;

typedef struct {
    double per_second;
    double burst;
} Rate;

static inline Rate rate_per_minute(int64_t count)
{
    return (Rate){ (double)count / 60, (double)count };
}

/* With eight seconds' worth at once. */
static inline Rate rate_per_second(int64_t count)
{
    return (Rate){ (double)count, 8 * (double)count };
}

/* For costs that are known only afterwards, and are then added to `level`. */
bool bucket_is_full(Bucket *bucket, Rate rate, uint64_t now);

/* Counts one more at `now`, in milliseconds, unless that would pass the rate. */
bool bucket_take(Bucket *bucket, Rate rate, uint64_t now);

/* A bucket for each key, such as an address. Strangers may choose the keys. */
typedef struct {
    Rate rate;
    uint8_t secret[16];
    Map buckets;
} Throttle;

void throttle_init(Throttle *throttle, Rate rate);
void throttle_free(Throttle *throttle);

bool throttle_take(Throttle *throttle, Slice key, uint64_t now);

/* Gives back what was taken for an attempt that turned out honest. */
void throttle_refund(Throttle *throttle, Slice key);

/* Forgets the buckets that have drained. */
void throttle_sweep(Throttle *throttle, uint64_t now);
