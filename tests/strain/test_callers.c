/* Several callers at once on one curve, each with threads of its own, for ThreadSanitizer to watch.
 */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "errands.h"

enum { CALLERS = 3 };

typedef struct caller {
    pthread_t thread;
    const errand *errand;
    const eccel_curve *curve; /* NULL to ask for the built-in one */
    eccel_status status;
    desk desk;
} caller;

static pthread_barrier_t starting_line;

static void *call(void *context) {
    caller *self = context;
    pthread_barrier_wait(&starting_line);
    const eccel_curve *curve =
        self->curve != NULL ? self->curve : eccel_curve_named(self->errand->curve);
    self->status = run_errand(self->errand, curve, &self->desk);
    return NULL;
}

static void check_together(const errand *e, const eccel_curve *curve) {
    caller *callers = allocate(CALLERS, sizeof *callers);
    assert_int_equal(pthread_barrier_init(&starting_line, NULL, CALLERS), 0);
    for (caller *c = callers; c < callers + CALLERS; c++) {
        c->errand = e;
        c->curve = curve;
        assert_int_equal(pthread_create(&c->thread, NULL, call, c), 0);
    }
    for (caller *c = callers; c < callers + CALLERS; c++) {
        assert_int_equal(pthread_join(c->thread, NULL), 0);
    }
    pthread_barrier_destroy(&starting_line);

    desk *calm = calm_run(e);
    for (caller *c = callers; c < callers + CALLERS; c++) {
        if (c->status != ECCEL_OK ||
            memcmp(c->desk.output, calm->output, sizeof calm->output) != 0) {
            fail_msg("%s: a caller's output is wrong: %s", e->name, eccel_status_text(c->status));
        }
    }
    free(calm);
    free(callers);
}

/* This is the first test, so the callers race to set these curves up. */
static void callers_share_a_built_in_curve(void **state) {
    (void)state;
    for (const errand *e = errands; e->name != NULL; e++) {
        if (strchr(e->curve, '=') == NULL) {
            check_together(e, NULL);
        }
    }
}

static void callers_share_a_new_curve(void **state) {
    (void)state;
    for (const errand *e = errands; e->name != NULL; e++) {
        eccel_curve *curve;
        if (strchr(e->curve, '=') != NULL) {
            assert_int_equal(fresh_curve(&curve, e), ECCEL_OK);
            check_together(e, curve);
            eccel_curve_free(curve);
        }
    }
}

static eccel_bases *shared_bases;

static eccel_status sum_on_shared_bases(desk *d) {
    return eccel_bases_msm_vartime(shared_bases, d->output, d->scalars, d->count, &d->options);
}

static void callers_share_bases(void **state) {
    (void)state;
    const errand e = {"shared bases", "secp112r1", 300, sum_on_shared_bases};
    const eccel_curve *curve = eccel_curve_named(e.curve);
    desk *d = allocate(1, sizeof *d);
    memset(d->scalars, 1, sizeof d->scalars);
    assert_int_equal(eccel_mul_base(curve, d->points, d->scalars, e.count, NULL), ECCEL_OK);
    assert_int_equal(eccel_bases_new(curve, &shared_bases, d->points, e.count, 0, NULL), ECCEL_OK);
    check_together(&e, curve);
    eccel_bases_free(shared_bases);
    free(d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(callers_share_a_built_in_curve),
        cmocka_unit_test(callers_share_a_new_curve),
        cmocka_unit_test(callers_share_bases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
