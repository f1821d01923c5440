/* What the searches of one call share. */
#ifndef ECCEL_DLOG_ENGINE_H
#define ECCEL_DLOG_ENGINE_H

#include <stdatomic.h>

#include <eccel/dlog.h>

#include "curve/batch.h"
#include "dlog/point.h"

struct state;
struct walkers;

/* The caller's way to other processes. Without one, `send` is NULL. */
struct link {
    eccel_dlog_send *send;
    eccel_dlog_receive *receive;
    void *context;
};

struct engine {
    struct batch batch;
    const struct group *g;
    struct arena arena; /* point_need bytes, for the calling thread */

    /* The caller of engine_open sets those that it wants. */
    struct link link;
    const struct walkers *walkers;
    struct state *state;
    uint64_t seed;
    double expected; /* steps */

    _Atomic uint64_t steps;
    double saved_steps; /* what the state file has spared this call */
};

/* Checks a call's arguments as batch_open does. engine_close is safe after a failure. */
eccel_status engine_open(struct engine *e, const eccel_curve *curve, bool arrays_given,
                         size_t count, const eccel_options *options);
void engine_close(const struct engine *e);

/* Draws the seed from the operating system. */
eccel_status engine_seed(uint64_t *seed);

/* Reports progress, on the calling thread. ECCEL_CANCELLED if the caller wants no more. */
eccel_status engine_poll(const struct engine *e);

/* work_run, with the engine's threads and its progress. */
eccel_status engine_run(struct engine *e, void (*run)(void *, size_t, struct arena), void *context,
                        size_t tasks, size_t scratch);

/* Seconds since some fixed moment. */
double engine_clock(void);

#endif
