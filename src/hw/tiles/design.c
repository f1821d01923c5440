#include "hw/tiles/design.h"

#include "curve/batch.h"

/* The size of eccel_tiles_design in the first release. */
#define FIRST_DESIGN_SIZE (offsetof(eccel_tiles_design, reduction) + sizeof(eccel_tiles_reduction))

const char *eccel_tiles_mapping_name(eccel_tiles_mapping mapping) {
    static const char *const names[] = {"addition", "modular", "integer", "cascade"};
    return (size_t)mapping < COUNT_OF(names) ? names[mapping] : NULL;
}

const char *eccel_tiles_reduction_name(eccel_tiles_reduction reduction) {
    static const char *const names[] = {"barrett", "montgomery"};
    return (size_t)reduction < COUNT_OF(names) ? names[reduction] : NULL;
}

eccel_status tile_design_open(struct tile_design *design, const eccel_tiles_design *given) {
    eccel_tiles_design copy = {0};
    if ((given && !sized_copy(&copy, sizeof copy, given, given->size, FIRST_DESIGN_SIZE)) ||
        !eccel_tiles_mapping_name(copy.mapping) || !eccel_tiles_reduction_name(copy.reduction))
        return ECCEL_BAD_ARGUMENT;
    design->curve = eccel_curve_named("bls12-377");
    if (!design->curve)
        return ECCEL_OUT_OF_MEMORY;
    design->mapping = copy.mapping;
    design->modulus = modulus_make(design->curve->p, copy.reduction);
    return ECCEL_OK;
}
