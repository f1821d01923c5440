/* Template: all the kernels that prime and binary fields share, and their entries in a table. */

#include "field/block.inc"
#include "field/rows.inc"
#include "field/walk.inc"

#include "field/affine.inc"

#define COMMON_KERNELS                                                                             \
    .lanes = LANES, .limbs = LIMBS, .limb_bits = LIMB_BITS, .vector_size = sizeof(fe),             \
    .words = WORDS, .row_words = ROW_WORDS, .load = k_load, .store = k_store, .fill = k_fill,      \
    .select = k_select, .is_zero = k_is_zero, .add = k_add, .sub = k_sub, .mul = k_mul,            \
    .scale = k_scale, .square = k_square, .invert = k_invert, .scatter = k_scatter,                \
    .gather = k_gather, .scan = k_scan, .choose = k_choose, .add_any = k_add_any,                  \
    .add_distinct = k_add_distinct, .add_rows = k_add_rows, .add_any_rows = k_add_any_rows,        \
    .double_finite = k_double_finite, .low_words = k_low_words
