/* Points as PARI/GP and Sage print them. */
#ifndef CLI_ALGEBRA_H
#define CLI_ALGEBRA_H

#include <eccel/curve.h>

#include "fields.h"

/* Whether the fields hold a colon or a `Mod`. */
bool has_algebra(const field *fields, size_t count);

/* Rewrites Mod(x, p) as x, (x : y : 1) as x y, and both [0] and (0 : 1 : 0) as inf, in place.
 * Returns NULL, or the cause and the remedy. */
const char *unwrap_algebra(field *fields, size_t *count, const eccel_curve *curve);

#endif
