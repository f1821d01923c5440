#include "field/binary/polynomial.h"

/* r += a x^shift */
static void add_shifted(mpz_t r, const mpz_t a, size_t shift, mpz_t scratch) {
    mpz_mul_2exp(scratch, a, shift);
    mpz_xor(r, r, scratch);
}

void polynomial_reduce(mpz_t a, const mpz_t modulus) {
    mpz_t scratch;
    mpz_init(scratch);
    while (integer_bits(a) >= integer_bits(modulus))
        add_shifted(a, modulus, integer_bits(a) - integer_bits(modulus), scratch);
    mpz_clear(scratch);
}

void polynomial_mul(mpz_t r, const mpz_t a, const mpz_t b, const mpz_t modulus) {
    mpz_t sum, scratch;
    mpz_inits(sum, scratch, NULL);
    for (size_t i = mpz_scan1(b, 0); i < integer_bits(b); i = mpz_scan1(b, i + 1))
        add_shifted(sum, a, i, scratch);
    polynomial_reduce(sum, modulus);
    mpz_swap(r, sum);
    mpz_clears(sum, scratch, NULL);
}

/* Euclid's algorithm, which keeps u = s b and v = t b. */
bool polynomial_divide(mpz_t r, const mpz_t a, const mpz_t b, const mpz_t modulus) {
    mpz_t u, v, s, t, scratch;
    mpz_init_set(u, b);
    mpz_init_set(v, modulus);
    mpz_init_set_ui(s, 1);
    mpz_inits(t, scratch, NULL);
    while (mpz_cmp_ui(u, 1) > 0) {
        if (integer_bits(u) < integer_bits(v)) {
            mpz_swap(u, v);
            mpz_swap(s, t);
        }
        const size_t shift = integer_bits(u) - integer_bits(v);
        add_shifted(u, v, shift, scratch);
        add_shifted(s, t, shift, scratch);
    }
    const bool coprime = mpz_sgn(u) != 0;
    if (coprime)
        polynomial_mul(r, a, s, modulus);
    mpz_clears(u, v, s, t, scratch, NULL);
    return coprime;
}

/* Rabin's test. x^(2^i) + x is the product of the irreducible polynomials whose degree divides i,
 * so a must divide it for its own degree, and share nothing with it for a divisor of that. */
bool polynomial_is_irreducible(const mpz_t a) {
    const size_t degree = polynomial_degree(a);
    bool possible = true;
    mpz_t power, sum;
    mpz_init_set_ui(power, 2);
    mpz_init(sum);
    for (size_t i = 1; i <= degree && possible; i++) {
        polynomial_mul(power, power, power, a);
        mpz_set(sum, power);
        mpz_combit(sum, 1);
        if (degree % i == 0)
            possible = i < degree ? polynomial_divide(sum, sum, sum, a) : mpz_sgn(sum) == 0;
    }
    mpz_clears(power, sum, NULL);
    return possible;
}
