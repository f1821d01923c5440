/* Adding and re-encoding public points. eccel/options.h has the rules common to batch calls. */
#ifndef ECCEL_POINT_H
#define ECCEL_POINT_H

#include <eccel/options.h>

/* sums[i] = left[i] + right[i], for any two points: equal, opposite or at infinity too.
 * If both are bad, the record's status is the left one's. */
ECCEL_API ECCEL_CHECKED eccel_status eccel_add(const eccel_curve *curve, uint8_t *sums,
                                               const uint8_t *left, const uint8_t *right,
                                               size_t count, const eccel_options *options);

/* Validates the points, which are in options->from, and writes them in options->to. */
ECCEL_API ECCEL_CHECKED eccel_status eccel_convert(const eccel_curve *curve, uint8_t *converted,
                                                   const uint8_t *points, size_t count,
                                                   const eccel_options *options);

#endif
