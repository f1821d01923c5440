/* Each topic races those of its rows that are wanted. */
#ifndef BENCH_TOPICS_H
#define BENCH_TOPICS_H

#include "harness.h"

void bench_multiplication(const settings *chosen);
void bench_msm(const settings *chosen);
void bench_dlog(const settings *chosen);

#endif
