/* Montgomery products of single public numbers, for work that is too slight to put in lanes. */
#ifndef ECCEL_BASE_MODULAR_H
#define ECCEL_BASE_MODULAR_H

#include "base/words.h"

/* An odd modulus, and R = 2^(64 words). */
struct modulus {
    const uint64_t *value;
    size_t bits, words;
    uint64_t factor; /* -1/value modulo 2^64 */
};

static inline struct modulus modulus_of(const uint64_t *value, size_t bits) {
    return (struct modulus){value, bits, CEIL_DIV(bits, 64), 0 - word_inverse(value[0])};
}

/* r = ab/R and r = a/R, below the modulus, for any a below R, and b below the modulus. r may be a
 * or b, and its other words become zero. */
void modular_mul(const struct modulus *m, uint64_t r[MAX_WORDS], const uint64_t *a,
                 const uint64_t *b);
void modular_divide_out(const struct modulus *m, uint64_t r[MAX_WORDS], const uint64_t *a);

/* r = a modulo the modulus, for an a of `length` words, at least the modulus's and at most 19. */
void modular_reduce(const struct modulus *m, uint64_t r[MAX_WORDS], const uint64_t *a,
                    size_t length);

#endif
