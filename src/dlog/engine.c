#include "dlog/engine.h"

#include <time.h>
#include <unistd.h>

#include "base/work.h"

eccel_status engine_open(struct engine *e, const eccel_curve *curve, bool arrays_given,
                         size_t count, const eccel_options *options) {
    *e = (struct engine){0};
    const eccel_status status = batch_open(&e->batch, curve, arrays_given, count, options);
    if (status != ECCEL_OK)
        return status;
    e->g = e->batch.g;
    return arena_open(&e->arena, point_need(e->g)) ? ECCEL_OK : ECCEL_OUT_OF_MEMORY;
}

void engine_close(const struct engine *e) {
    arena_close(&e->arena);
}

eccel_status engine_seed(uint64_t *seed) {
    return getentropy(seed, sizeof *seed) == 0 ? ECCEL_OK : ECCEL_NO_ENTROPY;
}

static uint64_t saturated(double count) {
    return count < 0x1p64 ? (uint64_t)count : UINT64_MAX;
}

eccel_status engine_poll(const struct engine *e) {
    const eccel_options *options = &e->batch.options;
    const uint64_t done = saturated((double)e->steps + e->saved_steps);
    return !options->progress ||
                   options->progress(options->progress_context, done, saturated(e->expected))
               ? ECCEL_OK
               : ECCEL_CANCELLED;
}

static bool poll_between_tasks(void *engine, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return engine_poll(engine) == ECCEL_OK;
}

eccel_status engine_run(struct engine *e, void (*run)(void *, size_t, struct arena), void *context,
                        size_t tasks, size_t scratch) {
    eccel_options options = e->batch.options;
    options.progress = poll_between_tasks;
    options.progress_context = e;
    return work_run(&(struct work){run, context, tasks, scratch, false}, &options);
}

double engine_clock(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}
