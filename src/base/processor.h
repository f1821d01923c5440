/* What this processor can run, and its operating system allows. */
#ifndef ECCEL_BASE_PROCESSOR_H
#define ECCEL_BASE_PROCESSOR_H

#include <stdbool.h>

enum processor_feature {
    PROCESSOR_AVX2 = 1,       /* with PCLMULQDQ */
    PROCESSOR_VPCLMULQDQ = 2, /* with AVX2 */
    PROCESSOR_AVX512 = 4,     /* F, IFMA, DQ, BW and VL, with both of the above */
    PROCESSOR_FMA = 8,        /* with AVX2 */

    /* FMA on AMD's processors, whose adders work beside their multipliers. On most of Intel's they
     * share two ports, where integers have three. */
    PROCESSOR_FAST_FMA = 16,
};

bool processor_has(enum processor_feature feature);

#endif
