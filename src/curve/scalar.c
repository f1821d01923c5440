#include "curve/scalar.h"

/* The bytes have up to 7 bits more than n, and each is cleared by one trial subtraction. */
INLINE void read_and_reduce(const eccel_curve *curve, uint64_t k[MAX_WORDS], const uint8_t *bytes,
                            size_t size) {
    const size_t words = CEIL_DIV(size, 8);
    words_from_bytes(k, MAX_WORDS, bytes, size);
    for (size_t shift = 8 * size - curve->order_bits + 1; shift-- > 0;) {
        const uint64_t factor = (uint64_t)1 << shift;
        uint64_t multiple[MAX_WORDS];
        words_mul(multiple, words, &factor, 1, curve->order, words);
        words_sub_if(k, k, multiple, ~word_mask(words_less(k, multiple, words)), words);
    }
}

void scalar_read(const eccel_curve *curve, uint64_t k[MAX_WORDS], const uint8_t *bytes) {
    const size_t size = eccel_scalar_size(curve);
    if (size == 32)
        read_and_reduce(curve, k, bytes, 32); /* the commonest size: a constant unrolls */
    else
        read_and_reduce(curve, k, bytes, size);
}
