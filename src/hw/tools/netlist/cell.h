/* One cell of a netlist in Yosys's JSON, and the Xilinx primitives that it may be. Their behaviour
 * is that of Yosys's own models, in xilinx/cells_sim.v. */
#ifndef ECCEL_HW_TOOLS_NETLIST_CELL_H
#define ECCEL_HW_TOOLS_NETLIST_CELL_H

#include <eccel/hw.h>
#include <jansson.h>

#include "hw/tools/netlist/circuit.h"

#define PIN_NAME_SIZE 32

struct cell {
    struct circuit *circuit;
    const json_t *parameters, *connections;
    net wires; /* the first of its module's, which Yosys numbers from 0 */
};

/* An element of a list of bits. An undefined or absent one is LOW. */
net net_of(net wires, const json_t *bit);

net cell_pin(const struct cell *cell, const char *port, size_t bit);
void cell_pins(const struct cell *cell, net *pins, const char *port, size_t count);
void cell_drive(const struct cell *cell, const char *port, const net *sources, size_t count);

/* Of a port that is either one vector, A, or single bits, A0 and so on. */
void cell_numbered_pins(const struct cell *cell, net *pins, const char *port, unsigned count);

/* 64 bits of a number. Those that are undefined or absent are 0. */
uint64_t cell_parameter(const struct cell *cell, const char *name, size_t first_bit);

/* Whether a parameter is there, and is this text. */
bool cell_says(const struct cell *cell, const char *name, const char *text);

/* Adds the cell's gates to the circuit, and its cost to the area. False if there is no model of its
 * type, or of the mode that it is in. */
bool primitive_build(const struct cell *cell, const char *type, eccel_hw_area *area);

/* The same for a DSP48E1 or DSP48E2, whose multiplier takes `width` bits by 18. */
bool dsp_build(const struct cell *cell, unsigned width);

/* For RAM64X1S, RAM64X1D and their deeper kin, whose addresses have so many bits. */
bool deep_ram_build(const struct cell *cell, unsigned bits);

/* For RAM32M, RAM64M and their kin with 8 LUTs. */
bool wide_ram_build(const struct cell *cell, unsigned luts);

/* For a RAMB18E1, which is generation 0, or a RAMB18E2, in the mode of rtl/flow/block_ram.txt. */
bool block_ram_build(const struct cell *cell, unsigned generation);

#endif
