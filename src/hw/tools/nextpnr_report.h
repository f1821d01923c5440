/* What nextpnr says: the lines of its log, and its report in JSON. */
#ifndef ECCEL_HW_TOOLS_NEXTPNR_H
#define ECCEL_HW_TOOLS_NEXTPNR_H

#include <eccel/hw.h>

#include "hw/support/error.h"

/* The kinds of site that a core uses. */
enum site { SITE_LUT, SITE_FF, SITE_DSP, SITE_BRAM, SITE_LUT_RAM, SITES };

/* For people, in the plural. */
const char *site_name(enum site kind);

/* What the log has told so far. It starts as zeros. */
struct nextpnr_log {
    uint64_t used[SITES], available[SITES];
    double estimate_mhz;      /* after placing */
    uint64_t arcs, arcs_left; /* the connections to route */
};

enum nextpnr_event { NEXTPNR_NOTHING, NEXTPNR_PLACED, NEXTPNR_ROUTING };

enum nextpnr_event nextpnr_read_line(struct nextpnr_log *log, const char *line);

#define MAX_ARRIVALS 64
#define ARRIVAL_NAME_SIZE 256

/* Room for the names on a critical path. A longer one keeps its start and its end. */
struct timing_path {
    eccel_hw_arrival arrivals[MAX_ARRIVALS];
    char names[MAX_ARRIVALS][ARRIVAL_NAME_SIZE];
};

/* Sets the clock, and the critical path, which it keeps in `room`. */
eccel_status nextpnr_read_report(eccel_hw_routing *routing, struct timing_path *room,
                                 const char *path, eccel_diagnostic *why);

#endif
