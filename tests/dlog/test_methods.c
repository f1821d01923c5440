#include <math.h>
#include <string.h>

#include "dlog/puzzle.h"
#include "support/random.h"

static void solve_by(puzzle *p, uint64_t methods) {
    assert_int_equal(attempt(p), ECCEL_OK);
    assert_int_equal(p->methods, methods);
}

static void add_ends_and_others(puzzle *p, size_t others) {
    uint64_t n = order_of_puzzle(p);
    add_target(p, 0, ECCEL_DLOG_FOUND);
    add_target(p, 1, ECCEL_DLOG_FOUND);
    add_target(p, n - 1, ECCEL_DLOG_FOUND);
    while (others-- > 0) {
        add_target(p, random_word() % n, ECCEL_DLOG_FOUND);
    }
}

static void every_logarithm_of_8_bits(void **state) {
    (void)state;
    for (uint64_t memory = 0; memory <= WALKS; memory++) {
        puzzle *p = puzzle_new(PRIME_8, memory);
        for (uint64_t k = 0; k < 229; k += EFFORT(1, 9)) {
            add_target(p, k, ECCEL_DLOG_FOUND);
        }
        solve_by(p, memory == WALKS ? ECCEL_DLOG_RHO : ECCEL_DLOG_BABY_GIANT);
        puzzle_free(p);
    }
}

static void back_ends_take_the_same_steps(void **state) {
    (void)state;
    const char *const curves[] = {PRIME_20, RING, BINARY_31};
    for (size_t i = 0; i < LENGTH(curves); i++) {
        puzzle *p = puzzle_new(curves[i], WALKS);
        add_ends_and_others(p, EFFORT(20, 1));
        solve_by(p, ECCEL_DLOG_RHO);
        uint64_t steps = p->steps;
        while ((p->options.backend = backend_after(p->options.backend)) != 0) {
            solve_by(p, ECCEL_DLOG_RHO);
            assert_int_equal(p->steps, steps);
        }
        p->problem.memory = 0;
        solve_by(p, ECCEL_DLOG_BABY_GIANT);
        puzzle_free(p);
    }
}

/* One logarithm's steps have a deviation of half their mean. Without the negation map the mean
 * would be 1.41 times the ideal, and more. Groups this small lose a tenth to fruitless cycles. */
static void rho_takes_the_expected_steps(void **state) {
    (void)state;
    const char *const curves[] = {PRIME_32, BINARY_31};
    for (size_t i = 0; i < LENGTH(curves); i++) {
        puzzle *p = puzzle_new(curves[i], WALKS);
        while (p->count < EFFORT(300, 6)) {
            add_target(p, random_word() % order_of_puzzle(p), ECCEL_DLOG_FOUND);
        }
        solve_by(p, ECCEL_DLOG_RHO);
        double ideal = (double)p->count * sqrt(M_PI * (double)order_of_puzzle(p) / 4);
        assert_in_range(100 * (double)p->steps / ideal, EFFORT(90, 40), EFFORT(130, 200));
        puzzle_free(p);
    }
}

static void threads_share_a_search(void **state) {
    (void)state;
    puzzle *p = puzzle_new(PRIME_40, WALKS);
    p->options.threads = 3;
    add_target(p, 987654321987, ECCEL_DLOG_FOUND);
    solve_by(p, ECCEL_DLOG_RHO);
    p->problem.memory = 0;
    set_range(p, 787654321987, 987654321987);
    solve_by(p, ECCEL_DLOG_BABY_GIANT);
    puzzle_free(p);
}

static void composite_orders_and_bases(void **state) {
    (void)state;
    for (uint64_t memory = 0; memory <= WALKS; memory++) {
        puzzle *p = puzzle_new(SMOOTH, memory);
        uint64_t methods = ECCEL_DLOG_POHLIG_HELLMAN | ECCEL_DLOG_BABY_GIANT |
                           (memory == WALKS ? ECCEL_DLOG_RHO : 0);
        add_ends_and_others(p, EFFORT(20, 1));
        solve_by(p, methods);

        uint8_t base[ECCEL_MAX_POINT_SIZE];
        uint64_t order = order_of_puzzle(p) / 26;
        p->count = 0;
        add_target(p, 26, ECCEL_DLOG_FOUND);
        add_target(p, 26 * (order - 1), ECCEL_DLOG_FOUND);
        add_target(p, 13, ECCEL_DLOG_NONE);
        add_target(p, 2, ECCEL_DLOG_NONE);
        write_scalar(p, p->keys, 1);
        write_scalar(p, p->keys + eccel_scalar_size(p->curve), order - 1);
        p->problem.base = memcpy(base, p->targets, sizeof base);
        solve_by(p, methods);
        puzzle_free(p);
    }
}

static void walks_find_each_digit_of_a_prime_power(void **state) {
    (void)state;
    puzzle *p = puzzle_new(SQUARE, WALKS);
    add_ends_and_others(p, EFFORT(10, 1));
    solve_by(p, ECCEL_DLOG_POHLIG_HELLMAN | ECCEL_DLOG_BABY_GIANT | ECCEL_DLOG_RHO);
    puzzle_free(p);
}

static void infinity_is_a_base(void **state) {
    (void)state;
    puzzle *p = puzzle_new(PRIME_20, 0);
    p->problem.base = (const uint8_t[ECCEL_MAX_POINT_SIZE]){0};
    add_target(p, 0, ECCEL_DLOG_FOUND);
    add_target(p, 1, ECCEL_DLOG_NONE);
    solve_by(p, 0);
    puzzle_free(p);
}

static void a_stranger_of_the_same_order_has_none(void **state) {
    (void)state;
    for (uint64_t memory = 0; memory <= WALKS; memory++) {
        puzzle *p = puzzle_new(TORSION, memory);
        add_target(p, 1, ECCEL_DLOG_NONE);
        for (size_t i = 0; i < 7; i++) {
            p->targets[7 - i] = (uint8_t)(STRANGER_X >> 8 * i);
            p->targets[14 - i] = (uint8_t)(STRANGER_Y >> 8 * i);
        }
        add_ends_and_others(p, EFFORT(20, 2));
        add_target(p, 2, ECCEL_DLOG_FOUND);
        solve_by(p, memory == WALKS ? ECCEL_DLOG_RHO : ECCEL_DLOG_BABY_GIANT);
        puzzle_free(p);
    }
}

static void every_short_range(void **state) {
    (void)state;
    for (uint64_t span = 1; span <= 229; span += EFFORT(1, 19)) {
        puzzle *p = puzzle_new(PRIME_8, span % 2 ? 0 : 36);
        uint64_t first = random_below(229);
        set_range(p, first, (first + span - 1) % 229);
        for (uint64_t k = 0; k < 229; k++) {
            add_target(p, k, (k + 229 - first) % 229 < span ? ECCEL_DLOG_FOUND : ECCEL_DLOG_NONE);
        }
        assert_int_equal(attempt(p), ECCEL_OK);
        puzzle_free(p);
    }
}

static void ranges_by_table_and_by_kangaroos(void **state) {
    (void)state;
    const char *const curves[] = {"secp256k1", "k-163", "huff-233"};
    const uint64_t first = UINT64_C(1) << 60, span = EFFORT(1 << 26, 1 << 17) + 1;
    for (size_t i = 0; i < 2 * LENGTH(curves); i++) {
        puzzle *p = puzzle_new(curves[i / 2], i % 2);
        set_range(p, first, first + span - 1);
        add_target(p, first, ECCEL_DLOG_FOUND);
        add_target(p, first + span / 2, ECCEL_DLOG_FOUND);
        add_target(p, first + random_word() % span, ECCEL_DLOG_FOUND);
        add_target(p, first + span - 1, ECCEL_DLOG_FOUND);
        add_target(p, first + span, ECCEL_DLOG_NONE);
        add_target(p, first - 1, ECCEL_DLOG_NONE);
        add_target(p, 0, i % 2 == WALKS ? ECCEL_DLOG_LIKELY_NONE : ECCEL_DLOG_NONE);
        solve_by(p, i % 2 == WALKS ? ECCEL_DLOG_KANGAROO : ECCEL_DLOG_BABY_GIANT);
        puzzle_free(p);
    }
}

static void kangaroos_take_the_expected_steps(void **state) {
    (void)state;
    puzzle *p = puzzle_new(PRIME_48, WALKS);
    set_range(p, 0, UINT32_MAX);
    while (p->count < EFFORT(200, 4)) {
        add_target(p, (uint32_t)random_word(), ECCEL_DLOG_FOUND);
    }
    solve_by(p, ECCEL_DLOG_KANGAROO);
    assert_in_range(100 * p->steps / p->count >> 16, EFFORT(120, 40), EFFORT(165, 300));
    puzzle_free(p);
}

static void refusals(void **state) {
    (void)state;
    puzzle *p = puzzle_new("secp256k1", 0);
    add_target(p, 5, ECCEL_DLOG_UNKNOWN);
    add_target(p, 6, ECCEL_DLOG_FOUND);
    p->targets[9] ^= 1;
    assert_int_equal(attempt(p), ECCEL_OUT_OF_REACH);
    set_range(p, 0, 9);
    assert_int_equal(attempt(p), ECCEL_NOT_ON_CURVE);
    p->problem.base = p->targets;
    assert_int_equal(attempt(p), ECCEL_NOT_ON_CURVE);
    p->problem.last = NULL;
    assert_int_equal(attempt(p), ECCEL_BAD_ARGUMENT);
    assert_int_equal(eccel_dlog(p->curve, NULL, NULL, NULL, 1, NULL, NULL), ECCEL_BAD_ARGUMENT);
    assert_int_equal(eccel_dlog_assist(p->curve, NULL, NULL), ECCEL_BAD_ARGUMENT);
    puzzle_free(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_logarithm_of_8_bits),
        cmocka_unit_test(back_ends_take_the_same_steps),
        cmocka_unit_test(rho_takes_the_expected_steps),
        cmocka_unit_test(threads_share_a_search),
        cmocka_unit_test(composite_orders_and_bases),
        cmocka_unit_test(walks_find_each_digit_of_a_prime_power),
        cmocka_unit_test(infinity_is_a_base),
        cmocka_unit_test(a_stranger_of_the_same_order_has_none),
        cmocka_unit_test(every_short_range),
        cmocka_unit_test(ranges_by_table_and_by_kangaroos),
        cmocka_unit_test(kangaroos_take_the_expected_steps),
        cmocka_unit_test(refusals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
