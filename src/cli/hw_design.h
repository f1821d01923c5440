/* The design that an hw command names, with its settings. */
#ifndef CLI_HW_DESIGN_H
#define CLI_HW_DESIGN_H

#include <eccel/hw.h>
#include <jansson.h>

#include "arguments.h"

/* What every command that takes a design takes. -c CURVE is --set curve=CURVE. */
#define DESIGN_OPTIONS (TAKES(SET) | TAKES(CURVE))

/* For the calls that have no records. */
extern const eccel_options interruptible;

typedef struct design {
    const char *name;
    eccel_hw *hw;
    eccel_curve *owned_curve;
} design;

/* `name` is NULL if the user gave none. `extra` is one more setting, or NULL. design_close is due
 * even after a failure. */
outcome design_open(design *d, const char *name, const arguments *given, const char *extra);
void design_close(design *d);

/* DONE for ECCEL_OK. Otherwise it reports why a call on d->hw failed as a whole. */
outcome design_check(const design *d, eccel_status status);

#define DEFAULT_FAMILY "xc7"

/* The cycles for an operation at steady state, and the area too unless `family` is NULL. */
outcome design_measure(const design *d, double *cycles, eccel_hw_area *area, const char *family);

/* An object with the design's name and parameters, and then the members of `figures`, which it
 * releases. NULL if that is, or there is no memory. */
json_t *design_json(const design *d, json_t *figures);

#endif
