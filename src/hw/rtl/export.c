#include "hw/rtl/export.h"

#include "hw/host/sample.h"
#include "hw/model/simulator.h"
#include "hw/rtl/flow.h"
#include "hw/rtl/sources.h"

static void write_text(struct folder *f, const char *name, const char *text, size_t length) {
    FILE *out = folder_create(f, name);
    if (out)
        fwrite(text, 1, length, out);
    folder_finish(f, out);
}

static void write_memories(struct folder *f, const struct machine *m, const struct program *p,
                           unsigned unit) {
    char name[32];
    snprintf(name, sizeof name, "code%u.hex", unit);
    FILE *out = folder_create(f, name);
    for (size_t i = 0; out && i < m->sizes.instructions; i++) {
        struct element word = {0};
        memcpy(&word, p->code + i, sizeof *p->code);
        print_hex(out, &word, machine_instruction_bits(m));
    }
    folder_finish(f, out);

    snprintf(name, sizeof name, "constants%u.hex", unit);
    out = folder_create(f, name);
    for (size_t i = 0; out && i < m->sizes.constants; i++)
        print_hex(out, p->constants + i, m->ring.width);
    folder_finish(f, out);
}

void write_hardware(struct folder *f, const eccel_hw *hw) {
    struct firmware firmware = {0};
    write_design(f, &hw->machine, true);
    if (f->status == ECCEL_OK && !hw->machine.pipeline)
        f->status = sample_firmware(hw, &firmware, f->why);
    for (unsigned unit = 0; unit < machine_sequencers(&hw->machine) && f->status == ECCEL_OK;
         unit++)
        write_memories(f, &hw->machine, firmware.units[unit], unit);
    firmware_free(&firmware);
}

static void write_sample_sizes(struct folder *f, const struct tap *taps, uint64_t cycles) {
    FILE *out = folder_create(f, "eccel_sample.sv");
    if (out)
        fprintf(out,
                "// What the model did with the test bench's words. Written by eccel.\n"
                "package eccel_sample;\n"
                "  localparam int LOADS = %zu;\n  localparam int INPUTS = %zu;\n"
                "  localparam int OUTPUTS = %zu;\n  localparam int CYCLES = %u;\nendpackage\n",
                taps[TAP_LOAD].words, taps[TAP_INPUT].words, taps[TAP_OUTPUT].words,
                (unsigned)cycles);
    folder_finish(f, out);
}

/* The test bench gives all cores the same words, so one is enough here. */
static void write_test_bench(struct folder *f, const eccel_hw *hw) {
    static const char *const names[TAPS] = {"load.hex", "input.hex", "output.hex"};
    write_embedded(f, "rtl/sim/eccel_tb.sv");
    eccel_hw one = accelerator_borrow(hw);
    one.machine.cores = 1;
    if (f->status == ECCEL_OK)
        f->status = accelerator_simulate(&one, NULL, NULL);
    if (f->status != ECCEL_OK)
        return;
    struct tap *taps = one.simulator->taps;
    for (size_t i = 0; i < TAPS; i++)
        taps[i].file = folder_create(f, names[i]);
    if (f->status == ECCEL_OK) {
        f->status = sample_run(&one, sample_batches(hw));
        *f->why = one.why;
    }
    for (size_t i = 0; i < TAPS; i++)
        folder_finish(f, taps[i].file);
    write_sample_sizes(f, taps, one.report.cycles);
    accelerator_detach(&one);
}

void write_export(struct folder *f, const eccel_hw *hw) {
    write_hardware(f, hw);
    write_text(f, "parameters.txt", hw->shape.parameters, strlen(hw->shape.parameters));
    char curve[4096];
    if (!hw->bare_field)
        write_text(f, "curve.txt", curve,
                   MIN(eccel_curve_format(hw->shape.curve, curve, sizeof curve), sizeof curve - 1));
    write_text(f, "listing.txt", hw->shape.listing, strlen(hw->shape.listing));
    write_test_bench(f, hw);
    if (hw->shape.unrolled)
        write_flow(f, BY_MODULES_IN_BLOCKS);
    else
        write_flow(f, hw->machine.pipelined ? AS_A_WHOLE : BY_MODULES);
}
