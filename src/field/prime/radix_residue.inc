/* Template: the residue that an element of radix.inc stands for, and its form in a table. */

/* r = a/2^(rounds LIMB_BITS) modulo p, as the integer below p with no limb oversized. The divisor
 * must exceed a/p. a's magnitude may be MAX_FACTOR. */
PRODUCT void fe_divide_out(const struct field *f, fe *r, const fe *a, size_t rounds) {
    const fe *p = fe_constant(f, FIELD_MODULUS);
    const lane inverse = fe_constant(f, FIELD_INVERSE)->limb[0];
    CHECK(fe_within(a, MAX_FACTOR));

    accumulator columns[LIMBS];
    EACH_LIMB (i)
        columns[i] = accumulator_of(a->limb[i]);
    for (size_t round = 0; round < rounds; round++) {
        const lane digit = lane_mul(accumulator_low(columns[0]), inverse) & LIMB_MASK;
        const lane carry = accumulator_carry(accumulate(columns[0], digit, p->limb[0]), LIMB_BITS);
        EACH_LIMB (i)
            columns[i] = i + 1 < LIMBS ? accumulate(columns[i + 1], digit, p->limb[i + 1])
                                       : accumulator_of(lane_splat(0));
        columns[0] = accumulator_plus(columns[0], carry);
    }

    /* The sum is below 2p. */
    fe sum, less_p;
    lane carry = lane_splat(0), borrow = lane_splat(0);
    EACH_LIMB (i) {
        sum.limb[i] = take_limb(columns[i], &carry);
        borrow = sum.limb[i] - p->limb[i] - borrow;
        less_p.limb[i] = borrow & LIMB_MASK;
        borrow >>= 63;
    }
    SET_MAGNITUDE(&sum, 1);
    SET_MAGNITUDE(&less_p, 1);
    fe_select(r, lane_settle(-borrow), &sum, &less_p);
}

/* The mask of the lanes where a is zero modulo p. With magnitude MAX_FACTOR, a is less than 8 times
 * what the limbs span, and p is at least 2^(bits - 1), so a/p needs 4 bits beyond their difference.
 */
INLINE lane fe_is_zero(const struct field *f, const fe *a) {
    fe reduced;
    lane any = lane_splat(0);
    fe_divide_out(f, &reduced, a, CEIL_DIV((size_t)LIMBS * LIMB_BITS + 4 - f->bits, LIMB_BITS));
    EACH_LIMB (i)
        any |= reduced.limb[i];
    return lane_equal(any, lane_splat(0));
}

/* r = the integer below p that a stands for, with no limb oversized. */
INLINE void fe_least_residue(const struct field *f, fe *r, const fe *a) {
    if (FORM_BITS == 0) {
        fe_mul(f, r, a, fe_constant(f, FIELD_STORE_FACTOR));
        a = r;
    }
    fe_divide_out(f, r, a, LIMBS);
}

/* A row has the limbs of x and then those of y. Narrow ones share words, with y's above x's. */
#define ROW_WORDS ((size_t)LIMBS * (WIDE ? 2 : 1))

INLINE void row_pack(lane row[ROW_WORDS], const fe *x, const fe *y) {
    EACH_LIMB (i) {
        row[ROW_WORDS - LIMBS + i] = y->limb[i];
        row[i] = WIDE ? x->limb[i] : x->limb[i] | y->limb[i] << 32;
    }
}

INLINE void row_unpack(fe *x, fe *y, const lane row[ROW_WORDS]) {
    EACH_LIMB (i) {
        x->limb[i] = WIDE ? row[i] : row[i] & UINT32_MAX;
        y->limb[i] = WIDE ? row[ROW_WORDS - LIMBS + i] : row[i] >> 32;
    }
    SET_MAGNITUDE(x, 1);
    SET_MAGNITUDE(y, 1);
}
