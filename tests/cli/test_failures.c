/* Input that is not text, and pipes, disks and users that do not cooperate. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "harness.h"

enum { READ_END, WRITE_END };

static void other_text_is_refused(void **state) {
    (void)state;
    assert_refuses("mul --keep-going" TINY, "\xff\xfe\x32\n", "error\n", "UTF-16");
    assert_prints("mul --skip 1" TINY, "title\r\r2\r3\r", "06 03\n0a 06\n");
    assert_refuses("mul" TINY, "2\r# note\n3\r", "06 03\n", ":2: some lines end");
    assert_refuses("mul" TINY, "2\n# note\r3\n", "06 03\n", ":2: some lines end");
    assert_refuses("mul" TINY, "2\xc2\xa0G\n", "", "no-break space");
    assert_refuses("mul /dev/zero" TINY, "", "", "NUL");
}

static void a_column_after_an_encoding_is_named(void **state) {
    (void)state;
    assert_refuses("mul" K1, "2," K1_G ",note\n", "", "remove any other columns");
}

static void lines_have_a_limit(void **state) {
    (void)state;
    assert_prints("mul" TINY, repeated("2", " ", 65535, "\r\n"), "06 03\n");
    assert_refuses("mul --keep-going" TINY, repeated("2", " ", 65536, "\n3\n"), "error\n0a 06\n",
                   "64 KiB");
    assert_refuses("mul --keep-going" TINY, repeated("2\n", "1", 1 << 20, "\n3\n"),
                   "06 03\nerror\n", ":2: the line is longer than 64 KiB");
}

static pid_t start_writing_to(const char *arguments, int output) {
    write_file("two", "2\n");
    return start(arguments, open("two", O_RDONLY), output);
}

static void failed_writes_are_unfinished(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    close(ends[READ_END]);
    expect_exit(start_writing_to("mul" TINY, ends[WRITE_END]), 3, "Broken pipe");
    expect_exit(start_writing_to("mul" TINY, open("/dev/full", O_WRONLY)), 3, "No space");
    expect_exit(start_writing_to("curves", open("/dev/full", O_WRONLY)), 3, "No space");
    expect_exit(start_writing_to("hw sweep bpap-add --vary batch=1", open("/dev/full", O_WRONLY)),
                3, "No space");
    assert_null(strstr(strstr(last_messages(), "No space") + 1, "No space"));
}

static void a_failed_read_is_unfinished(void **state) {
    (void)state;
    pid_t child = start("mul" TINY, creat("write-only", 0600), creat("stdout", 0600));
    expect_exit(child, 3, "cannot read <stdin>");
}

static void exchange(int to, const char *question, int from, const char *answer) {
    char text[16] = "";
    assert_int_equal(write(to, question, strlen(question)), strlen(question));
    assert_int_equal(poll(&(struct pollfd){.fd = from, .events = POLLIN}, 1, 60000), 1);
    assert_true(read(from, text, sizeof text - 1) > 0);
    assert_string_equal(text, answer);
}

static void a_paused_producer_gets_answers_and_can_interrupt(void **state) {
    (void)state;
    int in[2], out[2];
    assert_int_equal(pipe2(in, O_CLOEXEC), 0);
    assert_int_equal(pipe2(out, O_CLOEXEC), 0);
    signal(SIGINT, SIG_DFL); /* a background job starts with it ignored */
    pid_t child = start("mul" TINY, in[READ_END], out[WRITE_END]);
    exchange(in[WRITE_END], "2\n0x", out[READ_END], "06 03\n");
    exchange(in[WRITE_END], "3\n", out[READ_END], "0a 06\n");
    kill(child, SIGINT);
    expect_exit(child, 3, "interrupted");
    close(in[WRITE_END]);
    close(out[READ_END]);
}

static void a_first_line_that_ends_in_cr_is_answered_at_once(void **state) {
    (void)state;
    static const char *const rests[] = {"3\rz\r", "\n3\r\nz\r\n", "\r\n3\r\r\nz\n"};
    for (size_t i = 0; i < sizeof rests / sizeof *rests; i++) {
        int in[2], out[2];
        assert_int_equal(pipe2(in, O_CLOEXEC), 0);
        assert_int_equal(pipe2(out, O_CLOEXEC), 0);
        pid_t child = start("mul" TINY, in[READ_END], out[WRITE_END]);
        exchange(in[WRITE_END], "2\r", out[READ_END], "06 03\n");
        exchange(in[WRITE_END], rests[i], out[READ_END], "0a 06\n");
        close(in[WRITE_END]);
        expect_exit(child, 2, ":3: ");
        close(out[READ_END]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_text_is_refused),
        cmocka_unit_test(a_column_after_an_encoding_is_named),
        cmocka_unit_test(lines_have_a_limit),
        cmocka_unit_test(failed_writes_are_unfinished),
        cmocka_unit_test(a_failed_read_is_unfinished),
        cmocka_unit_test(a_paused_producer_gets_answers_and_can_interrupt),
        cmocka_unit_test(a_first_line_that_ends_in_cr_is_answered_at_once),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
