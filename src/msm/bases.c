#include "msm/bases.h"

#include <stdlib.h>

#include "msm/plan.h"
#include "msm/shift.h"

/* With more points, splitting the scalars costs as much as the buckets that it saves. */
#define MOST_FOR_GLV 16384

#define MAX_PARTS 64
#define MAX_ROWS (((size_t)1 << 31) - 1)

#define LEAST_CHUNK 64
#define MOST_CHUNK 512

static struct shape shape_with(const eccel_curve *curve, size_t parts) {
    if (parts == 2 && curve->has_glv)
        return (struct shape){2, words_length_vartime(curve->glv.bound, MAX_WORDS), true};
    const size_t part_bits = CEIL_DIV(curve->order_bits, parts);
    return (struct shape){CEIL_DIV(curve->order_bits, part_bits), part_bits, false};
}

/* Each further part must gain more than it costs in the cache. */
static double cost_of(const struct group *g, size_t count, struct shape shape) {
    const struct load load = {count, shape, count * shape.parts * shape.part_bits};
    return plan_for(g, &load, 1, SIZE_MAX).cost * (1 + 0.002 * (double)shape.parts);
}

struct shape shape_for(const struct group *g, size_t count, size_t precompute) {
    struct shape best = shape_with(g->curve, g->curve->has_glv && count <= MOST_FOR_GLV ? 2 : 1);
    if (count == 0)
        return best;
    const size_t affordable = 1 + precompute / (count * (row_size(g) + 1));
    for (size_t parts = 2; parts <= MIN(MIN(affordable, MAX_PARTS), MAX_ROWS / count); parts++) {
        const struct shape shape = shape_with(g->curve, parts);
        if (cost_of(g, count, shape) < cost_of(g, count, best))
            best = shape;
    }
    return best;
}

static size_t memory_for(const struct group *g, size_t count, struct shape shape) {
    return (count * shape.parts + 1) * (row_size(g) + 1);
}

eccel_bases *bases_new(const struct group *g, size_t count, struct shape shape) {
    eccel_bases *bases = malloc(sizeof *bases);
    uint64_t *rows = allocate_large(memory_for(g, count, shape));
    if (!bases || !rows) {
        free(bases);
        free(rows);
        return NULL;
    }
    uint8_t *absent = (uint8_t *)rows + (count * shape.parts + 1) * row_size(g);
    *bases = (eccel_bases){g, count, shape, rows, absent};
    return bases;
}

void eccel_bases_free(eccel_bases *bases) {
    if (bases)
        free(bases->rows);
    free(bases);
}

size_t eccel_bases_count(const eccel_bases *bases) {
    return bases->count;
}

size_t eccel_bases_memory(const eccel_bases *bases) {
    return sizeof *bases + memory_for(bases->g, bases->count, bases->shape);
}

void bases_set(eccel_bases *bases, const struct points *p, size_t first, size_t count,
               struct arena arena) {
    const struct group *g = bases->g;
    const size_t whole = field_whole(&g->field, count), spare = bases->count * bases->shape.parts;
    pick *picks = arena_take(&arena, whole * sizeof *picks);
    for (size_t part = 0; part < bases->shape.parts; part++) {
        const size_t row = part * bases->count + first;
        if (part > 0 && bases->shape.glv)
            g->k->scale(&g->field, p->x, p->x, g->beta, whole);
        else if (part > 0)
            points_shift(g, p, bases->shape.part_bits, whole, arena);
        for (size_t i = 0; i < whole; i++)
            picks[i] = PICK(i < count ? row + i : spare, 0);
        g->k->scatter(bases->rows, picks, p, whole);
        memcpy(bases->absent + row, p->infinite, count);
    }
}

size_t bases_set_need(const struct group *g, size_t count) {
    return array_need(count + MAX_LANES, sizeof(pick)) + points_shift_need(g, count);
}

struct loading {
    eccel_bases *bases;
    const struct point_source *source;
    size_t offset;
};

static void load_chunk(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct loading *l = context;
    const struct points p = points_take(l->bases->g, &arena, chunk->whole);
    source_points(chunk, &p, l->source, l->offset, arena);
    bases_set(l->bases, &p, chunk->first, chunk->count, arena);
}

eccel_status bases_load(eccel_bases *bases, struct batch *b, const struct point_source *source,
                        size_t offset) {
    const struct group *g = bases->g;
    batch_divide(b, LEAST_CHUNK, MOST_CHUNK);
    const size_t need = MAX(source_points_need(g, b->chunk), bases_set_need(g, b->chunk));
    return batch_run(b, load_chunk, &(struct loading){bases, source, offset},
                     points_need(g, b->chunk) + need, false);
}
