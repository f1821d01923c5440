#include "group/backend.h"

#include "base/processor.h"

/* The build lists the instances from the fastest to the slowest: those for one field first, and
 * then the others by size. */
#define INSTANCE(name, backend, needs) extern const struct group_ops name;
#include "instances.inc"
#undef INSTANCE

static const struct instance {
    const struct group_ops *ops;
    eccel_backend backend;
    enum processor_feature needs; /* beyond what the back end promises, or 0 */
} instances[] = {
#define INSTANCE(name, backend, needs) {&(name), backend, needs},
#include "instances.inc"
#undef INSTANCE
};

/* Whether it comes after all the others on this processor, whatever its place in the list. */
static bool is_slow(const struct instance *i) {
    return i->needs == PROCESSOR_FMA && !processor_has(PROCESSOR_FAST_FMA);
}

const struct group_ops *backend_ops(eccel_backend backend, enum field_kind kind,
                                    const mpz_t modulus, size_t rank) {
    for (int slow = false; slow <= true; slow++) {
        for (const struct instance *i = instances; i < instances + COUNT_OF(instances); i++) {
            const struct field_ops *field = i->ops->field;
            if (i->backend == backend && field->kind == kind && is_slow(i) == slow &&
                (!i->needs || processor_has(i->needs)) && field->serves(field, modulus) &&
                rank-- == 0)
                return i->ops;
        }
    }
    return NULL;
}

const char *eccel_backend_name(eccel_backend backend) {
    static const char *const names[] = {"auto", "portable", "avx2", "avx512"};
    return (size_t)backend < COUNT_OF(names) ? names[backend] : NULL;
}

bool eccel_backend_available(eccel_backend backend) {
    if (backend == ECCEL_BACKEND_AVX2)
        return processor_has(PROCESSOR_AVX2);
    if (backend == ECCEL_BACKEND_AVX512)
        return processor_has(PROCESSOR_AVX512);
    return backend == ECCEL_BACKEND_AUTO || backend == ECCEL_BACKEND_PORTABLE;
}

eccel_backend eccel_backend_default(void) {
    if (eccel_backend_available(ECCEL_BACKEND_AVX512))
        return ECCEL_BACKEND_AVX512;
    return eccel_backend_available(ECCEL_BACKEND_AVX2) ? ECCEL_BACKEND_AVX2
                                                       : ECCEL_BACKEND_PORTABLE;
}
