/* The calls of eccel/point.h. */
#include <eccel/point.h>

#include <stdlib.h>

#include "curve/huff/huff.h"

#define LEAST_CHUNK 128
#define MOST_CHUNK 512

struct sum {
    uint8_t *sums;
    const uint8_t *left, *right;
};

static void run_add(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct sum *job = context;
    const struct group *g = chunk->batch->g;
    if (g->curve->form == ECCEL_FORM_HUFF) {
        huff_add(chunk, job->sums, job->left, job->right, arena);
        return;
    }
    const struct points left = points_take(g, &arena, chunk->whole);
    const struct points right = points_take(g, &arena, chunk->whole);
    chunk_decode(chunk, &left, job->left, arena);
    chunk_decode(chunk, &right, job->right, arena);
    points_add(g, ANY, &left, &left, &right, chunk->whole, arena);
    chunk_encode(chunk, job->sums, &left, arena);
}

eccel_status eccel_add(const eccel_curve *curve, uint8_t *sums, const uint8_t *left,
                       const uint8_t *right, size_t count, const eccel_options *options) {
    struct batch b;
    const eccel_status status = batch_open(&b, curve, sums && left && right, count, options);
    if (status != ECCEL_OK)
        return status;
    batch_divide(&b, LEAST_CHUNK, MOST_CHUNK);
    const size_t blocks = curve->form == ECCEL_FORM_HUFF ? HUFF_ADD_POINTS : 2;
    return batch_run(&b, run_add, &(struct sum){sums, left, right},
                     blocks * points_need(b.g, b.chunk) + points_coding_need(b.g, b.chunk), false);
}

struct mapping {
    uint8_t *mapped;
    const uint8_t *points;
    const block *slope; /* see binary_isomorphism; NULL if the equation stays the same */
};

static void run_map(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct mapping *job = context;
    const struct group *g = chunk->batch->g;
    const struct points p = points_take(g, &arena, chunk->whole);
    chunk_decode(chunk, &p, job->points, arena);
    if (job->slope) {
        struct arena rest = arena;
        block *rise = block_take(&g->field, &rest, chunk->whole);
        g->k->scale(&g->field, rise, p.x, job->slope, chunk->whole);
        g->k->add(&g->field, p.y, p.y, rise, chunk->whole);
    }
    chunk_encode(chunk, job->mapped, &p, arena);
}

static eccel_status map(struct batch *b, const struct mapping *job) {
    batch_divide(b, LEAST_CHUNK, MOST_CHUNK);
    const size_t coding =
        MAX(points_decode_need(b->g, b->chunk), points_encode_need(b->target, b->chunk));
    return batch_run(b, run_map, job, points_need(b->g, b->chunk) + coding, false);
}

eccel_status eccel_map(const eccel_curve *curve, const eccel_curve *target, uint8_t *mapped,
                       const uint8_t *points, size_t count, const eccel_options *options) {
    struct batch b;
    eccel_status status = batch_open_between(&b, curve, target, mapped && points, count, options);
    if (status != ECCEL_OK)
        return status;
    if (mpz_cmp(curve->n, target->n) != 0 || mpz_cmp(curve->p, target->p) != 0)
        return ECCEL_NOT_ISOMORPHIC;
    if (!curve_is_binary(curve) || !curve_is_binary(target) || curve == target)
        return curve_same_equation(curve, target) ? map(&b, &(struct mapping){mapped, points, NULL})
                                                  : ECCEL_NOT_ISOMORPHIC;

    block *slope = constants_new(&b.g->field, 1);
    if (!slope)
        return ECCEL_OUT_OF_MEMORY;
    status = binary_isomorphism(slope, b.g, b.target)
                 ? map(&b, &(struct mapping){mapped, points, slope})
                 : ECCEL_NOT_ISOMORPHIC;
    free(slope);
    return status;
}

eccel_status eccel_convert(const eccel_curve *curve, uint8_t *converted, const uint8_t *points,
                           size_t count, const eccel_options *options) {
    return eccel_map(curve, curve, converted, points, count, options);
}
