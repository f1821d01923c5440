/* Template: a vector of field elements, and what can be done to one without knowing the field.
 * Needs the lane primitives and LIMBS. */

typedef struct {
    lane limb[LIMBS];
#ifdef ECCEL_CHECKING
    unsigned magnitude; /* in a prime field: see prime/radix.inc */
#endif
} fe;

#ifdef ECCEL_CHECKING
#define MAGNITUDE(a) ((a)->magnitude)
#define SET_MAGNITUDE(r, value) ((r)->magnitude = (value))
#else
#define MAGNITUDE(a) 1U
#define SET_MAGNITUDE(r, value) ((void)0)
#endif

/* For the templates that also serve an extension field, whose limbs are in two arrays. */
#define LIMB(a, i) ((a)->limb[i])

/* With FLOATING, the limbs are doubles, and may be negative. */
#ifdef FLOATING
#include "field/lanes/avx2_reals.h"
#define SIGNED_LIMBS true
#define LIMB_FROM_INTEGER(a) real_from_integer(a)
#else
#define SIGNED_LIMBS false
#define LIMB_FROM_INTEGER(a) (a)
#endif

#define EACH_LIMB(i)                                                                               \
    UNROLL                                                                                         \
    for (size_t i = 0; (i) < LIMBS; (i)++)

/* A block as the array of vectors that it is. */
INLINE fe *out(block *b) {
    return (fe *)b;
}

INLINE const fe *in(const block *b) {
    return (const fe *)b;
}

INLINE const fe *fe_constant(const struct field *f, enum field_constant index) {
    return in(f->constants) + index;
}

/* r = mask ? a : b */
INLINE void fe_select(fe *r, lane mask, const fe *a, const fe *b) {
    EACH_LIMB (i)
        r->limb[i] = lane_select(mask, a->limb[i], b->limb[i]);
    SET_MAGNITUDE(r, MAX(MAGNITUDE(a), MAGNITUDE(b)));
}

/* Limb by limb: the compiler would move a whole struct with a slow string instruction. */
INLINE void fe_copy(fe *r, const fe *a) {
    EACH_LIMB (i)
        r->limb[i] = lane_settle(a->limb[i]);
    SET_MAGNITUDE(r, MAGNITUDE(a));
}

/* Transposes `length` words, at least 2, of LANES rows. */
INLINE void lanes_read(lane *r, const uint64_t *const rows[LANES], size_t length) {
    UNROLL
    for (size_t i = 0; i < length; i += 2)
        lane_read_pair(r + MIN(i, length - 2), rows, MIN(i, length - 2));
}

INLINE void lanes_write(uint64_t *const rows[LANES], const lane *a, size_t length) {
    UNROLL
    for (size_t i = 0; i < length; i += 2)
        lane_write_pair(rows, MIN(i, length - 2), a + MIN(i, length - 2));
}
