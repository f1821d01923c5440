/* A search from start to end: resumed, walked, shared with assistants, and saved. */
#ifndef ECCEL_DLOG_HUNT_H
#define ECCEL_DLOG_HUNT_H

#include "dlog/engine.h"
#include "dlog/search.h"

/* Rho's target must be a multiple of the base. Kangaroos may give up, and leave *found false, or
 * find a logarithm outside their range. */
eccel_status hunt(struct engine *e, const struct search *s, mpz_t log, bool *found);

#endif
