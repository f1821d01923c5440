/* Drives a command that prints one line a record: reads a batch, computes it, writes it. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include "records.h"
#include "settings.h"

#define MAX_OPERANDS 2

/* Where each operand is: of one record, or the first of a batch. */
typedef struct operands {
    uint8_t *at[MAX_OPERANDS];
} operands;

typedef struct job job;

/* A command with state of its own makes this the first member of a larger struct. */
struct job {
    const settings *set;
    size_t operand_sizes[MAX_OPERANDS];
    size_t result_size;
    size_t text_size; /* the room that `print` needs */
    size_t max_batch; /* in records; 0 for as many as suit the threads */
    bool patient;     /* whether a batch waits for a slow producer to fill it */

    /* Parses input->current. */
    fault (*read)(job *self, const record_reader *input, operands record);

    /* If not NULL, says whether the batch must end before another record is read. */
    bool (*is_full)(const job *self);

    /* One library call, which must be given `options`. */
    eccel_status (*compute)(const job *self, uint8_t *results, operands batch, size_t count,
                            const eccel_options *options);

    /* Explains a status with which `compute` refused a record. */
    fault (*blame)(const job *self, operands record, eccel_status status);

    /* If not NULL, reports a failure of `compute` as a whole. */
    outcome (*explain)(const job *self, eccel_status status);

    /* Prints a result, without a line end, and returns the text's end. */
    char *(*print)(const job *self, char *text, const uint8_t *result);
};

/* A job whose results are points, and that blames P. The operands, `read` and `compute` are for the
 * caller to fill in. */
job point_job(const settings *set);

/* Runs the job over the command's FILE. Memory is bounded, and is wiped after each batch. */
outcome stream(job *work);

#endif
