#include "hw/tools/netlist/cell.h"

#include <stdio.h>
#include <string.h>

net net_of(net wires, const json_t *bit) {
    if (json_is_integer(bit))
        return wires + (net)json_integer_value(bit);
    return json_is_string(bit) && json_string_value(bit)[0] == '1' ? HIGH : LOW;
}

net cell_pin(const struct cell *cell, const char *port, size_t bit) {
    return net_of(cell->wires, json_array_get(json_object_get(cell->connections, port), bit));
}

void cell_pins(const struct cell *cell, net *pins, const char *port, size_t count) {
    for (size_t i = 0; i < count; i++)
        pins[i] = cell_pin(cell, port, i);
}

void cell_numbered_pins(const struct cell *cell, net *pins, const char *port, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        char name[PIN_NAME_SIZE];
        snprintf(name, sizeof name, "%s%u", port, i);
        pins[i] = json_object_get(cell->connections, name) ? cell_pin(cell, name, 0)
                                                           : cell_pin(cell, port, i);
    }
}

void cell_drive(const struct cell *cell, const char *port, const net *sources, size_t count) {
    for (size_t i = 0; i < count; i++)
        circuit_drive(cell->circuit, cell_pin(cell, port, i), sources[i]);
}

/* Yosys writes a number in binary, as a string. */
uint64_t cell_parameter(const struct cell *cell, const char *name, size_t first_bit) {
    const json_t *digits = json_object_get(cell->parameters, name);
    const size_t length = json_string_length(digits);
    uint64_t value = 0;
    for (size_t i = 0; i < 64 && first_bit + i < length; i++)
        value |= (uint64_t)(json_string_value(digits)[length - 1 - first_bit - i] == '1') << i;
    return value;
}

bool cell_says(const struct cell *cell, const char *name, const char *text) {
    const char *value = json_string_value(json_object_get(cell->parameters, name));
    return value && strcmp(value, text) == 0;
}
