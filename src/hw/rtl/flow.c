#include "hw/rtl/flow.h"

#include <limits.h>
#include <string.h>

#include "hw/rtl/sources.h"
#include "hw/support/embedded.h"

#define BLOCK_RAM "block_ram.txt"

static void print_script(FILE *script, FILE *sources, const char *family, enum mapping mapping) {
    char synth[128];
    snprintf(synth, sizeof synth,
             "synth_xilinx -top eccel_top -nowidelut -noiopad -noclkbuf%s -family %.4s",
             mapping == BY_MODULES_IN_BLOCKS ? "" : " -nobram", family);
    for (char name[NAME_MAX + 1]; fscanf(sources, "%255s", name) == 1;)
        fprintf(script, "read_verilog -sv -defer %s\n", name);
    fprintf(script, "\n%s -run :map_memory\n", synth);
    /* Flattened only now: if Yosys 0.23 maps the DSPs of a flat core, the self-test fails. */
    if (mapping == AS_A_WHOLE)
        fprintf(script,
                "flatten\nmemory_libmap -lib " BLOCK_RAM "\ntechmap -map +/xilinx/brams_%s_map.v\n",
                strcmp(family, "xc7") == 0 ? "xc6v" : "xcu");
    fprintf(script, "%s -run map_memory:map_luts\n", synth);
    fputs(
        "\n# Yosys 0.23 drops the clock enable when it packs a chain of flip-flops into a LUT. So\n"
        "# that step follows synth_xilinx, with the enable's polarity put right.\n",
        script);
    fprintf(script, "%s -nosrl -run map_luts:finalize\n", synth);
    if (mapping == AS_A_WHOLE)
        fputs("opt_merge -share_all t:INV\n", script);
    fputs("xilinx_srl -fixed -minlen 3\n"
          "setparam -set ENPOL 1 t:$__XILINX_SHREG_\n"
          "techmap -map +/xilinx/cells_map.v t:$__XILINX_SHREG_\n"
          "opt_clean -purge\n\n"
          "delete =A:blackbox =A:whitebox\n"
          "setattr -unset src\n"
          "write_json " XILINX_NETLIST "\n",
          script);
}

void write_xilinx_script(struct folder *f, const char *family, enum mapping mapping) {
    if (f->status == ECCEL_OK && strcmp(family, "xc7") != 0 && strcmp(family, "xcup") != 0)
        f->status = set_error(f->why, ECCEL_BAD_DESIGN,
                              "there is no family '%.40s'; choose xc7 or xcup", family);
    if (mapping == AS_A_WHOLE)
        write_embedded(f, "rtl/flow/" BLOCK_RAM);
    char name[sizeof "xcup.ys"];
    snprintf(name, sizeof name, "%.4s.ys", family);
    FILE *script = folder_create(f, name), *sources = folder_open(f, "sources.txt", "re");
    if (sources)
        print_script(script, sources, family, mapping);
    folder_finish(f, sources);
    folder_finish(f, script);
}

void write_flow(struct folder *f, enum mapping mapping) {
    for (const struct embedded *file = embedded_files; file->path; file++)
        if (embedded_is_flow(file))
            write_embedded(f, file->path);
    write_xilinx_script(f, "xc7", mapping);
    write_xilinx_script(f, "xcup", mapping);
}
