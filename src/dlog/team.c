#include "dlog/team.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/work.h"
#include "dlog/walk.h"

/* The walks under way when a search ends are wasted. They are kept to one part in this many. */
#define WASTE 24

/* A thread does not pay for its start with fewer steps. */
#define STEPS_PER_THREAD 0x1p17

struct team {
    struct engine *e;
    const struct course *course;
    size_t walks; /* for each thread */
    uint64_t seed;
    team_collector *collect;
    void *context;

    pthread_t caller;
    eccel_status status; /* the caller's */
    atomic_bool over, starved;
    pthread_mutex_t lock;
    struct records inbox;
};

/* Others add their points to the inbox, and the caller adds the inbox to its own. */
static bool hand_over(struct team *t, struct records *found, bool is_caller) {
    struct records *from = is_caller ? &t->inbox : found, *to = is_caller ? found : &t->inbox;
    pthread_mutex_lock(&t->lock);
    const bool kept = records_append(to, t->e->g->curve, from->bytes, from->count);
    from->count = 0;
    pthread_mutex_unlock(&t->lock);
    return kept;
}

static void supervise(struct team *t, const struct records *found) {
    bool enough = false;
    t->status = t->starved ? ECCEL_OUT_OF_MEMORY : t->collect(t->context, found, &enough);
    if (t->status == ECCEL_OK && !enough)
        t->status = engine_poll(t->e);
    if (t->status != ECCEL_OK || enough)
        t->over = true;
}

/* No task ends before all do, so each thread gets one, the caller too. */
static void walk_task(void *context, size_t task, struct arena arena) {
    struct team *t = context;
    if (t->over)
        return;
    const bool is_caller = pthread_equal(pthread_self(), t->caller);
    struct records found = {0};
    struct walker w;
    uint64_t seed = t->seed ^ task;
    walker_open(&w, t->course, t->walks, random_next(&seed), arena);
    while (!t->over) {
        if (!walker_run(&w, &found) || !hand_over(t, &found, is_caller))
            t->starved = true;
        t->e->steps += BURST * t->walks;
        if (is_caller)
            supervise(t, &found);
        found.count = 0;
    }
    walker_close(&w);
    free(found.bytes);
}

eccel_status team_walk(struct engine *e, const struct search *s, uint64_t seed,
                       team_collector *collect, void *context) {
    const double steps = search_steps(s->width, search_is_rho(s));
    eccel_options options = e->batch.options;
    options.progress = NULL;
    const size_t threads = (size_t)MIN(work_threads(&options), 1 + steps / STEPS_PER_THREAD);
    const double walks = steps / (double)(threads * WASTE << search_rarity(s->width));

    struct course *course = course_new(s, e->arena);
    struct team t = {e,
                     course,
                     ROUND_UP((size_t)MIN(1 + walks, MAX_HERD), MAX_LANES),
                     random_next(&seed),
                     collect,
                     context,
                     pthread_self(),
                     .lock = PTHREAD_MUTEX_INITIALIZER};
    const struct work work = {walk_task, &t, threads, walker_need(s->g, t.walks), false};
    const eccel_status status = course ? work_run(&work, &options) : ECCEL_OUT_OF_MEMORY;
    free(t.inbox.bytes);
    course_free(course);
    return status == ECCEL_OK ? t.status : status;
}
