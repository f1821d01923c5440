/* Template: a step of the ladder on v^2 = u^3 + Au^2 + u, or on its twist, modulo
 * 2^FOLD_BITS - FOLD. A number in brackets is a result's magnitude where that is not 1. */

#include "group/ladder.inc"

/* r = ca + u, for a constant c below 2^17, a of magnitude 3 and u of magnitude 1. */
#ifdef FLOATING
INLINE void fe_mul_small_add(const struct field *f, fe *r, const fe *a, const fe *c, const fe *u) {
    (void)f;
    struct column columns[LIMBS + 1] = {0};
    CHECK(fe_within(a, 3) && fe_within(u, 1));
    EACH_LIMB (i) {
        column_add(columns + i, u->limb[i]);
        column_add_product(columns + i, a->limb[i], c->limb[0]);
    }
    reduce_columns(r, columns, COUNT_OF(columns));
}
#else
INLINE void fe_mul_small_add(const struct field *f, fe *r, const fe *a, const fe *c, const fe *u) {
    const unsigned spare_bits = LIMBS * LIMB_BITS - FOLD_BITS;
    fe low, folded;
    lane carry = lane_splat(0);
    CHECK(fe_within(a, 3) && fe_within(u, 1));
    EACH_LIMB (i) {
        low.limb[i] =
            take_limb(accumulate(accumulator_of(u->limb[i]), a->limb[i], c->limb[0]), &carry);
        folded.limb[i] = lane_splat(0);
    }

    /* The top limb of a has at most 2 + spare_bits bits from FOLD_BITS up, and FOLD has 5. */
    const lane excess = (carry << spare_bits) + (low.limb[LIMBS - 1] >> (LIMB_BITS - spare_bits));
    low.limb[LIMBS - 1] &= LIMB_MASK >> spare_bits;
    folded.limb[0] = lane_mul(excess, lane_splat(FOLD)); /* below 2^(17 + 8 + 5) */
    SET_MAGNITUDE(&low, 1);
    SET_MAGNITUDE(&folded, 2);
    fe_add(r, &low, &folded); /* [3] */
    fe_carry(f, r, r);
}
#endif

/* Montgomery's formulas, with c = `root` = (A - 2)/4. For P = (X + Z)^2 and M = (X - Z)^2, the
 * double is (PM, (P - M)(P + c(P - M))). For L and R = (X1 +- Z1)(X2 -+ Z2), the sum is
 * ((L + R)^2, x(L - R)^2). */
INLINE void ladder_step(const struct field *f, const fe *root, struct abscissa *twice,
                        struct abscissa *sum, const fe *x, lane mask) {
    fe plus[2], minus[2], left, right, p, m, t;
    for (size_t j = 0; j < 2; j++) {
        const struct abscissa *point = j == 0 ? twice : sum;
        fe_add(plus + j, &point->x, &point->z); /* [2] */
        fe_sub(f, minus + j, &point->x, &point->z);
        fe_carry(f, minus + j, minus + j);
    }
    fe_select(&p, mask, plus + 1, plus); /* [2] */
    fe_select(&m, mask, minus + 1, minus);
    fe_mul(f, &left, plus, minus + 1);
    fe_mul(f, &right, minus, plus + 1);
    fe_sqr(f, &p, &p);
    fe_sqr(f, &m, &m);

    fe_add(&t, &left, &right); /* [2] */
    fe_sub(f, &left, &left, &right);
    fe_carry(f, &left, &left);
    fe_sqr(f, &sum->x, &t);
    fe_sqr(f, &left, &left);
    fe_sub(f, &t, &p, &m); /* [3] */
    fe_mul_small_add(f, &right, &t, root, &p);
    fe_mul(f, &twice->x, &p, &m);
    fe_mul(f, &sum->z, &left, x);
    fe_mul(f, &twice->z, &t, &right);
}
