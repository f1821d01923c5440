/* ECDSA. Verifying computes R = (e/s)G + (r/s)Q, and recovering computes Q = (e/r)(-G) + (s/r)R. */
#include "base/modular.h"
#include "verify/combination.h"
#include "verify/signature.h"

struct job {
    struct combiner combiner;
    struct modulus n;
    struct safegcd inverter;
    const eccel_strings *digests, *signatures;
    unsigned rules;
    const uint8_t *keys; /* to verify */
    bool *valid;
    uint8_t *recovered;
};

/* One record's scalars are u = first/divisor and v = second/divisor. */
struct quotients {
    uint64_t first[MAX_WORDS], second[MAX_WORDS], divisor[MAX_WORDS];
    uint64_t before[MAX_WORDS]; /* the product of the earlier divisors */
};

/* Montgomery's trick. The powers of R that the products leave in `before` and in `running` cancel,
 * and one more that is divided out before the inversion turns each inverse into R/divisor. */
static void divide(const struct job *job, uint8_t *u, uint8_t *v, struct quotients *q,
                   size_t count) {
    const struct modulus *n = &job->n;
    const size_t size = CEIL_DIV(n->bits, 8);
    uint64_t running[MAX_WORDS] = {1}, inverse[MAX_WORDS], quotient[MAX_WORDS];
    for (size_t i = 0; i < count; i++) {
        memcpy(q[i].before, running, sizeof running);
        modular_mul(n, running, running, q[i].divisor);
    }
    modular_divide_out(n, running, running);
    safegcd_invert(&job->inverter, running);
    for (size_t i = count; i-- > 0;) {
        modular_mul(n, inverse, running, q[i].before);
        modular_mul(n, running, running, q[i].divisor);
        modular_mul(n, quotient, q[i].first, inverse);
        words_to_bytes(u + i * size, size, quotient);
        modular_mul(n, quotient, q[i].second, inverse);
        words_to_bytes(v + i * size, size, quotient);
    }
}

/* p = u G + v p */
static void combine_quotients(const struct job *job, const struct chunk *chunk,
                              const struct points *p, struct quotients *q, struct arena arena) {
    const size_t size = chunk->count * CEIL_DIV(job->n.bits, 8);
    uint8_t *u = arena_take(&arena, size), *v = arena_take(&arena, size);
    for (size_t i = 0; i < chunk->count; i++)
        if (chunk->statuses[i] != ECCEL_OK)
            q[i] = (struct quotients){.divisor = {1}};
    divide(job, u, v, q, chunk->count);
    combine(&job->combiner, p, u, v, chunk->count, arena);
}

static void refuse_infinity(const struct chunk *chunk, const struct points *p) {
    for (size_t i = 0; i < chunk->count; i++)
        if (p->infinite[i] && chunk->statuses[i] == ECCEL_OK)
            chunk->statuses[i] = ECCEL_BAD_SIGNATURE;
}

static void verify_chunk(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct job *job = context;
    const struct group *g = chunk->batch->g;
    const struct points p = points_take(g, &arena, chunk->whole);
    struct quotients *q = arena_take(&arena, chunk->count * sizeof *q);
    chunk_decode(chunk, &p, job->keys, arena);
    refuse_infinity(chunk, &p);
    for (size_t i = 0; i < chunk->count; i++) {
        struct signature signature;
        if (chunk->statuses[i] != ECCEL_OK)
            continue;
        chunk->statuses[i] = (uint8_t)signature_read(
            g->curve, &signature, string_at(job->signatures, chunk->first + i), job->rules);
        digest_read(g->curve, q[i].first, string_at(job->digests, chunk->first + i));
        memcpy(q[i].second, signature.r, sizeof signature.r);
        memcpy(q[i].divisor, signature.s, sizeof signature.s);
    }
    combine_quotients(job, chunk, &p, q, arena);
    refuse_infinity(chunk, &p);

    uint64_t *xs = words_take(&g->field, &arena, chunk->whole);
    g->k->store(&g->field, xs, p.x, chunk->whole);
    for (size_t i = 0; i < chunk->count; i++) {
        uint64_t x[MAX_WORDS] = {0};
        memcpy(x, xs + i * g->k->words, g->k->words * sizeof *x);
        if (!words_less(x, job->n.value, MAX_WORDS))
            modular_reduce(&job->n, x, x, MAX_WORDS);
        if (chunk->statuses[i] == ECCEL_OK && memcmp(x, q[i].second, sizeof x) != 0)
            chunk->statuses[i] = ECCEL_BAD_SIGNATURE;
        if (job->valid)
            job->valid[chunk->first + i] = chunk->statuses[i] == ECCEL_OK;
    }
}

static void recover_chunk(const void *context, const struct chunk *chunk, struct arena arena) {
    const struct job *job = context;
    const struct group *g = chunk->batch->g;
    const size_t size = eccel_point_size(g->curve, ECCEL_SEC1_COMPRESSED);
    const struct points p = points_take(g, &arena, chunk->whole);
    struct quotients *q = arena_take(&arena, chunk->count * sizeof *q);
    uint8_t *nonces = arena_take(&arena, chunk->count * size);
    for (size_t i = 0; i < chunk->count; i++) {
        struct signature signature = {0};
        bool odd = false;
        chunk->statuses[i] = (uint8_t)signature_read_recoverable(
            g->curve, &signature, &odd, string_at(job->signatures, chunk->first + i), job->rules);
        nonces[i * size] = (uint8_t)(2 + odd);
        words_to_bytes(nonces + i * size + 1, size - 1, signature.r);

        /* Both signs change, so that e need not be reduced to be negated. */
        digest_read(g->curve, q[i].first, string_at(job->digests, chunk->first + i));
        words_sub_if(q[i].second, job->n.value, signature.s, UINT64_MAX, MAX_WORDS);
        words_sub_if(q[i].divisor, job->n.value, signature.r, UINT64_MAX, MAX_WORDS);
    }
    points_decode(g, &p, chunk->statuses, nonces, ECCEL_SEC1_COMPRESSED, true, chunk->count, arena);
    for (size_t i = 0; i < chunk->count; i++)
        if (chunk->statuses[i] != ECCEL_OK)
            chunk->statuses[i] = ECCEL_BAD_SIGNATURE;
    combine_quotients(job, chunk, &p, q, arena);
    refuse_infinity(chunk, &p);
    chunk_encode(chunk, job->recovered, &p, arena);
}

/* `keys` is the call's input or output. */
static eccel_status run(const eccel_curve *curve, struct job *job, chunk_function *function,
                        const uint8_t *keys, size_t count, const eccel_options *options) {
    struct batch b;
    const bool given =
        keys && strings_given(job->digests, count) && strings_given(job->signatures, count);
    const eccel_status status = batch_open(&b, curve, given, count, options);
    if (status != ECCEL_OK)
        return status;
    if (!curve->regular || curve->form == ECCEL_FORM_HUFF ||
        (function == recover_chunk && !curve_is_secp256k1(curve)))
        return ECCEL_UNSUPPORTED_CURVE;
    if (!combiner_open(&job->combiner, &b))
        return ECCEL_OUT_OF_MEMORY;
    job->n = modulus_of(curve->order, curve->order_bits);
    safegcd_setup(&job->inverter, job->n.value, job->n.bits);
    const size_t coding = points_coding_need(b.g, b.chunk),
                 combining = combine_need(&job->combiner);
    return batch_run(&b, function, job,
                     points_need(b.g, b.chunk) + array_need(b.chunk, sizeof(struct quotients)) +
                         3 * array_need(b.chunk, ECCEL_MAX_SCALAR_SIZE) + MAX(coding, combining),
                     false);
}

eccel_status eccel_ecdsa_verify(const eccel_curve *curve, bool *valid, const uint8_t *keys,
                                const eccel_strings *digests, const eccel_strings *signatures,
                                unsigned rules, size_t count, const eccel_options *options) {
    const unsigned forms = ECCEL_ECDSA_RAW | ECCEL_ECDSA_DER;
    if (!(rules & forms) || (rules & ~(forms | ECCEL_ECDSA_LOW_S)))
        return ECCEL_BAD_ARGUMENT;
    struct job job = {.digests = digests, .signatures = signatures, .rules = rules, .keys = keys};
    job.valid = valid;
    return run(curve, &job, verify_chunk, keys, count, options);
}

eccel_status eccel_ecdsa_recover(const eccel_curve *curve, uint8_t *keys,
                                 const eccel_strings *digests, const eccel_strings *signatures,
                                 unsigned rules, size_t count, const eccel_options *options) {
    if (rules & ~(unsigned)ECCEL_ECDSA_LOW_S)
        return ECCEL_BAD_ARGUMENT;
    struct job job = {.digests = digests, .signatures = signatures, .rules = rules};
    job.recovered = keys;
    return run(curve, &job, recover_chunk, keys, count, options);
}
