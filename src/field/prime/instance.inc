/* Template: the arithmetic of one prime field on one back end, as the table `arithmetic`. Needs
 * LANES_HEADER, and either a FIELD_ name below or LIMBS. Some names also take FLOATING. */
#include "field/prime/prime.h"

#include LANES_HEADER

#define WIDE (MULTIPLIER_BITS == 52)

#ifdef FLOATING
#define HEADROOM_BITS 2
#define LIMB_BITS 43
#define REDUCTION "field/prime/floating.inc"
#else
#define HEADROOM_BITS (WIDE ? 4 : 5)
#endif

#if defined FIELD_SECP256K1
#define ONLY_FOR "fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f"
#define FOLD_BITS 256
#define FOLD 0x1000003d1
#if defined FLOATING
#define LIMBS 6
#elif LANES == 1 && HAS_ADD_WITH_CARRY
#define LIMBS 4
#define LIMB_BITS 64
#elif WIDE
#define LIMBS 5
#define REDUCTION "field/prime/pseudo_mersenne.inc"
#else
#define LIMBS 9
#define REDUCTION "field/prime/secp256k1.inc"
#endif

#elif defined FIELD_SECP112R1
/* 2^128 - 3 is 76439 times this prime, so that ring's arithmetic is the field's until a value is
 * stored or compared. */
#define ONLY_FOR "db7c2abf62e35e668076bead208b"
#define RING_COFACTOR 76439
#define FOLD_BITS 128
#define FOLD 3
#if WIDE
#define LIMBS 3
#define REDUCTION "field/prime/pseudo_mersenne.inc"
#else
#define LIMBS 5
#define LIMB_BITS 26
#define REDUCTION "field/prime/ring128.inc"
#endif

#elif defined FIELD_P256
#define ONLY_FOR "ffffffff00000001000000000000000000000000ffffffffffffffffffffffff"
#define LIMBS (WIDE ? 5 : 9)
#define LOW_LIMB (-1)
#define ZERO_LIMBS (WIDE ? 1 << 2 : 1 << 1 | 1 << 2 | 1 << 4 | 1 << 5)

#elif defined FIELD_25519
#define ONLY_FOR "7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed"
#define FOLD_BITS 255
#define FOLD 19
#if defined FLOATING
#define LIMBS 6
#elif WIDE
#define LIMBS 5
#define REDUCTION "field/prime/pseudo_mersenne.inc"
#else
#define LIMBS 9
#define REDUCTION "field/prime/curve25519.inc"
#endif

#elif defined FIELD_P384 && !WIDE
#define ONLY_FOR                                                                                   \
    "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe"                             \
    "ffffffff0000000000000000ffffffff"
#define LIMBS 14
#define LOW_LIMB (-1)
#define ZERO_LIMBS (1 << 2)
#define ONES_FROM 5

#elif defined FIELD_P521 && !WIDE
#define ONLY_FOR                                                                                   \
    "1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"                           \
    "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
#define LIMBS 19
#define LOW_LIMB (-1)
#define ZERO_LIMBS ((1 << 18) - 1)

#elif defined FIELD_BLS12_377 && !WIDE
#define ONLY_FOR                                                                                   \
    "1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c0000000"  \
    "0001"
#define LIMBS 14
#define LOW_LIMB 1

#else
#define ONLY_FOR NULL
#endif

#ifndef LIMB_BITS
#define LIMB_BITS (WIDE ? 52 : (LIMBS <= 9 ? 29 : 28))
#endif
#ifndef REDUCTION
#define REDUCTION "field/prime/montgomery.inc"
#endif

#include "field/element.inc"

#if LIMB_BITS == 64
#include "field/prime/saturated.inc"
#else
#include REDUCTION

#include "field/prime/arithmetic.inc"
#endif

#include "field/block.inc"

static const struct prime_arithmetic arithmetic = {
    .ops = {SHARED_FIELD_OPS, .kind = FIELD_PRIME, .serves = prime_serves, .set_up = prime_set_up},
    .only_for = ONLY_FOR,
    .headroom_bits = HEADROOM_BITS,
    .form_bits = FORM_BITS,
    .floating = SIGNED_LIMBS,
    .limb_max = LIMB_MAX,
    .top_limb_max = TOP_LIMB_MAX,
};
