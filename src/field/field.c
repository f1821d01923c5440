#include "field/field.h"

#include <stdlib.h>

void field_close(struct field *f) {
    free(f->constants);
    free(f->unity);
    free(f->quadratics);
}

block *constants_new(const struct field *f, size_t constants) {
    return aligned_alloc(ARENA_ALIGNMENT, block_need(f, constants * f->k->lanes));
}

void field_set_limbs(struct field *f, enum field_constant index, const uint64_t *row) {
    const pick picks[MAX_LANES] = {0};
    const struct points constant = {.x = constant_at(f, f->constants, index),
                                    .y = constant_at(f, f->constants, FIELD_ZERO)};
    f->k->gather(f, &constant, row, picks, f->k->lanes);
}

void constant_set(const struct field *f, block *constant, const mpz_t value) {
    uint64_t words[MAX_LANES * MAX_WORDS];
    for (size_t i = 0; i < f->k->lanes; i++)
        words_from_integer(words + i * f->k->words, f->k->words, value);
    f->k->load(f, constant, words, f->k->lanes);
}
