#include "dlog/hunt.h"

#include <math.h>

#include "dlog/link.h"
#include "dlog/state.h"
#include "dlog/team.h"
#include "dlog/walk.h"

#define SAVE_SECONDS 1.0

/* After t sqrt(width) steps, half are tame, and at least a quarter are wild and inside the range,
 * which has width/2 points up to sign. They have then met t^2/4 times on average: here 36. */
#define KANGAROO_EFFORT 12

struct hunt {
    struct engine *e;
    uint8_t name[MAX_NAME_SIZE];
    struct collisions seen;
    size_t saved; /* of the records */
    double saved_at;
};

static double steps_seen(const struct hunt *h) {
    return ldexp((double)h->seen.records.count, (int)search_rarity(h->seen.search->width));
}

static bool is_over(const struct hunt *h) {
    const struct search *s = h->seen.search;
    return h->seen.solved ||
           (!search_is_rho(s) && steps_seen(h) >= KANGAROO_EFFORT * sqrt(mpz_get_d(s->width)));
}

static eccel_status save(struct hunt *h) {
    const size_t first = h->saved;
    h->saved = h->seen.records.count;
    const eccel_status status =
        h->e->state ? state_save_search(h->e->state, h->name, &h->seen, first) : ECCEL_OK;
    h->saved_at = engine_clock();
    return status;
}

static eccel_status collect(void *context, const struct records *found, bool *enough) {
    struct hunt *h = context;
    if (!collisions_add(&h->seen, found->bytes, found->count, h->e->arena) ||
        !link_collect(h->e, h->name, &h->seen))
        return ECCEL_OUT_OF_MEMORY;
    *enough = is_over(h);
    return engine_clock() - h->saved_at >= SAVE_SECONDS ? save(h) : ECCEL_OK;
}

/* A run that resumes has more points than the last one began with, so it takes other walks even
 * from the same seed. */
static eccel_status walk(struct hunt *h) {
    uint64_t resumed = h->saved;
    const uint64_t seed = random_next(&h->e->seed) ^ random_next(&resumed);
    link_announce(h->e, h->name);
    const struct walkers *others = h->e->walkers;
    const eccel_status status = others
                                    ? others->walk(others, h->e, h->seen.search, seed, collect, h)
                                    : team_walk(h->e, h->seen.search, seed, collect, h);
    link_announce(h->e, NULL);
    return status;
}

eccel_status hunt(struct engine *e, const struct search *s, mpz_t log, bool *found) {
    struct hunt h = {.e = e, .saved_at = engine_clock()};
    collisions_open(&h.seen, s);
    search_name(s, h.name, e->arena);
    eccel_status status =
        e->state ? state_load_search(e->state, h.name, &h.seen, e->arena) : ECCEL_OK;
    h.saved = h.seen.records.count;
    e->saved_steps += steps_seen(&h);
    if (status == ECCEL_OK && !is_over(&h))
        status = walk(&h);
    const eccel_status saving = save(&h);
    *found = h.seen.solved;
    mpz_set(log, h.seen.log);
    collisions_close(&h.seen);
    return saving == ECCEL_OK ? status : saving;
}
