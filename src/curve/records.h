/* A block of records between their bytes and the field: what codec.c and a family hand each other.
 * Coordinates are integers of `words` words, and `whole` is the count in whole vectors. */
#ifndef ECCEL_CURVE_RECORDS_H
#define ECCEL_CURVE_RECORDS_H

#include "curve/encoding.h"
#include "curve/points.h"

struct note {
    struct marks marks;
    enum flags flags;
    eccel_status status;
};

/* The coordinates are reduced, and zero wherever the record has none. */
struct decoding {
    const struct group *g;
    size_t words, count, whole;
    uint64_t *x, *y;
    struct note *notes;
    bool compressed;              /* some finite record lacks its y */
    bool signs;                   /* some finite record has a sign */
    const struct points *written; /* see huff_decode; otherwise NULL */
};

static inline bool is_finite(const struct note *note) {
    return note->status == ECCEL_OK && !note->marks.infinite;
}

/* Refuses a finite record whose point is off the curve, or has not the sign that it claims. */
static inline void note_judge(struct note *note, bool on_curve, unsigned sign) {
    if (!is_finite(note))
        return;
    if (!on_curve)
        note->status = ECCEL_NOT_ON_CURVE;
    else if (note->marks.has_sign && sign != note->marks.sign)
        note->status = ECCEL_BAD_ENCODING;
}

/* See struct marks. Signs and prefixes start as zero, and are ignored for the identity. */
struct encoding {
    const struct group *g;
    struct layout layout;
    size_t words, count, whole;
    uint64_t *x, *y;
    uint8_t *signs, *beyond;
};

/* The coordinates as they are. */
static inline void store_coordinates(const struct encoding *e, const struct points *p) {
    e->g->k->store(&e->g->field, e->x, p->x, e->whole);
    e->g->k->store(&e->g->field, e->y, p->y, e->whole);
}

#endif
