/* Textbook arithmetic in GF(2^m), a bit at a time on GMP's integers. Operands are reduced, and a
 * result may be one of them. mpz_xor adds. */
#ifndef TESTS_SUPPORT_GF2_H
#define TESTS_SUPPORT_GF2_H

#include <gmp.h>
#include <stdbool.h>

void gf2_mul(mpz_t product, const mpz_t a, const mpz_t b, const mpz_t polynomial);

/* If b is zero, so is the quotient, and the result is false. */
bool gf2_divide(mpz_t quotient, const mpz_t a, const mpz_t b, const mpz_t polynomial);

/* a + a^2 + a^4 + ..., of m terms. */
bool gf2_trace(const mpz_t a, const mpz_t polynomial);

#endif
