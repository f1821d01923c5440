/* Template: the arithmetic of a prime field, given a reduction. radix.inc explains magnitudes.
 * Products are called, not inlined: a formula then fits the processor's cache of decoded
 * instructions. */

#define WORDS MAX(2, MIN(MAX_WORDS, CEIL_DIV((size_t)LIMBS *LIMB_BITS - HEADROOM_BITS, 64)))

/* r = the sum of the terms, with magnitude 1. */
INLINE void fe_sum(const struct field *f, fe *r, struct terms terms) {
    CHECK(terms_within_bounds(&terms));
#ifndef FLOATING
    fe addend, ks, twice_s;
    prepare_terms(f, &terms, &addend, &ks, &twice_s);
#endif
    reduce(f, r, &terms);
    SET_MAGNITUDE(r, 1);
    CHECK(fe_within(r, 1));
}

/* The operands of these functions are never NULL, and fe_sum's tests of them must fold away. */
#if (defined RING_COFACTOR || LIMBS <= 3) && !defined ECCEL_CHECKING
#define PRODUCT INLINE /* small enough that a call costs a fifth of a walk's step */
#else
#define PRODUCT NOINLINE __attribute__((nonnull))
#endif

PRODUCT void fe_mul(const struct field *f, fe *r, const fe *a, const fe *b) {
    fe_sum(f, r, (struct terms){.a = a, .b = b});
}

/* r = a*b + u */
PRODUCT void fe_mul_add(const struct field *f, fe *r, const fe *a, const fe *b, const fe *u) {
    fe_sum(f, r, (struct terms){.a = a, .b = b, .addend = u});
}

/* r = a*b - u */
PRODUCT void fe_mul_sub(const struct field *f, fe *r, const fe *a, const fe *b, const fe *u) {
    fe_sum(f, r, (struct terms){.a = a, .b = b, .subtrahends = {u}});
}

/* r = a*b + c*d */
PRODUCT void fe_mul_add_mul(const struct field *f, fe *r, const fe *a, const fe *b, const fe *c,
                            const fe *d) {
    fe_sum(f, r, (struct terms){.a = a, .b = b, .c = c, .d = d});
}

PRODUCT void fe_sqr(const struct field *f, fe *r, const fe *s) {
    fe_sum(f, r, (struct terms){.s = s, .times = 1});
}

/* r = 2s^2 */
PRODUCT void fe_sqr2(const struct field *f, fe *r, const fe *s) {
    fe_sum(f, r, (struct terms){.s = s, .times = 2});
}

/* r = 3s^2 */
PRODUCT void fe_sqr3(const struct field *f, fe *r, const fe *s) {
    fe_sum(f, r, (struct terms){.s = s, .times = 3});
}

/* r = a*b + 2s^2 */
PRODUCT void fe_mul_add_sqr2(const struct field *f, fe *r, const fe *a, const fe *b, const fe *s) {
    fe_sum(f, r, (struct terms){.a = a, .b = b, .s = s, .times = 2});
}

/* r = s^2 - u - v */
PRODUCT void fe_sqr_sub(const struct field *f, fe *r, const fe *s, const fe *u, const fe *v) {
    fe_sum(f, r, (struct terms){.s = s, .times = 1, .subtrahends = {u, v}});
}

/* r = s^2 - 2u - v */
PRODUCT void fe_sqr_sub2(const struct field *f, fe *r, const fe *s, const fe *u, const fe *v) {
    fe_sum(f, r, (struct terms){.s = s, .times = 1, .subtrahends = {u, u, v}});
}

#ifdef FLOATING
#include "field/prime/floating_residue.inc"
#else
#include "field/prime/radix_residue.inc"
#endif

NOINLINE void fe_from_words(const struct field *f, fe *r, const lane words[WORDS]) {
    EACH_LIMB (i) {
        const size_t word = i * LIMB_BITS / 64, shift = i * LIMB_BITS % 64;
        lane limb = word < WORDS ? words[word] >> shift : lane_splat(0);
        if (shift + LIMB_BITS > 64 && word + 1 < WORDS)
            limb |= words[word + 1] << (64 - shift);
        r->limb[i] = LIMB_FROM_INTEGER(limb & LIMB_MASK);
    }
    SET_MAGNITUDE(r, 1);
    if (FORM_BITS != 0)
        fe_mul(f, r, r, fe_constant(f, FIELD_LOAD_FACTOR));
}

PRODUCT void fe_to_words(const struct field *f, lane words[WORDS], const fe *a) {
    fe reduced;
    fe_least_residue(f, &reduced, a);
    for (size_t i = 0; i < WORDS; i++)
        words[i] = lane_splat(0);
    EACH_LIMB (i) {
        const size_t word = i * LIMB_BITS / 64, shift = i * LIMB_BITS % 64;
        if (word < WORDS)
            words[word] |= reduced.limb[i] << shift;
        if (shift + LIMB_BITS > 64 && word + 1 < WORDS)
            words[word + 1] |= reduced.limb[i] >> (64 - shift);
    }
}

/* r = 1/a, for a of magnitude 1. If any lane of a is zero, all of r is, and the result is false.
 * The lanes are multiplied together, so that one scalar inversion serves them all. */
NOINLINE bool fe_invert(const struct field *f, fe *r, const fe *a) {
    fe all, others, swapped;
    fe_copy(&all, a);
    fe_copy(&others, fe_constant(f, FIELD_ONE));
    for (unsigned distance = 1; distance < LANES; distance *= 2) {
        EACH_LIMB (i)
            swapped.limb[i] = lane_exchange(all.limb[i], distance);
        SET_MAGNITUDE(&swapped, 1);
        fe_mul(f, &all, &all, &swapped);
        fe_mul(f, &others, &others, &swapped);
    }

    lane words[WORDS];
    uint64_t value[MAX_WORDS] = {0}, copies[LANES];
    fe_to_words(f, words, &all);
    for (size_t i = 0; i < WORDS; i++) {
        lane_store(copies, words[i]);
        value[i] = copies[0];
    }
    safegcd_invert(&f->inverter, value);
    for (size_t i = 0; i < WORDS; i++)
        words[i] = lane_splat(value[i]);
    fe_from_words(f, &all, words);
    fe_mul(f, r, &all, &others);
    return words_are_zero(value, WORDS) ^ 1;
}
