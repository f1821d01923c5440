/* What every public header needs: linkage, visibility and the version. */
#ifndef ECCEL_API_H
#define ECCEL_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ECCEL_VERSION_MAJOR 0
#define ECCEL_VERSION_MINOR 1
#define ECCEL_VERSION_PATCH 0

#ifdef __cplusplus
#define ECCEL_API extern "C" __attribute__((visibility("default")))
#else
#define ECCEL_API __attribute__((visibility("default")))
#endif

/* Marks a function whose status must be looked at. */
#define ECCEL_CHECKED __attribute__((warn_unused_result))

/* The version of the library that is running, as "MAJOR.MINOR.PATCH". */
ECCEL_API const char *eccel_version(void);

#endif
