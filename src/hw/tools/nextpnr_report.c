#include "hw/tools/nextpnr_report.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jansson.h>

static const struct {
    const char *cell, *name;
} sites[SITES] = {
    [SITE_LUT] = {"TRELLIS_COMB", "LUTs"},         [SITE_FF] = {"TRELLIS_FF", "flip-flops"},
    [SITE_DSP] = {"MULT18X18D", "DSPs"},           [SITE_BRAM] = {"DP16KD", "block RAMs"},
    [SITE_LUT_RAM] = {"TRELLIS_RAMW", "LUT RAMs"},
};

const char *site_name(enum site kind) {
    return sites[kind].name;
}

/* What follows the first `text` in the line, or NULL. The line may be NULL too. */
static const char *after(const char *line, const char *text) {
    line = line ? strstr(line, text) : NULL;
    return line ? line + strlen(text) : NULL;
}

/* Such as "Info:  TRELLIS_FF:  650/ 83640  0%". */
static void read_sites(struct nextpnr_log *log, const char *line) {
    for (enum site kind = 0; kind < SITES; kind++) {
        const char *counts = after(line, sites[kind].cell);
        if (!counts || *counts != ':' || !strchr(counts, '/'))
            continue;
        log->used[kind] = strtoull(counts + 1, NULL, 10);
        log->available[kind] = strtoull(after(counts, "/"), NULL, 10);
    }
}

enum nextpnr_event nextpnr_read_line(struct nextpnr_log *log, const char *line) {
    read_sites(log, line);
    const char *clock = after(after(line, "Max frequency for clock"), "': ");
    if (clock && log->arcs == 0) {
        log->estimate_mhz = strtod(clock, NULL);
        return NEXTPNR_PLACED;
    }
    const char *arcs = after(line, "Info: Routing ");
    if (arcs && isdigit((unsigned char)*arcs))
        log->arcs = strtoull(arcs, NULL, 10);

    /* The router's table has the arcs that remain in its fourth column. */
    const char *left = after(after(after(line, "|"), "|"), "|");
    char *end = NULL;
    const uint64_t number = left ? strtoull(left, &end, 10) : 0;
    if (log->arcs == 0 || !left || end == left)
        return NEXTPNR_NOTHING;
    log->arcs_left = number;
    return NEXTPNR_ROUTING;
}

/* Whether a part of a name is the tools' own: a nameless generate block, or a memory's piece. */
static bool is_generated(const char *part, size_t length) {
    return strncmp(part, "genblk", strlen("genblk")) == 0 || strspn(part, "0123456789") == length;
}

/* A cell or a net is named after the RTL's signal, with what the tools add after a '$' or a '\'.
 * The result is "" for one that has no such name. */
static void rtl_name(char name[ARRIVAL_NAME_SIZE], const char *given) {
    static const char top[] = "u_top.";
    given += strncmp(given, top, strlen(top)) == 0 ? strlen(top) : 0;
    const char *end = given + strcspn(given, "$\\");
    size_t used = 0;
    *name = '\0';
    if (end > given && end[-1] == '.')
        return;
    for (size_t length; given < end && used < ARRIVAL_NAME_SIZE;
         given += length + (given[length] == '.')) {
        length = strcspn(given, ".$\\");
        if (!is_generated(given, length))
            used += (size_t)snprintf(name + used, ARRIVAL_NAME_SIZE - used, "%s%.*s",
                                     used > 0 ? "." : "", (int)length, given);
    }
}

/* The two ends of a path are listed even if they have no name. A register and its wire share a
 * name, which is listed once. */
static void add_arrival(eccel_hw_routing *r, struct timing_path *room, const char *given,
                        double nanoseconds, bool is_end) {
    char name[ARRIVAL_NAME_SIZE];
    rtl_name(name, given ? given : "");
    size_t at = r->critical_path_length;
    if (!is_end && (!*name || (at == 1 && strcmp(name, room->names[0]) == 0)))
        return;
    if (at == MAX_ARRIVALS || (at > 1 && strcmp(name, room->names[at - 1]) == 0))
        at--;
    snprintf(room->names[at], ARRIVAL_NAME_SIZE, "%s", *name ? name : "(unnamed)");
    room->arrivals[at] = (eccel_hw_arrival){room->names[at], nanoseconds};
    r->critical_path_length = at + 1;
}

static const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

/* The other paths in a report are from and to pins. */
static json_t *path_between_registers(const json_t *root) {
    size_t i;
    json_t *path;
    json_array_foreach(json_object_get(root, "critical_paths"), i, path) {
        if (after(text_of(path, "from"), "posedge") && after(text_of(path, "to"), "posedge"))
            return json_object_get(path, "path");
    }
    return NULL;
}

static void read_path(eccel_hw_routing *r, struct timing_path *room, const json_t *steps) {
    double nanoseconds = 0;
    size_t i;
    json_t *step;
    r->critical_path = room->arrivals;
    r->critical_path_length = 0;
    json_array_foreach(steps, i, step) {
        const bool is_end = i == 0 || i + 1 == json_array_size(steps);
        nanoseconds += json_number_value(json_object_get(step, "delay"));
        add_arrival(r, room,
                    is_end ? text_of(json_object_get(step, "to"), "cell") : text_of(step, "net"),
                    nanoseconds, is_end);
    }
}

eccel_status nextpnr_read_report(eccel_hw_routing *routing, struct timing_path *room,
                                 const char *path, eccel_diagnostic *why) {
    json_error_t error;
    json_t *root = json_load_file(path, 0, &error);
    if (!root)
        return set_error(why, ECCEL_TOOL_FAILED, "cannot read nextpnr's report: %s", error.text);
    json_t *clocks = json_object_get(root, "fmax");
    const json_t *clock = json_object_iter_value(json_object_iter(clocks));
    routing->fmax_mhz = json_number_value(json_object_get(clock, "achieved"));
    read_path(routing, room, path_between_registers(root));
    const bool is_whole =
        json_object_size(clocks) == 1 && routing->fmax_mhz > 0 && routing->critical_path_length > 0;
    json_decref(root);
    return is_whole ? ECCEL_OK
                    : set_error(why, ECCEL_TOOL_FAILED,
                                "nextpnr's report lacks its one clock or its path");
}
