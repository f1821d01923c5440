/* The parts of prime_family. family.h has their contracts. */
#ifndef ECCEL_CURVE_PRIME_PRIME_H
#define ECCEL_CURVE_PRIME_PRIME_H

#include "curve/family.h"

eccel_status prime_check(const struct reading *r);

void prime_load(const struct decoding *d, const struct points *r, struct arena arena);
size_t prime_load_need(const struct group *g, size_t count);
void prime_store(const struct encoding *e, const struct points *p, struct arena arena);

void prime_subgroup_test(const struct group *g, uint8_t *outside, const struct points *p,
                         size_t count, struct arena arena);

/* Flags the finite points for which (beta x, y) is not lambda (x, y). */
void subgroup_test_endomorphism(const struct group *g, uint8_t *failed, const struct points *p,
                                size_t count, struct arena arena);

/* For either test. */
size_t subgroup_need(const struct group *g, size_t count);

#endif
