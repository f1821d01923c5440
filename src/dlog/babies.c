#include "dlog/babies.h"

#include <math.h>
#include <stdlib.h>

#include "dlog/herd.h"

#define TASK_STEPS ((uint64_t)1 << 19)

struct build {
    struct engine *e;
    const struct babies *b;
    const struct affine *base;
};

static void insert(const struct babies *b, uint64_t hash, uint64_t j) {
    for (size_t slot = babies_home(b, hash);; slot = slot + 1 < b->size ? slot + 1 : 0) {
        uint64_t empty = 0;
        if (atomic_load_explicit(b->slots + slot, memory_order_relaxed) == 0 &&
            atomic_compare_exchange_strong(b->slots + slot, &empty, hash << 32 | j))
            return;
    }
}

/* Starting a lane costs about as much as an inversion, so the task is made square. */
static void build_task(void *context, size_t task, struct arena arena) {
    const struct build *build = context;
    const struct group *g = build->e->g;
    const uint64_t first = 1 + task * TASK_STEPS;
    const uint64_t count = MIN(TASK_STEPS, build->b->count + 1 - first);
    const size_t lanes = MIN(MAX_HERD, (size_t)sqrt((double)count));

    /* The stride comes after the starts. It is finite, as `lanes` is less than the order. */
    struct affine *points = arena_take(&arena, (lanes + 1) * sizeof *points);
    uint64_t *stride = arena_take(&arena, g->k->row_words * sizeof *stride);
    mpz_t k[MAX_HERD + 1];
    for (size_t i = 0; i <= lanes; i++)
        mpz_init_set_ui(k[i], i < lanes ? first + i : lanes);
    point_combine(g, points, (struct combination){.k = k[0], .k_stride = 1, .p = build->base},
                  lanes + 1, arena);
    for (size_t i = 0; i <= lanes; i++)
        mpz_clear(k[i]);
    herd_rows(g, stride, points + lanes, 1, arena);

    struct herd h = herd_take(g, &arena, points, lanes);
    for (uint64_t done = 0; done < count; done += lanes) {
        if (done > 0)
            herd_step(&h, stride);
        for (size_t i = 0; i < lanes; i++)
            __builtin_prefetch(build->b->slots + babies_home(build->b, herd_hash(h.x[i])), 1);
        for (size_t i = 0; i < MIN(lanes, count - done); i++)
            insert(build->b, herd_hash(h.x[i]), first + done + i);
    }
    build->e->steps += count;
}

eccel_status babies_build(struct engine *e, struct babies *b, const struct affine *base,
                          uint64_t count) {
    free(b->slots);
    *b = (struct babies){.size = MAX(2, count * BYTES_PER_BABY / sizeof *b->slots), .count = count};
    b->slots = calloc(b->size, sizeof *b->slots);
    const size_t scratch =
        (MAX_HERD + 4) * sizeof(struct affine) + point_need(e->g) + herd_need(e->g, MAX_HERD);
    const eccel_status status = b->slots ? engine_run(e, build_task, &(struct build){e, b, base},
                                                      CEIL_DIV(count, TASK_STEPS), scratch)
                                         : ECCEL_OUT_OF_MEMORY;
    if (status != ECCEL_OK)
        b->count = 0;
    return status;
}
