/* The lane primitives on AVX-512 with IFMA, with eight lanes. portable.h has their contracts. */
#ifndef ECCEL_FIELD_LANES_AVX512_H
#define ECCEL_FIELD_LANES_AVX512_H

#include <immintrin.h>

#include "base/words.h"

#define LANES 8

typedef uint64_t lane __attribute__((vector_size(64)));

INLINE lane lane_splat(uint64_t word) {
    return (lane){word, word, word, word, word, word, word, word};
}

INLINE lane lane_settle(lane a) {
    FORGET("v", a);
    return a;
}

#define MULTIPLIER_BITS 52

/* low + 2^52 high */
typedef struct {
    lane low, high;
} accumulator;

INLINE accumulator accumulator_of(lane a) {
    return (accumulator){a, lane_splat(0)};
}

INLINE accumulator accumulate(accumulator sum, lane a, lane b) {
    return (accumulator){(lane)_mm512_madd52lo_epu64((__m512i)sum.low, (__m512i)a, (__m512i)b),
                         (lane)_mm512_madd52hi_epu64((__m512i)sum.high, (__m512i)a, (__m512i)b)};
}

INLINE accumulator accumulator_add(accumulator a, accumulator b) {
    return (accumulator){a.low + b.low, a.high + b.high};
}

INLINE lane accumulator_low(accumulator sum) {
    return sum.low;
}

INLINE lane accumulator_carry(accumulator sum, unsigned limb_bits) {
    return (sum.low >> limb_bits) + sum.high;
}

INLINE lane accumulator_split(accumulator sum, lane *high) {
    *high = sum.high;
    return sum.low;
}

INLINE lane lane_mul(lane a, lane b) {
    return (lane)_mm512_madd52lo_epu64(_mm512_setzero_si512(), (__m512i)a, (__m512i)b);
}

INLINE lane lane_equal(lane a, lane b) {
    return (lane)(a == b);
}

INLINE lane lane_select(lane mask, lane a, lane b) {
    return b ^ (lane_settle(mask) & (a ^ b));
}

INLINE lane lane_blend(lane a, lane b, size_t j) {
    return (lane)_mm512_mask_mov_epi64((__m512i)a, (__mmask8)(1U << j), (__m512i)b);
}

INLINE lane lane_permute(lane a, lane index) {
    return (lane)_mm512_permutexvar_epi64((__m512i)index, (__m512i)a);
}

INLINE lane lane_exchange(lane a, unsigned distance) {
    return lane_permute(a, (lane){0, 1, 2, 3, 4, 5, 6, 7} ^ distance);
}

INLINE lane lane_from_flags(const uint8_t *flags) {
    return -(lane)_mm512_cvtepu8_epi64(_mm_loadl_epi64((const __m128i_u *)flags));
}

INLINE void lane_to_flags(uint8_t *flags, lane mask) {
    typedef uint8_t bytes __attribute__((vector_size(LANES)));
    const bytes narrowed = __builtin_convertvector(mask & 1, bytes);
    memcpy(flags, &narrowed, LANES);
}

INLINE lane lane_widen(const uint32_t *values) {
    return (lane)_mm512_cvtepu32_epi64(_mm256_loadu_si256((const __m256i_u *)values));
}

INLINE lane lane_load(const uint64_t *words) {
    return (lane)_mm512_loadu_si512(words);
}

INLINE void lane_store(uint64_t *words, lane a) {
    _mm512_storeu_si512(words, (__m512i)a);
}

/* Two words of every second row. */
INLINE __m512i read_pairs(const uint64_t *const *rows, size_t at) {
    __m512i r = _mm512_castsi128_si512(_mm_loadu_si128((const __m128i_u *)(rows[0] + at)));
    r = _mm512_inserti64x2(r, _mm_loadu_si128((const __m128i_u *)(rows[2] + at)), 1);
    r = _mm512_inserti64x2(r, _mm_loadu_si128((const __m128i_u *)(rows[4] + at)), 2);
    return _mm512_inserti64x2(r, _mm_loadu_si128((const __m128i_u *)(rows[6] + at)), 3);
}

INLINE void write_pairs(uint64_t *const *rows, size_t at, __m512i pairs) {
    _mm_storeu_si128((__m128i_u *)(rows[0] + at), _mm512_castsi512_si128(pairs));
    _mm_storeu_si128((__m128i_u *)(rows[2] + at), _mm512_extracti64x2_epi64(pairs, 1));
    _mm_storeu_si128((__m128i_u *)(rows[4] + at), _mm512_extracti64x2_epi64(pairs, 2));
    _mm_storeu_si128((__m128i_u *)(rows[6] + at), _mm512_extracti64x2_epi64(pairs, 3));
}

INLINE void lane_read_pair(lane r[2], const uint64_t *const rows[LANES], size_t at) {
    const __m512i even = read_pairs(rows, at), odd = read_pairs(rows + 1, at);
    r[0] = (lane)_mm512_unpacklo_epi64(even, odd);
    r[1] = (lane)_mm512_unpackhi_epi64(even, odd);
}

INLINE void lane_write_pair(uint64_t *const rows[LANES], size_t at, const lane a[2]) {
    write_pairs(rows, at, _mm512_unpacklo_epi64((__m512i)a[0], (__m512i)a[1]));
    write_pairs(rows + 1, at, _mm512_unpackhi_epi64((__m512i)a[0], (__m512i)a[1]));
}

#endif
