/* Records of a scalar, k, or of a scalar and a point, k P, whose result is their product. */
#ifndef CLI_PRODUCTS_H
#define CLI_PRODUCTS_H

#include "stream.h"

enum { SCALAR, POINT };

/* All records have one layout, so that a lost cell cannot turn k*P into k*G. */
typedef enum layout { UNDECIDED, K_ALONE, K_AND_P, P_ALONE } layout;

typedef struct product_job {
    job base;
    layout layout;
} product_job;

/* `compute` is for the caller to fill in. */
product_job product_job_for(const settings *set);

fault read_k(const settings *set, uint8_t *scalar, field text);

#endif
