/* A flat circuit with one kind of gate: a table of 64 bits, indexed by six nets.
 *
 * As in the FPGA itself, a RAM or a shift register is such a gate whose table changes at the
 * clock's edge. So is a flip-flop, which has no inputs. */
#ifndef ECCEL_HW_TOOLS_NETLIST_CIRCUIT_H
#define ECCEL_HW_TOOLS_NETLIST_CIRCUIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The index of the gate that drives it. */
typedef uint32_t net;
enum { LOW, HIGH, CONSTANTS };

#define GATE_INPUTS 6

/* The tables of the gates that copy one input. Those of other gates are expressions in these. */
#define IN0 UINT64_C(0xaaaaaaaaaaaaaaaa)
#define IN1 UINT64_C(0xcccccccccccccccc)
#define IN2 UINT64_C(0xf0f0f0f0f0f0f0f0)
#define IN3 UINT64_C(0xff00ff00ff00ff00)
#define IN4 UINT64_C(0xffff0000ffff0000)
#define CHOOSE(select, if_high, if_low) (((select) & (if_high)) | (~(select) & (if_low)))

struct gate {
    uint64_t table;
    net in[GATE_INPUTS]; /* the index's least significant bit first; LOW if unused */
};

/* What the clock's edge does to a gate's table. */
struct store {
    net gate, clock, enable, data;
    net address[GATE_INPUTS]; /* of the bit that gets the data, unless the table shifts */
    bool shifts;
    net reset; /* overrides the enable, and makes the table `preset` */
    bool preset;
};

/* A circuit that has run out of memory ignores all that is added, and circuit_order fails. */
struct circuit {
    struct gate *gates;
    uint32_t *cells; /* for each gate, the netlist's cell that it is part of; 0 for a mere wire */
    struct store *stores;
    size_t gate_count, gate_room, store_count, store_room;
    uint32_t cell; /* of the gates that are added next; the caller counts it up from 1 */
    bool exhausted;
};

void circuit_open(struct circuit *c);
void circuit_close(struct circuit *c);

net circuit_gate(struct circuit *c, struct gate gate);

static inline net circuit_choose(struct circuit *c, net select, net if_high, net if_low) {
    return circuit_gate(c, (struct gate){CHOOSE(IN0, IN1, IN2), {select, if_high, if_low}});
}

/* Adds store.gate as well, from `gate`, and returns it. */
net circuit_store(struct circuit *c, struct gate gate, struct store store);

/* A net that is needed before its driver is known. It is LOW until it is driven. */
net circuit_wire(struct circuit *c);

/* Does nothing if `wire` is a constant, which stands for an output that is not connected. */
void circuit_drive(struct circuit *c, net wire, net source);

enum ordering { ORDERED, ORDER_LOOPS, ORDER_EXHAUSTED };

/* Puts every gate after those that it reads, and drops the wires and whatever reaches no store and
 * no pin. It renumbers the pins. Nothing may be added afterwards.
 * *levels is the most cells on a path that ends at a store or a pin. */
enum ordering circuit_order(struct circuit *c, net *pins, size_t pin_count, uint64_t *levels);

/* Of an ordered circuit: sets every gate's value to 0 or 1, and takes the clock's edge. */
void circuit_settle(const struct circuit *c, uint8_t *values);
void circuit_clock(struct circuit *c, const uint8_t *values);

#endif
