/* Whether points of the curve are in its subgroup, that is, whether n*P is the identity. */
#ifndef ECCEL_CURVE_SUBGROUP_H
#define ECCEL_CURVE_SUBGROUP_H

#include "curve/points.h"

/* Flags the finite points that are outside it. */
void subgroup_test(const struct group *g, uint8_t *outside, const struct points *p, size_t count,
                   struct arena arena);

/* Flags the finite points for which (beta x, y) is not lambda (x, y). */
void subgroup_test_endomorphism(const struct group *g, uint8_t *failed, const struct points *p,
                                size_t count, struct arena arena);

/* For either. */
size_t subgroup_need(const struct group *g, size_t count);

#endif
