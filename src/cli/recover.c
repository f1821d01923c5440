#include <string.h>

#include "commands.h"
#include "signed.h"

static fault read_record(job *self, const record_reader *input, operands record) {
    (void)record;
    if (input->current.count != 2) {
        return (fault){NULL, "a record is a digest and then r, s and v as one field, each in hex"};
    }
    return add_signed((const signed_job *)self, input, "digest");
}

/* The keys come back to back, and are then spread out to make room for their verdicts. */
static eccel_status compute(const job *self, uint8_t *results, operands batch, size_t count,
                            const eccel_options *options) {
    (void)batch;
    const signed_job *work = (const signed_job *)self;
    const size_t size = self->set->style.result_size;
    eccel_strings digests = strings_of(&work->batch->messages);
    eccel_strings signatures = strings_of(&work->batch->signatures);
    eccel_status status = eccel_ecdsa_recover(self->set->curve, results, &digests, &signatures,
                                              work->rules, count, options);
    while (count-- > 0) {
        memmove(results + count * self->result_size, results + count * size, size);
    }
    return take_verdicts(work, status, results, options);
}

static char *print(const job *self, char *text, const uint8_t *result) {
    return result[self->result_size - 1] != 0 ? print_point(&self->set->style, text, result)
                                              : stpcpy(text, "invalid");
}

static outcome recover(const settings *set) {
    if (eccel_ecdsa_recover(set->curve, NULL, NULL, NULL, 0, 0, &set->options) ==
        ECCEL_UNSUPPORTED_CURVE) {
        return report(BAD_INPUT, "keys are recovered on secp256k1 alone; pass -c secp256k1");
    }
    signed_job work = {.base = point_job(set)};
    work.base.result_size++;
    work.base.read = read_record;
    work.base.compute = compute;
    work.base.print = print;
    return stream_signed(&work);
}

static outcome run(const arguments *given) {
    return with_settings(given, recover);
}

const command recover_command = {
    .name = "recover",
    .synopsis = "-c secp256k1 [OPTIONS] [FILE]",
    .summary = "recover the public keys of ECDSA signatures",
    .description =
        "Reads a digest and r||s||v, in hex, from each line of FILE or standard input,\n"
        "and prints the signer's key, or invalid. v is 0 or 1, 27 or 28, or in EIP-155's\n"
        "form, in as many bytes as it needs. The exit status is 1 if any is invalid.\n"
        "The input is hex even with --decimal, which only affects --to xy.",
    .example = "eccel recover -c secp256k1 --uncompressed transactions.csv",
    .options = (RECORD_OPTIONS & ~TAKES(FROM)) | TAKES(LOW_S),
    .takes_operand = true,
    .run = run,
};
