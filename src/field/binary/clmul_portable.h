/* Carry-less multiplication of lanes, in plain C. This file states the contracts for every back
 * end. A word is a polynomial over GF(2), with the coefficient of x^i in bit i. Nothing here has a
 * branch or an address that depends on one. */
#ifndef ECCEL_FIELD_BINARY_CLMUL_PORTABLE_H
#define ECCEL_FIELD_BINARY_CLMUL_PORTABLE_H

#include "field/lanes/portable.h"

/* Two words in each lane, in whatever order the multiplier leaves them. */
typedef struct {
    lane low, high;
} product;

#define EVERY_FOURTH_BIT UINT64_C(0x1111111111111111)

INLINE uint64_t every_fourth(uint64_t a, unsigned first) {
    return a & EVERY_FOURTH_BIT << first % 4;
}

/* Integer products of every fourth bit, whose carries fall into the gaps. A gap holds a sum of 15
 * terms but not of 16, so the top four bits of a go separately. */
NOINLINE product product_of(lane a, lane b) {
    const uint128 comb = (uint128)EVERY_FOURTH_BIT << 64 | EVERY_FOURTH_BIT;
    const uint64_t top = a >> 60 << 60;
    uint128 result = 0;
    UNROLL
    for (unsigned k = 0; k < 4; k++) {
        uint128 sum = 0;
        UNROLL
        for (unsigned i = 0; i < 4; i++)
            sum ^= (uint128)every_fourth(a ^ top, i) * every_fourth(b, k - i);
        result ^= (sum & comb << k) ^ (uint128)top * every_fourth(b, k);
    }
    return (product){(lane)result, (lane)(result >> 64)};
}

/* Puts a zero after each of the low 32 bits. */
INLINE lane spread(lane a) {
    a &= UINT32_MAX;
    UNROLL
    for (unsigned shift = 16; shift > 0; shift /= 2)
        a = (a | a << shift) & UINT64_MAX / (((uint64_t)1 << shift) + 1);
    return a;
}

INLINE product product_square(lane a) {
    return (product){spread(a), spread(a >> 32)};
}

INLINE product product_add(product a, product b) {
    return (product){a.low ^ b.low, a.high ^ b.high};
}

INLINE lane product_low(product a) {
    return a.low;
}

INLINE lane product_high(product a) {
    return a.high;
}

#endif
