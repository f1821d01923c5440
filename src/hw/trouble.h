/* Messages for the user, which the library keeps and never prints. */
#ifndef ECCEL_HW_TROUBLE_H
#define ECCEL_HW_TROUBLE_H

#include <eccel/curve.h>

/* Sets the message, with no line, and returns `status`. */
__attribute__((format(printf, 3, 4))) eccel_status
trouble(eccel_diagnostic *why, eccel_status status, const char *format, ...);

#endif
