/* Verifying signatures, with a verdict for each. Nothing here is secret, or takes constant time.
 *
 * eccel/options.h has the rules common to batch calls. An invalid signature is a bad record, so a
 * call returns ECCEL_OK only if all are valid, and one record never changes another's verdict. Its
 * status is ECCEL_BAD_SIGNATURE, or says what is wrong with the key. `valid` may be NULL. */
#ifndef ECCEL_VERIFY_H
#define ECCEL_VERIFY_H

#include <eccel/options.h>

/* Byte strings, one for each record, back to back. String i is data[offsets[i]] up to
 * data[offsets[i + 1]]; or, if `offsets` is NULL, each has `size` bytes. `data` may be NULL if all
 * are empty. */
typedef struct eccel_strings {
    const uint8_t *data;
    size_t size;
    const size_t *offsets;
} eccel_strings;

/* Bits of `rules`. With both forms, a signature is DER if it parses as such, and otherwise raw. */
enum {
    ECCEL_ECDSA_RAW = 1,   /* accept r and then s, each of eccel_scalar_size bytes */
    ECCEL_ECDSA_DER = 2,   /* accept strict DER */
    ECCEL_ECDSA_LOW_S = 4, /* refuse s > n/2, as libsecp256k1 does */
};

/* ECDSA, on a prime or binary curve whose n is an odd prime; any other gives
 * ECCEL_UNSUPPORTED_CURVE. The keys are in options->from, and must be finite. A digest has any
 * length, and is cut to the bits of n. `rules` must accept at least one form. */
ECCEL_API ECCEL_CHECKED eccel_status eccel_ecdsa_verify(
    const eccel_curve *curve, bool *valid, const uint8_t *keys, const eccel_strings *digests,
    const eccel_strings *signatures, unsigned rules, size_t count, const eccel_options *options);

/* The keys, in options->to, that made these ECDSA signatures, on secp256k1 alone. A signature is r
 * and s of 32 bytes each, and then v, big-endian in one byte or more: 0 or 1, 27 or 28, or 35 and
 * above as EIP-155 has it. `rules` is 0 or ECCEL_ECDSA_LOW_S. */
ECCEL_API ECCEL_CHECKED eccel_status eccel_ecdsa_recover(const eccel_curve *curve, uint8_t *keys,
                                                         const eccel_strings *digests,
                                                         const eccel_strings *signatures,
                                                         unsigned rules, size_t count,
                                                         const eccel_options *options);

#define ECCEL_SCHNORR_KEY_SIZE 32
#define ECCEL_SCHNORR_SIGNATURE_SIZE 64

/* BIP-340, on secp256k1 alone, with x-only keys and messages of any length. Many signatures are
 * checked as one sum with random weights, which passes a bad one with probability 2^-128. */
ECCEL_API ECCEL_CHECKED eccel_status eccel_schnorr_verify(const eccel_curve *curve, bool *valid,
                                                          const uint8_t *keys,
                                                          const eccel_strings *messages,
                                                          const uint8_t *signatures, size_t count,
                                                          const eccel_options *options);

#endif
