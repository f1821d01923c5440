/* eccel hw tiles, and the files that its --report names. */
#include <jansson.h>
#include <string.h>
#include <unistd.h>

#include "harness.h"

#define PAIRS "G G\nG inf\ninf inf\n"

/* A point of order 2 whose Edwards image is at infinity. */
#define BEYOND "0x9b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000002 0"

static void sums_are_those_of_add(void **state) {
    (void)state;
    char sums[512] = "";
    strncpy(sums, run("add -c bls12-377", PAIRS, 0, ""), sizeof sums - 1);
    assert_string_equal(run("hw tiles", PAIRS, 0, "estimated"), sums);
    assert_string_equal(
        run("hw tiles --mapping Cascade --set reduction=montgomery", PAIRS, 0, "estimated"), sums);
}

static void the_table_has_the_mappings_asked_for(void **state) {
    (void)state;
    assert_non_null(strstr(run("hw tiles --estimate", "", 0, ""), "\ncascade "));
    assert_null(strstr(run("hw tiles --estimate --mapping integer", "", 0, ""), "\ncascade "));
}

static void assert_reported(const char *mapping, int tiles) {
    json_t *root = json_load_file("r.json", 0, NULL);
    const char *name = "";
    int count = 0;
    double rate = 0;
    assert_int_equal(json_unpack(root, "{ss s{si} s{sf}}", "mapping", &name, "counted", "tiles",
                                 &count, "estimated", "additions_per_second", &rate),
                     0);
    assert_string_equal(name, mapping);
    assert_int_equal(count, tiles);
    assert_true(rate > 0);
    json_decref(root);
}

static void a_report_is_replaced_only_by_another(void **state) {
    (void)state;
    run("hw tiles --report r.json", "G\n", 2, "<stdin>:1");
    assert_int_not_equal(access("r.json", F_OK), 0);
    write_file("r.json", repeated("", "an older and longer file\n", 100, ""));
    run("hw tiles --mapping modular --report r.json", PAIRS, 0, "estimated");
    assert_reported("modular", 7);
    run("hw tiles --report r.json", "G\n", 2, "<stdin>:1");
    assert_reported("modular", 7);
    assert_refuses("hw tiles --report absent/r.json", PAIRS, "", "absent/r.json");
    assert_memory_equal(run("hw tiles --report /dev/stdout", "inf inf\n", 0, "estimated"), "c000",
                        4);
    run("hw tiles --report /dev/full", PAIRS, 3, "cannot write to /dev/full");
}

static void mistakes_are_named(void **state) {
    (void)state;
    assert_refuses("hw tiles --mapping tile", "", "", "addition, modular, integer or cascade");
    assert_refuses("hw tiles --set reduction=", "", "", "reduction=montgomery");
    assert_refuses("hw tiles --set batch=8", "", "", "'batch=8'");
    assert_refuses("hw tiles --estimate pairs.txt", "", "", "reads no records");
    assert_refuses("hw tiles", "G " BEYOND "\n", "", "Q: the point is outside the subgroup");
    assert_refuses("hw tiles --trusted", "G " BEYOND "\n", "", "P+Q");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_are_those_of_add),
        cmocka_unit_test(the_table_has_the_mappings_asked_for),
        cmocka_unit_test(a_report_is_replaced_only_by_another),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
