/* The calls of eccel/mul.h: from bytes to one of the algorithms, and back. */
#include <eccel/mul.h>

#include "curve/batch.h"
#include "curve/scalar.h"
#include "mul/fixed.h"
#include "mul/koblitz.h"
#include "mul/variable.h"

/* Fewer products than these are not worth a thread. */
#define LEAST_VARIABLE 16
#define LEAST_FIXED 128

enum kind { EACH, SAME, BASE };

struct job {
    enum kind kind;
    bool secret;
    enum inputs inputs; /* ANY if a point might lie outside the subgroup */
    uint8_t *products;
    const uint8_t *scalars, *points;
    struct variable_plan variable;
    struct fixed_plan fixed;
};

static struct scalars scalars_of(const struct job *job, const struct chunk *chunk) {
    const size_t stride = job->kind == SAME ? 0 : eccel_scalar_size(chunk->batch->g->curve);
    return (struct scalars){job->scalars + chunk->first * stride, stride, chunk->count};
}

static void run_fixed(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct job *job = context;
    const struct scalars k = scalars_of(job, chunk);
    const struct points r = points_take(chunk->batch->g, &arena, chunk->whole);
    fixed_mul(&job->fixed, &r, &k, chunk->whole, arena);
    chunk_encode(chunk, job->products, &r, arena);
}

static void run_variable(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct job *job = context;
    const struct scalars k = scalars_of(job, chunk);
    const struct points p = points_take(chunk->batch->g, &arena, chunk->whole);
    uint8_t *infinite = arena_take(&arena, chunk->whole);
    chunk_decode(chunk, &p, job->points, arena);
    memcpy(infinite, p.infinite, chunk->whole);
    memset(p.infinite, 0, chunk->whole);
    if (chunk->batch->g->curve->koblitz)
        koblitz_mul(chunk->batch->g, job->inputs, &p, &k, chunk->whole, arena);
    else
        variable_mul(&job->variable, &p, &k, chunk->whole, arena);
    for (size_t i = 0; i < chunk->count; i++)
        p.infinite[i] |= infinite[i];
    chunk_encode(chunk, job->products, &p, arena);
}

/* For the ladder, and for a curve whose n is even or composite. */
static void run_plain(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct job *job = context;
    const struct group *g = chunk->batch->g;
    const struct scalars k = scalars_of(job, chunk);
    const struct points p = points_take(g, &arena, chunk->whole);
    const struct points r = points_take(g, &arena, chunk->whole);
    if (job->kind == BASE) {
        g->k->fill(p.x, g->generator.x, chunk->whole);
        g->k->fill(p.y, g->generator.y, chunk->whole);
    } else {
        chunk_decode(chunk, &p, job->points, arena);
    }
    uint64_t *words = arena_take(&arena, chunk->whole * sizeof(uint64_t[MAX_WORDS]));
    for (size_t i = 0; i < chunk->whole; i++)
        scalar_read(g->curve, words + i * MAX_WORDS, k.bytes + MIN(i, k.count - 1) * k.stride);
    points_mul_plain(g, &r, words, MAX_WORDS, &p, chunk->whole, arena);
    chunk_encode(chunk, job->products, &r, arena);
}

/* Every run has two blocks of points at most, and decodes and encodes apart from its `need`. */
static eccel_status launch(const struct batch *b, const struct job *job, chunk_function *run,
                           size_t need) {
    const size_t coding =
        job->kind == BASE ? points_encode_need(b->g, b->chunk) : points_coding_need(b->g, b->chunk);
    return batch_run(b, run, job, 2 * points_need(b->g, b->chunk) + MAX(need, coding), job->secret);
}

static eccel_status launch_plain(struct batch *b, const struct job *job) {
    batch_divide(b, LEAST_VARIABLE, FIXED_BLOCK);
    return launch(
        b, job, run_plain,
        ROUND_UP(b->chunk, 8) * sizeof(uint64_t[MAX_WORDS]) +
            MAX(points_mul_plain_need(b->g, b->chunk), points_encode_need(b->g, b->chunk)));
}

static eccel_status launch_binary(struct batch *b, const struct job *job) {
    batch_divide(b, LEAST_VARIABLE, KOBLITZ_BLOCK);
    if (job->secret || !koblitz_pays(b->g, b->chunk))
        return launch_plain(b, job);
    return launch(b, job, run_variable, koblitz_mul_need(b->g, b->chunk));
}

static eccel_status multiply(const eccel_curve *curve, enum kind kind, bool secret,
                             uint8_t *products, const uint8_t *scalars, const uint8_t *points,
                             size_t count, const eccel_options *options) {
    struct batch b;
    const eccel_status status =
        batch_open(&b, curve, products && scalars && (points || kind == BASE), count, options);
    if (status != ECCEL_OK)
        return status;
    struct job job = {.kind = kind, .secret = secret, .scalars = scalars, .points = points};
    job.products = products;

    if (!curve->regular)
        return launch_plain(&b, &job);
    if (kind == BASE) {
        if (!fixed_plan(&job.fixed, b.g, secret, count))
            return ECCEL_OUT_OF_MEMORY;
        batch_divide(&b, LEAST_FIXED, FIXED_BLOCK);
        return launch(&b, &job, run_fixed, fixed_mul_need(&job.fixed, b.chunk));
    }
    const bool unchecked = (b.options.flags & ECCEL_TRUSTED) && !curve->no_cofactor;
    job.inputs = unchecked ? ANY : GENERIC;
    if (curve_is_binary(curve))
        return launch_binary(&b, &job);
    job.variable = variable_plan(b.g, secret, job.inputs, count);
    batch_divide(&b, LEAST_VARIABLE, job.variable.most);
    return launch(&b, &job, run_variable, variable_mul_need(&job.variable, b.chunk));
}

eccel_status eccel_mul(const eccel_curve *curve, uint8_t *products, const uint8_t *scalars,
                       const uint8_t *points, size_t count, const eccel_options *options) {
    return multiply(curve, EACH, true, products, scalars, points, count, options);
}

eccel_status eccel_mul_vartime(const eccel_curve *curve, uint8_t *products, const uint8_t *scalars,
                               const uint8_t *points, size_t count, const eccel_options *options) {
    return multiply(curve, EACH, false, products, scalars, points, count, options);
}

eccel_status eccel_mul_same(const eccel_curve *curve, uint8_t *products, const uint8_t *scalar,
                            const uint8_t *points, size_t count, const eccel_options *options) {
    return multiply(curve, SAME, true, products, scalar, points, count, options);
}

eccel_status eccel_mul_same_vartime(const eccel_curve *curve, uint8_t *products,
                                    const uint8_t *scalar, const uint8_t *points, size_t count,
                                    const eccel_options *options) {
    return multiply(curve, SAME, false, products, scalar, points, count, options);
}

eccel_status eccel_mul_base(const eccel_curve *curve, uint8_t *products, const uint8_t *scalars,
                            size_t count, const eccel_options *options) {
    return multiply(curve, BASE, true, products, scalars, NULL, count, options);
}

eccel_status eccel_mul_base_vartime(const eccel_curve *curve, uint8_t *products,
                                    const uint8_t *scalars, size_t count,
                                    const eccel_options *options) {
    return multiply(curve, BASE, false, products, scalars, NULL, count, options);
}
