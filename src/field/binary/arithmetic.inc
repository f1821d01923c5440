/* Template: the operations of a binary field. An element is always fully reduced, so there are no
 * bounds to keep, and a result may be any operand. */

#define WORDS LIMBS
#define ROW_WORDS WIDE_WORDS

INLINE void fe_add(fe *r, const fe *a, const fe *b) {
    EACH_LIMB (i)
        r->limb[i] = a->limb[i] ^ b->limb[i];
    SET_MAGNITUDE(r, 1);
}

INLINE void fe_sub(const struct field *f, fe *r, const fe *a, const fe *b) {
    (void)f;
    fe_add(r, a, b);
}

INLINE void fe_carry(const struct field *f, fe *r, const fe *a) {
    (void)f;
    fe_copy(r, a);
}

INLINE lane fe_is_zero(const struct field *f, const fe *a) {
    (void)f;
    lane any = lane_splat(0);
    EACH_LIMB (i)
        any |= a->limb[i];
    return lane_equal(any, lane_splat(0));
}

MULTIPLICATION void fe_mul(const struct field *f, fe *r, const fe *a, const fe *b) {
    wide w;
    wide_mul(&w, a, b);
    reduce(f, r, &w);
}

/* r = a*b + c*d, with one reduction. */
MULTIPLICATION void fe_mul_add_mul(const struct field *f, fe *r, const fe *a, const fe *b,
                                   const fe *c, const fe *d) {
    wide w, other;
    wide_mul(&w, a, b);
    wide_mul(&other, c, d);
    UNROLL
    for (size_t k = 0; k < WIDE_WORDS; k++)
        w.word[k] ^= other.word[k];
    reduce(f, r, &w);
}

MULTIPLICATION void fe_sqr(const struct field *f, fe *r, const fe *a) {
    wide w;
    wide_sqr(&w, a);
    reduce(f, r, &w);
}

INLINE void fe_from_words(const struct field *f, fe *r, const lane words[WORDS]) {
    EACH_LIMB (i)
        r->limb[i] = words[i];
    SET_MAGNITUDE(r, 1);
    if (FORM_BITS != 0)
        fe_mul(f, r, r, fe_constant(f, FIELD_LOAD_FACTOR));
}

INLINE void fe_to_words(const struct field *f, lane words[WORDS], const fe *a) {
    fe plain;
    if (FORM_BITS != 0)
        fe_mul(f, &plain, a, fe_constant(f, FIELD_STORE_FACTOR));
    EACH_LIMB (i)
        words[i] = FORM_BITS != 0 ? plain.limb[i] : a->limb[i];
}

/* r = 1/a = a^(2^m - 2), after Itoh and Tsujii. False if a is zero in any lane.
 *
 * With b(k) = a^(2^k - 1), b(2k) = b(k)^(2^k) b(k) and b(k + 1) = b(k)^2 a. The bits of m - 1 lead
 * to b(m - 1), whose square is the result: m - 1 squarings, and at most 2 log m products. */
NOINLINE bool fe_invert(const struct field *f, fe *r, const fe *a) {
    const uint64_t last = f->bits - 1;
    uint8_t zero[LANES], any = 0;
    lane_to_flags(zero, fe_is_zero(f, a));
    for (size_t i = 0; i < LANES; i++)
        any |= zero[i];

    fe b, power;
    fe_copy(&b, a);
    for (size_t bit = words_length_vartime(&last, 1) - 1; bit-- > 0;) {
        fe_copy(&power, &b);
        for (size_t k = last >> (bit + 1); k > 0; k--)
            fe_sqr(f, &power, &power);
        fe_mul(f, &b, &b, &power);
        if (last >> bit & 1) {
            fe_sqr(f, &b, &b);
            fe_mul(f, &b, &b, a);
        }
    }
    fe_sqr(f, r, &b);
    return !any;
}

INLINE void row_pack(lane row[ROW_WORDS], const fe *x, const fe *y) {
    EACH_LIMB (i) {
        row[i] = x->limb[i];
        row[LIMBS + i] = y->limb[i];
    }
}

INLINE void row_unpack(fe *x, fe *y, const lane row[ROW_WORDS]) {
    EACH_LIMB (i) {
        x->limb[i] = row[i];
        y->limb[i] = row[LIMBS + i];
    }
    SET_MAGNITUDE(x, 1);
    SET_MAGNITUDE(y, 1);
}
