#include <eccel/point.h>

#include "commands.h"
#include "stream.h"

enum { LEFT, RIGHT };

static fault read_record(job *self, const record_reader *input, operands record) {
    return read_point_pair(&self->set->style, record.at[LEFT], record.at[RIGHT],
                           input->current.fields, input->current.count);
}

static eccel_status compute(const job *self, uint8_t *results, operands batch, size_t count,
                            const eccel_options *options) {
    return eccel_add(self->set->curve, results, batch.at[LEFT], batch.at[RIGHT], count, options);
}

static fault blame(const job *self, operands record, eccel_status status) {
    uint8_t unused[ECCEL_MAX_POINT_SIZE];
    eccel_options options = self->set->options;
    options.progress = NULL;
    eccel_status left = eccel_convert(self->set->curve, unused, record.at[LEFT], 1, &options);
    return (fault){left == ECCEL_OK ? "Q" : "P", point_refusal(status)};
}

static outcome add(const settings *set) {
    job work = point_job(set);
    work.operand_sizes[LEFT] = work.operand_sizes[RIGHT] = set->style.tagged_size;
    work.read = read_record;
    work.compute = compute;
    work.blame = blame;
    return stream(&work);
}

static outcome run(const arguments *given) {
    return with_settings(given, add);
}

const command add_command = {
    .name = "add",
    .synopsis = "-c CURVE [OPTIONS] [FILE]",
    .summary = "add pairs of points",
    .description = "Reads two points, P Q, from each line of FILE or standard input and prints\n"
                   "P+Q. Each is G or inf, or else both are encodings in hex or both are two\n"
                   "coordinates.",
    .example = "echo G G | eccel add -c p-256 --to xy",
    .options = RECORD_OPTIONS,
    .takes_operand = true,
    .run = run,
};
