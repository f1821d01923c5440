/* Textbook affine arithmetic on GMP's integers, for prime and binary curves but not Huff's. Points
 * need only lie on the curve. */
#ifndef TESTS_SUPPORT_REFERENCE_H
#define TESTS_SUPPORT_REFERENCE_H

#include "support/curves.h"

/* A second opinion on the group law. */
typedef struct oracle {
    point (*add)(const test_curve *curve, point p, point q);
    point (*mul)(const test_curve *curve, scalar k, point p);
} oracle;

extern const oracle reference_oracle;

point reference_negate(const test_curve *curve, point p);
point reference_add(const test_curve *curve, point p, point q);

/* Neither reduces k, so they are right outside the subgroup too. */
point reference_mul(const test_curve *curve, scalar k, point p);
point reference_times(const test_curve *curve, const mpz_t k, point p);

/* Whether n*P is the identity. */
bool reference_in_subgroup(const test_curve *curve, point p);

#endif
