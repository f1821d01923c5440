#include "msm/plan.h"

#include "msm/buckets.h"

#define MAX_WIDTH 20

/* A task has at least this many digits if it can, to fill the blocks, and never more than that. */
#define LEAST_ENTRIES ((size_t)1 << 15)
#define MOST_ENTRIES ((size_t)1 << 22)

/* Costs beside that of an addition. The first point in a bucket is free, but the bucket is then
 * added twice, and moved three times. */
#define COST_OF_DIGIT 0.05
#define COST_OF_BUCKET 0.15
#define COST_OF_FULL_BUCKET 1.3
#define COST_OF_TASK 1000.0

static struct plan plan_with(const struct load *load, size_t windows, size_t ranges,
                             unsigned threads) {
    const size_t digits = CEIL_DIV(load->count, ranges) * load->shape.parts;
    const size_t share = CEIL_DIV(windows * ranges, threads);
    struct plan plan = {.windows = windows, .ranges = ranges, .threads = threads};
    plan.width = CEIL_DIV(load->shape.part_bits, windows);
    plan.together = MIN(CEIL_DIV(LEAST_ENTRIES, digits), MIN(share, windows));
    plan.together = CEIL_DIV(windows, CEIL_DIV(windows, plan.together));
    plan.entries = plan.together * digits;

    /* Some windows are a bit narrower than the rest, and have half the buckets. */
    const double narrow = (double)(plan.width * windows - load->shape.part_bits) / (double)windows;
    const double buckets = (double)((size_t)1 << (plan.width - 1)) * (1 - narrow / 2);
    const double points = (double)load->weight / (double)(load->shape.part_bits * ranges);
    const double window = points + COST_OF_DIGIT * (double)digits + COST_OF_BUCKET * buckets +
                          COST_OF_FULL_BUCKET * MIN(buckets, points);
    const size_t turns = CEIL_DIV(CEIL_DIV(windows, plan.together) * ranges, threads);
    plan.cost = (double)turns * ((double)plan.together * window + COST_OF_TASK);
    return plan;
}

/* The plan has no windows if none fits. */
static struct plan best_plan(const struct group *g, const struct load *load, unsigned threads,
                             size_t memory) {
    const size_t bits = load->shape.part_bits;
    const size_t fewest = CEIL_DIV(load->count, MOST_ENTRIES / load->shape.parts);
    struct plan best = {0};
    for (size_t width = 1; width <= MIN(MAX_WIDTH, bits); width++) {
        for (size_t ranges = fewest; ranges <= MIN(fewest + threads - 1, load->count); ranges++) {
            const struct plan plan = plan_with(load, CEIL_DIV(bits, width), ranges, threads);
            if ((best.windows == 0 || plan.cost < best.cost) &&
                (buckets_need(g, &plan) <= memory / threads || (threads == 1 && width == 1)))
                best = plan;
        }
    }
    return best;
}

/* Short of memory, fewer threads with wider windows may be the faster. */
struct plan plan_for(const struct group *g, const struct load *load, unsigned threads,
                     size_t memory) {
    struct plan best = best_plan(g, load, 1, memory);
    for (; threads > 1; threads /= 2) {
        const struct plan plan = best_plan(g, load, threads, memory);
        if (plan.windows > 0 && plan.cost < best.cost)
            best = plan;
    }
    return best;
}
