#include "base/modular.h"

#include <gmp.h>

/* t += factor a. Returns the carry. */
INLINE uint64_t add_multiple(uint64_t *t, uint64_t factor, const uint64_t *a, size_t words) {
    uint64_t carry = 0;
    for (size_t i = 0; i < words; i++) {
        const uint128 sum = (uint128)factor * a[i] + t[i] + carry;
        t[i] = (uint64_t)sum;
        carry = (uint64_t)(sum >> 64);
    }
    return carry;
}

INLINE void multiply(const struct modulus *m, uint64_t r[MAX_WORDS], const uint64_t *a,
                     const uint64_t *b, size_t words) {
    uint64_t t[2 * MAX_WORDS] = {0}, top = 0;
    if (b)
        words_mul(t, 2 * words, a, words, b, words);
    else
        memcpy(t, a, words * sizeof *t);
    for (size_t i = 0; i < words; i++) {
        const uint64_t carry = add_multiple(t + i, t[i] * m->factor, m->value, words);
        const uint128 sum = (uint128)t[i + words] + carry + top;
        t[i + words] = (uint64_t)sum;
        top = (uint64_t)(sum >> 64);
    }
    memset(r, 0, MAX_WORDS * sizeof *r);
    words_sub_if(r, t + words, m->value, 0 - (top | !words_less(t + words, m->value, words)),
                 words);
}

/* b = NULL stands for 1. */
void modular_mul(const struct modulus *m, uint64_t r[MAX_WORDS], const uint64_t *a,
                 const uint64_t *b) {
    if (m->words == 4) /* the commonest sizes: constants unroll */
        multiply(m, r, a, b, 4);
    else if (m->words == 6)
        multiply(m, r, a, b, 6);
    else
        multiply(m, r, a, b, m->words);
}

void modular_divide_out(const struct modulus *m, uint64_t r[MAX_WORDS], const uint64_t *a) {
    modular_mul(m, r, a, NULL);
}

void modular_reduce(const struct modulus *m, uint64_t r[MAX_WORDS], const uint64_t *a,
                    size_t length) {
    uint64_t quotient[2 * MAX_WORDS + 1], remainder[MAX_WORDS] = {0};
    mpn_tdiv_qr(quotient, remainder, 0, a, (mp_size_t)length, m->value, (mp_size_t)m->words);
    memcpy(r, remainder, sizeof remainder);
}
