/* Records of bare field elements, for a kernel whose heading is `kernel field`. */
#ifndef CLI_HW_ELEMENTS_H
#define CLI_HW_ELEMENTS_H

#include "stream.h"

/* A row must show whether it has too many. */
#define MAX_ELEMENTS (MAX_FIELDS - 1)

/* `compute` is for the caller to fill in. */
job element_job(const settings *set, size_t inputs, size_t outputs);

#endif
