#include "pairs.h"

#include <eccel/point.h>

static fault read_record(job *self, const record_reader *input, operands record) {
    return read_point_pair(&self->set->style, record.at[LEFT], record.at[RIGHT],
                           input->current.fields, input->current.count);
}

static fault blame(const job *self, operands record, eccel_status status) {
    if (status == ECCEL_NO_RESULT) {
        return (fault){"P+Q", point_refusal(status)};
    }
    uint8_t unused[ECCEL_MAX_POINT_SIZE];
    eccel_options options = self->set->options;
    options.progress = NULL;
    eccel_status left = eccel_convert(self->set->curve, unused, record.at[LEFT], 1, &options);
    return (fault){left == ECCEL_OK ? "Q" : "P", point_refusal(status)};
}

job pair_job(const settings *set) {
    job work = point_job(set);
    work.operand_sizes[LEFT] = work.operand_sizes[RIGHT] = set->style.tagged_size;
    work.read = read_record;
    work.blame = blame;
    return work;
}
