/* Yosys's netlist of an export: its area, and a device that simulates it. */
#ifndef ECCEL_HW_TOOLS_SYNTH_H
#define ECCEL_HW_TOOLS_SYNTH_H

#include <eccel/hw.h>

#include "hw/machine/device.h"
#include "hw/rtl/flow.h"
#include "hw/support/error.h"

/* Synthesises eccel_top for the family "xc7" or "xcup" in the scratch `directory`, from the files
 * that sources.txt there lists. Any other family is ECCEL_BAD_DESIGN.
 *
 * It sets every member of `area` but the size. The netlist starts as an FPGA does once it is
 * configured. It is the caller's to close, and NULL after a failure. */
eccel_status synthesise(const char *directory, const char *family, enum mapping mapping,
                        eccel_hw_area *area, struct device **netlist, const eccel_options *options,
                        eccel_diagnostic *why);

#endif
