/* A file that an option names, such as a report or a plot. It is opened before the work, so that a
 * bad path costs no time, and what it held is replaced only once there is something to write. */
#ifndef CLI_SIDE_FILE_H
#define CLI_SIDE_FILE_H

#include <jansson.h>
#include <stdio.h>

#include "arguments.h"

typedef struct side_file {
    const char *path;
    FILE *stream; /* NULL if the option is absent */
    bool is_new, begun;
    int error;
} side_file;

/* Refuses a file to be written that is also standard input, or that another argument names. */
outcome spare_other_files(const arguments *given);

/* `path` may be NULL. side_file_close is safe after a failure too. */
outcome side_file_open(side_file *file, const char *path);

/* Empties the file and returns its stream, or NULL if there is none. */
FILE *side_file_begin(side_file *file);

/* Writes `root` as the whole of the file, if there is one, and releases it. A NULL root counts as
 * a lack of memory, which is what it means from json_pack. */
outcome side_file_json(side_file *file, json_t *root);

/* Returns `result`, or UNFINISHED if a write failed. A new file that was never begun is removed. */
outcome side_file_close(side_file *file, outcome result);

#endif
