/* Chooses the kernels for a polynomial, and derives the constants that they read. */
#include "field/binary/binary.h"
#include "field/binary/instance.h"
#include "field/binary/polynomial.h"

/* The build lists the instances from the fastest to the slowest. */
#define INSTANCE(name, backend) extern const struct binary_instance name;
#include "binary_instances.inc"
#undef INSTANCE

static const struct {
    const struct binary_instance *instance;
    eccel_backend backend;
} instances[] = {
#define INSTANCE(name, backend) {&(name), backend},
#include "binary_instances.inc"
#undef INSTANCE
};

static bool serves(const struct binary_instance *instance, const mpz_t polynomial) {
#ifdef __x86_64__
    if (instance->needs_vpclmulqdq && !__builtin_cpu_supports("vpclmulqdq"))
        return false;
#endif
    if (instance->degree == 0)
        return integer_bits(polynomial) <= 64 * instance->kernels.limbs;
    bool same = polynomial_degree(polynomial) == instance->degree &&
                mpz_popcount(polynomial) == instance->tap_count + 1;
    for (size_t t = 0; t < instance->tap_count; t++)
        same = same && mpz_tstbit(polynomial, instance->taps[t]);
    return same;
}

const struct binary_instance *binary_instance_for(const mpz_t polynomial, eccel_backend backend,
                                                  size_t rank) {
    for (size_t i = 0; i < COUNT_OF(instances); i++)
        if (instances[i].backend == backend && serves(instances[i].instance, polynomial) &&
            rank-- == 0)
            return instances[i].instance;
    return NULL;
}

static void set_value(struct field *f, enum field_constant index, const mpz_t value) {
    uint64_t row[2 * MAX_WORDS] = {0};
    words_from_integer(row, f->k->limbs, value);
    field_set_limbs(f, index, row);
}

static void set_power_of_x(struct field *f, enum field_constant index, const mpz_t polynomial,
                           size_t exponent) {
    mpz_t power;
    mpz_init(power);
    mpz_setbit(power, exponent);
    polynomial_reduce(power, polynomial);
    set_value(f, index, power);
    mpz_clear(power);
}

/* The constants that montgomery.inc describes. */
static void set_multipliers(struct field *f, const mpz_t polynomial) {
    mpz_t inverse, word;
    mpz_init_set_ui(inverse, 1);
    mpz_init(word);
    mpz_setbit(word, 64);
    polynomial_divide(inverse, inverse, polynomial, word);
    set_value(f, FIELD_INVERSE, inverse);
    set_value(f, FIELD_MODULUS, polynomial);
    mpz_clears(inverse, word, NULL);
}

bool binary_instance_open(struct field *f, const mpz_t polynomial,
                          const struct binary_instance *instance) {
    *f = (struct field){.k = &instance->kernels, .bits = polynomial_degree(polynomial)};
    f->constants = constants_new(f, FIELD_CONSTANTS);
    f->quadratics = quadratics_new(polynomial, f->k->words);
    if (!f->constants || !f->quadratics)
        return false;
    f->modulus[f->bits / 64] = (uint64_t)1 << f->bits % 64;
    set_multipliers(f, polynomial);
    set_power_of_x(f, FIELD_ONE, polynomial, instance->form_bits);
    set_power_of_x(f, FIELD_LOAD_FACTOR, polynomial, 2 * instance->form_bits);
    set_power_of_x(f, FIELD_STORE_FACTOR, polynomial, 0);
    return true;
}

bool field_open_binary(struct field *f, const mpz_t polynomial, eccel_backend backend) {
    return binary_instance_open(f, polynomial, binary_instance_for(polynomial, backend, 0));
}
