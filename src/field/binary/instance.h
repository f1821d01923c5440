/* What the binary fields' kernels and their set-up must agree on. */
#ifndef ECCEL_FIELD_BINARY_INSTANCE_H
#define ECCEL_FIELD_BINARY_INSTANCE_H

#include "field/field.h"

/* One compilation of instance.c. */
struct binary_instance {
    struct kernels kernels;
    bool needs_vpclmulqdq; /* which the avx2 back end does not promise */
    size_t form_bits;      /* a is held as a x^form_bits */

    /* The one polynomial that it serves is x^degree plus x^t for each tap t. 0 for any. */
    size_t degree, tap_count;
    const unsigned *taps;
};

/* Goes through the instances that serve a polynomial on an available back end, the fastest first.
 * There is at least one. NULL past the last. */
const struct binary_instance *binary_instance_for(const mpz_t polynomial, eccel_backend backend,
                                                  size_t rank);

/* field_open_binary, with one of those. */
bool binary_instance_open(struct field *f, const mpz_t polynomial,
                          const struct binary_instance *instance);

#endif
