/* Each topic races those of its rows that are wanted. */
#ifndef BENCH_TOPICS_H
#define BENCH_TOPICS_H

#include "workload.h"

void bench_multiplication(const settings *chosen);
void bench_msm(const settings *chosen);
void bench_binary(const settings *chosen);
void bench_signatures(const settings *chosen);
void bench_dlog(const settings *chosen);

/* What multiplication.c lends the others. The inputs are a workload. */
runner as_one_batch;
const char *product_name(product kind);

#endif
