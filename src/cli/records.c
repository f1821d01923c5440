#include "records.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

outcome records_open(record_reader *input, const char *path, uint64_t skip) {
    *input = (record_reader){.skip = skip};
    return lines_open(&input->lines, path);
}

void records_close(record_reader *input) {
    lines_close(&input->lines);
    explicit_bzero(&input->block, sizeof input->block);
}

static bool is_comment(const char *text) {
    while (isblank((unsigned char)*text)) {
        text++;
    }
    return *text == '#';
}

/* A spreadsheet's error in the first cell makes a comment of what was a record. */
static bool is_spreadsheet_error(const char *text) {
    static const char *const errors[] = {"#N/A", "#REF!", "#VALUE!", "#NUM!", "#NAME?", "#DIV/0!"};
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++) {
        if (strncmp(text, errors[i], strlen(errors[i])) == 0) {
            return true;
        }
    }
    return false;
}

static void notice(const record_reader *input, const char *what) {
    report(DONE, "%s:%" PRIu64 ": passing over %s", input->lines.name, input->lines.number, what);
}

/* Makes the line input->current, and tells whether it is a record. */
static bool take_row(record_reader *input, const char *text) {
    if (is_comment(text)) {
        if (is_spreadsheet_error(text)) {
            notice(input, "a spreadsheet error as a comment; this line gets no result");
        }
        return false;
    }
    split_fields(&input->current, text);
    if (input->current.count == 0) {
        return false;
    }
    bool header = !input->past_first_row && is_header(&input->current);
    input->past_first_row = true;
    if (header) {
        input->header_fields = input->current.count;
        for (size_t i = 0; i < input->header_fields; i++) {
            memcpy(input->header[i], input->current.fields[i].text,
                   input->current.fields[i].length);
        }
        notice(input, "a header");
    }
    return !header;
}

/* A byte that cannot be seen explains a bad record better than the parser can. */
static fault explain(fault found, const char *text) {
    for (; *text != '\0'; text++) {
        if (!isprint((unsigned char)*text) && *text != '\t' && *text != '\n') {
            return (fault){NULL, "a character that is not printable ASCII, such as a no-break "
                                 "space or a curly quote; remove or retype it"};
        }
    }
    return found;
}

read_result records_next(record_reader *input, record_parser *parse, void *context, double deadline,
                         verdict *result) {
    line next;
    read_result got;
    do {
        got = input->armoured ? armour_next(&input->block, &input->lines, &next, deadline)
                              : lines_next(&input->lines, &next, deadline);
    } while (got == READ_ONE && (input->lines.number <= input->skip ||
                                 (next.flaw == NULL && !take_row(input, next.text))));
    if (got != READ_ONE && got != READ_NOT_TEXT) {
        return got;
    }

    *result = (verdict){.line = input->armoured ? input->block.first_line : input->lines.number,
                        .fault.cause = next.flaw};
    if (next.flaw != NULL) {
        input->past_first_row = true;
        return got;
    }
    fault found = parse(context, input);
    if (found.cause == NULL) {
        input->past_good_record = true;
    } else {
        result->fault = explain(found, next.text);
        result->above_data = !input->past_good_record;
    }
    return READ_ONE;
}

bool records_are_wider(const record_reader *input) {
    char text[2048];
    row later;
    bool wider = input->header_fields > input->current.count;
    for (size_t offset = 0; !wider && lines_peek(&input->lines, &offset, text, sizeof text);) {
        split_fields(&later, text);
        wider = !is_comment(text) && later.count > input->current.count;
    }
    explicit_bzero(text, sizeof text);
    return wider;
}

bool records_name_elsewhere(const record_reader *input, const char *const *names, size_t column) {
    for (size_t i = 0; i < input->header_fields; i++) {
        for (const char *const *name = names; i != column && *name != NULL; name++) {
            if (strcasecmp(input->header[i], *name) == 0) {
                return true;
            }
        }
    }
    return false;
}

outcome records_report(const record_reader *input, const verdict *bad) {
    char hint[80] = "";
    if (bad->above_data) {
        snprintf(hint, sizeof hint, " (if the data starts below, pass --skip %" PRIu64 ")",
                 bad->line);
    }
    return report(BAD_INPUT, "%s:%" PRIu64 ": %s%s%s%s", input->lines.name, bad->line,
                  bad->fault.field != NULL ? bad->fault.field : "",
                  bad->fault.field != NULL ? ": " : "", bad->fault.cause, hint);
}
