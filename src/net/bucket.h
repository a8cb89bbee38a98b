// A token bucket: it allows a steady rate, and a burst after a quiet time.
#pragma once

#include <stdbool.h>

#include "base/number.h"

// All zero is a full one.
typedef struct Bucket {
    double used, time;
} Bucket;

// How much may be taken at `now`; less than nothing if too much has been.
static inline double bucket_left(Bucket *bucket, double rate, double burst, double now) {
    // What was saved beyond the burst, as a negative use, is kept.
    if (bucket->used > 0) bucket->used = greater(bucket->used - (now - bucket->time) * rate, 0);
    bucket->time = now;
    return burst - bucket->used;
}

static inline bool bucket_take(Bucket *bucket, double amount, double rate, double burst,
                               double now) {
    if (bucket_left(bucket, rate, burst, now) < amount) return false;
    bucket->used += amount;
    return true;
}
