#include "host/throttle.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    int64_t hash;
    Bucket bucket;
} KeyedBucket;

static void drain(Bucket *bucket, Rate rate, uint64_t now)
{
    bucket->level -= (double)(now - bucket->filled_at) * rate.per_second / 1000;
    if (bucket->level < 0)
        bucket->level = 0;
    bucket->filled_at = now;
}

bool bucket_is_full(Bucket *bucket, Rate rate, uint64_t now)
{
    drain(bucket, rate, now);
    return bucket->level + 1 > rate.burst;
}

bool bucket_take(Bucket *bucket, Rate rate, uint64_t now)
{
    if (bucket_is_full(bucket, rate, now))
        return false;
    bucket->level++;
    return true;
}

void throttle_init(Throttle *throttle, Rate rate)
{
    *throttle = (Throttle){ .rate = rate };
    crypto_shorthash_keygen(throttle->secret);
}

void throttle_free(Throttle *throttle)
{
    map_free(&throttle->buckets, free);
}

static Bucket *bucket_for(Throttle *throttle, Slice key)
{
    int64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)key.data, key.size, throttle->secret);
    KeyedBucket *keyed = map_get(&throttle->buckets, map_int_key(&hash));
    if (!keyed) {
        keyed = memory_new(sizeof *keyed);
        keyed->hash = hash;
        map_put(&throttle->buckets, map_int_key(&keyed->hash), keyed);
    }
    return &keyed->bucket;
}

bool throttle_take(Throttle *throttle, Slice key, uint64_t now)
{
    return bucket_take(bucket_for(throttle, key), throttle->rate, now);
}

void throttle_refund(Throttle *throttle, Slice key)
{
    bucket_for(throttle, key)->level--;
}

void throttle_sweep(Throttle *throttle, uint64_t now)
{
    Map kept = { 0 };
    size_t cursor = 0;
    for (KeyedBucket *keyed; (keyed = map_next(&throttle->buckets, &cursor));) {
        drain(&keyed->bucket, throttle->rate, now);
        if (keyed->bucket.level > 0)
            map_put(&kept, map_int_key(&keyed->hash), keyed);
        else
            free(keyed);
    }
    map_free(&throttle->buckets, NULL);
    throttle->buckets = kept;
}
