/* Prime fields: what their arithmetic and their set-up must agree on. */
#ifndef ECCEL_FIELD_PRIME_PRIME_H
#define ECCEL_FIELD_PRIME_PRIME_H

#include "field/field.h"

/* Of the field of a curve. */
#define MAX_PRIME_BITS 521

/* The largest magnitudes, as radix.inc defines them. A product's magnitude is that of one factor
 * times that of the other. tests/field/test_limb_bounds.c computes every bound from these. */
enum {
    MAX_FACTOR = 5,   /* a limb must fit the multiplier: 5 * 12 * 2^26 < 2^32 in ring128.inc */
    MAX_PRODUCT = 4,  /* alone in a reduction: mR/64 + R/16 <= R/8 in montgomery.inc */
    MAX_PRODUCTS = 6, /* the total of two in one reduction: 9 (m + 1) 2^58 < 2^64 there */
    MAX_PRODUCT_WITH_ADDEND = 3, /* mR/64 + R/32 + 1.01 R/32 <= R/8 there */
    MAX_ADDEND = 8,              /* and of what fe_carry takes, which is then below R */
};

/* Limb 0 of FIELD_INVERSE is -1/p modulo a limb. That of FIELD_RECIPROCAL is
 * 2^RECIPROCAL_BITS / (1 + m), where m is the top limb of montgomery.inc's M, scaled as if a limb
 * had LEADING_BITS. */
#define LEADING_BITS 24
#define RECIPROCAL_BITS 40

/* One compilation of instance.inc. */
struct prime_arithmetic {
    struct field_ops ops;
    const char *only_for;            /* the one prime that it serves, in hex, or NULL for any */
    size_t headroom_bits;            /* that the limbs span beyond the prime, at least */
    size_t form_bits;                /* x is held as x 2^form_bits */
    bool floating;                   /* the limbs are doubles, which may be negative */
    uint64_t limb_max, top_limb_max; /* at magnitude 1 */
};

/* For a table whose kind is FIELD_PRIME. */
static inline const struct prime_arithmetic *prime_arithmetic_of(const struct field_ops *ops) {
    return (const struct prime_arithmetic *)ops;
}

/* The entries of the same names in such a table. */
bool prime_serves(const struct field_ops *ops, const mpz_t p);
bool prime_set_up(struct field *f, const mpz_t p);

#endif
