#include "dlog/herd.h"

size_t herd_need(const struct group *g, size_t count) {
    return 2 * points_need(g, count) + 3 * block_need(&g->field, count);
}

struct herd herd_take(const struct group *g, struct arena *arena, const struct affine *starts,
                      size_t count) {
    const struct field *f = &g->field;
    struct herd h = {.g = g, .count = field_whole(f, count)};
    h.at = points_take(g, arena, h.count);
    h.spare = points_take(g, arena, h.count);
    h.scratch = block_take(f, arena, h.count);
    h.picks = memset(arena_take(arena, h.count * sizeof(pick)), 0, h.count * sizeof(pick));
    h.x = arena_take(arena, h.count * sizeof *h.x);
    point_load(g, &h.at, starts, 1, count);
    h.any_infinite = memchr(h.at.infinite, 1, h.count) != NULL;
    g->k->low_words(f, h.x, h.at.x, h.count);
    return h;
}

/* The sums go to the spare block, so that the points survive a failure of the fast formula. */
static bool step_distinct(struct herd *h, const uint64_t *rows) {
    const struct group *g = h->g;
    const struct points sums = h->spare;
    if (!g->k->add_rows(&g->field, g->a, &sums, &h->at, rows, h->picks, h->scratch, h->count))
        return false;
    h->spare = h->at;
    h->at = sums;
    return true;
}

void herd_step(struct herd *h, const uint64_t *rows) {
    const struct group *g = h->g;
    if (h->any_infinite || !step_distinct(h, rows)) {
        g->k->gather(&g->field, &h->spare, rows, h->picks, h->count);
        g->k->add_any(&g->field, g->a, &h->at, &h->at, &h->spare, h->scratch, h->count);
        h->any_infinite = memchr(h->at.infinite, 1, h->count) != NULL;
    }
    g->k->low_words(&g->field, h->x, h->at.x, h->count);
}

void herd_rows(const struct group *g, uint64_t *rows, const struct affine *p, size_t count,
               struct arena arena) {
    const struct points vector = points_take(g, &arena, g->lanes);
    for (size_t first = 0; first < count; first += g->lanes) {
        pick picks[MAX_LANES];
        for (size_t i = 0; i < g->lanes; i++)
            picks[i] = PICK(MIN(first + i, count - 1), 0);
        point_load(g, &vector, p + first, 1, MIN(g->lanes, count - first));
        g->k->scatter(rows, picks, &vector, g->lanes);
    }
}
