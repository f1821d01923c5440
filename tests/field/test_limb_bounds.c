/* The limb bounds of every prime field's arithmetic, computed from its parameters. Each model takes
 * the steps of one reduction on upper bounds in place of values, and says whether every step fits
 * its register and the result has magnitude 1. No input need come near these worst cases, so random
 * tests could not find a bound that is slightly wrong. */
#include "support/testing.h"

#include "field/prime/prime.h"
#include "group/backend.h"

#define POWER(bits) ((uint128)1 << (bits))

/* Three subtrahends, of magnitude 2 each once they are negated. */
#define ADDEND 6

struct radix {
    const struct prime_arithmetic *arithmetic;
    size_t limbs, bits;
    bool wide;
    uint128 mask;
    unsigned products; /* their total magnitude in one reduction */
};

static struct radix radix_of(const struct group_ops *ops, unsigned products) {
    const size_t bits = ops->field->limb_bits;
    return (struct radix){prime_arithmetic_of(ops->field),
                          ops->field->limbs,
                          bits,
                          bits == 52,
                          POWER(bits) - 1,
                          products};
}

/* Of limb i, for each unit of magnitude. */
static uint128 limb_bound(const struct radix *r, size_t i) {
    return i + 1 < r->limbs ? r->arithmetic->limb_max : r->arithmetic->top_limb_max + 1;
}

/* Of the products in column k, and of the addend's limb. */
static uint128 column_bound(const struct radix *r, size_t k) {
    uint128 sum = 0;
    for (size_t i = 0; i < r->limbs; i++)
        if (i <= k && k - i < r->limbs)
            sum += r->products * limb_bound(r, i) * limb_bound(r, k - i);
    return sum + (k < r->limbs ? ADDEND * limb_bound(r, k) : 0);
}

/* Wide limbs are carried in every sum, so only the top one grows. */
static bool factors_fit(const struct radix *r, unsigned scale) {
    const uint128 largest = limb_bound(r, r->wide ? r->limbs - 1 : 0) * MAX_FACTOR * scale;
    return largest <= POWER(r->wide ? 52 : 32) && (!r->wide || r->arithmetic->limb_max == r->mask);
}

/* The bias adds a number below p to the largest element of magnitude 1, and must have magnitude 2.
 */
static bool bias_fits(const struct radix *r, size_t prime_bits) {
    const size_t low_bits = (r->limbs - 1) * r->bits;
    return r->mask <= r->arithmetic->limb_max &&
           POWER(MAX(prime_bits, low_bits) - low_bits) <= limb_bound(r, r->limbs - 1) + 1;
}

/* Values are in units of R. The worst M for the estimate is the least, and for a sum the greatest.
 */
static bool montgomery_holds(const struct radix *r) {
    const double one = (double)limb_bound(r, r->limbs - 1) / (double)POWER(r->bits);
    const double p = 1 / (double)POWER(r->arithmetic->headroom_bits);
    const double leading = (double)POWER(LEADING_BITS), t = MAX_ADDEND * one * leading,
                 m = p / 2 * leading;
    const double left = p * (1 + (t + 2) / m - t / (m + 1) + t / (double)POWER(RECIPROCAL_BITS));
    const double lone = MAX_PRODUCT * one * one + p, pair = r->products * one * one + p;
    const double beside_addend = MAX_PRODUCT_WITH_ADDEND * one * one + p;
    const bool values = left < 1.01 * p && left <= one && lone <= one && MAX_ADDEND * one <= 1 &&
                        (r->wide ? pair <= 1 && beside_addend + ADDEND * one <= 1
                                 : pair <= one && beside_addend + left <= one);
    if (r->wide)
        return values && (uint128)2 * (r->products + 1) * r->limbs < POWER(64 - 52);

    const uint128 digits = r->limbs * r->mask * r->mask, carry = POWER(64 - r->bits);
    const uint128 quotient = POWER(r->arithmetic->headroom_bits + 1) * r->mask;
    const uint128 products = r->products * (r->limbs * r->mask * r->mask);
    return values && products + digits + carry + quotient + ADDEND * r->mask < POWER(64);
}

static bool secp256k1_holds(const struct radix *r) {
    const uint128 fold = (uint128)32 * 977;
    uint128 limb[18], carry = 0;
    bool fits = true;
    for (size_t k = 0; k < 17; k++) {
        limb[k] = column_bound(r, k) + carry;
        fits &= limb[k] < POWER(64);
        if (k >= 7) {
            carry = limb[k] >> 29;
            limb[k] = r->mask;
        }
    }
    limb[17] = carry;
    limb[9] += (limb[8] + (limb[16] << 8) + limb[17] * fold) >> 29;
    fits &= limb[17] < POWER(32) && limb[9] < POWER(32);
    carry = limb[17] * (fold << 8);
    for (size_t k = 0; k < 8; k++) {
        const uint128 sum = limb[k] + limb[k + 9] * fold + (k > 0 ? limb[k + 8] << 8 : 0) +
                            (k == 1 ? limb[17] << 16 : 0) + carry;
        fits &= sum < POWER(64);
        carry = sum >> 29;
    }
    const uint128 top = MAX_ADDEND * limb_bound(r, 8) >> 29;
    return fits && r->mask + carry <= r->arithmetic->top_limb_max &&
           r->mask + MAX(top * fold, top + (top << 8)) <= r->arithmetic->limb_max;
}

static bool curve25519_holds(const struct radix *r) {
    const uint128 fold = (uint128)64 * 19;
    uint128 high = 0, low = 0;
    bool fits = true;
    for (size_t k = 7; k < 17; k++) {
        fits &= column_bound(r, k) + high < POWER(64);
        high = (column_bound(r, k) + high) >> 29;
    }
    const uint128 ninth = r->mask + ((r->mask + high * fold) >> 29);
    for (size_t k = 0; k < 8; k++) {
        const uint128 sum = (k < 7 ? column_bound(r, k) : r->mask) + ninth * fold + low;
        fits &= sum < POWER(64);
        low = sum >> 29;
    }
    const uint128 carried = fold * (MAX_ADDEND * limb_bound(r, 8) >> 29);
    return fits && high < POWER(32) && ninth < POWER(32) &&
           r->mask + low <= r->arithmetic->top_limb_max &&
           r->mask + carried <= r->arithmetic->limb_max;
}

static bool ring128_holds(const struct radix *r) {
    uint128 carry = 0;
    bool fits = factors_fit(r, 12);
    for (size_t k = 0; k < 5; k++) {
        const uint128 sum = column_bound(r, k) + 12 * column_bound(r, k + 5) + carry;
        fits &= sum < POWER(64);
        carry = sum >> 26;
    }
    const uint128 reduced = (r->mask + 12 * carry) >> 26,
                  carried = 12 * (MAX_ADDEND * limb_bound(r, 4) >> 26);
    return fits && carry < POWER(32) && r->mask + MAX(reduced, carried) <= r->arithmetic->limb_max;
}

/* Modulo 2^bits - fold. A back end may leave the low halves of a column's products uncarried. */
static bool pseudo_mersenne_holds(const struct radix *r, size_t bits, uint128 fold) {
    const size_t top = r->limbs - 1, spare = 52 * r->limbs - bits;
    if (spare >= 52)
        return false;
    const uint128 halves = (r->products * r->limbs + ADDEND + 1) * r->mask;
    uint128 highest = 0, limb[MAX_ELEMENT_LIMBS] = {0}, carry = 0;
    for (size_t k = top; k <= 2 * top; k++)
        highest = (column_bound(r, k) + highest) >> 52;
    bool fits = highest <= r->mask && fold << spare <= r->mask;
    for (size_t k = 0; k <= top; k++) {
        const uint128 sum = k < top ? column_bound(r, k) + r->mask * (fold << spare)
                                    : r->mask + highest * (fold << spare);
        limb[k] = halves + carry;
        carry = sum >> 52;
        fits &= limb[k] < POWER(63);
    }
    const uint128 overflow = (carry << spare) + (limb[top] >> (52 - spare));
    carry = overflow * fold;
    for (size_t k = 0; k < top; k++)
        carry = (limb[k] + carry) >> 52;
    return fits && overflow <= r->mask && (r->mask >> spare) + carry <= r->arithmetic->top_limb_max;
}

/* In 64-bit limbs: a product's fifth word, three of those with 4p and an addend, and their fold,
 * which must leave limb 1 room for one more carry. */
static bool saturated_holds(uint128 fold) {
    const uint128 product = fold + 1, sum = 3 * product + 4 + 1;
    return sum < POWER(36) && sum * fold + fold < POWER(127);
}

/* Doubles modulo 2^bits - fold. A product's low part is less than the radix in any rounding mode.
 * The high parts of a column must stay within 2^51 radices, and every other sum within 2^53. */
static bool floating_holds(const struct radix *r, size_t bits, uint128 fold) {
    const uint128 radix = POWER(r->bits), most = r->arithmetic->limb_max;
    const uint128 span_fold = fold << (r->limbs * r->bits - bits);
    const uint128 terms = 2 * r->limbs + 1; /* of two products and a fold, in one column */
    const uint128 products = most * most * r->products * r->limbs / radix + terms;
    const uint128 low = terms * radix + ADDEND * most;
    const uint128 folded = (low + 2 * products) * span_fold / radix + 1;
    const uint128 column = MAX(low + products + folded, MAX_ADDEND * most);
    return folded <= products && products + folded < POWER(51) && column < POWER(53) &&
           radix + (column / radix + 1) * span_fold <= most && most < POWER(47) &&
           MAX_FACTOR * most < POWER(51);
}

static bool bounds_hold(const struct group_ops *ops, const mpz_t p, unsigned products) {
    if (ops->field->limb_bits == 64)
        return saturated_holds(POWER(32) + 977);
    const struct radix r = radix_of(ops, products);
    const size_t bits = integer_bits(p);
    if (r.arithmetic->floating)
        return floating_holds(&r, bits, bits == 255 ? 19 : POWER(32) + 977);
    if (!factors_fit(&r, 1) || !bias_fits(&r, bits))
        return false;
    if (r.arithmetic->form_bits != 0)
        return montgomery_holds(&r);
    if (bits == 256)
        return r.wide ? pseudo_mersenne_holds(&r, 256, POWER(32) + 977) : secp256k1_holds(&r);
    if (bits == 255)
        return r.wide ? pseudo_mersenne_holds(&r, 255, 19) : curve25519_holds(&r);
    assert_int_equal(bits, 112);
    return r.wide ? pseudo_mersenne_holds(&r, 128, 3) : ring128_holds(&r);
}

/* Returns how many instances serve the modulus. */
static size_t check_instances(const mpz_t p) {
    size_t count = 0;
    for (eccel_backend backend = 0; (backend = backend_after(backend)) != ECCEL_BACKEND_AUTO;) {
        const struct group_ops *ops = NULL;
        for (size_t rank = 0; (ops = backend_ops(backend, FIELD_PRIME, p, rank)); rank++, count++)
            if (!bounds_hold(ops, p, MAX_PRODUCTS))
                fail_msg("%zu bits, in %zu limbs on %s", integer_bits(p), ops->field->limbs,
                         eccel_backend_name(backend));
    }
    return count;
}

static void set_builtin_prime(mpz_t p, const char *name) {
    const eccel_curve *curve = eccel_curve_named(name);
    mpz_import(p, eccel_field_size(curve), 1, 1, 0, 0, eccel_curve_modulus(curve));
}

static void every_instance_keeps_its_bounds(void **state) {
    (void)state;
    static const char *const names[] = {"secp256k1", "secp112r1", "p-256", "bls12-377",
                                        "ed25519",   "p-384",     "p-521"};
    mpz_t p;
    mpz_init(p);
    for (size_t i = 0; i < LENGTH(names); i++) {
        set_builtin_prime(p, names[i]);
        assert_true(check_instances(p) > 1);
    }
    for (size_t bits = 2; bits <= 8 * (size_t)ECCEL_MAX_SCALAR_SIZE; bits++) {
        mpz_ui_pow_ui(p, 2, bits);
        mpz_sub_ui(p, p, 1);
        assert_true(check_instances(p) > 0);
    }
    mpz_clear(p);
}

static const struct group_ops *on_avx2(const mpz_t p, bool floating) {
    const struct group_ops *ops = NULL;
    for (size_t rank = 0; (ops = backend_ops(ECCEL_BACKEND_AVX2, FIELD_PRIME, p, rank)); rank++)
        if (prime_arithmetic_of(ops->field)->floating == floating)
            break;
    return ops;
}

/* Nine limbs of 29 bits set MAX_PRODUCTS, in both of their reductions. Doubles have more room. */
static void the_models_refuse_larger_magnitudes(void **state) {
    (void)state;
    if (!eccel_backend_available(ECCEL_BACKEND_AVX2))
        skip();
    mpz_t p;
    mpz_init(p);
    set_builtin_prime(p, "p-256");
    assert_false(bounds_hold(on_avx2(p, false), p, MAX_PRODUCTS + 1));
    set_builtin_prime(p, "secp256k1");
    assert_false(bounds_hold(on_avx2(p, false), p, MAX_PRODUCTS + 2));
    if (on_avx2(p, true))
        assert_false(bounds_hold(on_avx2(p, true), p, 2 * MAX_PRODUCTS));
    mpz_clear(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_instance_keeps_its_bounds),
                                       cmocka_unit_test(the_models_refuse_larger_magnitudes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
