/* All that differs between prime, binary and Huff curves, above their kernels. The rest of the
 * library sees a group of points on a Weierstrass curve, which for a Huff curve is its image. */
#ifndef ECCEL_CURVE_FAMILY_H
#define ECCEL_CURVE_FAMILY_H

#include "curve/reading.h"
#include "curve/records.h"

struct family {
    /* Checks the field and the equation of a curve that has been read, and that G lies on it. */
    eccel_status (*check)(const struct reading *r);

    /* Looks for an endomorphism that shortens the scalars of a curve whose n is an odd prime. */
    void (*find_endomorphism)(eccel_curve *curve);

    /* Opens the field, and sets the group's constants, of which there are `constants`. Both return
     * false if there is no memory. */
    bool (*open_field)(struct field *f, const mpz_t modulus, eccel_backend backend);
    bool (*set_up)(struct group *g);
    size_t constants;

    /* Makes points of the finite records, and marks those that are off the curve or have the wrong
     * sign. It may spoil the integers. */
    void (*load)(const struct decoding *d, const struct points *r, struct arena arena);

    /* Flags the finite points for which n*P is not the identity. */
    void (*subgroup_test)(const struct group *g, uint8_t *outside, const struct points *p,
                          size_t count, struct arena arena);
    size_t (*decode_need)(const struct group *g, size_t count); /* for either of those */

    /* Sets the integers, and the signs and prefixes that the layout has. Constant time. */
    void (*store)(const struct encoding *e, const struct points *p, struct arena arena);
    size_t store_blocks;

    /* See points_mul_plain. */
    void (*mul)(const struct group *g, const struct points *r, const uint64_t *scalars,
                size_t stride, const struct points *p, size_t count, struct arena arena);
    size_t mul_blocks;
};

extern const struct family prime_family, binary_family, huff_family;

static inline const struct family *family_of(const eccel_curve *curve) {
    static const struct family *const families[] = {[ECCEL_FORM_PRIME] = &prime_family,
                                                    [ECCEL_FORM_BINARY] = &binary_family,
                                                    [ECCEL_FORM_HUFF] = &huff_family};
    return families[curve->form];
}

#endif
