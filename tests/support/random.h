/* Seeded random numbers: every run of a test program sees the same ones. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <stddef.h>
#include <stdint.h>

uint64_t random_word(void);

/* From 0 to bound - 1. */
size_t random_below(size_t bound);

void random_bytes(uint8_t *bytes, size_t size);

#endif
