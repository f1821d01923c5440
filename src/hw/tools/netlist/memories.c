/* The primitives that are memories: those made of LUTs, and block RAM. */
#include <stdio.h>
#include <string.h>

#include "hw/tools/netlist/cell.h"

#define MAX_ADDRESS 9
#define TABLE_BITS (1 << GATE_INPUTS)

/* One port of a RAM that is a bit wide, with its own copy of the contents. */
struct ram_port {
    uint64_t contents[(1 << MAX_ADDRESS) / TABLE_BITS];
    net clock, data, read[MAX_ADDRESS], write[MAX_ADDRESS];
};

/* The part of it that begins at table `first` and has 2^bits entries, where bits is at least 6. */
static net ram(struct circuit *c, const struct ram_port *port, net enable, size_t first,
               unsigned bits) {
    if (bits > GATE_INPUTS) {
        const unsigned top = bits - 1;
        if (port->read[top] == LOW && port->write[top] == LOW)
            return ram(c, port, enable, first, top);
        const net low = circuit_gate(c, (struct gate){IN0 & ~IN1, {enable, port->write[top]}});
        const net high = circuit_gate(c, (struct gate){IN0 & IN1, {enable, port->write[top]}});
        const net lower = ram(c, port, low, first, top);
        const net upper = ram(c, port, high, first + ((size_t)1 << (top - GATE_INPUTS)), top);
        return circuit_choose(c, port->read[top], upper, lower);
    }
    struct gate gate = {.table = port->contents[first]};
    struct store store = {.clock = port->clock, .enable = enable, .data = port->data};
    memcpy(gate.in, port->read, sizeof gate.in);
    memcpy(store.address, port->write, sizeof store.address);
    return circuit_store(c, gate, store);
}

static struct ram_port lut_port(const struct cell *cell, const char *init, net data) {
    struct ram_port port = {.clock = cell_pin(cell, "WCLK", 0), .data = data};
    for (size_t i = 0; i < sizeof port.contents / sizeof *port.contents; i++)
        port.contents[i] = cell_parameter(cell, init, i * TABLE_BITS);
    return port;
}

bool deep_ram_build(const struct cell *cell, unsigned bits) {
    static const char *const ports[][2] = {{"O", "A"}, {"SPO", "A"}, {"DPO", "DPRA"}};
    struct ram_port port = lut_port(cell, "INIT", cell_pin(cell, "D", 0));
    cell_numbered_pins(cell, port.write, "A", bits);
    for (size_t i = 0; i < sizeof ports / sizeof *ports; i++) {
        const net output = cell_pin(cell, ports[i][0], 0);
        if (output == LOW)
            continue;
        cell_numbered_pins(cell, port.read, ports[i][1], bits);
        circuit_drive(cell->circuit, output,
                      ram(cell->circuit, &port, cell_pin(cell, "WE", 0), 0, bits));
    }
    return true;
}

static const char *lettered(char name[PIN_NAME_SIZE], const char *stem, unsigned letter) {
    snprintf(name, PIN_NAME_SIZE, "%s%c", stem, 'A' + (int)letter);
    return name;
}

/* All the LUTs write at the last one's address. One with 32 entries of two bits keeps them side by
 * side, so the address's lowest bit is the bit's. */
bool wide_ram_build(const struct cell *cell, unsigned luts) {
    char name[PIN_NAME_SIZE], init[PIN_NAME_SIZE];
    const unsigned paired = json_array_size(json_object_get(cell->connections, "ADDRA")) == 5;
    for (unsigned letter = 0; letter < luts; letter++) {
        for (unsigned bit = 0; bit <= paired; bit++) {
            struct ram_port port = lut_port(cell, lettered(init, "INIT_", letter),
                                            cell_pin(cell, lettered(name, "DI", letter), bit));
            port.read[0] = port.write[0] = bit ? HIGH : LOW;
            const unsigned rest = GATE_INPUTS - paired;
            cell_pins(cell, port.read + paired, lettered(name, "ADDR", letter), rest);
            cell_pins(cell, port.write + paired, lettered(name, "ADDR", luts - 1), rest);
            circuit_drive(cell->circuit, cell_pin(cell, lettered(name, "DO", letter), bit),
                          ram(cell->circuit, &port, cell_pin(cell, "WE", 0), 0, GATE_INPUTS));
        }
    }
    return true;
}

/* A block RAM's word has 32 bits of data and 4 of parity. Port A has the low half of either. */
static const struct word_part {
    size_t bits, first_in_half;
    const char *contents;
    const char *inputs[2][2], *outputs[2][2]; /* by generation, and then by half */
} word_parts[] = {
    {32,
     0,
     "INIT",
     {{"DIADI", "DIBDI"}, {"DINADIN", "DINBDIN"}},
     {{"DOADO", "DOBDO"}, {"DOUTADOUT", "DOUTBDOUT"}}},
    {4,
     16,
     "INITP",
     {{"DIPADIP", "DIPBDIP"}, {"DINPADINP", "DINPBDINP"}},
     {{"DOPADOP", "DOPBDOP"}, {"DOUTPADOUTP", "DOUTPBDOUTP"}}},
};

#define BLOCK_WIDTH 36
#define BLOCK_BYTES 4
#define FIRST_ADDRESS_PIN 5
#define CONTENTS_BITS 256 /* in each parameter */

static net block_bit(const struct cell *cell, const struct word_part *part, size_t bit, net data) {
    struct ram_port port = {.clock = cell_pin(cell, "CLKBWRCLK", 0), .data = data};
    for (size_t i = 0; i < MAX_ADDRESS; i++) {
        port.read[i] = cell_pin(cell, "ADDRARDADDR", FIRST_ADDRESS_PIN + i);
        port.write[i] = cell_pin(cell, "ADDRBWRADDR", FIRST_ADDRESS_PIN + i);
    }
    for (size_t word = 0; word < 1 << MAX_ADDRESS; word++) {
        const size_t at = word * part->bits + bit;
        char name[PIN_NAME_SIZE];
        snprintf(name, sizeof name, "%s_%02zX", part->contents, at / CONTENTS_BITS);
        port.contents[word / TABLE_BITS] |= (cell_parameter(cell, name, at % CONTENTS_BITS) & 1)
                                            << word % TABLE_BITS;
    }
    const struct gate enable = {
        IN0 & IN1,
        {cell_pin(cell, "ENBWREN", 0), cell_pin(cell, "WEBWE", bit * BLOCK_BYTES / part->bits)}};
    return ram(cell->circuit, &port, circuit_gate(cell->circuit, enable), 0, MAX_ADDRESS);
}

/* Yosys has no model of these, so this follows how its brams_*_map.v connect them. */
bool block_ram_build(const struct cell *cell, unsigned generation) {
    static const char *const initial[] = {"INIT_A", "INIT_B"}, *const reset[] = {"SRVAL_A",
                                                                                 "SRVAL_B"};
    struct circuit *c = cell->circuit;
    struct store output = {.clock = cell_pin(cell, "CLKARDCLK", 0),
                           .enable = cell_pin(cell, "ENARDEN", 0)};
    output.reset = circuit_gate(
        c, (struct gate){IN0 & IN1, {output.enable, cell_pin(cell, "RSTRAMARSTRAM", 0)}});
    for (const struct word_part *part = word_parts; part < word_parts + 2; part++) {
        for (size_t bit = 0; bit < part->bits; bit++) {
            const size_t half = bit / (part->bits / 2), pin = bit % (part->bits / 2);
            const size_t at = part->first_in_half + pin;
            output.data =
                block_bit(cell, part, bit, cell_pin(cell, part->inputs[generation][half], pin));
            output.preset = cell_parameter(cell, reset[half], at) & 1;
            const struct gate gate = {.table = cell_parameter(cell, initial[half], at) & 1};
            circuit_drive(c, cell_pin(cell, part->outputs[generation][half], pin),
                          circuit_store(c, gate, output));
        }
    }
    return cell_parameter(cell, "READ_WIDTH_A", 0) == BLOCK_WIDTH &&
           cell_parameter(cell, "DOA_REG", 0) == 0;
}
