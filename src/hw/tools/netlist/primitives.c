/* The primitives to which synth_xilinx maps synchronous logic. */
#include <string.h>

#include "hw/tools/netlist/cell.h"

static void drive_bit(const struct cell *cell, const char *port, net source) {
    cell_drive(cell, port, &source, 1);
}

static bool lut(const struct cell *cell, unsigned inputs) {
    struct gate gate = {.table = cell_parameter(cell, "INIT", 0)};
    cell_numbered_pins(cell, gate.in, "I", inputs);
    drive_bit(cell, "O", circuit_gate(cell->circuit, gate));
    return true;
}

static bool inverter(const struct cell *cell, unsigned unused) {
    (void)unused;
    const struct gate gate = {~IN0, {cell_pin(cell, "I", 0)}};
    drive_bit(cell, "O", circuit_gate(cell->circuit, gate));
    return true;
}

static bool multiplexer(const struct cell *cell, unsigned unused) {
    (void)unused;
    net in[2];
    cell_numbered_pins(cell, in, "I", 2);
    drive_bit(cell, "O", circuit_choose(cell->circuit, cell_pin(cell, "S", 0), in[1], in[0]));
    return true;
}

static bool carry_chain(const struct cell *cell, unsigned length) {
    struct circuit *c = cell->circuit;
    net carry = circuit_gate(
        c, (struct gate){IN0 | IN1, {cell_pin(cell, "CI", 0), cell_pin(cell, "CYINIT", 0)}});
    for (unsigned i = 0; i < length; i++) {
        const net differ = cell_pin(cell, "S", i);
        const net sum = circuit_gate(c, (struct gate){IN0 ^ IN1, {differ, carry}});
        carry = circuit_choose(c, differ, carry, cell_pin(cell, "DI", i));
        circuit_drive(c, cell_pin(cell, "O", i), sum);
        circuit_drive(c, cell_pin(cell, "CO", i), carry);
    }
    return true;
}

static bool flip_flop(const struct cell *cell, unsigned sets) {
    const struct store store = {.clock = cell_pin(cell, "C", 0),
                                .enable = cell_pin(cell, "CE", 0),
                                .data = cell_pin(cell, "D", 0),
                                .reset = cell_pin(cell, sets ? "S" : "R", 0),
                                .preset = sets};
    const struct gate gate = {.table = cell_parameter(cell, "INIT", 0)};
    drive_bit(cell, "Q", circuit_store(cell->circuit, gate, store));
    return true;
}

static bool shift_register(const struct cell *cell, unsigned address_bits) {
    const struct store store = {.clock = cell_pin(cell, "CLK", 0),
                                .enable = cell_pin(cell, "CE", 0),
                                .data = cell_pin(cell, "D", 0),
                                .shifts = true};
    struct gate gate = {cell_parameter(cell, "INIT", 0), {HIGH, HIGH, HIGH, HIGH, HIGH}};
    if (cell_pin(cell, "Q31", 0) != LOW)
        drive_bit(cell, "Q31", circuit_store(cell->circuit, gate, store));
    memset(gate.in, LOW, sizeof gate.in);
    cell_numbered_pins(cell, gate.in, "A", address_bits);
    drive_bit(cell, "Q", circuit_store(cell->circuit, gate, store));
    return true;
}

/* A RAM takes a LUT for every 64 bits of each of its read ports. */
static const struct primitive {
    const char *type;
    bool (*build)(const struct cell *cell, unsigned variant);
    unsigned variant;
    unsigned luts, ffs, dsps, brams;
} primitives[] = {
    {"LUT1", lut, 1, .luts = 1},
    {"LUT2", lut, 2, .luts = 1},
    {"LUT3", lut, 3, .luts = 1},
    {"LUT4", lut, 4, .luts = 1},
    {"LUT5", lut, 5, .luts = 1},
    {"LUT6", lut, 6, .luts = 1},
    {"INV", inverter, 0, .luts = 1},
    {"MUXF7", multiplexer, 0, .luts = 0},
    {"MUXF8", multiplexer, 0, .luts = 0},
    {"CARRY4", carry_chain, 4, .luts = 0},
    {"FDRE", flip_flop, 0, .ffs = 1},
    {"FDSE", flip_flop, 1, .ffs = 1},
    {"SRL16E", shift_register, 4, .luts = 1},
    {"SRLC32E", shift_register, 5, .luts = 1},
    {"RAM32M", wide_ram_build, 4, .luts = 4},
    {"RAM64M", wide_ram_build, 4, .luts = 4},
    {"RAM32M16", wide_ram_build, 8, .luts = 8},
    {"RAM64M8", wide_ram_build, 8, .luts = 8},
    {"RAM64X1S", deep_ram_build, 6, .luts = 1},
    {"RAM128X1S", deep_ram_build, 7, .luts = 2},
    {"RAM256X1S", deep_ram_build, 8, .luts = 4},
    {"RAM512X1S", deep_ram_build, 9, .luts = 8},
    {"RAM64X1D", deep_ram_build, 6, .luts = 2},
    {"RAM128X1D", deep_ram_build, 7, .luts = 4},
    {"RAM256X1D", deep_ram_build, 8, .luts = 8},
    {"RAMB18E1", block_ram_build, 0, .brams = 1},
    {"RAMB18E2", block_ram_build, 1, .brams = 1},
    {"DSP48E1", dsp_build, 25, .dsps = 1},
    {"DSP48E2", dsp_build, 27, .dsps = 1},
};

/* The parameters that would invert a pin are all named IS_..._INVERTED. */
static bool inverts(const struct cell *cell) {
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)cell->parameters, name, value) {
        if (strncmp(name, "IS_", 3) == 0 && cell_parameter(cell, name, 0) != 0)
            return true;
    }
    return false;
}

bool primitive_build(const struct cell *cell, const char *type, eccel_hw_area *area) {
    for (size_t i = 0; i < sizeof primitives / sizeof *primitives; i++) {
        const struct primitive *p = &primitives[i];
        if (strcmp(type, p->type) != 0)
            continue;
        area->luts += p->luts;
        area->ffs += p->ffs;
        area->dsps += p->dsps;
        area->brams += p->brams;
        cell->circuit->cell++;
        return !inverts(cell) && p->build(cell, p->variant);
    }
    return false;
}
