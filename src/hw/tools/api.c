/* The public calls that run other programs. */
#include "hw/host/sample.h"
#include "hw/machine/unrolled.h"
#include "hw/rtl/export.h"
#include "hw/tools/synth.h"
#include "hw/tools/tool.h"
#include "hw/tools/verilator.h"

/* The size of the struct in the first release. */
#define FIRST_AREA_SIZE (offsetof(eccel_hw_area, logic_levels) + sizeof(uint64_t))

/* The most that an MSM core's buckets may take, where they are made of LUTs and simulated so. */
#define MAX_BUCKET_BITS (1U << 18)

eccel_status eccel_hw_simulate(eccel_hw *hw, uint64_t flags, const char *trace,
                               const eccel_options *options) {
    if (!accelerator_enter(hw, options) || (flags & ~(uint64_t)ECCEL_HW_RTL))
        return ECCEL_BAD_ARGUMENT;
    struct device *rtl = NULL;
    const eccel_status status =
        flags ? verilate(&rtl, &hw->machine, &hw->options, &hw->why) : ECCEL_OK;
    return status == ECCEL_OK ? accelerator_simulate(hw, rtl, trace) : status;
}

eccel_status eccel_hw_synthesise(eccel_hw *hw, eccel_hw_area *area, const char *family,
                                 const eccel_options *options) {
    if (!accelerator_enter(hw, options) || !area || area->size < FIRST_AREA_SIZE || !family)
        return ECCEL_BAD_ARGUMENT;
    const struct machine *m = &hw->machine;
    if (m->architecture == ARCHITECTURE_MSM &&
        msm_buckets(m) * BUCKET_WORDS * m->ring.width > MAX_BUCKET_BITS)
        return set_error(&hw->why, ECCEL_BAD_DESIGN,
                         "these buckets need block RAM, which cannot be simulated here; export the "
                         "design, and run `make synth` there");
    const enum mapping mapping = m->pipelined && !hw->shape.unrolled ? AS_A_WHOLE : BY_MODULES;
    char directory[PATH_MAX];
    struct folder f = {directory, &hw->why, temp_directory_make(directory, &hw->why)};
    if (f.status != ECCEL_OK)
        return f.status;
    eccel_hw_area found = {.size = area->size};
    struct device *netlist = NULL;
    write_hardware(&f, hw);
    if (f.status == ECCEL_OK)
        f.status = synthesise(directory, family, mapping, &found, &netlist, &hw->options, &hw->why);
    temp_directory_remove(directory);
    if (f.status == ECCEL_OK)
        f.status = sample_self_test(hw, netlist);
    if (f.status == ECCEL_OK) {
        memset(area, 0, found.size);
        memcpy(area, &found, MIN(found.size, sizeof found));
    }
    return f.status;
}
