#include "dlog/puzzle.h"

#include <stdlib.h>
#include <string.h>

puzzle *puzzle_new(const char *curve, uint64_t memory) {
    puzzle *p = allocate(1, sizeof *p);
    p->curve = eccel_curve_named(curve);
    if (p->curve == NULL) {
        assert_int_equal(eccel_curve_parse(&p->owned, curve, strlen(curve), NULL), ECCEL_OK);
        p->curve = p->owned;
    }
    p->problem = (eccel_dlog_options){sizeof p->problem, .memory = memory, .seed = &p->seed};
    p->options = (eccel_options){sizeof p->options, .threads = 1};
    return p;
}

void puzzle_free(puzzle *p) {
    eccel_curve_free(p->owned);
    free(p);
}

uint64_t order_of_puzzle(const puzzle *p) {
    uint64_t n = 0;
    for (size_t i = 0; i < eccel_scalar_size(p->curve); i++) {
        n = n << 8 | eccel_curve_order(p->curve)[i];
    }
    return n;
}

void write_scalar(const puzzle *p, uint8_t *scalar, uint64_t k) {
    for (size_t i = eccel_scalar_size(p->curve); i-- > 0; k >>= 8) {
        scalar[i] = (uint8_t)k;
    }
}

void set_range(puzzle *p, uint64_t first, uint64_t last) {
    write_scalar(p, p->first, first);
    write_scalar(p, p->last, last);
    p->problem.first = p->first;
    p->problem.last = p->last;
}

void add_target(puzzle *p, uint64_t k, eccel_dlog_answer wanted) {
    size_t size = eccel_scalar_size(p->curve);
    uint8_t *key = p->keys + p->count * size;
    uint8_t *target = p->targets + p->count * eccel_point_size(p->curve, ECCEL_SEC1);
    assert_true(p->count < MAX_TARGETS);
    write_scalar(p, key, k);
    assert_int_equal(eccel_mul_base_vartime(p->curve, target, key, 1, NULL), ECCEL_OK);
    if (wanted != ECCEL_DLOG_FOUND) {
        memset(key, 0xff, size);
    }
    p->wanted[p->count++] = (uint8_t)wanted;
}

eccel_status attempt(puzzle *p) {
    eccel_dlog_solver *solver;
    eccel_status status = eccel_dlog_open(&solver, p->curve, &p->problem, &p->options);
    if (status != ECCEL_OK) {
        assert_null(solver);
        return status;
    }
    eccel_dlog_cost cost = {.size = sizeof cost};
    assert_int_equal(eccel_dlog_estimate(solver, &cost, p->count), ECCEL_OK);
    uint8_t *logs = allocate(p->count, eccel_scalar_size(p->curve));
    uint8_t *answers = allocate(p->count, 1);
    status = eccel_dlog_solve(solver, logs, answers, p->targets, p->count, &p->options);
    if (status == ECCEL_OK || eccel_status_is_bad_record(status)) {
        assert_memory_equal(answers, p->wanted, p->count);
        assert_memory_equal(logs, p->keys, p->count * eccel_scalar_size(p->curve));
    }
    p->methods = cost.methods;
    p->steps = eccel_dlog_steps(solver);
    eccel_dlog_close(solver);
    free(logs);
    free(answers);
    return status;
}
