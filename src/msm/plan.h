/* How a sum is cut into windows, and into tasks for the threads. */
#ifndef ECCEL_MSM_PLAN_H
#define ECCEL_MSM_PLAN_H

#include "msm/bases.h"

struct load {
    size_t count;
    struct shape shape;
    size_t weight; /* the lengths of all the scalars' parts, added up */
};

/* A task takes one range of the points through some windows together. */
struct plan {
    size_t windows;  /* window j begins at bit j part_bits / windows of each part */
    size_t width;    /* of the widest */
    size_t together; /* the most windows in a task */
    size_t ranges;
    size_t entries; /* the most digits in a task */
    unsigned threads;
    double cost; /* an estimate of the time, in additions */
};

/* The fastest plan whose threads take about `memory` bytes or fewer, for a count above 0. */
struct plan plan_for(const struct group *g, const struct load *load, unsigned threads,
                     size_t memory);

#endif
