#include <string.h>
#include <strings.h>

#include "commands.h"
#include "hex.h"
#include "signed.h"

enum { KEY, SCHNORR_SIGNATURE };

/* Hex of any other size becomes 0xff bytes, which are no key and no signature. */
static void read_sized(uint8_t *bytes, size_t size, field text) {
    if (text.length == 2 * size) {
        hex_read(bytes, size, text.text, text.length);
    } else {
        memset(bytes, 0xff, size);
    }
}

static fault read_fields(const job *self, const record_reader *input, const char *message_name,
                         field *key) {
    if (input->current.count != 3) {
        return (fault){NULL, "a record is a key, a message and a signature, each in hex; write - "
                             "for an empty message"};
    }
    *key = input->current.fields[0];
    fault found = {"key", hex_bytes(key)};
    return found.cause != NULL ? found : add_signed((const signed_job *)self, input, message_name);
}

static fault read_ecdsa(job *self, const record_reader *input, operands record) {
    field key = {0};
    fault found = read_fields(self, input, "digest", &key);
    if (found.cause == NULL) {
        const eccel_curve *curve = self->set->curve;
        bool whole = key.length == 2 * eccel_point_size(curve, ECCEL_SEC1);
        record.at[KEY][0] = whole ? ECCEL_SEC1 : ECCEL_SEC1_COMPRESSED;
        read_sized(record.at[KEY] + 1, eccel_point_size(curve, record.at[KEY][0]), key);
    }
    return found;
}

static fault read_schnorr(job *self, const record_reader *input, operands record) {
    field key = {0};
    fault found = read_fields(self, input, "message", &key);
    if (found.cause == NULL) {
        field signature = input->current.fields[2];
        drop_hex_prefix(&signature);
        read_sized(record.at[KEY], ECCEL_SCHNORR_KEY_SIZE, key);
        read_sized(record.at[SCHNORR_SIGNATURE], ECCEL_SCHNORR_SIGNATURE_SIZE, signature);
    }
    return found;
}

static eccel_status compute_ecdsa(const job *self, uint8_t *results, operands batch, size_t count,
                                  const eccel_options *options) {
    const signed_job *work = (const signed_job *)self;
    eccel_strings digests = strings_of(&work->batch->messages);
    eccel_strings signatures = strings_of(&work->batch->signatures);
    eccel_status status =
        eccel_ecdsa_verify(self->set->curve, NULL, batch.at[KEY], &digests, &signatures,
                           work->rules | ECCEL_ECDSA_DER | ECCEL_ECDSA_RAW, count, options);
    return take_verdicts(work, status, results, options);
}

static eccel_status compute_schnorr(const job *self, uint8_t *results, operands batch, size_t count,
                                    const eccel_options *options) {
    const signed_job *work = (const signed_job *)self;
    eccel_strings messages = strings_of(&work->batch->messages);
    eccel_status status = eccel_schnorr_verify(self->set->curve, NULL, batch.at[KEY], &messages,
                                               batch.at[SCHNORR_SIGNATURE], count, options);
    return take_verdicts(work, status, results, options);
}

static char *print(const job *self, char *text, const uint8_t *result) {
    (void)self;
    return stpcpy(text, *result != 0 ? "valid" : "invalid");
}

static outcome verify(const settings *set) {
    const char *scheme = set->given->values[OPTION_SCHEME];
    signed_job work = {
        .base = {.set = set, .result_size = 1, .text_size = sizeof "invalid", .print = print}};
    if (scheme != NULL && strcasecmp(scheme, "ecdsa") == 0) {
        if (eccel_ecdsa_verify(set->curve, NULL, NULL, NULL, NULL, ECCEL_ECDSA_RAW, 0,
                               &set->options) == ECCEL_UNSUPPORTED_CURVE) {
            return report(BAD_INPUT, "ECDSA needs a Weierstrass curve whose n is an odd prime");
        }
        work.base.operand_sizes[KEY] = set->style.tagged_size;
        work.base.read = read_ecdsa;
        work.base.compute = compute_ecdsa;
        return stream_signed(&work);
    }
    if (scheme == NULL || strcasecmp(scheme, "schnorr") != 0) {
        return report(BAD_INPUT, "give --scheme ecdsa or --scheme schnorr");
    }
    if (set->given->values[OPTION_LOW_S] != NULL) {
        return report(BAD_INPUT, "--low-s is a rule of ECDSA; leave it out with --scheme schnorr");
    }
    if (eccel_schnorr_verify(set->curve, NULL, NULL, NULL, NULL, 0, &set->options) ==
        ECCEL_UNSUPPORTED_CURVE) {
        return report(BAD_INPUT, "BIP-340 is defined on secp256k1 alone; pass -c secp256k1");
    }
    work.base.operand_sizes[KEY] = ECCEL_SCHNORR_KEY_SIZE;
    work.base.operand_sizes[SCHNORR_SIGNATURE] = ECCEL_SCHNORR_SIGNATURE_SIZE;
    work.base.read = read_schnorr;
    work.base.compute = compute_schnorr;
    return stream_signed(&work);
}

static outcome run(const arguments *given) {
    return with_settings(given, verify);
}

const command verify_command = {
    .name = "verify",
    .synopsis = "-c CURVE --scheme ecdsa|schnorr [OPTIONS] [FILE]",
    .summary = "verify signatures",
    .description =
        "Reads a key, a message and a signature, in hex, from each line of FILE or\n"
        "standard input, and prints valid or invalid. For ecdsa they are a SEC1 key,\n"
        "the digest, and strict DER or r||s. For schnorr, which is BIP-340, they are an\n"
        "x-only key, the message (- if empty), and 64 bytes. The exit status is 1 if\n"
        "any is invalid.",
    .example = "eccel verify -c secp256k1 --scheme ecdsa --low-s signatures.csv",
    .options = ENGINE_OPTIONS | TAKES(SCHEME) | TAKES(LOW_S) | TAKES(HEX) | TAKES(SKIP) |
               TAKES(KEEP_GOING) | TAKES(TRUSTED),
    .takes_operand = true,
    .run = run,
};
