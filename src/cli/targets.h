/* Records of one point, Q, whose result is its logarithm. */
#ifndef CLI_TARGETS_H
#define CLI_TARGETS_H

#include <eccel/dlog.h>

#include "dlog_range.h"
#include "stream.h"

typedef struct target_job target_job;

/* Of the answers that were printed. */
typedef struct none_counts {
    size_t all, likely;
} none_counts;

struct target_job {
    job base;
    range range;
    none_counts *nones;

    /* One library call, for the caller to fill in. */
    eccel_status (*solve)(const target_job *self, uint8_t *logs, uint8_t *answers,
                          const uint8_t *targets, size_t count, const eccel_options *options);
};

/* target_job_close is due even after a failure. */
outcome target_job_open(target_job *work, const settings *set);
void target_job_close(target_job *work);

/* `stream`, after which a `none` makes the outcome DONE_NEGATIVE. */
outcome stream_targets(target_job *work);

/* Reads --base, which is given, in ECCEL_TAGGED. */
outcome read_base(uint8_t *tagged, const settings *set);

/* report_status, for a search that could not begin or go on. */
outcome report_search_failure(eccel_status status);

#endif
