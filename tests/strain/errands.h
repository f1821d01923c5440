/* Short uses of the library that between them reach all its allocations, threads and shared tables.
 * They assert nothing, so any thread may run one. A test compares their output with a calm run's.
 */
#ifndef TESTS_STRAIN_ERRANDS_H
#define TESTS_STRAIN_ERRANDS_H

#include "support/testing.h"

enum { MAX_RECORDS = 2100 };

/* One caller's arrays. The points are all G. */
typedef struct desk {
    const eccel_curve *curve;
    size_t count;
    eccel_options options; /* two threads */
    uint8_t scalars[MAX_RECORDS * ECCEL_MAX_SCALAR_SIZE];
    uint8_t points[MAX_RECORDS * ECCEL_MAX_POINT_SIZE];
    uint8_t output[MAX_RECORDS * ECCEL_MAX_POINT_SIZE];
} desk;

typedef struct errand {
    const char *name;
    const char *curve; /* a built-in one's name, or a curve file */
    size_t count;
    eccel_status (*run)(desk *d);
} errand;

/* Ends with one that has no name. */
extern const errand errands[];

/* Makes a new copy of the errand's curve, which has no table yet. */
eccel_status fresh_curve(eccel_curve **curve, const errand *e);

eccel_status run_errand(const errand *e, const eccel_curve *curve, desk *d);

/* The errand as run on one thread with nothing amiss, for the caller to free. */
desk *calm_run(const errand *e);

#endif
