/* A line as a row of fields, and what can be wrong with one. */
#ifndef CLI_FIELDS_H
#define CLI_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

/* More than any record has: two points in PARI's Mod notation take 12. */
#define MAX_FIELDS 16

/* Part of a line. `text` is not terminated at `length`, which is never 0. */
typedef struct field {
    const char *text;
    size_t length;
    bool bracketed; /* stands alone between [ and ] */
} field;

typedef struct row {
    const char *line;
    size_t count;
    field fields[MAX_FIELDS];
} row;

/* Why a record is bad. Both texts outlive the record and never quote it, as it may hold a key. */
typedef struct fault {
    const char *field; /* the name of the field at fault, or NULL for the record as a whole */
    const char *cause; /* with the remedy; NULL if nothing is wrong */
} fault;

/* Splits at spaces, tabs, commas, semicolons, quotes and brackets. A colon is a field of its own.
 * Fields past MAX_FIELDS are dropped. */
void split_fields(row *split, const char *line);

/* Whether the field is this word, in any letter case. */
bool field_is(field text, const char *word);

/* Whether the row is one field in a table of several columns. */
bool is_lone_cell(const row *split);

#endif
