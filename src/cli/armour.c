#include "armour.h"

#include <stdio.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static read_result give(armour *block, line *next) {
    *next = (line){block->text, NULL};
    block->length = 0;
    return READ_ONE;
}

read_result armour_next(armour *block, line_reader *lines, line *next, double deadline) {
    for (;;) {
        read_result got = lines_next(lines, next, deadline);
        if (block->length == 0) {
            block->first_line = lines->number;
        }
        if (got == READ_END && block->length > 0) {
            return give(block, next);
        }
        if (got != READ_ONE || next->flaw != NULL) {
            return got;
        }
        const char *text = next->text + strspn(next->text, " \t");
        if (block->length == 0 && !starts_with(text, "-----BEGIN ")) {
            return got;
        }
        char *end = block->text + block->length;
        snprintf(end, sizeof block->text - block->length, "%s\n", text);
        block->length += strlen(end);
        if (starts_with(text, "-----END ")) {
            return give(block, next);
        }
    }
}
