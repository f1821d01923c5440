/* The calls of eccel/point.h. */
#include <eccel/point.h>

#include "curve/batch.h"

#define LEAST_CHUNK 128
#define MOST_CHUNK 512

/* With no `right`, the points are only converted. */
struct job {
    uint8_t *results;
    const uint8_t *left, *right;
};

static void run(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct job *job = context;
    const struct group *g = chunk->batch->g;
    const struct points left = points_take(g, &arena, chunk->whole);
    chunk_decode(chunk, &left, job->left, arena);
    if (job->right) {
        const struct points right = points_take(g, &arena, chunk->whole);
        chunk_decode(chunk, &right, job->right, arena);
        points_add(g, ANY, &left, &left, &right, chunk->whole, arena);
    }
    chunk_encode(chunk, job->results, &left, arena);
}

static eccel_status run_job(const eccel_curve *curve, const struct job *job, bool arrays_given,
                            size_t count, const eccel_options *options) {
    struct batch b;
    const eccel_status status = batch_open(&b, curve, arrays_given, count, options);
    if (status != ECCEL_OK)
        return status;
    batch_divide(&b, LEAST_CHUNK, MOST_CHUNK);
    return batch_run(&b, run, job, 2 * points_need(b.g, b.chunk) + points_decode_need(b.g, b.chunk),
                     false);
}

eccel_status eccel_add(const eccel_curve *curve, uint8_t *sums, const uint8_t *left,
                       const uint8_t *right, size_t count, const eccel_options *options) {
    return run_job(curve, &(struct job){sums, left, right}, sums && left && right, count, options);
}

eccel_status eccel_convert(const eccel_curve *curve, uint8_t *converted, const uint8_t *points,
                           size_t count, const eccel_options *options) {
    return run_job(curve, &(struct job){converted, points, NULL}, converted && points, count,
                   options);
}
