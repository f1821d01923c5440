#include "base/processor.h"

#ifdef __x86_64__

#include <cpuid.h>
#include <stdatomic.h>

/* The registers that the operating system saves, as bits of XCR0. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

enum { DETECTED = 1 << 8 };

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

/* Not __builtin_cpu_supports, which in GCC finds nothing unless the vendor is Intel or AMD. */
static unsigned detect(void) {
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0, saved = 0;
    const bool amd = __get_cpuid(0, &eax, &ebx, &ecx, &edx) && ebx == signature_AMD_ebx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) ||
        !has_all(ecx, bit_OSXSAVE | bit_AVX | bit_PCLMUL))
        return 0;
    const unsigned fma = PROCESSOR_FMA | (amd ? PROCESSOR_FAST_FMA : 0);
    const unsigned avx2 = PROCESSOR_AVX2 | (has_all(ecx, bit_FMA) ? fma : 0);
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    if (!__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) || !has_all(saved, SAVES_YMM) ||
        !has_all(ebx, bit_AVX2))
        return 0;
    if (!has_all(ecx, bit_VPCLMULQDQ))
        return avx2;
    const bool avx512 =
        has_all(saved, SAVES_ZMM) && has_all(ebx, bit_AVX512F | bit_AVX512IFMA | bit_AVX512DQ |
                                                      bit_AVX512BW | (unsigned)bit_AVX512VL);
    return avx2 | PROCESSOR_VPCLMULQDQ | (avx512 ? PROCESSOR_AVX512 : 0);
}

/* CPUID takes microseconds in a virtual machine, so it is asked once. */
bool processor_has(enum processor_feature feature) {
    static atomic_uint features;
    if (!features)
        features = detect() | DETECTED;
    return features & feature;
}

#else

bool processor_has(enum processor_feature feature) {
    (void)feature;
    return false;
}

#endif
