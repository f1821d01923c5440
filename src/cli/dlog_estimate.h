/* --estimate. */
#ifndef CLI_DLOG_ESTIMATE_H
#define CLI_DLOG_ESTIMATE_H

#include <eccel/dlog.h>

#include "settings.h"

/* Measures this machine's rate, and prints the cost with the time that it implies. */
outcome print_estimate(const settings *set, const eccel_dlog_cost *cost);

#endif
