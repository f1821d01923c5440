/* The point encodings by the names that --from and --to take. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include <eccel/encoding.h>

#include "report.h"

typedef struct format {
    const char *name;
    eccel_encoding compressed; /* equals `uncompressed` if there is only one form */
    eccel_encoding uncompressed;
    bool coordinates; /* the text is two numbers, not the encoding in hex */
    bool armoured;    /* the text is a PEM public key */
} format;

/* The compressed form, if the curve has it. */
eccel_encoding shortest_encoding(const format *each, const eccel_curve *curve);

/* What is printed without --to, and how a point of one field is read without --from. */
const format *default_output_format(const eccel_curve *curve);
const format *default_input_format(const eccel_curve *curve);

/* Sets *chosen to the format that `option` names, if the curve has it. NULL changes nothing. */
outcome choose_format(const format **chosen, const char *option, const char *name,
                      const eccel_curve *curve);

#endif
