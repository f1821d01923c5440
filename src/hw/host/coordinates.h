/* Between points in ECCEL_SEC1 and the words of a kernel's records. */
#ifndef ECCEL_HW_HOST_COORDINATES_H
#define ECCEL_HW_HOST_COORDINATES_H

#include "hw/edwards.h"
#include "hw/program.h"

struct chart {
    const eccel_curve *curve;
    const struct ring *ring;
    enum coordinates coordinates;
    struct edwards edwards;
    mpz_t x, y, z, word;
};

/* False if there is no memory. chart_close is due either way. */
bool chart_open(struct chart *c, const eccel_curve *curve, const struct ring *ring,
                enum coordinates coordinates);
void chart_close(struct chart *c);

/* Whether the words that a form has for that point can stand for infinity. */
bool chart_holds_infinity(const struct chart *c, const struct record_form *form, unsigned point);

/* Sets the record's words for that point. Infinity, where they cannot hold it, is (0, 0). False if
 * the point has no such coordinates. */
bool chart_put(struct chart *c, struct element *record, const struct record_form *form,
               unsigned point, const uint8_t *sec1);

/* Of point 3. False if the words are no point, or say that the formula failed. */
bool chart_get(struct chart *c, uint8_t *sec1, const struct element *record,
               const struct record_form *form);

#endif
