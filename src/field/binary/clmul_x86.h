/* Carry-less multiplication of lanes with PCLMULQDQ or VPCLMULQDQ, after either header of x86 lane
 * primitives. clmul_portable.h has the contracts. */
#ifndef ECCEL_FIELD_BINARY_CLMUL_X86_H
#define ECCEL_FIELD_BINARY_CLMUL_X86_H

#include LANES_HEADER

/* The instruction multiplies one of each two lanes, and fills both with the result. */
typedef struct {
    lane even, odd;
} product;

#define EVEN_LANES 0x00
#define ODD_LANES 0x11

#if LANES == 8
#define CLMUL(a, b, which) ((lane)_mm512_clmulepi64_epi128((__m512i)(a), (__m512i)(b), which))
#define UNPACK(half, a, b) ((lane)_mm512_unpack##half##_epi64((__m512i)(a), (__m512i)(b)))
#else
#define UNPACK(half, a, b) ((lane)_mm256_unpack##half##_epi64((__m256i)(a), (__m256i)(b)))
#ifdef __VPCLMULQDQ__
#define CLMUL(a, b, which) ((lane)_mm256_clmulepi64_epi128((__m256i)(a), (__m256i)(b), which))
#else
#define HALF(a, i) _mm256_extracti128_si256((__m256i)(a), i)
#define CLMUL(a, b, which)                                                                         \
    ((lane)_mm256_set_m128i(_mm_clmulepi64_si128(HALF(a, 1), HALF(b, 1), which),                   \
                            _mm_clmulepi64_si128(HALF(a, 0), HALF(b, 0), which)))
#endif
#endif

INLINE product product_of(lane a, lane b) {
    return (product){CLMUL(a, b, EVEN_LANES), CLMUL(a, b, ODD_LANES)};
}

#ifdef __VPCLMULQDQ__
INLINE product product_square(lane a) {
    return product_of(a, a);
}
#else
/* The narrow multiplier is the bottleneck, so a shuffle puts the zero after each bit, a nibble at a
 * time. Its table is a register. */
INLINE product product_square(lane a) {
    const uint64_t nibbles = 0x0f0f0f0f0f0f0f0f;
    const __m256i spread =
        _mm256_broadcastsi128_si256(_mm_set_epi64x(0x5554515045444140, 0x1514111005040100));
    const __m256i low = _mm256_shuffle_epi8(spread, (__m256i)(a & nibbles));
    const __m256i high = _mm256_shuffle_epi8(spread, (__m256i)(a >> 4 & nibbles));
    return (product){(lane)_mm256_unpacklo_epi8(low, high), (lane)_mm256_unpackhi_epi8(low, high)};
}
#endif

INLINE product product_add(product a, product b) {
    return (product){a.even ^ b.even, a.odd ^ b.odd};
}

INLINE lane product_low(product a) {
    return UNPACK(lo, a.even, a.odd);
}

INLINE lane product_high(product a) {
    return UNPACK(hi, a.even, a.odd);
}

#endif
