/* Baby-step giant-step with the negation map: one table of baby steps, and giant steps for any
 * number of targets. */
#ifndef ECCEL_DLOG_BABIES_H
#define ECCEL_DLOG_BABIES_H

#include "dlog/engine.h"

/* A slot has 32 bits for j. */
#define MAX_BABIES UINT32_MAX

/* Three slots for every two entries. */
#define BYTES_PER_BABY 12

/* A hash table of jP, for j from 1 to `count`. A slot is empty and zero, or has j below 32 bits of
 * the hash of its x. That is too little to be sure of, so each match is verified. */
struct babies {
    _Atomic uint64_t *slots; /* for free */
    size_t size;
    uint64_t count;
};

static inline size_t babies_home(const struct babies *b, uint64_t hash) {
    return (size_t)((uint128)hash * b->size >> 64);
}

/* Replaces the table. `count` is at most half the order of `base`. After a failure it is empty. */
eccel_status babies_build(struct engine *e, struct babies *b, const struct affine *base,
                          uint64_t count);

/* For each target whose answer is ECCEL_DLOG_UNKNOWN, finds the logarithm below `width` or that
 * there is none. `width` is at most the order of `base`. */
eccel_status giants_search(struct engine *e, const struct babies *b, const struct affine *base,
                           const mpz_t width, mpz_ptr logs, uint8_t *answers,
                           const struct affine *targets, size_t count);

#endif
