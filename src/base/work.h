/* Independent tasks, shared out among threads that start and end inside the call. */
#ifndef ECCEL_BASE_WORK_H
#define ECCEL_BASE_WORK_H

#include <eccel/options.h>

#include "base/arena.h"

#define MAX_THREADS 1024U

struct work {
    void (*run)(void *context, size_t task, struct arena arena);
    void *context;
    size_t tasks;
    size_t scratch; /* the bytes in each thread's arena */
    bool secret;    /* whether arenas and stacks are to be wiped */
};

/* The number of threads that the options allow, from 1 to MAX_THREADS. */
unsigned work_threads(const eccel_options *options);

/* Runs every task, unless the options' progress callback cancels, or this thread gets no memory.
 * If another thread cannot start or gets no memory, the rest do its share. */
eccel_status work_run(const struct work *work, const eccel_options *options);

/* A stretch of `size` units in a call of `total`, after `before` of them. */
struct stage {
    const eccel_options *call;
    uint64_t before, size, total;
};

/* The call's options, except that progress is that of the stage, which must outlive them. */
eccel_options stage_options(struct stage *stage);

#endif
