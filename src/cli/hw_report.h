/* What a simulation counted, for people and as JSON. */
#ifndef CLI_HW_REPORT_H
#define CLI_HW_REPORT_H

#include "hw_design.h"
#include "side_file.h"

/* Writes a line to standard error, and all the figures to the file if there is one. */
outcome report_counts(const design *d, bool rtl, side_file *file);

#endif
