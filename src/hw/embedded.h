/* The files of rtl/ and kernels/, which the library carries so that it needs none at run time. */
#ifndef ECCEL_HW_EMBEDDED_H
#define ECCEL_HW_EMBEDDED_H

#include <stddef.h>

struct embedded {
    const char *path; /* in the source tree; NULL after the last */
    const char *text;
    size_t length;
};

extern const struct embedded embedded_files[];

/* kernels/NAME.kernel, or NULL. */
const struct embedded *embedded_kernel(const char *name);

#endif
