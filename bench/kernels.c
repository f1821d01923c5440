/* The fields' products on `avx2`, against their floor: the time that the processor needs just to
 * issue the instructions for each product of limbs, those of the reduction included. They are a
 * multiplication and an addition for integers, and two of each for doubles. The rest of a kernel's
 * time goes on carries, loads and waiting. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "field/prime/prime.h"
#include "group/setup.h"
#include "topics.h"

#ifdef __x86_64__

#include <immintrin.h>

enum { LANES = 4, SUMS = 12, ELEMENTS = 64, TURNS = 10000 };

static const struct kernel {
    const char *curve;
    unsigned in_reduction; /* products of integer limbs */
} kernels[] = {{"secp112r1", 0}, {"secp256k1", 10}, {"ed25519", 9},     {"p-256", 36},
               {"bn254", 90},    {"p-384", 56},     {"bls12-377", 182}, {"p-521", 19}};

/* Makes TURNS * ELEMENTS * SUMS multiplications and additions, of which none waits for another. */
__attribute__((target("avx2"))) static void multiply_and_add(void) {
    __m256i sums[SUMS] = {0}, factor = _mm256_set1_epi64x(3);
    for (size_t turn = 0; turn < (size_t)TURNS * ELEMENTS; turn++) {
        UNROLL
        for (size_t i = 0; i < SUMS; i++) {
            __asm__ volatile("" : "+x"(factor), "+x"(sums[i]));
            sums[i] = _mm256_add_epi64(sums[i], _mm256_mul_epu32(factor, factor));
        }
    }
}

__attribute__((target("avx2,fma"))) static void multiply_and_add_twice(void) {
    __m256d sums[SUMS] = {0}, factor = _mm256_set1_pd(3);
    for (size_t turn = 0; turn < (size_t)2 * TURNS * ELEMENTS; turn++) {
        UNROLL
        for (size_t i = 0; i < SUMS; i++) {
            __asm__ volatile("" : "+x"(factor), "+x"(sums[i]) : "x"(_mm256_add_pd(factor, factor)));
            sums[i] = _mm256_fmadd_pd(factor, factor, sums[i]);
        }
    }
}

static void report(const struct settings *chosen, const struct kernel *k, const char *name,
                   bool squaring) {
    const struct group *g = group_of(eccel_curve_named(k->curve), ECCEL_BACKEND_AVX2);
    const struct field *f = &g->field;
    block *a = constants_new(f, ELEMENTS / LANES), *b = constants_new(f, ELEMENTS / LANES);
    require(a && b, "out of memory");
    block_fill(f, a, g->generator.x, ELEMENTS);
    block_fill(f, b, g->generator.y, ELEMENTS);
    const bool floating = prime_arithmetic_of(f->ops)->floating;
    double kernel = INFINITY, product = INFINITY;
    for (unsigned round = 0; round < chosen->rounds; round++) {
        const double start = now(chosen);
        if (squaring)
            block_square(f, a, a, TURNS, ELEMENTS);
        for (size_t turn = 0; !squaring && turn < TURNS; turn++)
            block_mul(f, a, a, b, ELEMENTS);
        const double middle = now(chosen);
        (floating ? multiply_and_add_twice : multiply_and_add)();
        product = fmin(product, (now(chosen) - middle) / (SUMS * LANES));
        kernel = fmin(kernel, middle - start);
    }
    const size_t limbs = f->ops->limbs;
    const size_t products =
        (squaring ? limbs * (limbs + 1) / 2 : limbs * limbs) + (floating ? limbs : k->in_reduction);
    const double floor = (double)products * product, scale = 1e9 / (TURNS * ELEMENTS);
    printf("%-36s avx2     %5.2f ns, of which the floor for %3zu products is %5.2f: %.0f%%\n", name,
           scale * kernel, products, scale * floor, 100 * floor / kernel);
    free(a);
    free(b);
}

void bench_kernels(const struct settings *chosen) {
    for (size_t i = 0; i < 2 * LENGTH(kernels) && takes_part(chosen, ECCEL_BACKEND_AVX2); i++) {
        char name[64];
        snprintf(name, sizeof name, "kernel: %s field %s", kernels[i / 2].curve,
                 i % 2 ? "square" : "product");
        if (is_wanted(chosen, name))
            report(chosen, kernels + i / 2, name, i % 2);
    }
}

#else

void bench_kernels(const struct settings *chosen) {
    (void)chosen;
}

#endif
