/* What serves one pair of streams: a core alone, or the cores in a wrapper. */
#ifndef ECCEL_HW_MODEL_WRAPPERS_H
#define ECCEL_HW_MODEL_WRAPPERS_H

#include "hw/device.h"
#include "hw/model/core.h"

struct lane {
    const struct machine *m;
    struct core cores[MAX_UNITS];

    /* rtl/eccel_serial.sv */
    struct element in, out;
    struct queue bits;

    /* rtl/eccel_scheduler.sv */
    struct queue returns;
    unsigned turn, word, rounds[2];
};

/* False if there is no memory; lane_close is then safe. There is a microcode for each unit. */
bool lane_open(struct lane *l, const struct machine *m, const struct microcode *microcode,
               struct tally *counts);
void lane_close(struct lane *l);

/* One cycle each. */
void lane_reset(struct lane *l, struct stream_pins *pins);
void lane_clock(struct lane *l, struct stream_pins *pins, unsigned rounds);

#endif
