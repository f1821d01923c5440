#include "hw/tools/synth.h"

#include "hw/tools/netlist/netlist.h"
#include "hw/tools/tool.h"

eccel_status synthesise(const char *directory, const char *family, enum mapping mapping,
                        eccel_hw_area *area, struct device **netlist, const eccel_options *options,
                        eccel_diagnostic *why) {
    *netlist = NULL;
    struct folder f = {directory, why, ECCEL_OK};
    write_xilinx_script(&f, family, mapping);
    if (f.status != ECCEL_OK)
        return f.status;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.ys", family);
    eccel_status status =
        tool_run(directory, (const char *[]){"yosys", "-qq", "-s", path, NULL}, options, why);
    if (status != ECCEL_OK)
        return status;

    snprintf(path, sizeof path, "%s/" XILINX_NETLIST, directory);
    json_error_t error;
    json_t *root = json_load_file(path, 0, &error);
    if (!root)
        return set_error(why, ECCEL_TOOL_FAILED, "cannot read Yosys's netlist: %s", error.text);
    status = netlist_open(netlist, area, json_object_get(root, "modules"), why);
    json_decref(root);
    return status;
}
