/* The parts of binary_family, some of which huff_family shares. family.h has their contracts. */
#ifndef ECCEL_CURVE_BINARY_BINARY_H
#define ECCEL_CURVE_BINARY_BINARY_H

#include "curve/family.h"
#include "field/binary/binary.h"

enum { CONSTANT_SQUARE_ROOT = COMMON_CONSTANTS, CONSTANT_FOURTH_ROOT, BINARY_CONSTANTS }; /* of b */

/* The most blocks that any one of the parts takes, on a Huff curve too. */
#define BINARY_BLOCKS 8

/* For either form. */
eccel_status binary_check(const struct reading *r);
void binary_find_endomorphism(eccel_curve *curve);
size_t binary_decode_need(const struct group *g, size_t count);

/* Derives the rest from the group's a and b. */
bool binary_set_up(struct group *g);

void binary_load(const struct decoding *d, const struct points *r, struct arena arena);
void binary_store(const struct encoding *e, const struct points *p, struct arena arena);
void binary_subgroup_test(const struct group *g, uint8_t *outside, const struct points *p,
                          size_t count, struct arena arena);
void binary_ladder(const struct group *g, const struct points *r, const uint64_t *scalars,
                   size_t stride, const struct points *p, size_t count, struct arena arena);

/* Sets the constant s for which (x, y) -> (x, y + sx) is eccel_map's isomorphism, between groups on
 * one back end with the same polynomial. False if there is none. */
bool binary_isomorphism(block *s, const struct group *g, const struct group *target);

/* r = a + constant, where NULL is zero. r must not be a. */
static inline void add_constant(const struct group *g, block *r, const block *a,
                                const block *constant, size_t count) {
    g->k->fill(r, constant ? constant : field_constant(&g->field, FIELD_ZERO), count);
    g->k->add(&g->field, r, r, a, count);
}

/* The value of a constant, where NULL is zero. */
void constant_get(const struct group *g, mpz_t value, const block *constant);

/* value = the even z with z^2 + z = value + Tr(value). Returns that trace. */
unsigned solve_quadratic(const struct group *g, mpz_t value);

#endif
