/* What `verify` and `recover` share: fields of any length in hex, and answers that may be no. */
#ifndef CLI_SIGNED_H
#define CLI_SIGNED_H

#include <eccel/verify.h>

#include "stream.h"

/* The strings that a batch's records have in one of their fields. */
typedef struct column {
    uint8_t *data;
    size_t *offsets;
} column;

typedef struct signed_job {
    job base;
    unsigned rules; /* ECCEL_ECDSA_LOW_S, or 0 */
    struct signed_batch {
        column messages, signatures;
        size_t count;
        bool any_invalid; /* in any batch so far */
    } * batch;
} signed_job;

/* Drops any 0x, and makes "-" empty. Returns NULL, or why the field is not whole bytes of hex. */
const char *hex_bytes(field *text);

/* Adds the record's last two fields, a message or digest and a signature, to the batch, unless one
 * is at fault. */
fault add_signed(const signed_job *work, const record_reader *input, const char *message_name);

eccel_strings strings_of(const column *strings);

/* Ends a library call that had `options`. Each result ends in a byte that says whether the record
 * was valid, and no record counts as an error. */
eccel_status take_verdicts(const signed_job *work, eccel_status status, uint8_t *results,
                           const eccel_options *options);

/* Streams the job. DONE_NEGATIVE if that goes well, but some record was invalid. */
outcome stream_signed(signed_job *work);

#endif
