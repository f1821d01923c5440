#include "msm/sources.h"

#include "curve/scalar.h"

bool has_montgomery_form(const eccel_curve *curve) {
    return !curve_is_binary(curve) && mpz_odd_p(curve->n);
}

/* r = the limbs / 2^(64 words) modulo m. Returns whether the limbs were below m. */
INLINE bool divide_out(uint64_t *r, const void *limbs, const uint64_t *m, size_t words) {
    const uint64_t factor = 0 - word_inverse(m[0]);
    memcpy(r, limbs, words * sizeof *r);
    const bool reduced = words_less(r, m, words);
    UNROLL
    for (size_t round = 0; round < words; round++) {
        const uint64_t digit = r[0] * factor;
        uint128 sum = (uint128)digit * m[0] + r[0];
        for (size_t i = 1; i < words; i++) {
            sum = (sum >> 64) + (uint128)digit * m[i] + r[i];
            r[i - 1] = (uint64_t)sum;
        }
        r[words - 1] = (uint64_t)(sum >> 64);
    }
    if (!reduced && !words_less(r, m, words))
        memset(r, 0, words * sizeof *r); /* it is m */
    return reduced;
}

static bool from_montgomery(uint64_t r[MAX_WORDS], const void *limbs, const uint64_t *m,
                            size_t bits) {
    const size_t words = CEIL_DIV(bits, 64);
    memset(r, 0, MAX_WORDS * sizeof *r);
    if (words == 4) /* the pairing curves: constant sizes unroll */
        return divide_out(r, limbs, m, 4);
    return words == 6 ? divide_out(r, limbs, m, 6) : divide_out(r, limbs, m, words);
}

void source_scalar(const eccel_curve *curve, uint64_t k[MAX_WORDS],
                   const struct scalar_source *source, size_t i) {
    const uint8_t *scalar = source->first + i * source->stride;
    if (source->montgomery)
        from_montgomery(k, scalar, curve->order, curve->order_bits);
    else
        scalar_read_vartime(curve, k, scalar);
}

/* Writes point i in ECCEL_SEC1. */
static eccel_status encode(const struct group *g, uint8_t *record,
                           const eccel_montgomery_points *points, size_t i) {
    const size_t size = eccel_field_size(g->curve), at = i * points->stride;
    uint64_t x[MAX_WORDS], y[MAX_WORDS];
    memset(record, 0, 1 + 2 * size);
    if (points->infinite && ((const uint8_t *)points->infinite)[at])
        return ECCEL_OK;
    if (!from_montgomery(x, (const uint8_t *)points->x + at, g->field.modulus, g->field.bits) ||
        !from_montgomery(y, (const uint8_t *)points->y + at, g->field.modulus, g->field.bits))
        return ECCEL_NOT_REDUCED;
    if (words_are_zero(x, MAX_WORDS) && words_are_zero(y, MAX_WORDS) && mpz_sgn(g->curve->b) != 0)
        return ECCEL_OK;
    record[0] = 4;
    words_to_bytes(record + 1, size, x);
    words_to_bytes(record + 1 + size, size, y);
    return ECCEL_OK;
}

void source_points(const struct chunk *chunk, const struct points *r,
                   const struct point_source *source, size_t offset, struct arena arena) {
    const struct batch *b = chunk->batch;
    if (!source->montgomery.x) {
        chunk_decode(chunk, r, source->bytes + offset * b->from_size, arena);
        return;
    }
    const size_t size = eccel_point_size(b->g->curve, ECCEL_SEC1);
    uint8_t *records = arena_take(&arena, chunk->count * size);
    for (size_t i = 0; i < chunk->count; i++)
        chunk->statuses[i] = (uint8_t)encode(b->g, records + i * size, &source->montgomery,
                                             offset + chunk->first + i);
    points_decode(b->g, r, chunk->statuses, records, ECCEL_SEC1,
                  !(b->options.flags & ECCEL_TRUSTED), chunk->count, arena);
}

size_t source_points_need(const struct group *g, size_t count) {
    return array_need(count, ECCEL_MAX_POINT_SIZE) + points_decode_need(g, count);
}
