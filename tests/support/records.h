/* Runs any batch function on an array of records, and checks everything that it returns. */
#ifndef TESTS_SUPPORT_RECORDS_H
#define TESTS_SUPPORT_RECORDS_H

#include "support/curves.h"

/* Each variable-time function follows its constant-time twin. */
typedef enum operation {
    MUL,
    MUL_VARTIME,
    MUL_SAME,
    MUL_SAME_VARTIME,
    MUL_BASE,
    MUL_BASE_VARTIME,
    ADD,
    CONVERT,
    OPERATION_COUNT
} operation;

/* "mul", "mul_vartime" and so on: the function's name without "eccel_". */
const char *operation_name(operation which);

bool reads_points(operation which);

/* The arrays of one call. An operation ignores those that it has no use for. */
typedef struct arrays {
    uint8_t *results, *scalars, *p, *q;
} arrays;

eccel_status perform(operation which, const eccel_curve *curve, arrays data, size_t count,
                     const eccel_options *options);

/* Where the contract leaves the library a choice. */
typedef enum leeway { NO_LEEWAY, ANY_REFUSAL, ANY_RESULT } leeway;

/* The inputs of one record, and what must come of them. MUL_SAME reads the first record's k. */
typedef struct record {
    scalar k;
    point p, q;   /* in options.from */
    point result; /* in options.to */
    eccel_status status;
    leeway leeway;
} record;

/* Lays the inputs out as the library reads them. */
arrays pack(const test_curve *curve, const record *records, size_t count, eccel_options options);
void free_arrays(arrays data);

/* Checks the results, or their 0xff fill, and the statuses, first_bad and the return value. */
void check_arrays(operation which, const test_curve *curve, arrays data, const record *records,
                  size_t count, eccel_options options);

/* Packs and checks, on options.backend, or on every back end if that is ECCEL_BACKEND_AUTO. */
void check_records(operation which, const test_curve *curve, const record *records, size_t count,
                   eccel_options options);

/* ECCEL_OPTIONS_INIT, on one thread. */
eccel_options plain_options(void);

#endif
