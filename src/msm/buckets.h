/* One task of Pippenger's method. */
#ifndef ECCEL_MSM_BUCKETS_H
#define ECCEL_MSM_BUCKETS_H

#include "msm/lists.h"
#include "msm/plan.h"
#include "msm/scalars.h"

struct bucket_task {
    const struct msm_scalars *scalars;
    const struct plan *plan;
    size_t first_window, windows;
    size_t first, count; /* of the points */
};

/* Sets the row of each bit i in the task's windows, so that they add up to the sum of 2^i row[i].
 */
void buckets_sum(const struct bucket_task *task, const struct sparse_rows *bits,
                 struct arena arena);
size_t buckets_need(const struct group *g, const struct plan *plan);

#endif
