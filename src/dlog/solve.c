/* eccel_dlog_solve: from bytes to targets and back, by way of the state file and a last check. */
#include <math.h>
#include <stdlib.h>

#include <eccel/point.h>

#include "dlog/solver.h"

/* The most targets that are searched for together, and so between two saves of their answers. */
#define CHUNK ((size_t)4096)

struct call {
    eccel_dlog_solver *s;
    struct engine e;
    uint8_t *logs, *answers;
    uint8_t *points; /* the targets in ECCEL_SEC1 */
    size_t count, point_size, scalar_size;
};

static eccel_status resume(struct call *c) {
    eccel_dlog_solver *s = c->s;
    c->e.state = &s->state;
    if (!s->state.db && state_open(&s->state, s->path, true) == ECCEL_OK) {
        struct problem p = {.curve = s->curve};
        mpz_t last;
        mpz_init(last);
        mpz_add(last, s->first, s->span);
        mpz_sub_ui(last, last, 1);
        mpz_mod(last, last, s->curve->n);
        point_write(c->e.g, p.base, &s->base, c->e.arena);
        integer_write(p.first, c->scalar_size, s->first);
        integer_write(p.last, c->scalar_size, last);
        mpz_clear(last);
        state_adopt(&s->state, &p);
    }
    state_load_targets(&s->state, s->curve, c->logs, c->answers, c->points, c->count);
    return state_save_targets(&s->state, s->curve, c->logs, c->answers, c->points, c->count);
}

/* Forgets the logarithms that are wrong or out of range, and returns whether there were none. */
static bool verify(const struct call *c, const struct targets *t, struct affine *products) {
    const eccel_dlog_solver *s = c->s;
    bool right = true;
    mpz_t offset;
    mpz_init(offset);
    point_combine(c->e.g, products, (struct combination){t->logs, &s->base, .k_stride = 1},
                  t->count, c->e.arena);
    for (size_t i = 0; i < t->count; i++) {
        mpz_sub(offset, t->logs + i, s->first);
        mpz_mod(offset, offset, s->curve->n);
        if (t->answers[i] == ECCEL_DLOG_FOUND &&
            (!point_equal(products + i, t->points + i) || mpz_cmp(offset, s->span) >= 0)) {
            t->answers[i] = ECCEL_DLOG_UNKNOWN;
            right = false;
        }
    }
    mpz_clear(offset);
    return right;
}

static eccel_status solve_chunk(struct call *c, size_t first, const struct targets *t,
                                struct affine *products) {
    uint8_t *logs = c->logs + first * c->scalar_size, *answers = c->answers + first;
    const uint8_t *points = c->points + first * c->point_size;
    point_read(c->e.g, t->points, points, t->count, c->e.arena);
    for (size_t i = 0; i < t->count; i++) {
        t->answers[i] = points[i * c->point_size] == BAD_TARGET ? ECCEL_DLOG_NONE : answers[i];
        if (answers[i] == ECCEL_DLOG_FOUND)
            integer_read(t->logs + i, logs + i * c->scalar_size, c->scalar_size);
    }
    if (c->e.state)
        verify(c, t, products);
    if (memchr(t->answers, ECCEL_DLOG_UNKNOWN, t->count)) {
        const eccel_status status = solver_search(c->s, &c->e, t);
        if (status != ECCEL_OK)
            return status;
        if (!verify(c, t, products))
            return ECCEL_MISCOMPUTED;
    }
    memset(logs, 0xff, t->count * c->scalar_size);
    for (size_t i = 0; i < t->count; i++) {
        answers[i] = points[i * c->point_size] == BAD_TARGET ? ECCEL_DLOG_UNKNOWN : t->answers[i];
        if (answers[i] == ECCEL_DLOG_FOUND)
            integer_write(logs + i * c->scalar_size, c->scalar_size, t->logs + i);
    }
    return c->e.state ? state_save_targets(c->e.state, c->s->curve, logs, answers, points, t->count)
                      : ECCEL_OK;
}

static eccel_status solve_all(struct call *c) {
    memset(c->answers, ECCEL_DLOG_UNKNOWN, c->count);
    eccel_status status = c->s->path ? resume(c) : ECCEL_OK;
    c->e.expected = solver_cost(c->s, c->count).steps;
    for (size_t first = 0; first < c->count && status == ECCEL_OK; first += CHUNK) {
        struct targets t;
        const bool opened = targets_open(&t, MIN(CHUNK, c->count - first));
        struct affine *products = calloc(t.count, sizeof *products);
        status = opened && products ? solve_chunk(c, first, &t, products) : ECCEL_OUT_OF_MEMORY;
        free(products);
        targets_close(&t);
    }
    return status;
}

static eccel_status convert_and_solve(struct call *c, const uint8_t *targets) {
    eccel_options reading = c->e.batch.options;
    reading.to = ECCEL_SEC1;
    reading.flags |= ECCEL_TRUSTED;
    reading.progress = NULL;
    const eccel_status read = eccel_convert(c->s->curve, c->points, targets, c->count, &reading);
    if (c->count == 0 || (read != ECCEL_OK && !eccel_status_is_bad_record(read)))
        return read;
    const eccel_status status = solve_all(c);
    return status == ECCEL_OK ? read : status;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): both are written through the struct */
eccel_status eccel_dlog_solve(eccel_dlog_solver *solver, uint8_t *logs, uint8_t *answers,
                              const uint8_t *targets, size_t count, const eccel_options *options) {
    if (!solver)
        return ECCEL_BAD_ARGUMENT;
    struct call c = {solver,
                     .logs = logs,
                     .answers = answers,
                     .count = count,
                     .point_size = eccel_point_size(solver->curve, ECCEL_SEC1),
                     .scalar_size = eccel_scalar_size(solver->curve)};
    eccel_status status =
        engine_open(&c.e, solver->curve, logs && answers && targets, count, options);
    if (status == ECCEL_OK && solver_cost(solver, 1).steps > ldexp(1, ECCEL_DLOG_MAX_STEP_BITS))
        status = ECCEL_OUT_OF_REACH;
    if (status == ECCEL_OK) {
        c.e.link = solver->link;
        c.e.walkers = solver->walkers;
        c.e.seed = solver->seed;
        c.points = calloc(MAX(count, 1), c.point_size);
        solver->busy = &c.e;
        status = c.points ? convert_and_solve(&c, targets) : ECCEL_OUT_OF_MEMORY;
        solver->busy = NULL;
        solver->seed = c.e.seed;
        solver->steps += c.e.steps;
    }
    if (solver->state.status != ECCEL_OK)
        state_close(&solver->state);
    free(c.points);
    engine_close(&c.e);
    return status;
}
