/* Template: what radix_residue.inc has, for the limbs of floating.inc. */

/* a/2^bits, rounded down, for a signed a. */
INLINE lane shift_signed(lane a, unsigned bits) {
    const uint64_t offset = (uint64_t)1 << 62;
    return ((a + offset) >> bits) - (offset >> bits);
}

/* r = a less the multiple of p that is about nearest, so that -p < r < p. Its limbs are integers,
 * and only the top one can be negative. a's magnitude may be MAX_FACTOR. */
INLINE void fe_balance(fe *r, const fe *a) {
    const unsigned top_bits = FOLD_BITS - (LIMBS - 1) * LIMB_BITS;
    const lane top = real_to_integer(a->limb[LIMBS - 1]);
    const lane times = shift_signed(top + ((uint64_t)1 << (top_bits - 1)), top_bits);
    CHECK(fe_within(a, MAX_FACTOR));
    lane carry = times * FOLD;
    UNROLL
    for (size_t i = 0; i + 1 < LIMBS; i++) {
        const lane sum = real_to_integer(a->limb[i]) + carry;
        r->limb[i] = sum & LIMB_MASK;
        carry = shift_signed(sum, LIMB_BITS);
    }
    r->limb[LIMBS - 1] = top - (times << top_bits) + carry;
}

INLINE void fe_least_residue(const struct field *f, fe *r, const fe *a) {
    const fe *p = fe_constant(f, FIELD_MODULUS);
    fe_balance(r, a);
    const lane negative = lane_settle(-(r->limb[LIMBS - 1] >> 63));
    lane carry = lane_splat(0);
    EACH_LIMB (i) {
        const lane sum = r->limb[i] + (real_to_integer(p->limb[i]) & negative) + carry;
        r->limb[i] = sum & LIMB_MASK;
        carry = sum >> LIMB_BITS;
    }
}

NOINLINE lane fe_is_zero(const struct field *f, const fe *a) {
    (void)f;
    fe balanced;
    lane any = lane_splat(0);
    fe_balance(&balanced, a);
    EACH_LIMB (i)
        any |= balanced.limb[i];
    return lane_equal(any, lane_splat(0));
}

/* A row has the limbs of x and then those of y, as integers of 48 bits. Each of the last quarter of
 * them lies in three pieces, above the others. */
#define ROW_WORDS ((size_t)3 * LIMBS / 2)
#define ROW_MASK (UINT64_MAX >> 16)

INLINE void row_pack(lane row[ROW_WORDS], const fe *x, const fe *y) {
    lane limbs[2 * LIMBS];
    EACH_LIMB (i) {
        limbs[i] = real_to_integer(x->limb[i]);
        limbs[LIMBS + i] = real_to_integer(y->limb[i]);
    }
    UNROLL
    for (size_t i = 0; i < ROW_WORDS; i++)
        row[i] = (limbs[i] & ROW_MASK) | limbs[ROW_WORDS + i / 3] >> (16 * (i % 3)) << 48;
}

/* Flipping the sign bit of such an integer adds 2^47 to it. */
INLINE lane real_from_row(lane bits) {
    const lane offset = real_splat(0x1p52 + 0x1p47);
    return real_sub(bits ^ offset, offset);
}

INLINE void row_unpack(fe *x, fe *y, const lane row[ROW_WORDS]) {
    lane limbs[2 * LIMBS];
    UNROLL
    for (size_t i = 0; i < ROW_WORDS; i++)
        limbs[i] = real_from_row(row[i] & ROW_MASK);
    UNROLL
    for (size_t i = ROW_WORDS; i < COUNT_OF(limbs); i++) {
        const lane *words = row + 3 * (i - ROW_WORDS);
        limbs[i] = real_from_row(words[0] >> 48 | words[1] >> 48 << 16 | words[2] >> 48 << 32);
    }
    EACH_LIMB (i) {
        x->limb[i] = limbs[i];
        y->limb[i] = limbs[LIMBS + i];
    }
    SET_MAGNITUDE(x, 1);
    SET_MAGNITUDE(y, 1);
}
