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
    eccel_form form;
    const char *p, *a, *b, *gx, *gy, *n, *h, *f; /* in hex; f is NULL but on a Huff curve */
};

#define BUILTINS 18
extern const struct builtin builtins[BUILTINS];

struct group;

struct eccel_curve {
    /* As a curve file has them, with a binary field's polynomial as p. The cofactor is zero if it
     * was not given, and is never relied on. The factors, if there are any, are all the distinct
     * primes of n. */
    eccel_form form;
    mpz_t p, a, b, gx, gy, n, h, f;
    mpz_t factors[MAX_FACTORS];
    size_t factor_count;
    const struct builtin *builtin; /* with these parameters, or NULL */

    /* curve_derive sets these. */
    mpz_t q; /* the number of elements in the field */
    size_t field_bits, order_bits;
    uint64_t order[MAX_WORDS];
    uint8_t modulus_bytes[ECCEL_MAX_FIELD_SIZE], order_bytes[ECCEL_MAX_SCALAR_SIZE];
    uint8_t generator_bytes[ECCEL_MAX_POINT_SIZE];
    bool regular;     /* n is an odd prime, as the fast and constant-time paths assume */
    bool no_cofactor; /* every point of the curve is proved to be a multiple of G */
    bool has_glv;
    bool koblitz; /* (x, y) -> (x^2, y^2) multiplies the subgroup by glv.lambda */
    struct glv glv;

    /* The only members that change later: group_of and key.c set each once. */
    _Atomic(struct group *) groups[BACKENDS];
    _Atomic(struct X509_algor_st *) key_algorithm;
};

/* A curve whose parameters are all zero, for eccel_curve_free. NULL if there is no memory. */
eccel_curve *curve_new(void);

/* Sets q and field_bits alone. */
void curve_derive_field(eccel_curve *curve);

/* For parameters that are reduced and in range. `prime_order` says whether n is a prime. */
void curve_derive(eccel_curve *curve, bool prime_order);

/* The most points that a curve over this field can have, by Hasse's theorem. */
void curve_most_points(const eccel_curve *curve, mpz_t most);

/* Whether the two have the same form, field and coefficients. */
bool curve_same_equation(const eccel_curve *curve, const eccel_curve *other);

/* The built-in curve with the same parameters, or NULL. */
const struct builtin *builtin_matching(const eccel_curve *curve);

/* Huff curves are too. */
static inline bool curve_is_binary(const eccel_curve *curve) {
    return curve->form != ECCEL_FORM_PRIME;
}

/* A Koblitz curve's Frobenius map t has t^2 = mu t - 2. */
static inline int koblitz_mu(const eccel_curve *curve) {
    return mpz_sgn(curve->a) != 0 ? 1 : -1;
}

static inline bool curve_is_secp256k1(const eccel_curve *curve) {
    return curve->builtin && strcmp(curve->builtin->names[0], "secp256k1") == 0;
}

static inline enum tradition curve_tradition(const eccel_curve *curve) {
    return curve->builtin ? curve->builtin->tradition : TRADITION_NONE;
}

#endif
