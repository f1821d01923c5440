/* The mixed addition on -x^2 + y^2 = 1 + d x^2 y^2, spread over a group of tiles. */
#ifndef ECCEL_HW_TILES_ADDITION_H
#define ECCEL_HW_TILES_ADDITION_H

#include "hw/tiles/modular.h"

/* The first point is in extended coordinates, with x = X/Z, y = Y/Z and xy = T/Z, as the sum is.
 * The second is affine, and comes as y - x, y + x and 2dxy. */
enum input { X1, Y1, Z1, T1, DIFFERENCE2, SUM2, PRODUCT2, INPUTS };
#define OUTPUTS 4

#define MAX_GROUP 63

int group_size(eccel_tiles_mapping mapping);

/* The inputs are with the host, within the bounds of a modular product's result, and so are the
 * outputs: X, Y, Z and T. */
void addition_run(const struct modulus *m, eccel_tiles_mapping mapping, struct tile *group,
                  struct number outputs[OUTPUTS], const struct number inputs[INPUTS]);

#endif
