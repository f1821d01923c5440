/* What both calls of eccel/tiles.h begin with. */
#ifndef ECCEL_HW_TILES_DESIGN_H
#define ECCEL_HW_TILES_DESIGN_H

#include "curve/curve.h"
#include "hw/tiles/addition.h"

struct tile_design {
    const eccel_curve *curve;
    eccel_tiles_mapping mapping;
    struct modulus modulus;
};

/* `given` may be NULL. There is nothing to free. */
eccel_status tile_design_open(struct tile_design *design, const eccel_tiles_design *given);

#endif
