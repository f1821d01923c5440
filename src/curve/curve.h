/* A curve's parameters, and what follows from them on any back end. */
#ifndef ECCEL_CURVE_CURVE_H
#define ECCEL_CURVE_CURVE_H

#include <eccel/encoding.h>

#include "base/integer.h"
#include "curve/glv.h"

#define BACKENDS 4

/* No n below 2^576 has more distinct prime factors. */
#define MAX_FACTORS 85

/* Whose encodings a curve has, besides SEC 1's. */
enum tradition {
    TRADITION_NONE,
    TRADITION_SEC,
    TRADITION_BN254,
    TRADITION_BLS12_377,
    TRADITION_BLS12_381
};

struct builtin {
    const char *names[4]; /* the usual one, its aliases, and NULL */
    enum tradition tradition;
    const char *p, *a, *b, *gx, *gy, *n, *h; /* in hex */
};

#define BUILTINS 7
extern const struct builtin builtins[BUILTINS];

struct group;

struct eccel_curve {
    /* y^2 = x^3 + ax + b modulo p. The cofactor is zero if it was not given, and is never relied
     * on. The factors, if there are any, are all the distinct primes of n. */
    mpz_t p, a, b, gx, gy, n, h;
    mpz_t factors[MAX_FACTORS];
    size_t factor_count;
    const struct builtin *builtin; /* with these parameters, or NULL */

    /* curve_derive sets these. */
    size_t field_bits, order_bits;
    uint64_t order[MAX_WORDS];
    uint8_t modulus_bytes[ECCEL_MAX_FIELD_SIZE], order_bytes[ECCEL_MAX_SCALAR_SIZE];
    uint8_t generator_bytes[ECCEL_MAX_POINT_SIZE];
    bool regular;     /* n is an odd prime, as the fast and constant-time paths assume */
    bool no_cofactor; /* every point of the curve is proved to be a multiple of G */
    bool has_glv;
    struct glv glv;

    /* The only members that change later: group_of sets each once. */
    _Atomic(struct group *) groups[BACKENDS];
};

/* A curve whose parameters are all zero, for eccel_curve_free. NULL if there is no memory. */
eccel_curve *curve_new(void);

/* For parameters that are reduced and in range. `prime_order` says whether n is a prime. */
void curve_derive(eccel_curve *curve, bool prime_order);

/* The most points that a curve over this field can have, by Hasse's theorem. */
void curve_most_points(const eccel_curve *curve, mpz_t most);

/* The built-in curve with the same parameters, or NULL. */
const struct builtin *builtin_matching(const eccel_curve *curve);

static inline enum tradition curve_tradition(const eccel_curve *curve) {
    return curve->builtin ? curve->builtin->tradition : TRADITION_NONE;
}

#endif
