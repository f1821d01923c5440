/* The Makefile and the scripts that take an export through the open tools. */
#ifndef ECCEL_HW_RTL_FLOW_H
#define ECCEL_HW_RTL_FLOW_H

#include "hw/support/files.h"

/* What a Xilinx script leaves behind. */
#define XILINX_NETLIST "netlist.json"

/* How a design is mapped to a Xilinx family. */
enum mapping {
    BY_MODULES,           /* each by itself, and every memory in LUTs */
    BY_MODULES_IN_BLOCKS, /* the same with any block RAM, which cannot be simulated */
    AS_A_WHOLE,           /* flattened, with synchronous memories in blocks of 18 Kbit */
};

/* Writes FAMILY.ys, the Yosys script for "xc7" or "xcup". It reads the files of sources.txt, which
 * must be in the folder already. Any other family is ECCEL_BAD_DESIGN. */
void write_xilinx_script(struct folder *f, const char *family, enum mapping mapping);

/* Writes the files of rtl/flow, and the script of each Xilinx family. */
void write_flow(struct folder *f, enum mapping mapping);

#endif
