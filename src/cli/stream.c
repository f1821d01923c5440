#include "stream.h"

#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "output.h"
#include "progress.h"

#define RECORDS_PER_THREAD 8192
#define MAX_BATCH_BYTES ((size_t)24 << 20)

/* How long a record waits for a slow producer to fill its batch. */
#define PATIENCE_SECONDS 0.03

#define ERROR_LINE "error"

/* Every record has a verdict. Only those that parsed have operands, a status and a result. */
typedef struct batch {
    job *work;
    bool keep_going;
    size_t capacity, count, parsed;
    verdict *verdicts;
    eccel_status *statuses;
    operands operands;
    uint8_t *results;
    char *text;
} batch;

static fault blame_point(const job *self, operands record, eccel_status status) {
    (void)self, (void)record;
    return (fault){status == ECCEL_NO_RESULT ? "k*P" : "P", point_refusal(status)};
}

static char *print_result_point(const job *self, char *text, const uint8_t *result) {
    return print_point(&self->set->style, text, result);
}

job point_job(const settings *set) {
    return (job){.set = set,
                 .result_size = set->style.result_size,
                 .text_size = set->style.text_size,
                 .blame = blame_point,
                 .print = print_result_point};
}

/* All arrays share the allocation at `verdicts`, the most strictly aligned first. */
static bool allocate(batch *b) {
    const job *work = b->work;
    size_t line_size = work->text_size + sizeof ERROR_LINE;
    size_t record_size = sizeof(verdict) + sizeof(eccel_status) + work->result_size + line_size;
    for (size_t i = 0; i < MAX_OPERANDS; i++) {
        record_size += work->operand_sizes[i];
    }
    size_t threads = work->set->options.threads;
    size_t most = work->max_batch != 0 ? work->max_batch : MAX_BATCH_BYTES / record_size;
    b->capacity = threads * RECORDS_PER_THREAD < most ? threads * RECORDS_PER_THREAD : most;
    b->verdicts = calloc(b->capacity, record_size);
    if (b->verdicts == NULL) {
        return false;
    }
    b->statuses = (eccel_status *)(b->verdicts + b->capacity);
    b->results = (uint8_t *)(b->statuses + b->capacity);
    uint8_t *next = b->results + b->capacity * work->result_size;
    for (size_t i = 0; i < MAX_OPERANDS; i++) {
        b->operands.at[i] = next;
        next += b->capacity * work->operand_sizes[i];
    }
    b->text = (char *)next;
    return true;
}

/* A record that failed to parse may have left part of itself after the parsed ones. */
static void wipe(batch *b) {
    for (size_t i = 0; i < MAX_OPERANDS; i++) {
        explicit_bzero(b->operands.at[i], b->count * b->work->operand_sizes[i]);
    }
    explicit_bzero(b->results, b->parsed * b->work->result_size);
}

static operands operands_of(const batch *b, size_t index) {
    operands record;
    for (size_t i = 0; i < MAX_OPERANDS; i++) {
        record.at[i] = b->operands.at[i] + index * b->work->operand_sizes[i];
    }
    return record;
}

static fault parse_record(void *context, const record_reader *input) {
    batch *b = context;
    return b->work->read(b->work, input, operands_of(b, b->parsed));
}

/* Reads until the batch is full, the input pauses or ends, or a bad record stops the work. */
static read_result fill(batch *b, record_reader *input) {
    double deadline = NO_DEADLINE;
    b->count = b->parsed = 0;
    while (b->count < b->capacity && (b->work->is_full == NULL || !b->work->is_full(b->work))) {
        verdict *next = &b->verdicts[b->count];
        read_result got = records_next(input, parse_record, b, deadline, next);
        if (got != READ_ONE) {
            b->count += got == READ_NOT_TEXT;
            return got;
        }
        if (b->count++ == 0 && !b->work->patient) {
            deadline = now() + PATIENCE_SECONDS;
        }
        if (next->fault.cause == NULL) {
            b->parsed++;
        } else if (!b->keep_going) {
            break;
        }
    }
    return READ_ONE;
}

static outcome compute(batch *b) {
    const job *work = b->work;
    eccel_options options = work->set->options;
    options.statuses = b->statuses;
    eccel_status status = b->parsed == 0
                              ? ECCEL_OK
                              : work->compute(work, b->results, b->operands, b->parsed, &options);
    if (status == ECCEL_OK || eccel_status_is_bad_record(status)) {
        return DONE;
    }
    return work->explain != NULL ? work->explain(work, status) : report_status(status);
}

/* Prints a line for each record, and adds the library's refusals to the verdicts. Without
 * --keep-going, a bad record gets no line and becomes the last. Returns the text's length. */
static size_t print(batch *b, size_t *count) {
    const job *work = b->work;
    char *end = b->text;
    for (size_t i = 0, parsed = 0; i < *count; i++) {
        fault *found = &b->verdicts[i].fault;
        if (found->cause == NULL) {
            if (b->statuses[parsed] == ECCEL_OK) {
                end = work->print(work, end, b->results + parsed * work->result_size);
            } else {
                *found = work->blame(work, operands_of(b, parsed), b->statuses[parsed]);
            }
            parsed++;
        }
        if (found->cause != NULL) {
            if (!b->keep_going) {
                *count = i + 1;
                break;
            }
            end = stpcpy(end, ERROR_LINE);
        }
        *end++ = '\n';
    }
    return (size_t)(end - b->text);
}

/* Writes the results, then the messages. */
static outcome deliver(batch *b, const record_reader *input) {
    size_t count = b->count;
    size_t length = print(b, &count);
    outcome result = output_write(b->text, length);
    explicit_bzero(b->text, length);
    for (size_t i = 0; i < count && result != UNFINISHED; i++) {
        if (b->verdicts[i].fault.cause != NULL) {
            result = records_report(input, &b->verdicts[i]);
        }
    }
    return result;
}

static outcome run_batches(batch *b, record_reader *input) {
    progress meter = progress_start("records");
    outcome worst = DONE;
    for (uint64_t done = 0;;) {
        read_result got = fill(b, input);
        outcome result = compute(b);
        bool computed = result == DONE;
        if (computed) {
            result = deliver(b, input);
        }
        wipe(b);
        if (!computed || result == UNFINISHED || (result == BAD_INPUT && !b->keep_going)) {
            return result;
        }
        worst = result > worst ? result : worst;
        if (got != READ_ONE && got != READ_PAUSED) {
            return got == READ_FAILED ? lines_report_failure(&input->lines) : worst;
        }
        done += b->count;
        progress_update(&meter, done, lines_share(&input->lines));
    }
}

outcome stream(job *work) {
    const arguments *given = work->set->given;
    record_reader input;
    outcome result = records_open(&input, given->operand, work->set->skip);
    if (result != DONE) {
        return result;
    }
    input.armoured = work->set->style.from->armoured;
    batch b = {.work = work, .keep_going = given->values[OPTION_KEEP_GOING] != NULL};
    result = allocate(&b) ? run_batches(&b, &input) : report_status(ECCEL_OUT_OF_MEMORY);
    progress_erase();
    free(b.verdicts);
    records_close(&input);
    return result;
}
