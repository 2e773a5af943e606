/* The console's commands and the panel's figures, as a program has them. */
#include "app/fixture.h"

#include <sys/wait.h>
#include <unistd.h>

/* Plays the lines with threads, checks that the recording verifies, and returns the replies. */
static const char *converse(void **state, const char *lines)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    const FilePath input = launch_write(launcher, "input", lines);
    const FilePath output = launch_path(launcher, "output");
    const pid_t pid = fork();
    if (pid == 0 && freopen(input.text, "r", stdin) && freopen(output.text, "w", stdout))
        launch_exec(launcher, NULL, WORDS("agent", "--threads=1", "--record", launcher->home.text));
    int status = 0;
    assert_true(pid > 0 && waitpid(pid, &status, 0) == pid && launch_status(status) == 0);
    launch_run(launcher, 0, WORDS("replay", "--verify", launch_find(launcher, "*.ubr").text));
    return launch_read(launcher, output.text);
}

/* The reply to that line, counted from 1. */
static const char *reply_to(const char *replies, int32_t line)
{
    while (line-- > 0)
        replies = read_line(replies);
    return replies;
}

static const char *worker_in(const char *replies, int32_t line, int32_t bucket)
{
    return read_item(read_member(reply_to(replies, line), "threads"), bucket);
}

static void paused_buckets_think_once_a_step(void **state)
{
    const char *const replies = converse(
        state, "threads\nwizard\nthread step\nwait\nthread pause all\nthread reset\nwait\nthreads\n"
               "thread step\nthread step\nthread step ai-2\nthreads\n"
               "thread resume all\nwait\nwait\nthreads\nabandon\n");
    assert_contains(read_string(reply_to(replies, 1), "error").text, "Only a wizard");
    assert_contains(read_string(reply_to(replies, 3), "error").text, "pause all");
    assert_contains(read_string(reply_to(replies, 5), "console").text, "Every bucket is paused");
    for (int32_t i = 0; i < 4; i++) {
        assert_string_equal(read_string(worker_in(replies, 8, i), "state").text, "paused");
        assert_int_equal(read_int(worker_in(replies, 8, i), "ticks"), 0);
        assert_int_equal(read_int(worker_in(replies, 12, i), "ticks"), i == 2 ? 3 : 2);
        assert_string_equal(read_string(worker_in(replies, 16, i), "state").text, "idle");
    }
    assert_true(read_int(worker_in(replies, 16, 0), "ticks") > 2);
}

static void an_injected_fault_does_not_hang_the_session(void **state)
{
    const char *const replies =
        converse(state, "wizard\nthread inject ai-0 stall\nthread inject ai-1 hang\nwait\nwait\n"
                        "threads\nabandon\n");
    assert_contains(read_string(worker_in(replies, 6, 0), "last_error").text, "asked to stop");
    assert_contains(read_string(worker_in(replies, 6, 1), "last_error").text, "stop");
}

static int64_t monsters_in(const char *replies, int32_t line)
{
    int64_t count = 0;
    for (int32_t i = 0; i < 4; i++)
        count += read_int(worker_in(replies, line, i), "monsters");
    return count;
}

static void a_crowd_is_bounded_and_replays(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    const char *const start = launch_run(launcher, 0, WORDS("agent"));
    const Phrase cell = phrase("%d %d", (int)read_int(start, "x"), (int)read_int(start, "y"));
    char lines[512];
    text_format(lines, sizeof lines,
                "wizard\nimmortal\nthreads\nspawn skeleton %s 7\nthread spawn skeleton %s 5\n"
                "threads\nspawn skeleton %s 100001\nspawn skeleton %s 100000\nwait\nabandon\n",
                cell.text, cell.text, cell.text, cell.text);
    const char *const replies = converse(state, lines);
    assert_int_equal(monsters_in(replies, 6), monsters_in(replies, 3) + 12);
    assert_contains(read_string(reply_to(replies, 7), "error").text, "1 to 100000");
    assert_contains(reply_to(replies, 8), "no room for more");
}

static void a_wizard_has_the_batches_costs_and_can_write_a_trace(void **state)
{
    const char *const replies =
        converse(state, "wizard\nwait\nwait\nwait\nthreads\nthread trace\nabandon\n");
    const char *const batch = read_item(read_member(reply_to(replies, 5), "batches"), 0);
    assert_string_equal(read_string(batch, "worker").text, "ai-0");
    assert_true(read_int(batch, "wall_ns") > 0 && read_item(read_member(batch, "stages"), 4));
    assert_contains(read_string(reply_to(replies, 6), "console").text, "Wrote");
    assert_true(*launch_find(&((Fixture *)*state)->launcher, "traces/*.json").text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(paused_buckets_think_once_a_step),
        FIXTURE_TEST(an_injected_fault_does_not_hang_the_session),
        FIXTURE_TEST(a_crowd_is_bounded_and_replays),
        FIXTURE_TEST(a_wizard_has_the_batches_costs_and_can_write_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
