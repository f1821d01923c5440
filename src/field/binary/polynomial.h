/* Polynomials over GF(2), as the bits of GMP's integers. They set curves up, in variable time.
 * mpz_xor adds them. A result may be an operand other than the modulus. */
#ifndef ECCEL_FIELD_BINARY_POLYNOMIAL_H
#define ECCEL_FIELD_BINARY_POLYNOMIAL_H

#include "base/integer.h"

/* 0 for both constants. */
static inline size_t polynomial_degree(const mpz_t a) {
    return integer_bits(a) - 1;
}

void polynomial_reduce(mpz_t a, const mpz_t modulus);
void polynomial_mul(mpz_t r, const mpz_t a, const mpz_t b, const mpz_t modulus);

/* r = a/b. False, with r unchanged, if b has a factor in common with the modulus. */
bool polynomial_divide(mpz_t r, const mpz_t a, const mpz_t b, const mpz_t modulus);

/* For a degree of 2 or more. */
bool polynomial_is_irreducible(const mpz_t a);

#endif
