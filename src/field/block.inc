/* Template: the kernels that apply one field operation to a block. kernels.h has their contracts.
 */

static void k_load(const struct field *f, block *r, const uint64_t *words, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        const uint64_t *rows[LANES];
        lane transposed[WORDS];
        for (size_t j = 0; j < LANES; j++)
            rows[j] = words + (i * LANES + j) * WORDS;
        lanes_read(transposed, rows, WORDS);
        fe_from_words(f, out(r) + i, transposed);
    }
}

static void k_store(const struct field *f, uint64_t *words, const block *a, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        uint64_t *rows[LANES];
        lane transposed[WORDS];
        for (size_t j = 0; j < LANES; j++)
            rows[j] = words + (i * LANES + j) * WORDS;
        fe_to_words(f, transposed, in(a) + i);
        lanes_write(rows, transposed, WORDS);
    }
}

static void k_fill(block *r, const block *constant, size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        fe_copy(out(r) + i, in(constant));
}

static void k_select(block *r, const uint8_t *flags, const block *a, const block *b, size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        fe_select(out(r) + i, lane_from_flags(flags + i * LANES), in(a) + i, in(b) + i);
}

static void k_is_zero(const struct field *f, uint8_t *flags, const block *a, size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        lane_to_flags(flags + i * LANES, fe_is_zero(f, in(a) + i));
}

static void k_add(const struct field *f, block *r, const block *a, const block *b, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        fe sum;
        fe_add(&sum, in(a) + i, in(b) + i);
        fe_carry(f, out(r) + i, &sum);
    }
}

static void k_sub(const struct field *f, block *r, const block *a, const block *b, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        fe difference;
        fe_sub(f, &difference, in(a) + i, in(b) + i);
        fe_carry(f, out(r) + i, &difference);
    }
}

static void k_mul(const struct field *f, block *r, const block *a, const block *b, size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        fe_mul(f, out(r) + i, in(a) + i, in(b) + i);
}

static void k_scale(const struct field *f, block *r, const block *a, const block *constant,
                    size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        fe_mul(f, out(r) + i, in(a) + i, in(constant));
}

static void k_square(const struct field *f, block *r, const block *a, size_t times, size_t count) {
    for (size_t time = 0; time < times; time++, a = r)
        for (size_t i = 0; i < count / LANES; i++)
            fe_sqr(f, out(r) + i, in(a) + i);
}

/* Montgomery's trick, with 1 standing in for each zero. */
static void k_invert(const struct field *f, block *r, uint8_t *zero, const block *a, size_t count) {
    const fe *one = fe_constant(f, FIELD_ONE);
    fe running, factor;
    k_is_zero(f, zero, a, count);
    fe_copy(&running, one);
    for (size_t i = 0; i < count / LANES; i++) {
        fe_select(&factor, lane_from_flags(zero + i * LANES), one, in(a) + i);
        fe_copy(out(r) + i, &running);
        fe_mul(f, &running, &running, &factor);
    }
    fe_invert(f, &running, &running);
    for (size_t i = count / LANES; i-- > 0;) {
        const lane mask = lane_from_flags(zero + i * LANES);
        fe_select(&factor, mask, one, in(a) + i);
        fe_mul(f, out(r) + i, out(r) + i, &running);
        fe_mul(f, &running, &running, &factor);
        fe_select(out(r) + i, mask, fe_constant(f, FIELD_ZERO), out(r) + i);
    }
}
