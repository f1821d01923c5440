/* One point, between its bytes and its coordinates as integers. No field arithmetic is done here.
 */
#ifndef ECCEL_CURVE_ENCODING_H
#define ECCEL_CURVE_ENCODING_H

#include "curve/curve.h"

/* Where the flags are, and what they mean. */
enum flags { FLAGS_SEC1, FLAGS_ZCASH, FLAGS_GNARK, FLAGS_ARKWORKS, FLAGS_NONE };

/* An encoding on one curve. Its size is 0 if there is no such thing. */
struct layout {
    enum flags flags;
    bool compressed;
    bool huff;                        /* there are no signs, and three more prefixes */
    size_t size, field_size, padding; /* the last is the zeros before each coordinate */
};

struct layout layout_of(const eccel_curve *curve, eccel_encoding encoding);

/* What the flags say. With FLAGS_SEC1 the sign is the low bit of y, or of y/x on a binary curve.
 * Otherwise it is whether y > p/2. */
struct marks {
    bool infinite;
    bool has_y;
    bool has_sign; /* always, if there is no y */
    bool sign;
    uint8_t beyond; /* the prefix of a Huff point with no coordinates, or 0 */
};

/* Reads coordinates of `words` words, which may not be reduced; y is zero if it is absent. False
 * if the bytes break the encoding's rules. */
bool layout_read(const struct layout *layout, struct marks *marks, uint64_t *x, uint64_t *y,
                 size_t words, const uint8_t *bytes);

/* `infinite` and `sign` are 0 or 1. The coordinates and sign of an infinite point must be zero.
 * Constant time. */
void layout_write(const struct layout *layout, uint8_t *bytes, const uint64_t *x, const uint64_t *y,
                  unsigned infinite, unsigned sign);

#endif
