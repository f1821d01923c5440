/* Template: the block operations of any field, given its arithmetic on one vector. ops.h has their
 * contracts. */

_Static_assert(LIMBS <= MAX_ELEMENT_LIMBS && LANES <= MAX_LANES,
               "callers size their arrays by these");

#include "field/batch_inverse.inc"
#include "field/low_word.inc"

static void op_set_limbs(block *r, const uint64_t *limbs, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        for (size_t k = 0; k < LIMBS; k++) {
            uint64_t column[LANES];
            for (size_t j = 0; j < LANES; j++)
                column[j] = limbs[(i * LANES + j) * LIMBS + k];
            LIMB(out(r) + i, k) = LIMB_FROM_INTEGER(lane_load(column));
        }
        SET_MAGNITUDE(out(r) + i, 1);
    }
}

static void op_load(const struct field *f, block *r, const uint64_t *words, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        const uint64_t *rows[LANES];
        lane transposed[WORDS];
        for (size_t j = 0; j < LANES; j++)
            rows[j] = words + (i * LANES + j) * WORDS;
        lanes_read(transposed, rows, WORDS);
        fe_from_words(f, out(r) + i, transposed);
    }
}

static void op_store(const struct field *f, uint64_t *words, const block *a, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        uint64_t *rows[LANES];
        lane transposed[WORDS];
        for (size_t j = 0; j < LANES; j++)
            rows[j] = words + (i * LANES + j) * WORDS;
        fe_to_words(f, transposed, in(a) + i);
        lanes_write(rows, transposed, WORDS);
    }
}

static void op_fill(block *r, const block *constant, size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        fe_copy(out(r) + i, in(constant));
}

static void op_select(block *r, const uint8_t *flags, const block *a, const block *b,
                      size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        fe_select(out(r) + i, lane_from_flags(flags + i * LANES), in(a) + i, in(b) + i);
}

static void op_is_zero(const struct field *f, uint8_t *flags, const block *a, size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        lane_to_flags(flags + i * LANES, fe_is_zero(f, in(a) + i));
}

static void op_add(const struct field *f, block *r, const block *a, const block *b, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        fe sum;
        fe_add(&sum, in(a) + i, in(b) + i);
        fe_carry(f, out(r) + i, &sum);
    }
}

static void op_sub(const struct field *f, block *r, const block *a, const block *b, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        fe difference;
        fe_sub(f, &difference, in(a) + i, in(b) + i);
        fe_carry(f, out(r) + i, &difference);
    }
}

static void op_mul(const struct field *f, block *r, const block *a, const block *b, size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        fe_mul(f, out(r) + i, in(a) + i, in(b) + i);
}

static void op_scale(const struct field *f, block *r, const block *a, const block *constant,
                     size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        fe_mul(f, out(r) + i, in(a) + i, in(constant));
}

static void op_square(const struct field *f, block *r, const block *a, size_t times, size_t count) {
    for (size_t time = 0; time < times; time++, a = r)
        for (size_t i = 0; i < count / LANES; i++)
            fe_sqr(f, out(r) + i, in(a) + i);
}

/* 1 stands in for each zero. */
static void op_invert(const struct field *f, block *r, uint8_t *zero, const block *a,
                      size_t count) {
    const fe *one = fe_constant(f, FIELD_ONE);
    struct running_product divisors;
    fe divisor;
    op_is_zero(f, zero, a, count);
    product_start(f, &divisors);
    for (size_t i = 0; i < count / LANES; i++) {
        fe_select(&divisor, lane_from_flags(zero + i * LANES), one, in(a) + i);
        fe_copy(out(r) + i, &divisors.now);
        product_extend(f, &divisors, &divisor);
    }
    product_invert(f, &divisors);
    for (size_t i = count / LANES; i-- > 0;) {
        const lane mask = lane_from_flags(zero + i * LANES);
        fe_select(&divisor, mask, one, in(a) + i);
        fe_mul(f, out(r) + i, out(r) + i, &divisors.now);
        product_extend(f, &divisors, &divisor);
        fe_select(out(r) + i, mask, fe_constant(f, FIELD_ZERO), out(r) + i);
    }
}

#define SHARED_FIELD_OPS                                                                           \
    .lanes = LANES, .limbs = LIMBS, .limb_bits = LIMB_BITS, .vector_size = sizeof(fe),             \
    .words = WORDS, .set_limbs = op_set_limbs, .load = op_load, .store = op_store,                 \
    .low_words = op_low_words, .fill = op_fill, .select = op_select, .is_zero = op_is_zero,        \
    .add = op_add, .sub = op_sub, .mul = op_mul, .scale = op_scale, .square = op_square,           \
    .invert = op_invert
