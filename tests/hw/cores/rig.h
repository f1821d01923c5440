/* A design that is open, and its check against the library. */
#ifndef TESTS_HW_CORES_RIG_H
#define TESTS_HW_CORES_RIG_H

#include "support/curves.h"

/* Curve files over fields of 31 bits, which build and run quickly. */
extern const char small_prime[], small_edwards[], small_binary[], small_huff[];

/* A small subgroup of a curve over secp112r1's field. */
extern const char small_subgroup[];

typedef struct rig {
    const char *design, *settings;
    eccel_hw *hw;
    const eccel_hw_shape *shape;
    eccel_curve *owned;
    eccel_diagnostic why;
} rig;

/* `curve` is a name or a curve file's text. It and `kernel` are NULL for the design's own. Spaces
 * separate the settings. rig_close is due even after a failure. */
eccel_status rig_try(rig *r, const char *design, const char *curve, const char *settings,
                     const char *kernel);
rig rig_open(const char *design, const char *curve, const char *settings, const char *kernel);
void rig_close(rig *r);

/* Fails with the design's name and its error. */
void rig_expect(const rig *r, eccel_status got, eccel_status wanted);

/* Runs that many records, the special cases first, or else finds one logarithm. */
void rig_check(const rig *r, size_t count);

/* In ECCEL_SEC1, for free. */
uint8_t *random_points(const eccel_curve *curve, size_t count);

#endif
