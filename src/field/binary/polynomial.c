#include "field/binary/polynomial.h"

/* r += a x^shift */
static void add_shifted(mpz_t r, const mpz_t a, size_t shift, mpz_t scratch) {
    mpz_mul_2exp(scratch, a, shift);
    mpz_xor(r, r, scratch);
}

/* The same on limbs, of which r has enough, with one to spare. */
static void add_limbs(mp_limb_t *r, const mpz_t a, size_t shift) {
    const mp_limb_t *from = mpz_limbs_read(a);
    const size_t count = mpz_size(a);
    mp_limb_t carry = 0;
    r += shift / 64;
    for (size_t i = 0; i < count; i++) {
        r[i] ^= from[i] << shift % 64 | carry;
        carry = from[i] >> 1 >> (63 - shift % 64);
    }
    r[count] ^= carry;
}

/* The highest bit of limb i, which is not zero. */
static size_t top_of(const mp_limb_t *limbs, size_t i) {
    return 64 * i + 63 - (size_t)__builtin_clzll(limbs[i]);
}

void polynomial_reduce(mpz_t a, const mpz_t modulus) {
    const size_t size = mpz_size(a), degree = polynomial_degree(modulus);
    mp_limb_t *limbs = mpz_limbs_modify(a, (mp_size_t)size + 1);
    limbs[size] = 0;
    for (size_t i = size; i-- > degree / 64;)
        while (limbs[i] != 0 && top_of(limbs, i) >= degree)
            add_limbs(limbs, modulus, top_of(limbs, i) - degree);
    mpz_limbs_finish(a, (mp_size_t)size);
}

void polynomial_mul(mpz_t r, const mpz_t a, const mpz_t b, const mpz_t modulus) {
    const size_t size = mpz_size(a) + mpz_size(b) + 1;
    mpz_t sum;
    mpz_init(sum);
    mp_limb_t *limbs = memset(mpz_limbs_write(sum, (mp_size_t)size), 0, size * sizeof *limbs);
    for (size_t i = 0; i < mpz_size(b); i++)
        for (mp_limb_t bits = mpz_getlimbn(b, (mp_size_t)i); bits != 0; bits &= bits - 1)
            add_limbs(limbs, a, 64 * i + (size_t)__builtin_ctzll(bits));
    mpz_limbs_finish(sum, (mp_size_t)size);
    polynomial_reduce(sum, modulus);
    mpz_swap(r, sum);
    mpz_clear(sum);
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
