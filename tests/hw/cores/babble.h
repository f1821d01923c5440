/* Random kernels over a field of 31 bits, with answers that owe nothing to the compiler. */
#ifndef TESTS_HW_CORES_BABBLE_H
#define TESTS_HW_CORES_BABBLE_H

#include "rig.h"

/* Settings under which a core has room for any of them. */
#define BABBLE_ROOM "registers=64 constants=32 instructions=1024"

/* Loads one kernel after another, and checks each on a few batches. */
void check_random_kernels(rig *r, size_t kernels);

#endif
