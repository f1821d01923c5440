/* Threads that walk for one search, until the calling thread has seen enough. */
#ifndef ECCEL_DLOG_TEAM_H
#define ECCEL_DLOG_TEAM_H

#include "dlog/engine.h"
#include "dlog/search.h"

/* Takes the points that have been found since it last ran, on the calling thread, after each of
 * that thread's bursts. Setting *enough, or a failure, ends the walks. */
typedef eccel_status team_collector(void *context, const struct records *found, bool *enough);

eccel_status team_walk(struct engine *e, const struct search *s, uint64_t seed,
                       team_collector *collect, void *context);

/* What walks for rho in place of threads, such as a hardware core. It starts a larger struct. */
struct walkers {
    eccel_status (*walk)(const struct walkers *self, struct engine *e, const struct search *s,
                         uint64_t seed, team_collector *collect, void *context);
};

#endif
