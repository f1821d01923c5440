/* cmocka with the headers that it needs, and what every test uses beside it. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <eccel/eccel.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* How much to test. A checking build is some fifty times slower, so it takes fewer cases. */
#ifdef SLOW_BUILD
#define EFFORT(usual, checking) (checking)
#else
#define EFFORT(usual, checking) (usual)
#endif

/* Zeroed memory of exactly this size, so that a sanitiser sees any overrun. NULL for no records. */
void *allocate(size_t count, size_t size);

/* The next back end that runs here; after the last, ECCEL_BACKEND_AUTO, which is 0. */
eccel_backend backend_after(eccel_backend backend);

#endif
