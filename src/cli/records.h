/* The record reader that all commands share: lines, less those that hold no record. */
#ifndef CLI_RECORDS_H
#define CLI_RECORDS_H

#include "armour.h"
#include "header.h"

typedef struct record_reader {
    line_reader lines;
    uint64_t skip;
    size_t header_fields; /* 0 without a header */
    char header[MAX_FIELDS][LONGEST_NAME + 1];
    bool past_first_row;
    bool past_good_record;
    bool armoured; /* a PEM block is one record; for the caller to set */
    armour block;
    row current;
} record_reader;

/* How the reading of one record went. */
typedef struct verdict {
    uint64_t line;
    fault fault;
    bool above_data; /* no good record came before this bad one, so it may be a title */
} verdict;

/* Turns input->current into a command's operands. */
typedef fault record_parser(void *context, const record_reader *input);

/* Opens `path` as lines_open does. The first `skip` lines will be passed over. */
outcome records_open(record_reader *input, const char *path, uint64_t skip);

void records_close(record_reader *input);

/* Finds the next record and has it parsed. `result` is set for READ_ONE and READ_NOT_TEXT.
 * The deadline and failures are as for lines_next. */
read_result records_next(record_reader *input, record_parser *parse, void *context, double deadline,
                         verdict *result);

/* Whether the header, or a later record that has already arrived, has more fields than this one. */
bool records_are_wider(const record_reader *input);

/* Whether the header has one of these names, which end with NULL, in a column other than this. */
bool records_name_elsewhere(const record_reader *input, const char *const *names, size_t column);

/* Says what is wrong with a record, and where. Returns BAD_INPUT. */
outcome records_report(const record_reader *input, const verdict *bad);

#endif
