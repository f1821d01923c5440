/* A block of scalars in powers of a Koblitz curve's Frobenius map t, where t^2 = mu t - 2. It takes
 * variable time.
 *
 * A non-adjacent form would add in each lane at different places. Here every digit d_j is an odd
 * integer below 2^width in size, so all lanes add together, from a plain table of odd multiples.
 * Such digits leave a small remainder u + vt, with an odd u, which becomes two more:
 *
 *     k = (u + vt) t^(width length) + the sum of d_j t^(width j) */
#ifndef ECCEL_MUL_TAU_DIGITS_H
#define ECCEL_MUL_TAU_DIGITS_H

#include "mul/digits.h"

struct tau_digits {
    size_t width, length;
    uint8_t *picks; /* each scalar's d_0, then each one's d_1, and so on; then u; then v | 1 */
    uint8_t *exact; /* whether v is odd; if not, the last digit is 1 too large */
};

/* For a width of 4 or 5. `count` includes the padding. */
struct tau_digits tau_digits_read(const eccel_curve *curve, const struct scalars *s, size_t width,
                                  size_t count, struct arena *arena);
size_t tau_digits_need(const eccel_curve *curve, size_t width, size_t count);

#endif
