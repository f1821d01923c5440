/* Chooses the kernels for a prime, and derives the constants that they read. */
#include "field/field.h"
#include "field/prime/instance.h"

#define MAX_ROW_WORDS 22

/* The build lists the instances: those for one prime first, then the others by size. */
#define INSTANCE(name, backend) extern const struct prime_instance name;
#include "prime_instances.inc"
#undef INSTANCE

static const struct {
    const struct prime_instance *instance;
    eccel_backend backend;
} instances[] = {
#define INSTANCE(name, backend) {&(name), backend},
#include "prime_instances.inc"
#undef INSTANCE
};

static bool serves(const struct prime_instance *instance, const mpz_t p) {
    const struct kernels *k = &instance->kernels;
    if (!instance->only_for)
        return integer_bits(p) + instance->headroom_bits <= k->limbs * k->limb_bits;
    return integer_is(p, instance->only_for);
}

static const struct prime_instance *choose(const mpz_t p, eccel_backend backend) {
    size_t i = 0;
    while (instances[i].backend != backend || !serves(instances[i].instance, p))
        i++;
    return instances[i].instance;
}

/* The top limb takes all that the others leave. */
static void split(const struct kernels *k, uint64_t *limbs, const mpz_t value) {
    uint64_t words[MAX_WORDS];
    words_from_integer(words, MAX_WORDS, value);
    for (size_t i = 0; i < k->limbs; i++) {
        limbs[i] = words_at(words, MAX_WORDS, i * k->limb_bits);
        if (i + 1 < k->limbs)
            limbs[i] &= ((uint64_t)1 << k->limb_bits) - 1;
    }
}

static void set_value(struct field *f, enum field_constant index, const mpz_t value) {
    uint64_t limbs[MAX_ROW_WORDS] = {0};
    split(f->k, limbs, value);
    field_set_limbs(f, index, limbs);
}

static void set_power_of_two(struct field *f, enum field_constant index, const mpz_t p,
                             size_t exponent) {
    mpz_t power;
    mpz_init(power);
    mpz_setbit(power, exponent);
    mpz_mod(power, power, p);
    set_value(f, index, power);
    mpz_clear(power);
}

/* The largest element of magnitude 1, plus what it lacks of a multiple of p. */
static void set_bias(struct field *f, const struct prime_instance *instance, const mpz_t p) {
    const size_t top = f->k->limbs - 1;
    uint64_t limbs[MAX_ROW_WORDS] = {0};
    mpz_t lack;
    mpz_init_set_ui(lack, instance->top_limb_max);
    for (size_t i = 0; i < top; i++) {
        mpz_mul_2exp(lack, lack, f->k->limb_bits);
        mpz_add_ui(lack, lack, instance->limb_max);
    }
    mpz_neg(lack, lack);
    mpz_mod(lack, lack, p);
    split(f->k, limbs, lack);
    for (size_t i = 0; i <= top; i++)
        limbs[i] += i < top ? instance->limb_max : instance->top_limb_max;
    field_set_limbs(f, FIELD_BIAS, limbs);
    mpz_clear(lack);
}

/* The constants that montgomery.inc describes. */
static void set_multipliers(struct field *f, const struct prime_instance *instance, const mpz_t p) {
    const size_t limb_bits = f->k->limb_bits, span = f->k->limbs * limb_bits;
    uint64_t limbs[MAX_ROW_WORDS] = {0};
    mpz_t m, t;
    mpz_inits(m, t, NULL);
    mpz_mul_2exp(m, p, span - instance->headroom_bits - f->bits);
    mpz_setbit(t, span);
    mpz_sub(t, t, m);
    set_value(f, FIELD_COMPLEMENT, t);

    mpz_fdiv_q_2exp(t, m, span - LEADING_BITS);
    limbs[0] = ((uint64_t)1 << RECIPROCAL_BITS) / (mpz_get_ui(t) + 1);
    field_set_limbs(f, FIELD_RECIPROCAL, limbs);
    limbs[0] = (0 - f->inverter.inverse) & (((uint64_t)1 << limb_bits) - 1);
    field_set_limbs(f, FIELD_INVERSE, limbs);

    set_value(f, FIELD_MODULUS, p);
    mpz_add_ui(t, p, 1);
    set_value(f, FIELD_MODULUS_PLUS_ONE, t);
    mpz_clears(m, t, NULL);
}

static void set_roots_of_unity(struct field *f, const mpz_t p) {
    mpz_t odd_part, root;
    mpz_init(odd_part);
    mpz_fdiv_q_2exp(odd_part, p, f->two_adicity);
    mpz_init_set_ui(root, 2);
    while (mpz_legendre(root, p) != -1)
        mpz_add_ui(root, root, 1);
    mpz_powm(root, root, odd_part, p);
    for (size_t i = 0; i < f->two_adicity; i++) {
        constant_set(f, constant_at(f, f->unity, i), root);
        mpz_powm_ui(root, root, 2, p);
    }
    mpz_fdiv_q_2exp(odd_part, odd_part, 1);
    words_from_integer(f->half_odd_part, MAX_WORDS, odd_part);
    mpz_clears(odd_part, root, NULL);
}

bool field_open_prime(struct field *f, const mpz_t p, eccel_backend backend) {
    const struct prime_instance *instance = choose(p, backend);
    const struct kernels *k = &instance->kernels;
    *f = (struct field){.k = k, .bits = integer_bits(p), .two_adicity = mpz_scan1(p, 1)};
    f->constants = constants_new(f, FIELD_CONSTANTS);
    f->unity = constants_new(f, f->two_adicity);
    if (!f->constants || !f->unity)
        return false;
    memset(f->constants, 0, FIELD_CONSTANTS * k->vector_size);
    words_from_integer(f->modulus, MAX_WORDS, p);
    safegcd_setup(&f->inverter, f->modulus, f->bits);

    set_multipliers(f, instance, p);
    set_bias(f, instance, p);
    set_power_of_two(f, FIELD_ONE, p, instance->form_bits);
    set_power_of_two(f, FIELD_LOAD_FACTOR, p, 2 * instance->form_bits);
    set_power_of_two(f, FIELD_STORE_FACTOR, p, k->limbs * k->limb_bits);
    set_roots_of_unity(f, p);
    return true;
}
