/* Huff curves, ax(y^2 + fy + 1) = by(x^2 + fx + 1), and their Weierstrass images.
 *
 * With c = f(a + b), the curve is v(v + cu) = u(u + a^2)(u + b^2), by
 *
 *     u = ab/xy,  v = b(u + a^2)/x,    and back by    x = b(u + a^2)/v,  y = a(u + b^2)/(v + cu).
 *
 * Then u = c^2 X and v = c^3 (Y + sX + sqrt B) make that Y^2 + XY = X^3 + AX^2 + B, where
 * sqrt B = (ab/c^2)^2, A = Tr(1/f^2), and s is the even root of s^2 + s = 1/f^2 + A. */
#ifndef ECCEL_CURVE_HUFF_HUFF_H
#define ECCEL_CURVE_HUFF_HUFF_H

#include "curve/batch.h"
#include "curve/binary/binary.h"

/* The curve is the same with x and a exchanged for y and b, so some constants come in pairs. */
enum {
    HUFF_A = BINARY_CONSTANTS,
    HUFF_B,
    HUFF_A2,
    HUFF_B2,
    HUFF_ALPHA, /* c/b */
    HUFF_BETA,  /* c/a */
    HUFF_F,
    HUFF_AB,
    HUFF_S,
    HUFF_C,
    HUFF_C2,
    HUFF_C3,
    HUFF_OVER_C2,
    HUFF_OVER_C3,
    HUFF_CONSTANTS
};

/* r = the image of the affine points p, other than (0, 0). Where `beyond`, which may be NULL, has a
 * prefix, p must be (0, 0) and r is the image of that point. r must not be p. Takes 2 blocks. */
void huff_to_image(const struct group *g, const struct points *r, const struct points *p,
                   const uint8_t *beyond, size_t count, struct arena arena);

/* The inverse, for finite p: it sets `beyond` too, and where that is not 0, r means nothing.
 * Constant time. r must not be p. Takes 6 blocks. */
void huff_from_image(const struct group *g, const struct points *r, uint8_t *beyond,
                     const struct points *p, size_t count, struct arena arena);

/* eccel_add, on one chunk. It takes this many blocks of points, and points_coding_need. */
#define HUFF_ADD_POINTS 4
void huff_add(const struct chunk *chunk, uint8_t *sums, const uint8_t *left, const uint8_t *right,
              struct arena arena);

#endif
