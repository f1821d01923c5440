/* With m baby steps, giant step i is centred on c = m + i(2m + 1), and finds the logarithm of Q if
 * Q - cP is infinity or has a baby's x. A task takes a span of giant steps for some targets. */
#include "dlog/babies.h"

#include <math.h>
#include <stdlib.h>

#include "dlog/herd.h"

#define TASK_STEPS ((uint64_t)1 << 20)
#define TASK_TARGETS ((size_t)256)

struct giants {
    struct engine *e;
    const struct babies *b;
    const struct affine *base, *targets;
    mpz_srcptr width;
    mpz_ptr logs;

    size_t *sought, count; /* the indices of the targets to look for */
    atomic_bool *found;    /* for each of those */
    uint64_t total, span;  /* giant steps for a target: in all, and in one task */
};

/* One task. The candidates wait for a batch of multiplications to tell which are right. */
struct scan {
    const struct giants *all;
    size_t first, count; /* in `sought` */
    struct affine *points;
    struct arena arena;
    size_t candidates, owners[MAX_HERD];
    mpz_t k[MAX_HERD];
};

static size_t unfound(const struct scan *s) {
    size_t count = 0;
    for (size_t i = s->first; i < s->first + s->count; i++)
        count += !s->all->found[i];
    return count;
}

static void set_centre(mpz_t c, const struct babies *b, uint64_t step) {
    mpz_set_ui(c, step);
    mpz_mul_ui(c, c, 2 * b->count + 1);
    mpz_add_ui(c, c, b->count);
}

static void verify(struct scan *s) {
    const struct giants *all = s->all;
    point_combine(all->e->g, s->points,
                  (struct combination){.k = s->k[0], .k_stride = 1, .p = all->base}, s->candidates,
                  s->arena);
    for (size_t i = 0; i < s->candidates; i++) {
        const size_t target = all->sought[s->owners[i]];
        if (point_equal(s->points + i, all->targets + target) &&
            !atomic_exchange(all->found + s->owners[i], true))
            mpz_set(all->logs + target, s->k[i]);
    }
    s->candidates = 0;
}

static void propose(struct scan *s, size_t owner, uint64_t step, uint64_t j) {
    if (s->candidates + 2 > MAX_HERD)
        verify(s);
    for (int side = 0; side < 2; side++) {
        mpz_ptr k = s->k[s->candidates];
        set_centre(k, s->all->b, step);
        (side ? mpz_add_ui : mpz_sub_ui)(k, k, j);
        if (mpz_cmp(k, s->all->width) < 0)
            s->owners[s->candidates++] = owner;
    }
}

static void look_up(struct scan *s, size_t owner, uint64_t step, uint64_t hash) {
    const struct babies *b = s->all->b;
    for (size_t slot = babies_home(b, hash);; slot = slot + 1 < b->size ? slot + 1 : 0) {
        const uint64_t entry = atomic_load_explicit(b->slots + slot, memory_order_relaxed);
        if (entry == 0)
            return;
        if (entry >> 32 == (uint32_t)hash)
            propose(s, owner, step, (uint32_t)entry);
    }
}

/* Lane t + i*count takes step + i for target t, and the herd moves on by `abreast` steps. */
static struct herd start(struct scan *s, struct arena *arena, uint64_t *stride, uint64_t step,
                         size_t abreast) {
    const struct giants *all = s->all;
    const struct group *g = all->e->g;
    const size_t lanes = abreast * s->count;
    mpz_set_si(s->k[0], -(long)(abreast * (2 * all->b->count + 1)));
    const struct affine back = point_times(g, s->k[0], all->base, s->arena);
    herd_rows(g, stride, &back, 1, s->arena); /* infinite only if one round covers the group */

    for (size_t i = 0; i < lanes; i++) {
        s->points[i] = all->targets[all->sought[s->first + i % s->count]];
        set_centre(s->k[i], all->b, step + i / s->count);
        mpz_neg(s->k[i], s->k[i]);
    }
    const struct combination starts = {
        .k = s->k[0], .k_stride = 1, .p = all->base, .q = s->points, .q_stride = 1};
    point_combine(g, s->points, starts, lanes, s->arena);
    return herd_take(g, arena, s->points, lanes);
}

static void probe(struct scan *s, const struct herd *h, uint64_t step, uint64_t steps) {
    const struct babies *b = s->all->b;
    for (size_t lane = 0; lane < h->count; lane++)
        __builtin_prefetch(b->slots + babies_home(b, herd_hash(h->x[lane])));
    for (size_t i = 0, lane = 0; i < steps; i++) {
        for (size_t owner = s->first; owner < s->first + s->count; owner++, lane++) {
            if (h->at.infinite[lane])
                propose(s, owner, step + i, 0);
            else
                look_up(s, owner, step + i, herd_hash(h->x[lane]));
        }
    }
    s->all->e->steps += steps * s->count;
}

static void scan_task(void *context, size_t task, struct arena arena) {
    const struct giants *all = context;
    const struct group *g = all->e->g;
    const size_t chunks = CEIL_DIV(all->count, TASK_TARGETS);
    struct scan s = {.all = all, .first = task % chunks * TASK_TARGETS};
    s.count = MIN(TASK_TARGETS, all->count - s.first);
    size_t left = unfound(&s);
    if (left == 0)
        return;

    const uint64_t first = task / chunks * all->span, end = MIN(first + all->span, all->total);
    const size_t abreast = MIN(MAX_HERD / s.count, (size_t)sqrt((double)(end - first)));
    uint64_t *stride = arena_take(&arena, g->k->row_words * sizeof *stride);
    s.points = arena_take(&arena, MAX_HERD * sizeof *s.points);
    s.arena.next = arena_take(&arena, point_need(g));
    s.arena.end = arena.next;
    for (size_t i = 0; i < MAX_HERD; i++)
        mpz_init(s.k[i]);

    struct herd h = start(&s, &arena, stride, first, abreast);
    for (uint64_t step = first; step < end && left > 0; step += abreast) {
        if (step > first)
            herd_step(&h, stride);
        probe(&s, &h, step, MIN(abreast, end - step));
        if (s.candidates >= left || step + abreast >= end)
            verify(&s);
        left = unfound(&s);
    }
    for (size_t i = 0; i < MAX_HERD; i++)
        mpz_clear(s.k[i]);
}

static eccel_status scan_all(struct giants *all) {
    const struct group *g = all->e->g;
    mpz_t total;
    mpz_init(total);
    mpz_cdiv_q_ui(total, all->width, 2 * all->b->count + 1);
    all->total = mpz_get_ui(total);
    mpz_clear(total);
    all->span = TASK_STEPS / MIN(MAX(all->count, 1), TASK_TARGETS);
    return engine_run(all->e, scan_task, all,
                      CEIL_DIV(all->count, TASK_TARGETS) * CEIL_DIV(all->total, all->span),
                      (MAX_HERD + 4) * sizeof(struct affine) + point_need(g) +
                          herd_need(g, MAX_HERD));
}

eccel_status giants_search(struct engine *e, const struct babies *b, const struct affine *base,
                           const mpz_t width, mpz_ptr logs, uint8_t *answers,
                           const struct affine *targets, size_t count) {
    struct giants all = {e,
                         b,
                         base,
                         targets,
                         width,
                         logs,
                         .sought = calloc(count, sizeof(size_t)),
                         .found = calloc(count, sizeof(atomic_bool))};
    eccel_status status = all.sought && all.found ? ECCEL_OK : ECCEL_OUT_OF_MEMORY;
    for (size_t i = 0; status == ECCEL_OK && i < count; i++)
        if (answers[i] == ECCEL_DLOG_UNKNOWN)
            all.sought[all.count++] = i;
    if (status == ECCEL_OK)
        status = scan_all(&all);
    for (size_t i = 0; status == ECCEL_OK && i < all.count; i++)
        answers[all.sought[i]] = all.found[i] ? ECCEL_DLOG_FOUND : ECCEL_DLOG_NONE;
    free(all.sought);
    free(all.found);
    return status;
}
