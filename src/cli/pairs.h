/* Records of two points, P Q, whose result is their sum. */
#ifndef CLI_PAIRS_H
#define CLI_PAIRS_H

#include "stream.h"

enum { LEFT, RIGHT };

/* `compute` is for the caller to fill in. */
job pair_job(const settings *set);

#endif
