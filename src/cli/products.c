#include "products.h"

fault read_k(const settings *set, uint8_t *scalar, field text) {
    return (fault){"k", read_scalar(scalar, text, set->style.radix, set->curve)};
}

/* The first record of which any part reads decides the layout. If it is one cell of a wider table,
 * it is the one that has lost something. */
static layout decide_layout(const record_reader *input, fault k, fault p) {
    if (input->current.count > 1) {
        return k.cause == NULL || p.cause == NULL ? K_AND_P : UNDECIDED;
    }
    if (k.cause != NULL) {
        return UNDECIDED;
    }
    return is_lone_cell(&input->current) && records_are_wider(input) ? K_AND_P : K_ALONE;
}

static fault read_record(job *self, const record_reader *input, operands record) {
    product_job *work = (product_job *)self;
    const row *current = &input->current;
    bool has_point = current->count > 1;
    fault k = read_k(self->set, record.at[SCALAR], current->fields[0]);
    fault p = {0};
    if (has_point) {
        p = read_point(&self->set->style, record.at[POINT], current->fields + 1,
                       current->count - 1);
    }
    if (work->layout == UNDECIDED) {
        work->layout = decide_layout(input, k, p);
    }
    if (k.cause != NULL) {
        return k;
    }
    if (work->layout == K_AND_P && !has_point) {
        return (fault){NULL, "one field, where the other rows have k and P; fill in the lost cell, "
                             "or write G for the generator"};
    }
    if (work->layout == K_ALONE && has_point) {
        return (fault){NULL, "several fields, where the records above have k alone; if they lost "
                             "their points, their results are not what you want"};
    }
    return p;
}

product_job product_job_for(const settings *set) {
    product_job work = {.base = point_job(set)};
    work.base.operand_sizes[SCALAR] = eccel_scalar_size(set->curve);
    work.base.operand_sizes[POINT] = set->style.tagged_size;
    work.base.read = read_record;
    return work;
}
