/* Between GMP's integers, which set curves up, and the words that the hot paths use. */
#ifndef ECCEL_BASE_INTEGER_H
#define ECCEL_BASE_INTEGER_H

#include <stdarg.h> /* without which gmp.h leaves out gmp_vsnprintf */
#include <stdbool.h>

#include <gmp.h>

#include "base/words.h"

/* r = z modulo 2^(64n), which is two's complement if z is negative. */
static inline void words_from_integer(uint64_t *r, size_t n, const mpz_t z) {
    mpz_t low;
    mpz_init(low);
    mpz_fdiv_r_2exp(low, z, 64 * n);
    memset(r, 0, n * sizeof *r);
    mpz_export(r, NULL, -1, sizeof *r, 0, 0, low);
    mpz_clear(low);
}

static inline void integer_from_words(mpz_t z, const uint64_t *a, size_t n) {
    mpz_import(z, n, -1, sizeof *a, 0, 0, a);
}

static inline size_t integer_bits(const mpz_t z) {
    return mpz_sizeinbase(z, 2);
}

static inline bool integer_is(const mpz_t z, const char *hex) {
    mpz_t other;
    mpz_init_set_str(other, hex, 16);
    const bool same = mpz_cmp(z, other) == 0;
    mpz_clear(other);
    return same;
}

#endif
