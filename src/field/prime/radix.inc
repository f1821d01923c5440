/* Template: elements of a prime field as LIMBS unsigned limbs of LIMB_BITS, reduced lazily.
 *
 * The reduction defines LIMB_MAX and TOP_LIMB_MAX. An element has magnitude m if its top limb is
 * below m(TOP_LIMB_MAX + 1) and the others are at most m LIMB_MAX. Wide limbs leave the multiplier
 * no bit to spare, so there every sum carries, and only the top limb grows with the magnitude.
 *
 * Magnitudes follow from the formula, not from the data, and a checking build tracks them and
 * asserts every bound. prime.h has the limits, and each reduction shows that they suffice. Whatever
 * is stored in a block has magnitude 1. Results may alias operands.
 */

#define LIMB_MASK (((uint64_t)1 << LIMB_BITS) - 1)

INLINE bool fe_within(const fe *a, unsigned magnitude) {
    const uint64_t top_max = MAGNITUDE(a) * (TOP_LIMB_MAX + 1) - 1;
    const uint64_t limb_max = WIDE ? LIMB_MAX : MAGNITUDE(a) * LIMB_MAX;
    bool within = MAGNITUDE(a) <= magnitude;
    for (size_t i = 0; i < LIMBS; i++) {
        uint64_t limbs[LANES];
        lane_store(limbs, a->limb[i]);
        for (size_t j = 0; j < LANES; j++)
            within &= limbs[j] <= (i + 1 < LIMBS ? limb_max : top_max);
    }
    return within;
}

/* Sets limb i of a sum whose limbs are made from the lowest up. */
INLINE void set_limb(fe *r, size_t i, lane sum, lane *carry) {
    sum += *carry;
    r->limb[i] = WIDE && i + 1 < LIMBS ? sum & LIMB_MASK : sum;
    if (WIDE)
        *carry = sum >> LIMB_BITS;
}

/* r = a + b. The magnitudes add. */
INLINE void fe_add(fe *r, const fe *a, const fe *b) {
    lane carry = lane_splat(0);
    EACH_LIMB (i)
        set_limb(r, i, a->limb[i] + b->limb[i], &carry);
    SET_MAGNITUDE(r, MAGNITUDE(a) + MAGNITUDE(b));
}

/* r = a - b, with a's magnitude plus 2, for b of magnitude 1. The bias is a multiple of p that has
 * magnitude 2 and no limb smaller than b's can be: the largest element of magnitude 1, plus the
 * number below p that it lacks of a multiple. */
INLINE void fe_sub(const struct field *f, fe *r, const fe *a, const fe *b) {
    const fe *bias = fe_constant(f, FIELD_BIAS);
    lane carry = lane_splat(0);
    CHECK(fe_within(b, 1));
    EACH_LIMB (i)
        set_limb(r, i, a->limb[i] + bias->limb[i] - b->limb[i], &carry);
    SET_MAGNITUDE(r, MAGNITUDE(a) + 2);
}

/* r = -a, with magnitude 2, for a of magnitude 1. */
INLINE void fe_negate(const struct field *f, fe *r, const fe *a) {
    const fe *bias = fe_constant(f, FIELD_BIAS);
    lane carry = lane_splat(0);
    CHECK(fe_within(a, 1));
    EACH_LIMB (i)
        set_limb(r, i, bias->limb[i] - a->limb[i], &carry);
    SET_MAGNITUDE(r, 2);
}

#include "field/prime/terms.inc"

/* Subtrahends become an addend, with magnitude 2 for each, whose limbs are not carried. */
INLINE void prepare_terms(const struct field *f, struct terms *t, fe *addend, fe *ks, fe *twice_s) {
    const fe *bias = fe_constant(f, FIELD_BIAS);
    EACH_LIMB (i) {
        addend->limb[i] = lane_splat(0);
        UNROLL
        for (size_t j = 0; j < COUNT_OF(t->subtrahends); j++)
            if (t->subtrahends[j])
                addend->limb[i] += bias->limb[i] - t->subtrahends[j]->limb[i];
        if (t->s && !WIDE) {
            twice_s->limb[i] = t->s->limb[i] + t->s->limb[i];
            ks->limb[i] = twice_s->limb[i] + t->s->limb[i];
        }
    }
    t->addend = t->subtrahends[0] ? addend : t->addend;
    t->twice_s = twice_s;
    t->ks = t->times == 3 ? ks : (t->times == 2 ? twice_s : t->s);
}

INLINE accumulator accumulator_plus(accumulator sum, lane a) {
    return accumulator_add(sum, accumulator_of(a));
}

/* The part of a column that the square supplies. A wide limb cannot be doubled, but a sum can. */
INLINE accumulator square_column(const struct terms *t, size_t k) {
    const fe *twice_s = WIDE ? t->s : t->twice_s, *ks = WIDE ? t->s : t->ks;
    accumulator sum = accumulator_of(lane_splat(0));
    EACH_LIMB (i)
        if (2 * i < k && k - i < LIMBS)
            sum = accumulate(sum, twice_s->limb[i], ks->limb[k - i]);
    if (WIDE)
        sum = accumulator_add(sum, sum);
    if (k % 2 == 0 && k / 2 < LIMBS)
        sum = accumulate(sum, t->s->limb[k / 2], ks->limb[k / 2]);
    if (!WIDE || t->times == 1)
        return sum;
    const accumulator twice = accumulator_add(sum, sum);
    return t->times == 2 ? twice : accumulator_add(twice, sum);
}

INLINE accumulator shared_column(const struct terms *t, size_t k) {
    return t->shared ? t->shared->columns[k] : accumulator_of(lane_splat(0));
}

/* The sum of the limb products of weight 2^(k LIMB_BITS). */
INLINE accumulator column(const struct terms *t, size_t k) {
    CHECK(!t->s || !t->shared);
    accumulator sum = t->s ? square_column(t, k) : shared_column(t, k);
    EACH_LIMB (i) {
        if (i > k || k - i >= LIMBS)
            continue;
        if (t->a)
            sum = accumulate(sum, t->a->limb[i], t->b->limb[k - i]);
        if (t->c)
            sum = accumulate(sum, t->c->limb[i], t->d->limb[k - i]);
    }
    return sum;
}

/* The same with the addend, which lies in the low columns. */
INLINE accumulator low_column(const struct terms *t, size_t k) {
    return t->addend && k < LIMBS ? accumulator_plus(column(t, k), t->addend->limb[k])
                                  : column(t, k);
}

/* sums += factor a, from limb `first` up. */
INLINE void add_multiple(accumulator sums[LIMBS], lane factor, const fe *a, size_t first) {
    EACH_LIMB (j)
        if (j >= first)
            sums[j] = accumulate(sums[j], factor, a->limb[j]);
}

/* Row i of the products, whose first column is sums[0]. With narrow limbs a product then costs one
 * load, where a column at a time would cost two. */
INLINE void add_row(accumulator sums[LIMBS], const struct terms *t, size_t i) {
    REREAD();
    if (t->a)
        add_multiple(sums, t->a->limb[i], t->b, 0);
    if (t->c)
        add_multiple(sums, t->c->limb[i], t->d, 0);
    if (t->s) {
        sums[i] = accumulate(sums[i], t->s->limb[i], t->ks->limb[i]);
        add_multiple(sums, t->s->limb[i] + t->s->limb[i], t->ks, i + 1);
    }
}

/* Returns the low limb of sum + *carry, and leaves the rest in *carry. */
INLINE lane take_limb(accumulator sum, lane *carry) {
    sum = accumulator_plus(sum, *carry);
    *carry = accumulator_carry(sum, LIMB_BITS);
    return accumulator_low(sum) & LIMB_MASK;
}
