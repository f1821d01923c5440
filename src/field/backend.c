#include <eccel/backend.h>

#include "base/compiler.h"

const char *eccel_backend_name(eccel_backend backend) {
    static const char *const names[] = {"auto", "portable", "avx2", "avx512"};
    return (size_t)backend < COUNT_OF(names) ? names[backend] : NULL;
}

bool eccel_backend_available(eccel_backend backend) {
#ifdef __x86_64__
    __builtin_cpu_init();
    if (backend == ECCEL_BACKEND_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("pclmul");
    if (backend == ECCEL_BACKEND_AVX512)
        return __builtin_cpu_supports("avx512ifma") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("vpclmulqdq");
#endif
    return backend == ECCEL_BACKEND_AUTO || backend == ECCEL_BACKEND_PORTABLE;
}

eccel_backend eccel_backend_default(void) {
    if (eccel_backend_available(ECCEL_BACKEND_AVX512))
        return ECCEL_BACKEND_AVX512;
    return eccel_backend_available(ECCEL_BACKEND_AVX2) ? ECCEL_BACKEND_AVX2
                                                       : ECCEL_BACKEND_PORTABLE;
}
