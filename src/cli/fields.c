#include "fields.h"

#include <string.h>

#define CELL_SEPARATORS "\t,;"
#define SEPARATORS CELL_SEPARATORS " \"'()[]{}"

void split_fields(row *split, const char *line) {
    split->line = line;
    split->count = 0;
    for (const char *text = line; *text != '\0' && split->count < MAX_FIELDS;) {
        size_t length = *text == ':' ? 1 : strcspn(text, SEPARATORS ":");
        if (length == 0) {
            text++;
            continue;
        }
        bool bracketed = text > line && text[-1] == '[' && text[length] == ']';
        split->fields[split->count++] = (field){text, length, bracketed};
        text += length;
    }
}

bool field_is(field text, const char *word) {
    return text.length == strlen(word) && strncasecmp(text.text, word, text.length) == 0;
}

bool is_lone_cell(const row *split) {
    return split->count == 1 && strpbrk(split->line, CELL_SEPARATORS) != NULL;
}
