/* Each unit alone through Yosys: its netlist must compute correctly, and a pipelined one must be
 * about as shallow as the paper's. It prints each one's area. */
#include "support/testing.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "exercise.h"
#include "hw/tools/synth.h"
#include "hw/tools/tool.h"
#include "samples.h"

#define CYCLES 1000

static FILE *create(const char *directory, const char *name) {
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    return file;
}

/* The unit takes a from the first stream and b from the second, and answers on the first. */
static void write_top(const char *directory, const struct unit *unit) {
    FILE *top = create(directory, "top.sv");
    fprintf(
        top,
        "module eccel_top #(parameter int W = %d) (\n"
        "    input logic clk_i, rst_i, load_axis_tvalid_i, load_axis_tlast_i,\n"
        "    input logic [31:0] load_axis_tdata_i,\n"
        "    input logic [1:0] s_axis_tvalid_i, m_axis_tready_i,\n"
        "    input logic [2*W-1:0] s_axis_tdata_i,\n"
        "    output logic [1:0] s_axis_tready_o, m_axis_tvalid_o, m_axis_tlast_o,\n"
        "    output logic [2*W-1:0] m_axis_tdata_o\n"
        ");\n"
        "  wire start_i[1], subtract_i[1];\n"
        "  wire [3:0] times_i[1];\n"
        "  wire [W-1:0] a_i[1], b_i[1], r_o[1];\n"
        "  assign {times_i[0], subtract_i[0], start_i[0]} = load_axis_tdata_i[5:0];\n"
        "  assign {b_i[0], a_i[0]} = s_axis_tdata_i;\n"
        "  assign {s_axis_tready_o, m_axis_tvalid_o, m_axis_tlast_o, m_axis_tdata_o} = r_o[0];\n",
        64 * PIN_WORDS);
    unit_write(top, unit, 0);
    fputs("endmodule\n", top);
    assert_int_equal(fclose(top), 0);
}

static void list_sources(const char *directory) {
    char link[2 * PATH_MAX];
    snprintf(link, sizeof link, "%s/units", directory);
    assert_int_equal(symlink(SOURCE_DIR "/rtl/units", link), 0);
    FILE *list = create(directory, "sources.txt");
    fputs("units/*.sv\ntop.sv\n", list);
    assert_int_equal(fclose(list), 0);
}

static struct device *netlist;

static void clock_netlist(struct unit_pins *unit) {
    struct pins pins = {.load_data =
                            (uint32_t)(unit->times << 2 | unit->subtract << 1 | unit->start)};
    memcpy(pins.streams[0].s_data, unit->a, sizeof unit->a);
    memcpy(pins.streams[1].s_data, unit->b, sizeof unit->b);
    netlist->clock(netlist, &pins);
    memcpy(unit->r, pins.streams[0].m_data, sizeof unit->r);
}

static uint64_t depth_of(const struct unit *unit) {
    char directory[PATH_MAX];
    eccel_diagnostic why;
    eccel_hw_area area;
    assert_int_equal(temp_directory_make(directory, &why), ECCEL_OK);
    write_top(directory, unit);
    list_sources(directory);
    if (synthesise(directory, "xc7", BY_MODULES, &area, &netlist, NULL, &why) != ECCEL_OK)
        fail_msg("%s (see %s)", why.message, directory);
    temp_directory_remove(directory);
    exercise(clock_netlist, unit, 1, CYCLES);
    netlist->close(netlist);

    struct ring r;
    unit_ring(&r, unit);
    printf("%s of %s, %u bits, digit %u: latency %u, %" PRIu64 " LUTs, %" PRIu64
           " flip-flops, %" PRIu64 " DSPs, %" PRIu64 " levels\n",
           role_names[unit->role], multiplier_names[unit->kind], r.width, unit->digit,
           unit_timing(unit, &r).latency, area.luts, area.ffs, area.dsps, area.logic_levels);
    fflush(stdout);
    ring_close(&r);
    return area.logic_levels;
}

static void pipelined_units_are_as_shallow_as_the_papers(void **state) {
    (void)state;
    static const struct unit papers = MULTIPLIER(KARATSUBA, SECP256K1, .padding = 34);
    static const struct unit ours[] = {
        ADDER(KARATSUBA, Q128),         ADDER(KARATSUBA, SECP256K1),      ADDER(BARRETT, BLS12_377),
        MULTIPLIER(KARATSUBA, Q128),    MULTIPLIER(KARATSUBA, SECP256K1), MULTIPLIER(BARRETT, P256),
        MULTIPLIER(BARRETT, BLS12_377),
    };
    const uint64_t limit = depth_of(&papers) * 115 / 100;
    assert_in_range(limit, 1, 20);
    for (size_t i = 0; i < LENGTH(ours); i++)
        assert_in_range(depth_of(&ours[i]), 1, limit);
}

static void wider_limbs_are_deeper(void **state) {
    (void)state;
    uint64_t last = 0;
    for (unsigned digit = 8; digit <= 64; digit *= 2) {
        const uint64_t depth = depth_of(&(struct unit)MULTIPLIER(ROTATING, Q128, .digit = digit));
        assert_true(depth >= last);
        last = depth;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wider_limbs_are_deeper),
        cmocka_unit_test(pipelined_units_are_as_shallow_as_the_papers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
