/* The back ends that run here, against the compiler's own detection, which knows only some vendors.
 *
 * usage: test_base_processor [BACKEND], where the back end must be the default one */
#include "support/testing.h"

#include "base/processor.h"

static void known_vendors_agree_with_the_compiler(void **state) {
    (void)state;
#ifdef __x86_64__
    if (!__builtin_cpu_is("intel") && !__builtin_cpu_is("amd"))
        skip();
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("pclmul");
    const bool vpclmulqdq = avx2 && __builtin_cpu_supports("vpclmulqdq");
    assert_int_equal(processor_has(PROCESSOR_AVX2), avx2);
    const bool fma = avx2 && __builtin_cpu_supports("fma");
    assert_int_equal(processor_has(PROCESSOR_FMA), fma);
    assert_int_equal(processor_has(PROCESSOR_FAST_FMA), fma && __builtin_cpu_is("amd"));
    assert_int_equal(processor_has(PROCESSOR_VPCLMULQDQ), vpclmulqdq);
    assert_int_equal(processor_has(PROCESSOR_AVX512),
                     vpclmulqdq && __builtin_cpu_supports("avx512ifma") &&
                         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
                         __builtin_cpu_supports("avx512vl"));
#else
    assert_int_equal(eccel_backend_default(), ECCEL_BACKEND_PORTABLE);
#endif
}

static void the_default_is_as_told(void **state) {
    if (!*state)
        skip();
    assert_string_equal(eccel_backend_name(eccel_backend_default()), *state);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_vendors_agree_with_the_compiler),
        cmocka_unit_test_prestate(the_default_is_as_told, argc > 1 ? argv[1] : NULL)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
