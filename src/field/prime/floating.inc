/* Template: the arithmetic modulo 2^FOLD_BITS - FOLD in signed limbs that are doubles. It takes the
 * place of radix.inc and a reduction. Where a processor has adders beside its floating-point
 * multipliers, these limbs of 43 bits are faster than integers of 29.
 *
 * Every limb is an integer, and an element has magnitude m if none is beyond m LIMB_MAX either way.
 * The one inexact step is a rounding to a multiple of the radix, whose error the next steps
 * recover. The bounds allow for a whole radix there, so they hold in any rounding mode.
 *
 * In radices, with LIMB_MAX at 5/4: a column's high parts come to at most 6 MAX_PRODUCTS (5/4)^2
 * = 57, its low parts to 13, and three subtrahends to 4. A double is exact up to 1024. The top limb
 * thus carries less than 80, and with a SPAN_FOLD of about 2^34 that adds less than the quarter
 * which LIMB_MAX spares. */

#define LIMB_MASK (((uint64_t)1 << LIMB_BITS) - 1)
#define RADIX ((double)((uint64_t)1 << LIMB_BITS))
#define LIMB_MAX ((uint64_t)5 << (LIMB_BITS - 2))
#define TOP_LIMB_MAX LIMB_MAX
#define FORM_BITS 0

/* What a limb that lies LIMBS places too high is multiplied by. */
#define SPAN_FOLD ((double)((uint64_t)FOLD << (LIMBS * LIMB_BITS - FOLD_BITS)))

/* A double within 2^51 radices of this is a multiple of the radix. */
#define ROUNDER (INTEGER_OFFSET * RADIX)

INLINE bool fe_within(const fe *a, unsigned magnitude) {
    const double most = (double)(MAGNITUDE(a) * LIMB_MAX);
    bool within = MAGNITUDE(a) <= magnitude;
    for (size_t i = 0; i < LIMBS; i++) {
        double limbs[LANES];
        memcpy(limbs, a->limb + i, sizeof limbs);
        for (size_t j = 0; j < LANES; j++)
            within &= limbs[j] <= most && limbs[j] >= -most;
    }
    return within;
}

#include "field/prime/terms.inc"

INLINE void fe_add(fe *r, const fe *a, const fe *b) {
    EACH_LIMB (i)
        r->limb[i] = real_add(a->limb[i], b->limb[i]);
    SET_MAGNITUDE(r, MAGNITUDE(a) + MAGNITUDE(b));
}

INLINE void fe_sub(const struct field *f, fe *r, const fe *a, const fe *b) {
    (void)f;
    EACH_LIMB (i)
        r->limb[i] = real_sub(a->limb[i], b->limb[i]);
    SET_MAGNITUDE(r, MAGNITUDE(a) + MAGNITUDE(b));
}

INLINE void fe_negate(const struct field *f, fe *r, const fe *a) {
    (void)f;
    EACH_LIMB (i)
        r->limb[i] = a->limb[i] ^ real_splat(-0.0);
    SET_MAGNITUDE(r, MAGNITUDE(a));
}

/* All limbs carry at once. */
INLINE void carry_limbs(fe *r, const lane limbs[LIMBS]) {
    lane carries[LIMBS], rest[LIMBS];
    EACH_LIMB (i) {
        carries[i] = real_sub(real_add(limbs[i], real_splat(ROUNDER)), real_splat(ROUNDER));
        rest[i] = real_sub(limbs[i], carries[i]);
    }
    EACH_LIMB (i)
        r->limb[i] = real_mul_add(carries[(i + LIMBS - 1) % LIMBS],
                                  real_splat((i == 0 ? SPAN_FOLD : 1) / RADIX), rest[i]);
    SET_MAGNITUDE(r, 1);
}

INLINE void fe_carry(const struct field *f, fe *r, const fe *a) {
    (void)f;
    CHECK(fe_within(a, MAX_ADDEND));
    carry_limbs(r, a->limb);
}

/* A sum of products of limbs, which is high - ROUNDER + low. The flags are known at compile time,
 * and save the additions of zero. */
struct column {
    lane high, low;
    bool has_high, has_low;
};

INLINE void column_add(struct column *c, lane a) {
    c->low = c->has_low ? real_add(c->low, a) : a;
    c->has_low = true;
}

/* The first product rounds, and the second finds what that left out. */
INLINE void column_add_product(struct column *c, lane a, lane b) {
    const lane before = c->has_high ? c->high : real_splat(ROUNDER);
    c->high = real_mul_add(a, b, before);
    c->has_high = true;
    column_add(c, real_mul_add(a, b, real_sub(before, c->high)));
}

/* Returns column k, once the high part of the one below has moved into it. */
INLINE lane column_close(struct column *columns, size_t k) {
    struct column *c = columns + k;
    if (k == 0 || !c[-1].has_high)
        return c->low;
    const lane high = real_sub(c[-1].high, real_splat(ROUNDER)), scale = real_splat(1 / RADIX);
    return c->has_low ? real_mul_add(high, scale, c->low) : real_mul(high, scale);
}

/* r = the first `count` columns, with magnitude 1. They are folded from the top, because the
 * highest fold adds to what column LIMBS - 1 carries. */
INLINE void reduce_columns(fe *r, struct column *columns, size_t count) {
    lane limbs[LIMBS];
    UNROLL
    for (size_t k = count; k-- > LIMBS;)
        column_add_product(columns + k - LIMBS, column_close(columns, k), real_splat(SPAN_FOLD));
    EACH_LIMB (k)
        limbs[k] = column_close(columns, k);
    carry_limbs(r, limbs);
}

/* The products of limb i of a or c, and those in which limb i of s is the higher. */
INLINE void add_row(struct column columns[LIMBS], const struct terms *t, size_t i) {
    REREAD();
    lane once = t->s ? t->s->limb[i] : lane_splat(0);
    if (t->times > 1)
        once = real_mul(once, real_splat(t->times));
    const lane twice = real_add(once, once);
    UNROLL
    for (size_t j = LIMBS; j-- > 0;) {
        if (t->a)
            column_add_product(columns + j, t->a->limb[i], t->b->limb[j]);
        if (t->c)
            column_add_product(columns + j, t->c->limb[i], t->d->limb[j]);
        if (t->s && j <= i)
            column_add_product(columns + j, j < i ? twice : once, t->s->limb[j]);
    }
}

INLINE void reduce(const struct field *f, fe *r, const struct terms *t) {
    (void)f;
    struct column columns[2 * LIMBS] = {0};
    UNROLL
    for (size_t i = LIMBS; i-- > 0;)
        add_row(columns + i, t, i);
    EACH_LIMB (i) {
        if (t->addend)
            column_add(columns + i, t->addend->limb[i]);
        UNROLL
        for (size_t j = 0; j < COUNT_OF(t->subtrahends); j++)
            if (t->subtrahends[j])
                columns[i].low = real_sub(columns[i].low, t->subtrahends[j]->limb[i]);
    }
    reduce_columns(r, columns, COUNT_OF(columns));
}
