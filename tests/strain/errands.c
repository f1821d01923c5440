#include "errands.h"

#include <secp256k1_schnorrsig.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "dlog/curves.h"
#include "support/curves.h"

static eccel_status mul(desk *d) {
    return eccel_mul(d->curve, d->output, d->scalars, d->points, d->count, &d->options);
}

static eccel_status mul_base(desk *d) {
    return eccel_mul_base(d->curve, d->output, d->scalars, d->count, &d->options);
}

static eccel_status mul_base_vartime(desk *d) {
    return eccel_mul_base_vartime(d->curve, d->output, d->scalars, d->count, &d->options);
}

static eccel_status add(desk *d) {
    return eccel_add(d->curve, d->output, d->points, d->points, d->count, &d->options);
}

static eccel_status map(desk *d) {
    return eccel_map(d->curve, d->curve, d->output, d->points, d->count, &d->options);
}

static eccel_status pem(desk *d) {
    char text[ECCEL_MAX_PEM_SIZE];
    eccel_status status = eccel_pem_write(d->curve, text, d->points);
    return status == ECCEL_OK ? eccel_pem_read(d->curve, d->output, text, strlen(text)) : status;
}

static eccel_status msm(desk *d) {
    return eccel_msm_vartime(d->curve, d->output, d->scalars, d->points, d->count, &d->options);
}

static eccel_status msm_on_bases(desk *d) {
    eccel_bases *bases;
    eccel_status status =
        eccel_bases_new(d->curve, &bases, d->points, d->count, SIZE_MAX, &d->options);
    if (status == ECCEL_OK) {
        status = eccel_bases_msm_vartime(bases, d->output, d->scalars, d->count, &d->options);
    }
    eccel_bases_free(bases);
    return status;
}

/* With 1 as both the key and the nonce, the digest 0 has the signature (x, x), for G's x. */
static eccel_strings ecdsa_signatures(desk *d, size_t size) {
    memset(d->scalars, 0, d->count * size);
    for (size_t i = 0; i < d->count; i++) {
        memcpy(d->scalars + i * size, d->points + 1, 32);
        memcpy(d->scalars + i * size + 32, d->points + 1, 32);
    }
    return (eccel_strings){d->scalars, size, NULL};
}

static eccel_status verify(desk *d) {
    const eccel_strings digests = {0}, signatures = ecdsa_signatures(d, 64);
    return eccel_ecdsa_verify(d->curve, (bool *)d->output, d->points, &digests, &signatures,
                              ECCEL_ECDSA_RAW, d->count, &d->options);
}

static eccel_status recover(desk *d) {
    const eccel_strings digests = {0}, signatures = ecdsa_signatures(d, 65);
    return eccel_ecdsa_recover(d->curve, d->output, &digests, &signatures, 0, d->count,
                               &d->options);
}

/* The key is 1 again, and the message is empty. */
static eccel_status schnorr(desk *d) {
    secp256k1_context *context = secp256k1_context_create(SECP256K1_CONTEXT_NONE);
    secp256k1_keypair pair;
    bool made = secp256k1_keypair_create(context, &pair, (uint8_t[32]){[31] = 1}) &&
                secp256k1_schnorrsig_sign_custom(context, d->scalars, NULL, 0, &pair, NULL);
    secp256k1_context_destroy(context);
    for (size_t i = 0; i < d->count; i++) {
        memcpy(d->points + 32 * i, eccel_curve_generator(d->curve) + 1, 32);
        memmove(d->scalars + 64 * i, d->scalars, 64);
    }
    return made ? eccel_schnorr_verify(d->curve, (bool *)d->output, d->points, &(eccel_strings){0},
                                       d->scalars, d->count, &d->options)
                : ECCEL_BAD_ARGUMENT;
}

static eccel_status solve(desk *d, eccel_dlog_options problem) {
    problem.size = sizeof problem;
    problem.seed = &(uint64_t){1};
    eccel_status status =
        eccel_mul_vartime(d->curve, d->points, d->scalars, d->points, d->count, &d->options);
    return status == ECCEL_OK ? eccel_dlog(d->curve, d->output + d->count, d->output, d->points,
                                           d->count, &problem, &d->options)
                              : status;
}

static eccel_status by_table(desk *d) {
    return solve(d, (eccel_dlog_options){0});
}

static eccel_status by_walks(desk *d) {
    return solve(d, (eccel_dlog_options){.memory = 1});
}

static eccel_status save_and_merge(desk *d) {
    char saved[] = "saved-XXXXXX", merged[] = "merged-XXXXXX";
    size_t solved;
    close(mkstemp(saved));
    close(mkstemp(merged));
    eccel_status status = solve(d, (eccel_dlog_options){.memory = 1, .state = saved});
    if (status == ECCEL_OK) {
        status = eccel_dlog_merge(merged, &solved, &(const char *){saved}, 1, NULL, &d->options);
    }
    unlink(saved);
    unlink(merged);
    return status;
}

const errand errands[] = {
    {"mul", PRIME_32, 64, mul},
    {"ladder", BINARY_31, 64, mul},
    {"mul_base", PRIME_32, 300, mul_base},
    {"mul_base_vartime", PRIME_32, MAX_RECORDS, mul_base_vartime},
    {"add", PRIME_32, MAX_RECORDS, add},
    {"map", BINARY_31, 1, map},
    {"pem", "P-192", 1, pem},
    {"msm", PRIME_32, MAX_RECORDS, msm},
    {"bases", PRIME_32, 300, msm_on_bases},
    {"verify", "secp256k1", 32, verify},
    {"recover", "secp256k1", 1, recover},
    {"schnorr", "secp256k1", 384, schnorr},
    {"baby steps", PRIME_20, 300, by_table},
    {"Pohlig-Hellman", SMOOTH, 1, by_table},
    {"rho", PRIME_36, 1, by_walks},
    {"state", PRIME_20, 1, save_and_merge},
    {0},
};

eccel_status fresh_curve(eccel_curve **curve, const errand *e) {
    const eccel_curve *named = eccel_curve_named(e->curve);
    const char *text = named != NULL ? curve_text(named) : e->curve;
    return eccel_curve_parse(curve, text, strlen(text), NULL);
}

static eccel_status run_on(unsigned threads, const errand *e, const eccel_curve *curve, desk *d) {
    size_t size = eccel_point_size(curve, ECCEL_SEC1);
    d->curve = curve;
    d->count = e->count;
    d->options = (eccel_options){sizeof d->options, .threads = threads};
    memset(d->output, 0, sizeof d->output);
    for (size_t i = 0; i < d->count * eccel_scalar_size(curve); i++) {
        d->scalars[i] = (uint8_t)((i + 1) * (i + 1) * 0x9e3779b9 >> 24);
    }
    for (size_t i = 0; i < d->count; i++) {
        memcpy(d->points + i * size, eccel_curve_generator(curve), size);
    }
    return e->run(d);
}

eccel_status run_errand(const errand *e, const eccel_curve *curve, desk *d) {
    return run_on(2, e, curve, d);
}

desk *calm_run(const errand *e) {
    desk *d = allocate(1, sizeof *d);
    eccel_curve *curve;
    assert_int_equal(fresh_curve(&curve, e), ECCEL_OK);
    assert_int_equal(run_on(1, e, curve, d), ECCEL_OK);
    eccel_curve_free(curve);
    return d;
}
