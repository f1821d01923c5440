#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "commands.h"
#include "dlog_estimate.h"
#include "dlog_range.h"
#include "dlog_ranks.h"
#include "interrupt.h"
#include "progress.h"
#include "stream.h"

/* Walks this long are run for one target at a time, so that each answer is printed when found. */
#define LONG_WALK_STEPS 0x1p24

/* What the library's progress callback keeps up to date. */
typedef struct watch {
    eccel_dlog_solver *solver;
    double start;
    progress meter;
    uint64_t first_steps; /* of this batch */
    double share;
    size_t nones, likely_nones;
} watch;

typedef struct dlog_job {
    job base;
    range range;
    watch *watch;
} dlog_job;

static bool goes_on(void *context, uint64_t done, uint64_t total) {
    watch *w = context;
    if (w->solver != NULL && total > 0) {
        uint64_t steps = eccel_dlog_steps(w->solver) - w->first_steps;
        w->share = (double)done / (double)total;
        w->meter.head_start = (double)(done - steps) / (double)total;
        progress_update(&w->meter, steps, w->share);
    }
    return !interrupted();
}

static fault read_target(job *self, const record_reader *input, operands record) {
    fault found =
        read_point(&self->set->style, record.at[0], input->current.fields, input->current.count);
    if (found.field != NULL) { /* here P is the base */
        found.field = found.field[0] == 'x' ? "x of Q" : (found.field[0] == 'y' ? "y of Q" : "Q");
    }
    return found;
}

static fault blame(const job *self, operands record, eccel_status status) {
    (void)self, (void)record;
    return (fault){"Q", point_refusal(status)};
}

/* A result is the answer, and then the logarithm. */
static eccel_status compute(const job *self, uint8_t *results, operands batch, size_t count,
                            const eccel_options *options) {
    watch *w = ((const dlog_job *)self)->watch;
    size_t size = eccel_scalar_size(self->set->curve);
    uint8_t *answers = malloc(count * (1 + size));
    if (answers == NULL) {
        return ECCEL_OUT_OF_MEMORY;
    }
    w->meter = progress_start("steps");
    w->first_steps = eccel_dlog_steps(w->solver);
    eccel_status status =
        eccel_dlog_solve(w->solver, answers + count, answers, batch.at[0], count, options);
    for (size_t i = 0; i < count && (status == ECCEL_OK || eccel_status_is_bad_record(status));
         i++) {
        results[i * (1 + size)] = answers[i];
        memcpy(results + i * (1 + size) + 1, answers + count + i * size, size);
    }
    free(answers);
    return status;
}

static char *print(const job *self, char *text, const uint8_t *result) {
    const dlog_job *work = (const dlog_job *)self;
    if (result[0] == ECCEL_DLOG_FOUND) {
        return range_print(&work->range, self->set, text, result + 1);
    }
    work->watch->nones++;
    work->watch->likely_nones += result[0] == ECCEL_DLOG_LIKELY_NONE;
    return stpcpy(text, "none");
}

static outcome explain(const job *self, eccel_status status) {
    const watch *w = ((const dlog_job *)self)->watch;
    if (status == ECCEL_BAD_STATE || status == ECCEL_STATE_FAILED) {
        return report(status == ECCEL_BAD_STATE ? BAD_INPUT : UNFINISHED, "%s",
                      eccel_dlog_state_error(w->solver));
    }
    if (status == ECCEL_UNFACTORED) {
        return report(BAD_INPUT, "%s; give its primes as `factors` in the curve file",
                      eccel_status_text(status));
    }
    if (eccel_status_is_bad_record(status)) {
        return report(BAD_INPUT, "--base: %s", point_refusal(status));
    }
    if (status != ECCEL_CANCELLED) {
        return report_status(status);
    }
    double steps = w->solver != NULL ? (double)eccel_dlog_steps(w->solver) : 0;
    return report(
        UNFINISHED, "%s after %.3g steps, %.3g a second, at %.3g%% of the expected work; %s",
        interruption(), steps, steps / (now() - w->start), 100 * w->share,
        self->set->given->values[OPTION_STATE] != NULL ? "the same command goes on from here"
                                                       : "--state keeps such work");
}

static outcome solve(dlog_job *work) {
    const settings *set = work->base.set;
    eccel_dlog_cost cost = {.size = sizeof cost};
    eccel_status status = eccel_dlog_estimate(work->watch->solver, &cost, 1);
    if (status != ECCEL_OK) {
        return report_status(status);
    }
    if (set->given->values[OPTION_ESTIMATE] != NULL) {
        return print_estimate(set, &cost);
    }
    if (cost.steps > ldexp(1, ECCEL_DLOG_MAX_STEP_BITS)) {
        return report(BAD_INPUT,
                      "a logarithm would take about %.2g (2^%.1f) steps, and the limit is 2^%d; "
                      "narrow the search with --range",
                      cost.steps, log2(cost.steps), ECCEL_DLOG_MAX_STEP_BITS);
    }
    bool walks = (cost.methods & (ECCEL_DLOG_RHO | ECCEL_DLOG_KANGAROO)) != 0;
    work->base.max_batch = walks && cost.steps > LONG_WALK_STEPS ? 1 : 0;
    outcome result = stream(&work->base);
    if (work->watch->likely_nones > 0) {
        report(DONE,
               "kangaroos gave `none` for %zu of the targets, which is very likely but not "
               "certain; more --memory would make it so",
               work->watch->likely_nones);
    }
    return result == DONE && work->watch->nones > 0 ? DONE_NEGATIVE : result;
}

static outcome read_base(uint8_t *tagged, const settings *set) {
    row split;
    split_fields(&split, set->given->values[OPTION_BASE]);
    const char *cause = split.count == 0
                            ? "expected a point"
                            : read_point(&set->style, tagged, split.fields, split.count).cause;
    return cause != NULL ? report(BAD_INPUT, "--base: %s", cause) : DONE;
}

/* Reads a positive number, which may end in one of the letters, each 1024 times the one before. */
static outcome read_amount(double *amount, const char *text, const char *letters,
                           const char *refusal) {
    if (text == NULL) {
        return DONE;
    }
    char *end;
    *amount = strtod(text, &end);
    const char *letter = *end != '\0' ? strchr(letters, *end & ~0x20) : NULL;
    if (letter != NULL) {
        *amount = ldexp(*amount, 10 * (int)(letter - letters + 1));
        end += strspn(end + 1, "iBb") + 1;
    }
    return *end == '\0' && *amount > 0 && *amount < 0x1p63 ? DONE
                                                           : report(BAD_INPUT, "%s", refusal);
}

static outcome open_and_solve(dlog_job *work, eccel_dlog_options problem) {
    const settings *set = work->base.set;
    const char *const *values = set->given->values;
    uint8_t base[ECCEL_MAX_POINT_SIZE];
    uint64_t seed = 0;
    double memory = 0, seconds = 0;
    if ((values[OPTION_BASE] != NULL && read_base(base, set) != DONE) ||
        count_argument(&seed, set->given, OPTION_SEED, 0, UINT64_MAX) != DONE ||
        read_amount(&memory, values[OPTION_MEMORY], "KMGT",
                    "--memory: expected a size such as 4096, 64K, 512M or 2G") != DONE ||
        read_amount(&seconds, values[OPTION_MAX_SECONDS], "",
                    "--max-seconds: expected a positive number, such as 0.5 or 3600") != DONE) {
        return BAD_INPUT;
    }
    problem.base = values[OPTION_BASE] != NULL ? base : NULL;
    problem.first = work->range.first;
    problem.last = work->range.last;
    problem.memory = (uint64_t)ceil(memory);
    problem.seed = values[OPTION_SEED] != NULL ? &seed : NULL;
    problem.state = values[OPTION_STATE];
    interrupt_after(seconds);

    eccel_dlog_solver *solver;
    eccel_status status = eccel_dlog_open(&solver, set->curve, &problem, &set->options);
    work->watch->solver = solver;
    outcome result = status == ECCEL_OK ? solve(work) : explain(&work->base, status);
    interrupt_after(0);
    eccel_dlog_close(solver);
    return result;
}

static outcome lead(const settings *common, eccel_dlog_options link) {
    watch w = {.start = now()};
    settings set = *common;
    set.options.progress = goes_on;
    set.options.progress_context = &w;
    dlog_job work = {.base.set = &set, .watch = &w};
    outcome result = range_open(&work.range, &set);
    work.base.operand_sizes[0] = set.style.tagged_size;
    work.base.result_size = 1 + eccel_scalar_size(set.curve);
    work.base.text_size = work.range.text_size;
    work.base.read = read_target;
    work.base.compute = compute;
    work.base.blame = blame;
    work.base.explain = explain;
    work.base.print = print;
    if (result == DONE) {
        result = open_and_solve(&work, link);
    }
    range_close(&work.range);
    return result;
}

static outcome dlog(const settings *set) {
    return with_ranks(set, lead);
}

static outcome run(const arguments *given) {
    return with_settings(given, dlog);
}

const command dlog_command = {
    .name = "dlog",
    .synopsis = "-c CURVE [OPTIONS] [FILE]\n       eccel dlog merge OUT.db IN.db...",
    .summary = "find discrete logarithms",
    .description =
        "Reads a point Q from each line of FILE or standard input and prints the least\n"
        "k with k*P = Q, or `none`, which makes the exit status 1. P is G unless --base\n"
        "is given. Under mpirun, all ranks walk and rank 0 reads, prints and saves.",
    .example = "echo 0xc0ffee | eccel mul -c secp256k1 | eccel dlog -c secp256k1 --range "
               "0:0xffffffff",
    .options = (RECORD_OPTIONS & ~(TAKES(TO) | TAKES(UNCOMPRESSED))) | TAKES(BASE) | TAKES(RANGE) |
               TAKES(MEMORY) | TAKES(STATE) | TAKES(MAX_SECONDS) | TAKES(SEED) | TAKES(ESTIMATE),
    .takes_operand = true,
    .run = run,
};
