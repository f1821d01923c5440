/* Lanes of AVX2 that hold doubles. */
#ifndef ECCEL_FIELD_LANES_AVX2_REALS_H
#define ECCEL_FIELD_LANES_AVX2_REALS_H

#include "field/lanes/avx2.h"

#if defined __FAST_MATH__ || defined __ASSOCIATIVE_MATH__
#error "these sums must be rounded in the order that they are written"
#endif

/* Clang would gather all the products ahead of their sums, and spill them. GCC is best left free.
 */
INLINE lane real_result(__m256d a) {
#ifdef __clang__
    return lane_settle((lane)a);
#else
    return (lane)a;
#endif
}

INLINE lane real_splat(double value) {
    return (lane)_mm256_set1_pd(value);
}

INLINE lane real_add(lane a, lane b) {
    return real_result(_mm256_add_pd((__m256d)a, (__m256d)b));
}

INLINE lane real_sub(lane a, lane b) {
    return real_result(_mm256_sub_pd((__m256d)a, (__m256d)b));
}

INLINE lane real_mul(lane a, lane b) {
    return real_result(_mm256_mul_pd((__m256d)a, (__m256d)b));
}

/* ab + c, rounded once. */
INLINE lane real_mul_add(lane a, lane b, lane c) {
    return real_result(_mm256_fmadd_pd((__m256d)a, (__m256d)b, (__m256d)c));
}

/* From 2^52 to 2^53 a double's last place is 1, so its bits count as the integers do. These two
 * take integers of either sign below 2^51. */
#define INTEGER_OFFSET 0x1.8p52

INLINE lane real_from_integer(lane a) {
    return real_sub(a + real_splat(INTEGER_OFFSET), real_splat(INTEGER_OFFSET));
}

INLINE lane real_to_integer(lane a) {
    return real_add(a, real_splat(INTEGER_OFFSET)) - real_splat(INTEGER_OFFSET);
}

#endif
