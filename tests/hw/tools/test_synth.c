/* Synthesis of small stand-ins for the core. With an argument, it runs the long tests instead. */
#include "support/testing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "hw/tools/synth.h"
#include "hw/tools/tool.h"
#include "support/random.h"

#define LANES 2
#define CYCLES 2000

struct trial {
    enum mapping mapping;
    eccel_hw_area area;
    struct device *netlist;
    eccel_diagnostic why;
};

static eccel_status try_lane(struct trial *t, const char *lane, const char *family) {
    char directory[PATH_MAX], path[2 * PATH_MAX], source[PATH_MAX];
    assert_int_equal(temp_directory_make(directory, &t->why), ECCEL_OK);
    const char *const names[] = {lane, "top.sv", "table.hex"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        snprintf(source, sizeof source, FOLDER "/%s", names[i]);
        snprintf(path, sizeof path, "%s/%s", directory, names[i]);
        assert_int_equal(symlink(source, path), 0);
    }
    snprintf(path, sizeof path, "%s/sources.txt", directory);
    FILE *list = fopen(path, "we");
    assert_non_null(list);
    fprintf(list, "%s\ntop.sv\n", lane);
    assert_int_equal(fclose(list), 0);
    const eccel_status status =
        synthesise(directory, family, t->mapping, &t->area, &t->netlist, NULL, &t->why);
    temp_directory_remove(directory);
    return status;
}

static struct trial synthesised(const char *lane, const char *family) {
    struct trial t = {0};
    if (try_lane(&t, lane, family) != ECCEL_OK)
        fail_msg("%s", t.why.message);
    return t;
}

/* The registers of everything.sv. */
struct lane {
    uint8_t table[32], middling[64], dual[128], single[256];
    uint64_t line, tapped, product, later;
    uint32_t a, b, mac;
    int32_t pair, signed_product;
    uint16_t sum;
};

static struct lane configured(void) {
    struct lane l = {.line = 0x123456789a, .sum = 0x8001};
    for (unsigned i = 0; i < 256; i++) {
        l.table[i % 32] = (uint8_t)(i % 32 * 7); /* table.hex */
        l.middling[i % 64] = i % 64 / 4;
        l.dual[i % 128] = i % 128 % 3 == 0;
        l.single[i] = i % 5 == 0;
    }
    return l;
}

static void check_and_clock(struct lane *l, const struct pins *pins, const struct stream_pins *s) {
    uint32_t a, b;
    memcpy(&a, s->s_data, 4);
    memcpy(&b, s->s_data + 4, 4);
    const uint32_t load = pins->load_data;
    const uint64_t word[3] = {l->later, (uint64_t)(uint32_t)l->signed_product << 32 | l->mac,
                              (uint64_t)(l->table[a % 32] | l->middling[a % 64] << 8 |
                                         l->dual[a % 128] << 12 | l->single[load % 256] << 13) |
                                  (l->line >> 39 & 1) << 14 | (l->tapped >> b % 16 & 1) << 15 |
                                  (uint64_t)l->sum << 16};
    assert_memory_equal(s->m_data, word, sizeof word);
    assert_int_equal(s->s_ready, s->m_ready);
    assert_int_equal(s->m_valid, s->s_valid);

    l->later = l->product;
    l->product = (uint64_t)l->a * l->b;
    l->mac = pins->reset ? 0 : l->mac + (a >> 16) * (b & 0xffff);
    l->signed_product = (int32_t)((int64_t)l->pair * (int16_t)(b >> 16));
    l->pair = (int16_t)a + (int16_t)b;
    l->sum = pins->reset ? 0xff : (uint16_t)(l->sum - a);
    if (s->s_valid) {
        l->line = l->line << 1 | (a & 1);
        l->tapped = l->tapped << 1 | (a >> 1 & 1);
        l->a = a;
        l->b = b;
    }
    if (pins->load_valid) {
        l->table[load % 32] = (uint8_t)(load >> 8);
        l->middling[load % 64] = load >> 8 & 15;
        l->dual[load % 128] = l->single[load % 256] = load >> 8 & 1;
    }
}

static void netlist_behaves_as_its_source(void **family) {
    const struct trial t = synthesised("everything.sv", *family);
    struct lane lanes[LANES] = {configured(), configured()};
    struct pins pins = {0};
    for (size_t cycle = 0; cycle < CYCLES; cycle++) {
        pins.reset = random_below(50) == 0;
        pins.load_valid = random_below(4) == 0;
        pins.load_last = random_below(2);
        pins.load_data = (uint32_t)random_word();
        for (struct stream_pins *s = pins.streams; s < pins.streams + LANES; s++) {
            s->s_valid = random_below(4) != 0;
            s->m_ready = random_below(2);
            random_bytes(s->s_data, sizeof s->s_data);
        }
        t.netlist->clock(t.netlist, &pins);
        for (size_t i = 0; i < LANES; i++)
            check_and_clock(&lanes[i], &pins, &pins.streams[i]);
        assert_true(pins.streams[0].m_last);
        assert_int_equal(pins.streams[1].m_last, pins.load_last);
    }
    t.netlist->close(t.netlist);
}

static void block_ram_behaves_as_its_source(void **family) {
    struct trial t = {.mapping = AS_A_WHOLE};
    if (try_lane(&t, "blocks.sv", *family) != ECCEL_OK)
        fail_msg("%s", t.why.message);
    assert_int_equal(t.area.brams, LANES * 2);
    assert_int_equal(t.area.ffs, 0);
    uint64_t words[LANES][512], read[LANES] = {0};
    for (size_t i = 0; i < LANES * LENGTH(*words); i++)
        words[i / 512][i % 512] = i % 512 * 0x9e3779b97f4a7c15;
    struct pins pins = {0};
    for (size_t cycle = 0; cycle < CYCLES; cycle++) {
        const size_t to = random_below(512), from = (to + 1 + random_below(511)) % 512;
        pins.reset = random_below(10) == 0;
        pins.load_valid = random_below(4) == 0;
        pins.load_data = (uint32_t)(from << 9 | to);
        for (struct stream_pins *s = pins.streams; s < pins.streams + LANES; s++) {
            s->s_valid = random_below(4) != 0;
            random_bytes(s->s_data, sizeof s->s_data);
        }
        t.netlist->clock(t.netlist, &pins);
        for (size_t i = 0; i < LANES; i++) {
            const struct stream_pins *s = pins.streams + i;
            assert_memory_equal(s->m_data, read + i, sizeof *read);
            if (s->s_valid)
                read[i] = pins.reset ? 0 : words[i][from];
            if (pins.load_valid)
                memcpy(&words[i][to], s->s_data, sizeof *read);
        }
    }
    t.netlist->close(t.netlist);
}

static void every_instance_is_counted(void **state) {
    (void)state;
    const struct trial t = synthesised("countable.sv", "xc7");
    assert_int_equal(t.area.luts, LANES * (32 + 4 + 1));
    assert_int_equal(t.area.ffs, LANES * 32);
    assert_int_equal(t.area.dsps, LANES);
    assert_int_equal(t.area.brams, 0);
    assert_int_equal(t.area.logic_levels, 1 + 8);
    t.netlist->close(t.netlist);
}

static void assert_fails(const char *lane, const char *family, eccel_status status,
                         const char *message) {
    struct trial t = {0};
    assert_int_equal(try_lane(&t, lane, family), status);
    assert_null(t.netlist);
    if (!strstr(t.why.message, message))
        fail_msg("%s", t.why.message);
}

static void failures_are_explained(void **state) {
    (void)state;
    assert_fails("countable.sv", "xc7; shell", ECCEL_BAD_DESIGN, "xc7 or xcup");
    assert_fails("absent.sv", "xc7", ECCEL_TOOL_FAILED, "absent.sv");
}

static void a_cell_with_no_model_is_refused(void **state) {
    (void)state;
    assert_fails("latched.sv", "xc7", ECCEL_TOOL_FAILED, "LDCE");
}

int main(int argc, char **argv) {
    (void)argv;
    const struct CMUnitTest quick[] = {
        cmocka_unit_test_prestate(netlist_behaves_as_its_source, "xc7"),
        cmocka_unit_test_prestate(block_ram_behaves_as_its_source, "xc7"),
        cmocka_unit_test(every_instance_is_counted), cmocka_unit_test(failures_are_explained)};
    const struct CMUnitTest slow[] = {
        cmocka_unit_test_prestate(netlist_behaves_as_its_source, "xcup"),
        cmocka_unit_test_prestate(block_ram_behaves_as_its_source, "xcup"),
        cmocka_unit_test(a_cell_with_no_model_is_refused)};
    return argc > 1 ? cmocka_run_group_tests(slow, NULL, NULL)
                    : cmocka_run_group_tests(quick, NULL, NULL);
}
