#include "dlog/solver.h"

#include <stdlib.h>

#include "dlog/hunt.h"
#include "dlog/pairing.h"

bool targets_open(struct targets *t, size_t count) {
    *t = (struct targets){count, calloc(count, sizeof *t->points), integers_new(count),
                          calloc(count, 1)};
    return t->points && t->logs && t->answers;
}

void targets_close(const struct targets *t) {
    free(t->points);
    integers_free(t->logs, t->count);
    free(t->answers);
}

/* A part is the range, or one prime of the order. */
static struct method method_of(const eccel_dlog_solver *s, size_t part, size_t count) {
    const uint64_t built = s->tables[part].count;
    if (s->in_range)
        return method_for(s->curve, s->span, false, (double)count, s->past, built, s->memory);
    const double digits = (double)s->order.powers[part];
    return method_for(s->curve, s->order.primes[part], true, digits * (double)count,
                      digits * s->past, built, s->memory / s->order.count);
}

eccel_dlog_cost solver_cost(const eccel_dlog_solver *s, size_t count) {
    eccel_dlog_cost cost = {.size = sizeof cost};
    for (size_t i = 0; i < (s->in_range ? 1 : s->order.count); i++) {
        const struct method m = method_of(s, i, count);
        const uint64_t walks = s->in_range ? ECCEL_DLOG_KANGAROO : ECCEL_DLOG_RHO;
        cost.methods |= m.babies ? ECCEL_DLOG_BABY_GIANT : walks;
        if (!s->in_range && (i > 0 || s->order.powers[i] > 1))
            cost.methods |= ECCEL_DLOG_POHLIG_HELLMAN;
        cost.steps += m.steps;
        cost.memory += m.memory;
    }
    return cost;
}

void solver_choose(eccel_dlog_solver *s) {
    s->in_range = false;
    const double anywhere = solver_cost(s, 1).steps;
    s->in_range = mpz_cmp(s->span, s->order.product) < 0;
    s->in_range = s->in_range && solver_cost(s, 1).steps <= anywhere;
}

/* One target of a part, by walks. Kangaroos start from the middle of the range. */
static eccel_status walk_to(struct engine *e, struct search *s, const struct affine *target,
                            mpz_t log, uint8_t *answer) {
    const bool rho = search_is_rho(s);
    eccel_status status = ECCEL_OK;
    bool found = true;
    *answer = ECCEL_DLOG_NONE;
    if (!point_times(e->g, s->order, target, e->arena).infinite ||
        (rho && !target->infinite &&
         !pairing_is_trivial(e->g, &s->base, target, s->order, e->arena)))
        return ECCEL_OK;

    mpz_t shift;
    mpz_init(shift);
    if (!rho)
        mpz_fdiv_q_2exp(shift, s->width, 1);
    mpz_neg(shift, shift);
    point_combine(e->g, &s->target, (struct combination){.k = shift, .p = &s->base, .q = target}, 1,
                  e->arena);
    mpz_set_ui(log, 0);
    if (!s->target.infinite)
        status = hunt(e, s, log, &found);
    mpz_sub(log, log, shift);
    mpz_mod(log, log, s->order);
    mpz_clear(shift);
    if (!found || mpz_cmp(log, s->width) < 0)
        *answer = found ? ECCEL_DLOG_FOUND : ECCEL_DLOG_LIKELY_NONE;
    return status;
}

/* Finds the logarithms below `width`, to a base of this order. */
static eccel_status search_part(eccel_dlog_solver *s, struct engine *e, size_t part,
                                const struct affine *base, const mpz_t order, const mpz_t width,
                                const struct targets *t) {
    const struct method m = method_of(s, part, t->count);
    struct babies *table = s->tables + part;
    eccel_status status = ECCEL_OK;
    if (m.babies > table->count)
        status = babies_build(e, table, base, m.babies);
    if (m.babies > 0 && status == ECCEL_OK)
        status = giants_search(e, table, base, width, t->logs, t->answers, t->points, t->count);

    struct search search = {.g = e->g, .base = *base};
    mpz_init_set(search.order, order);
    mpz_init_set(search.width, width);
    for (size_t i = 0; i < t->count && status == ECCEL_OK; i++)
        if (t->answers[i] == ECCEL_DLOG_UNKNOWN)
            status = walk_to(e, &search, t->points + i, t->logs + i, t->answers + i);
    mpz_clears(search.order, search.width, NULL);
    return status;
}

/* With k known modulo `known`, Q - kP times order/(known*prime) is a multiple of the base of order
 * `prime`, by the next digit of k in a mixed radix. So there is no remainder to combine. t has
 * Q - kP, and `digit` is scratch. */
static eccel_status next_digit(eccel_dlog_solver *s, struct engine *e, size_t part,
                               const mpz_t known, const struct targets *t,
                               const struct targets *digit) {
    mpz_srcptr prime = s->order.primes[part];
    mpz_t cofactor;
    mpz_init(cofactor);
    mpz_divexact(cofactor, s->order.product, prime);
    const struct affine base = point_times(e->g, cofactor, &s->base, e->arena);
    mpz_divexact(cofactor, cofactor, known);
    point_combine(e->g, digit->points, (struct combination){cofactor, t->points, .p_stride = 1},
                  t->count, e->arena);
    mpz_clear(cofactor);

    memcpy(digit->answers, t->answers, t->count);
    const eccel_status status = search_part(s, e, part, &base, prime, prime, digit);
    for (size_t i = 0; i < t->count; i++) {
        if (t->answers[i] != ECCEL_DLOG_UNKNOWN || digit->answers[i] != ECCEL_DLOG_FOUND)
            mpz_set_ui(digit->logs + i, 0);
        if (digit->answers[i] == ECCEL_DLOG_NONE)
            t->answers[i] = ECCEL_DLOG_NONE;
        mpz_mul(digit->logs + i, digit->logs + i, known);
        mpz_add(t->logs + i, t->logs + i, digit->logs + i);
        mpz_neg(digit->logs + i, digit->logs + i);
    }
    const struct combination less = {digit->logs, &s->base, t->points, .k_stride = 1,
                                     .q_stride = 1};
    point_combine(e->g, t->points, less, t->count, e->arena);
    return status;
}

/* Small primes come first, so that most targets with no logarithm cost little. */
static eccel_status pohlig_hellman(eccel_dlog_solver *s, struct engine *e,
                                   const struct targets *t) {
    struct targets digit;
    eccel_status status = targets_open(&digit, t->count) ? ECCEL_OK : ECCEL_OUT_OF_MEMORY;
    mpz_t known;
    mpz_init_set_ui(known, 1);
    for (size_t part = 0; part < s->order.count; part++) {
        for (size_t i = 0; i < s->order.powers[part] && status == ECCEL_OK; i++) {
            status = next_digit(s, e, part, known, t, &digit);
            mpz_mul(known, known, s->order.primes[part]);
        }
    }
    for (size_t i = 0; i < t->count; i++)
        if (t->answers[i] == ECCEL_DLOG_UNKNOWN)
            t->answers[i] = t->points[i].infinite && mpz_cmp(t->logs + i, s->span) < 0
                                ? ECCEL_DLOG_FOUND
                                : ECCEL_DLOG_NONE;
    mpz_clear(known);
    targets_close(&digit);
    return status;
}

/* The methods look for k - first. */
eccel_status solver_search(eccel_dlog_solver *s, struct engine *e, const struct targets *t) {
    struct targets moved;
    eccel_status status = ECCEL_OUT_OF_MEMORY;
    if (targets_open(&moved, t->count)) {
        mpz_neg(moved.logs, s->first);
        const struct affine back = point_times(e->g, moved.logs, &s->base, e->arena);
        mpz_set_ui(moved.logs, 1);
        point_combine(e->g, moved.points,
                      (struct combination){moved.logs, &back, t->points, .q_stride = 1}, t->count,
                      e->arena);
        mpz_set_ui(moved.logs, 0);
        memcpy(moved.answers, t->answers, t->count);
        status = s->in_range ? search_part(s, e, 0, &s->base, s->order.product, s->span, &moved)
                             : pohlig_hellman(s, e, &moved);
    }
    for (size_t i = 0; i < t->count && status == ECCEL_OK; i++) {
        if (t->answers[i] != ECCEL_DLOG_UNKNOWN)
            continue;
        t->answers[i] = moved.answers[i];
        mpz_add(t->logs + i, moved.logs + i, s->first);
        mpz_mod(t->logs + i, t->logs + i, s->curve->n);
    }
    s->past += (double)t->count;
    targets_close(&moved);
    return status;
}
