/* Additive walks with the negation map, for rho and for kangaroos.
 *
 * A walk's next point depends only on the search and on its present point, up to sign, so walks
 * that meet stay together, whichever back end, process or run they are in. That makes the rule a
 * part of the state file's format, and docs/dlog.md states it. */
#ifndef ECCEL_DLOG_WALK_H
#define ECCEL_DLOG_WALK_H

#include "dlog/herd.h"
#include "dlog/search.h"

#define MAX_BRANCHES 1024
#define HOPS ((size_t)256)

/* The multiples of the base that walks add: `branches` steps, as many escapes from fruitless
 * cycles, and the hops from a distinguished point to the start of the next walk. */
struct course {
    const struct search *search;
    unsigned branch_bits, rarity;
    size_t branches;
    int64_t lengths[2 * MAX_BRANCHES]; /* of the steps and the escapes */
    mpz_t hops[HOPS];
    uint64_t rows[];
};

/* NULL if there is no memory. Needs point_need. */
struct course *course_new(const struct search *s, struct arena arena);
void course_free(struct course *c);

/* SplitMix64. */
static inline uint64_t random_next(uint64_t *state) {
    uint64_t z = *state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

/* r = an integer from 1 to bound - 1. */
void random_integer(mpz_t r, const mpz_t bound, uint64_t *state);

struct trail;
struct history;

/* One thread's walks. Walk i is at (a[i] + its trail's distance)*base + b[i]*target. */
struct walker {
    const struct course *course;
    struct herd herd;
    struct trail *trails;
    struct history *histories;
    uint64_t *y, random, round;
    mpz_t a[MAX_HERD], b[MAX_HERD], reach, spare;
};

/* `count` is a multiple of MAX_LANES, at most MAX_HERD. The walker keeps the arena. */
void walker_open(struct walker *w, const struct course *c, size_t count, uint64_t seed,
                 struct arena arena);
void walker_close(struct walker *w);
size_t walker_need(const struct group *g, size_t count);

/* Every walk takes this many steps. */
#define BURST 32

/* Walks a burst, and appends the distinguished points. False if there is no memory for them. */
bool walker_run(struct walker *w, struct records *found);

#endif
