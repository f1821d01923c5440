/* Every prime field's block operations against GMP, on operands whose limbs are as large or as
 * small as the bounds allow. A checking build asserts the bounds inside each formula as well. */
#include "support/testing.h"

#include <fenv.h>

#include "field/prime/prime.h"
#include "field/prime/sqrt.h"
#include "group/backend.h"
#include "support/random.h"

enum { COUNT = 3 * MAX_LANES, OPERANDS = 6 };

/* Operands as blocks and as integers, a result of each kind, and temporaries. */
struct trial {
    const struct group_ops *ops;
    struct field f;
    mpz_t p, values[OPERANDS][COUNT], expected[3][COUNT], t[4];
    block *in[OPERANDS], *out[3], *scratch;
    struct arena arena;
};

static void draw_operand(struct trial *t, size_t operand, bool constant) {
    const struct field_ops *ops = t->f.ops;
    const struct prime_arithmetic *arithmetic = prime_arithmetic_of(ops);
    uint64_t limbs[COUNT * MAX_ELEMENT_LIMBS];
    mpz_set_ui(t->t[0], 2);
    mpz_invert(t->t[0], t->t[0], t->p);
    mpz_powm_ui(t->t[0], t->t[0], arithmetic->form_bits, t->p);
    for (size_t i = 0; i < COUNT; i++) {
        mpz_ptr value = t->values[operand][i];
        const size_t style = random_below(7), signs = arithmetic->floating ? random_below(3) : 0;
        mpz_set_ui(value, 0);
        for (size_t j = ops->limbs; j-- > 0;) {
            const uint64_t most =
                j + 1 < ops->limbs ? arithmetic->limb_max : arithmetic->top_limb_max;
            const uint64_t choices[] = {most, 0, most - random_below(3), random_below(3),
                                        (uint64_t)(random_word() % ((uint128)most + 1))};
            const uint64_t size = choices[style < 5 ? style : random_below(5)];
            const bool negative = signs < 2 ? signs : random_below(2);
            limbs[i * ops->limbs + j] = negative ? 0 - size : size;
            mpz_mul_2exp(value, value, ops->limb_bits);
            (negative ? mpz_sub_ui : mpz_add_ui)(value, value, size);
        }
        mpz_mul(value, value, t->t[0]);
        mpz_mod(value, value, t->p);
        if (constant && i > 0) {
            memcpy(limbs + i * ops->limbs, limbs, ops->limbs * sizeof *limbs);
            mpz_set(value, t->values[operand][0]);
        }
    }
    ops->set_limbs(t->in[operand], limbs, COUNT);
}

static void expect(struct trial *t, const block *result, mpz_t expected[COUNT]) {
    const size_t words = t->f.words;
    uint64_t stored[COUNT * MAX_WORDS], wanted[MAX_WORDS];
    uint8_t zero[COUNT];
    block_store(&t->f, stored, result, COUNT);
    block_is_zero(&t->f, zero, result, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        mpz_mod(expected[i], expected[i], t->p);
        words_from_integer(wanted, words, expected[i]);
        assert_memory_equal(stored + i * words, wanted, words * sizeof *wanted);
        assert_int_equal(zero[i], mpz_sgn(expected[i]) == 0);
    }
}

typedef void block_operation(const struct field *, block *, const block *, const block *, size_t);

static void check_binary(struct trial *t, block_operation *operation,
                         void (*reference)(mpz_ptr, mpz_srcptr, mpz_srcptr)) {
    operation(&t->f, t->out[0], t->in[0], t->in[1], COUNT);
    for (size_t i = 0; i < COUNT; i++)
        reference(t->expected[0][i], t->values[0][i], t->values[1][i]);
    expect(t, t->out[0], t->expected[0]);
}

static void check_field(struct trial *t) {
    uint8_t zero[COUNT];
    check_binary(t, block_add, mpz_add);
    check_binary(t, block_sub, mpz_sub);
    check_binary(t, block_mul, mpz_mul);
    block_square(&t->f, t->out[0], t->in[0], 2, COUNT);
    block_invert(&t->f, t->out[1], zero, t->in[0], COUNT);
    block_square(&t->f, t->scratch, t->in[0], 1, COUNT);
    block_sqrt(&t->f, t->out[2], t->scratch, COUNT, t->arena);
    block_square(&t->f, t->out[2], t->out[2], 1, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        mpz_pow_ui(t->expected[0][i], t->values[0][i], 4);
        mpz_pow_ui(t->expected[2][i], t->values[0][i], 2);
        assert_int_equal(zero[i], !mpz_invert(t->expected[1][i], t->values[0][i], t->p));
        if (zero[i])
            mpz_set_ui(t->expected[1][i], 0);
    }
    for (size_t j = 0; j < 3; j++)
        expect(t, t->out[j], t->expected[j]);
}

/* The formulas never read b, so any pair is a point. The operands are x1, y1, x2, y2, z and a.
 * With z, the first point is Jacobian. False if the sum is exceptional. */
static bool expect_sum(struct trial *t, size_t i, bool tangent, bool with_a, bool with_z) {
    mpz_ptr x = t->t[0], y = t->t[1], slope = t->t[2], run = t->t[3];
    mpz_ptr x3 = t->expected[0][i], y3 = t->expected[1][i], scale = t->expected[2][i];
    mpz_set_ui(scale, 1);
    if (with_z && !mpz_invert(scale, t->values[4][i], t->p))
        return false;
    mpz_pow_ui(x, scale, 2);
    mpz_mul(x, x, t->values[0][i]);
    mpz_pow_ui(y, scale, 3);
    mpz_mul(y, y, t->values[1][i]);
    if (tangent) {
        mpz_mul(slope, x, x);
        mpz_mul_ui(slope, slope, 3);
        mpz_addmul_ui(slope, t->values[5][i], with_a);
        mpz_add(run, y, y);
    } else {
        mpz_sub(slope, t->values[3][i], y);
        mpz_sub(run, t->values[2][i], x);
    }
    if (!mpz_invert(run, run, t->p))
        return false;
    mpz_mul(slope, slope, run);
    mpz_mul(x3, slope, slope);
    mpz_sub(x3, x3, x);
    mpz_sub(x3, x3, tangent ? x : t->values[2][i]);
    mpz_sub(x, x, x3);
    mpz_mul(y3, slope, x);
    mpz_sub(y3, y3, y);
    return true;
}

/* Compares the elements that have a finite sum, by making the others zero on both sides. */
static bool expect_sums(struct trial *t, bool tangent, bool with_a, bool with_z) {
    uint8_t exceptional[COUNT], any = 0;
    for (size_t i = 0; i < COUNT; i++) {
        any |= exceptional[i] = !expect_sum(t, i, tangent, with_a, with_z);
        for (size_t j = 0; j < 2 && exceptional[i]; j++)
            mpz_set_ui(t->expected[j][i], 0);
    }
    block_fill(&t->f, t->scratch, field_constant(&t->f, FIELD_ZERO), COUNT);
    for (size_t j = 0; j < 2; j++) {
        block_select(&t->f, t->out[j], exceptional, t->scratch, t->out[j], COUNT);
        expect(t, t->out[j], t->expected[j]);
    }
    return !any;
}

static void check_affine(struct trial *t, bool tangent, bool with_a) {
    uint8_t finite[COUNT] = {0}, infinite[COUNT];
    const struct points p = {t->in[0], t->in[1], finite}, q = {t->in[2], t->in[3], finite};
    const struct points r = {t->out[0], t->out[1], infinite};
    const block *a = with_a ? t->in[5] : NULL;
    t->ops->add_any(&t->f, a, &r, &p, tangent ? &p : &q, t->scratch, COUNT);
    const bool generic = expect_sums(t, tangent, with_a, false);
    assert_int_equal(generic, tangent
                                  ? t->ops->double_finite(&t->f, a, &r, &p, t->scratch, COUNT)
                                  : t->ops->add_distinct(&t->f, a, &r, &p, &q, t->scratch, COUNT));
    if (generic)
        expect_sums(t, tangent, with_a, false);
}

static void check_jacobian(struct trial *t, bool tangent, bool with_a) {
    const struct field *f = &t->f;
    const struct jacobian r = {t->out[0], t->out[1], t->out[2]};
    uint8_t zero[COUNT];
    block_copy(f, r.x, t->in[0], COUNT);
    block_copy(f, r.y, t->in[1], COUNT);
    block_copy(f, r.z, t->in[4], COUNT);
    if (tangent)
        t->ops->jacobian_double(f, with_a ? t->in[5] : NULL, &r, 1, COUNT);
    else
        t->ops->jacobian_add(f, &r, &(struct points){t->in[2], t->in[3], NULL}, COUNT);
    block_invert(f, t->scratch, zero, r.z, COUNT);
    for (size_t i = 0; i < 5; i++)
        block_mul(f, t->out[i % 2 == 0], t->out[i % 2 == 0], t->scratch, COUNT);
    expect_sums(t, tangent, with_a, true);
}

/* Multiples of p and their neighbours, where a residue's sign changes. */
static void check_ends(struct trial *t) {
    uint64_t words[COUNT * MAX_WORDS];
    for (size_t j = 0; j < 2; j++) {
        for (size_t i = 0; i < COUNT; i++) {
            mpz_ptr value = t->values[j][i];
            mpz_fdiv_q_2exp(value, t->p, random_below(2));
            mpz_add_ui(value, value, random_below(5));
            mpz_sub_ui(value, value, 2);
            mpz_mod(value, value, t->p);
            words_from_integer(words + i * t->f.words, t->f.words, value);
        }
        block_load(&t->f, t->in[j], words, COUNT);
    }
    check_field(t);
}

/* A table keeps any limbs of magnitude 1. Every other point comes back negated. */
static void check_rows(struct trial *t) {
    uint64_t rows[COUNT * 2 * MAX_ELEMENT_LIMBS];
    pick picks[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        picks[i] = PICK(i, 0);
    t->ops->scatter(rows, picks, &(struct points){t->in[0], t->in[1], NULL}, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        picks[i] = PICK(i, i % 2);
        mpz_set(t->expected[0][i], t->values[0][i]);
        mpz_mul_si(t->expected[1][i], t->values[1][i], i % 2 ? -1 : 1);
    }
    t->ops->gather(&t->f, &(struct points){t->out[0], t->out[1], NULL}, rows, picks, COUNT);
    for (size_t j = 0; j < 2; j++)
        expect(t, t->out[j], t->expected[j]);
}

static void check_instance(struct trial *t) {
    struct arena scratch;
    assert_true(field_open(&t->f, t->ops->field, t->p));
    assert_true(arena_open(&scratch, (10 + block_sqrt_blocks(&t->f)) * block_need(&t->f, COUNT)));
    t->arena = scratch;
    for (size_t j = 0; j < OPERANDS; j++)
        t->in[j] = block_take(&t->f, &t->arena, COUNT);
    for (size_t j = 0; j < 3; j++)
        t->out[j] = block_take(&t->f, &t->arena, COUNT);
    t->scratch = block_take(&t->f, &t->arena, COUNT);
    for (size_t round = 0; round < EFFORT(12, 3); round++) {
        for (size_t j = 0; j < OPERANDS; j++)
            draw_operand(t, j, j == 5);
        check_field(t);
        check_rows(t);
        for (size_t way = 0; way < 3; way++) {
            check_affine(t, way > 0, way > 1);
            check_jacobian(t, way > 0, way > 1);
        }
        check_ends(t);
    }
    arena_close(&scratch);
    field_close(&t->f);
}

static void each_integer(struct trial *t, void (*function)(mpz_ptr)) {
    function(t->p);
    for (size_t i = 0; i < COUNT; i++) {
        for (size_t j = 0; j < OPERANDS; j++)
            function(t->values[j][i]);
        for (size_t j = 0; j < 3; j++)
            function(t->expected[j][i]);
    }
    for (size_t j = 0; j < 4; j++)
        function(t->t[j]);
}

/* Each back end's choice, and any other instance that is for this prime alone. Doubles must be
 * right in whatever mode the caller rounds. */
static void check_on_every_backend(struct trial *t) {
    static const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (eccel_backend b = backend_after(ECCEL_BACKEND_AUTO); b; b = backend_after(b)) {
        for (size_t rank = 0; (t->ops = backend_ops(b, FIELD_PRIME, t->p, rank)); rank++) {
            const struct prime_arithmetic *arithmetic = prime_arithmetic_of(t->ops->field);
            if (rank > 0 && !arithmetic->only_for)
                continue;
            for (size_t i = arithmetic->floating ? LENGTH(modes) : 1; i-- > 0;) {
                assert_int_equal(fesetround(modes[i]), 0);
                check_instance(t);
            }
        }
    }
}

static void the_builtin_fields(void **state) {
    static const char *const names[] = {"secp256k1", "secp112r1", "p-192",   "p-256", "bn254",
                                        "bls12-377", "bls12-381", "ed25519", "p-384", "p-521"};
    struct trial *t = *state;
    for (size_t i = 0; i < LENGTH(names); i++) {
        const eccel_curve *curve = eccel_curve_named(names[i]);
        mpz_import(t->p, eccel_field_size(curve), 1, 1, 0, 0, eccel_curve_modulus(curve));
        check_on_every_backend(t);
    }
}

/* The largest prime that each count of limbs serves, and the smallest that needs the next. */
static void the_primes_at_the_edges_of_each_size(void **state) {
    static const unsigned bits[] = {2,   3,   48,  53,  82,  100, 140, 152,
                                    198, 204, 256, 387, 412, 520, 521};
    struct trial *t = *state;
    for (size_t i = 0; i < LENGTH(bits); i++) {
        mpz_ui_pow_ui(t->p, 2, bits[i]);
        mpz_nextprime(t->p, t->p);
        if (bits[i] < MAX_PRIME_BITS)
            check_on_every_backend(t);
        mpz_ui_pow_ui(t->p, 2, bits[i]);
        while (!mpz_probab_prime_p(t->p, 25))
            mpz_sub_ui(t->p, t->p, 1);
        check_on_every_backend(t);
    }
}

int main(void) {
    static struct trial t;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_builtin_fields, &t),
        cmocka_unit_test_prestate(the_primes_at_the_edges_of_each_size, &t),
    };
    each_integer(&t, mpz_init);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    each_integer(&t, mpz_clear);
    return failed;
}
