/* The instruction sets that the arithmetic can run on. Results never depend on the choice. */
#ifndef ECCEL_BACKEND_H
#define ECCEL_BACKEND_H

#include <eccel/api.h>

/* Consecutive numbers that never change. Later versions may add more. */
typedef enum eccel_backend {
    ECCEL_BACKEND_AUTO = 0,     /* the fastest that this processor runs */
    ECCEL_BACKEND_PORTABLE = 1, /* plain C, for any 64-bit target */
    ECCEL_BACKEND_AVX2 = 2,     /* x86-64 with AVX2 and PCLMULQDQ */
    ECCEL_BACKEND_AVX512 = 3,   /* x86-64 with AVX-512 F, DQ, BW, VL and IFMA, and VPCLMULQDQ */
} eccel_backend;

/* "auto", "portable", "avx2" or "avx512"; NULL past the last back end. */
ECCEL_API const char *eccel_backend_name(eccel_backend backend);

/* Whether this build, on this processor, runs the back end. */
ECCEL_API bool eccel_backend_available(eccel_backend backend);

/* The back end that ECCEL_BACKEND_AUTO stands for. */
ECCEL_API eccel_backend eccel_backend_default(void);

#endif
