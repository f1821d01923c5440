/* What the common options mean, once checked. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include <eccel/options.h>

#include "arguments.h"
#include "points.h"

typedef struct settings {
    const arguments *given;
    const eccel_curve *curve;
    notation style;
    eccel_options options; /* from ECCEL_TAGGED to style.result; threads and backend resolved */
    uint64_t skip;
} settings;

/* Checks the common options, for a curve that the caller has chosen. */
outcome settings_for(settings *set, const arguments *given, const eccel_curve *curve);

/* Checks the common options, loads the curve, and calls `run` while it lives. */
outcome with_settings(const arguments *given, outcome (*run)(const settings *set));

#endif
