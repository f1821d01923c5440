/* One logarithm for walks to find, and the distinguished points that find it. How the points were
 * reached does not matter here, so they may come from any walk, in software or in hardware. */
#ifndef ECCEL_DLOG_SEARCH_H
#define ECCEL_DLOG_SEARCH_H

#include "dlog/point.h"

/* k modulo `order`, the base's, with k*base = target. If `width` is the order, which is then prime,
 * rho looks everywhere. If it is less, kangaroos look within width/2 of zero. */
struct search {
    const struct group *g;
    struct affine base, target;
    mpz_t order, width;
};

static inline bool search_is_rho(const struct search *s) {
    return mpz_cmp(s->width, s->order) == 0;
}

/* A search's name is its base and target in ECCEL_SEC1, and then its order and width as scalars. */
#define MAX_NAME_SIZE (2 * ECCEL_MAX_POINT_SIZE + 2 * ECCEL_MAX_SCALAR_SIZE)
size_t search_name_size(const eccel_curve *curve);

/* These two need point_need. search_read is false for a name that no search has. */
void search_name(const struct search *s, uint8_t *name, struct arena arena);
bool search_read(struct search *s, const uint8_t *name, struct arena arena);

/* One point in 2^this is distinguished: 7 for a width of 40 bits, and 28 for one of 112. */
unsigned search_rarity(const mpz_t width);

/* The steps to a collision, on average. */
double search_steps(const mpz_t width, bool rho);

/* Distinguished points, back to back. A record is x, and then scalars a and b for which
 * a*base + b*target has that x. */
struct records {
    uint8_t *bytes; /* for free */
    size_t count, capacity;
};

static inline size_t record_size(const eccel_curve *curve) {
    return eccel_field_size(curve) + 2 * eccel_scalar_size(curve);
}

/* False if there is no memory. */
bool records_append(struct records *r, const eccel_curve *curve, const uint8_t *bytes,
                    size_t count);

/* The records with different x that a search has had. */
struct collisions {
    const struct search *search;
    struct records records;
    size_t *slots, size; /* a hash table of 1 + index */
    bool solved;
    mpz_t log;
};

void collisions_open(struct collisions *c, const struct search *s);
void collisions_close(struct collisions *c);

/* Solves the search if k is its logarithm. Needs point_need. */
void collisions_try(struct collisions *c, const mpz_t k, struct arena arena);

/* Keeps a new point, and tries what a known one implies, so that a wrong record can do no harm.
 * False if there is no memory. Needs point_need. */
bool collisions_add(struct collisions *c, const uint8_t *records, size_t count, struct arena arena);

#endif
