/* Work that passes between runs, through state files, and between processes, through messages. */
#include <pthread.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "dlog/puzzle.h"

#define KEY 3141592653

/* Far fewer steps than a logarithm on PRIME_32 takes, which is some 56,000. */
#define SLICE 6000

static bool until_steps(void *limit, uint64_t done, uint64_t total) {
    (void)total;
    return done < *(const uint64_t *)limit;
}

static puzzle *saved_in(const char *path, uint64_t *limit) {
    puzzle *p = puzzle_new(PRIME_32, WALKS);
    remove(path);
    add_target(p, KEY, ECCEL_DLOG_FOUND);
    p->problem.state = path;
    p->options.progress = until_steps;
    p->options.progress_context = limit;
    return p;
}

/* With one seed, runs that repeated their walks would never finish. */
static void runs_resume_on_any_back_end(void **state) {
    (void)state;
    uint64_t limit = SLICE, steps = 0;
    puzzle *p = saved_in("resume.db", &limit);
    for (; attempt(p) == ECCEL_CANCELLED; limit += SLICE) {
        assert_in_range(p->steps, 1, 2 * SLICE);
        steps += p->steps;
        p->options.backend = backend_after(p->options.backend);
    }
    assert_in_range(steps, SLICE, 200000);
    assert_int_equal(attempt(p), ECCEL_OK);
    assert_int_equal(p->steps, 0);
    puzzle_free(p);
}

static void a_wrong_saved_answer_is_found_again(void **state) {
    (void)state;
    uint64_t limit = UINT64_MAX;
    puzzle *p = saved_in("wrong.db", &limit);
    assert_int_equal(attempt(p), ECCEL_OK);
    sqlite3 *db;
    assert_int_equal(sqlite3_open("wrong.db", &db), SQLITE_OK);
    assert_int_equal(
        sqlite3_exec(db, "UPDATE targets SET log = zeroblob(length(log))", NULL, NULL, NULL),
        SQLITE_OK);
    assert_int_equal(sqlite3_changes(db), 1);
    sqlite3_close(db);
    assert_int_equal(attempt(p), ECCEL_OK);
    puzzle_free(p);
}

static size_t contents(const char *path, char *bytes, size_t size) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size = fread(bytes, 1, size, file);
    fclose(file);
    return size;
}

static void other_problems_leave_the_file_alone(void **state) {
    (void)state;
    static char before[1 << 18], after[sizeof before];
    uint64_t limit = SLICE;
    puzzle *p = saved_in("refuse.db", &limit);
    assert_int_equal(attempt(p), ECCEL_CANCELLED);
    size_t size = contents("refuse.db", before, sizeof before);
    for (int change = 0; change < 4; change++) {
        puzzle *other = puzzle_new(change == 0 ? PRIME_20 : PRIME_32, WALKS);
        other->problem.state = "refuse.db";
        other->problem.base = change == 1 ? p->targets : NULL;
        add_target(other, change == 2 ? KEY + 1 : KEY, ECCEL_DLOG_FOUND);
        if (change == 3) {
            set_range(other, 0, KEY);
        }
        assert_int_equal(attempt(other), ECCEL_BAD_STATE);
        assert_int_equal(contents("refuse.db", after, sizeof after), size);
        assert_memory_equal(before, after, size);
        puzzle_free(other);
    }
    puzzle_free(p);
}

static void merging_finds_collisions_between_runs(void **state) {
    (void)state;
    const char *const input = "part.db";
    uint64_t limit = SLICE, runs = 0;
    size_t solved = 0;
    remove("merged.db");
    for (; solved == 0; runs++) {
        puzzle *p = saved_in(input, &limit);
        p->seed = runs;
        assert_int_equal(attempt(p), ECCEL_CANCELLED);
        assert_int_equal(eccel_dlog_merge("merged.db", &solved, &input, 1, NULL, NULL), ECCEL_OK);
        assert_true(runs < 30);
        puzzle_free(p);
    }
    puzzle *p = saved_in(input, &limit);
    p->problem.state = "merged.db";
    assert_int_equal(attempt(p), ECCEL_OK);
    assert_int_equal(p->steps, 0);
    puzzle_free(p);

    eccel_diagnostic why;
    const char *const inputs[] = {"merged.db", input};
    assert_int_equal(eccel_dlog_merge("not.db", &solved, inputs, 2, &why, NULL), ECCEL_BAD_STATE);
    assert_non_null(strstr(why.message, input));
    assert_int_not_equal(access("not.db", F_OK), 0);
}

/* One end of a socket pair. The solver's waits for each report, so the assistant must contribute.
 */
typedef struct end {
    int socket;
    bool waits;
    size_t received;
    const eccel_curve *curve;
    atomic_bool over;
    eccel_status status;
} end;

static void send_message(void *context, const uint8_t *message, size_t size) {
    send(((end *)context)->socket, message, size, MSG_NOSIGNAL);
}

static size_t receive_message(void *context, uint8_t *message) {
    end *e = context;
    ssize_t size = recv(e->socket, message, ECCEL_DLOG_MAX_MESSAGE, e->waits ? 0 : MSG_DONTWAIT);
    e->received += size > 0;
    return size > 0 ? (size_t)size : 0;
}

static bool until_over(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return !((end *)context)->over;
}

static void *assist(void *context) {
    end *e = context;
    eccel_dlog_options link = {sizeof link, .send = send_message, receive_message, e};
    eccel_options options = {sizeof options, .threads = 1, .progress = until_over, e};
    e->status = eccel_dlog_assist(e->curve, &link, &options);
    return NULL;
}

static void an_assistant_finds_the_collisions(void **state) {
    (void)state;
    puzzle *p = puzzle_new(PRIME_32, WALKS);
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, sockets), 0);
    end solver = {sockets[0], .waits = true}, assistant = {sockets[1], .curve = p->curve};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, assist, &assistant), 0);
    p->problem.send = send_message;
    p->problem.receive = receive_message;
    p->problem.link_context = &solver;
    add_target(p, KEY, ECCEL_DLOG_FOUND);
    add_target(p, KEY / 7, ECCEL_DLOG_FOUND);
    assert_int_equal(attempt(p), ECCEL_OK);
    assistant.over = true;
    close(sockets[0]);
    pthread_join(thread, NULL);
    close(sockets[1]);
    assert_int_equal(assistant.status, ECCEL_CANCELLED);
    assert_true(solver.received >= 2);
    puzzle_free(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_resume_on_any_back_end),
        cmocka_unit_test(a_wrong_saved_answer_is_found_again),
        cmocka_unit_test(other_problems_leave_the_file_alone),
        cmocka_unit_test(merging_finds_collisions_between_runs),
        cmocka_unit_test(an_assistant_finds_the_collisions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
