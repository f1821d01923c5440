/* What the prime fields' kernels and their set-up must agree on. */
#ifndef ECCEL_FIELD_PRIME_INSTANCE_H
#define ECCEL_FIELD_PRIME_INSTANCE_H

#include "field/kernels.h"

/* Limb 0 of FIELD_INVERSE is -1/p modulo a limb. That of FIELD_RECIPROCAL is
 * 2^RECIPROCAL_BITS / (1 + m), where m is the top limb of montgomery.inc's M, scaled as if a limb
 * had LEADING_BITS. */
#define LEADING_BITS 24
#define RECIPROCAL_BITS 40

/* One compilation of instance.c. */
struct prime_instance {
    struct kernels kernels;
    const char *only_for;            /* the one prime that it serves, in hex, or NULL for any */
    size_t headroom_bits;            /* that the limbs span beyond the prime, at least */
    size_t form_bits;                /* x is held as x 2^form_bits */
    uint64_t limb_max, top_limb_max; /* at magnitude 1 */
};

#endif
