/* Standard output, with every failure noticed. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "report.h"

/* Writes all of `text`. It bypasses stdio, which would block again after an interrupt. */
outcome output_write(const char *text, size_t length);

/* Writes what stdio still holds, and reports any of its writes that failed. */
outcome output_flush(void);

#endif
