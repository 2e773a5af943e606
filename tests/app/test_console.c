/* Thread commands, typed at the real game. */
#include "app/fixture.h"

static Pty *open_panel(Fixture *fixture)
{
    Pty *const pty = fixture_play(fixture);
    pty_type(pty, "T");
    PTY_UNTIL(pty, worker_is(pty, "storage", "idle"));
    return pty;
}

static void steer_to(Pty *pty, const char *command, const char *worker, const char *state)
{
    steer(pty, command);
    PTY_UNTIL(pty, worker_is(pty, worker, state));
}

static const char *log_text(Fixture *fixture)
{
    const FilePath log = launch_find(&fixture->launcher, "log");
    return *log.text ? launch_read(&fixture->launcher, log.text) : "";
}

static void a_paused_worker_gets_no_ticks_and_unranks_the_run(void **state)
{
    Pty *const pty = open_panel(*state);
    steer_to(pty, "pause ai-0", "ai-0", "paused");
    pty_expect(pty, "unranked");
    const int32_t ticks = worker_figure(pty, "ai-0", "ticks");
    wait_turns(pty, 12);
    PTY_UNTIL(pty, worker_figure(pty, "ai-1", "ticks") >= 4);
    assert_int_equal(worker_figure(pty, "ai-0", "ticks"), ticks);
    steer_to(pty, "resume ai-0", "ai-0", "idle");
    PTY_UNTIL(pty, !pty_shows(pty, "unranked"));
    wait_turns(pty, 3);
    PTY_UNTIL(pty, worker_figure(pty, "ai-0", "ticks") > ticks);
    leave(pty, "S");
    assert_false(read_bool(fixture_dump(*state), "ranked"));
}

static void rate_and_governor_change_the_periods(void **state)
{
    Pty *const pty = open_panel(*state);
    steer_to(pty, "rate ai-3 333", "ai-3", "333");
    steer_to(pty, "governor 2", "ai-3", "666");
    assert_true(worker_is(pty, "ai-0", "502"));
    leave(pty, "S");
}

static void a_killed_worker_is_announced_reaped_and_restarted(void **state)
{
    Pty *const pty = open_panel(*state);
    steer_to(pty, "kill ai-1", "ai-1", "dead");
    pty_type(pty, "T");
    PTY_UNTIL(pty, !pty_shows(pty, "THREADS") && pty_shows(pty, "restart ai-1"));
    wait_turns(pty, 4);
    pty_type(pty, "T");
    pty_expect(pty, "ai-1 lost 2 batches");
    steer(pty, "reap");
    PTY_UNTIL(pty, worker_is(pty, "ai-2", "idle") && !worker_is(pty, "ai-1", "ai-1"));
    steer_to(pty, "restart ai-1", "ai-1", "idle");
    PTY_UNTIL(pty, !pty_shows(pty, "restart ai-1"));
    const int32_t ticks = worker_figure(pty, "ai-1", "ticks");
    wait_turns(pty, 4);
    PTY_UNTIL(pty, worker_figure(pty, "ai-1", "ticks") > ticks);
    leave(pty, "S");
    assert_true(fixture_verify(*state, "saves/*.journal") >= 8);
}

static void a_stall_is_logged_and_ends_in_a_restart(void **state)
{
    Pty *const pty = open_panel(*state);
    steer(pty, "inject ai-0 stall");
    PTY_UNTIL(pty, worker_figure(pty, "ai-0", " rst") == 1 && worker_is(pty, "ai-0", "idle"));
    leave(pty, "S");
    assert_contains(log_text(*state), "ai-0: stalled");
}

static void a_hang_is_quarantined_until_restarted(void **state)
{
    Pty *const pty = open_panel(*state);
    steer_to(pty, "inject ai-2 hang", "ai-2", "quarantined");
    wait_turns(pty, 5);
    steer_to(pty, "restart ai-2", "ai-2", "idle");
    leave(pty, "S");
    assert_contains(log_text(*state), "quarantined");
    assert_null(strstr(log_text(*state), "restarted"));
}

static void a_crash_is_captured_and_play_goes_on(void **state)
{
    Pty *const pty = open_panel(*state);
    steer(pty, "inject ai-0 crash");
    PTY_UNTIL(pty, pty_shows(pty, "SIGSEGV") && worker_is(pty, "ai-0", "idle"));
    wait_turns(pty, 3);
    assert_true(pty->alternate_screen);
    leave(pty, "S");
    assert_contains(log_text(*state), "SIGSEGV");
}

static void a_hung_worker_does_not_hold_up_the_exit(void **state)
{
    Pty *const pty = open_panel(*state);
    wait_turns(pty, 1);
    steer(pty, "inject ai-0 hang");
    PTY_UNTIL(pty, worker_is(pty, "ai-0", "stalled") || worker_is(pty, "ai-0", "quarantined"));
    leave(pty, "S");
    assert_int_equal(read_int(fixture_dump(*state), "turn"), 1);
}

static void refused_commands_are_explained_and_cost_no_rank(void **state)
{
    static const struct {
        const char *typed, *reply;
    } cases[] = {
        {"puase ai-0", "mean pause"}, {"pause nobody", "nobody"}, {"rate ai-0", "rate NAME MS"},
        {"kill storage", "vital"},    {"help", "reap inject"},
    };
    Pty *const pty = open_panel(*state);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        steer(pty, cases[i].typed);
        pty_expect(pty, cases[i].reply);
    }
    assert_true(worker_is(pty, "storage", "idle"));
    leave(pty, "S");
    assert_true(read_bool(fixture_dump(*state), "ranked"));
}

static void tab_completes_and_up_recalls(void **state)
{
    Pty *const pty = open_panel(*state);
    steer_to(pty, "pa\ta\t2", "ai-2", "paused");
    steer_to(pty, "resu\tai-2", "ai-2", "idle");
    steer_to(pty, "\033OA\033OA", "ai-2", "paused");
    leave(pty, "S");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_paused_worker_gets_no_ticks_and_unranks_the_run),
        FIXTURE_TEST(rate_and_governor_change_the_periods),
        FIXTURE_TEST(a_killed_worker_is_announced_reaped_and_restarted),
        FIXTURE_TEST(a_stall_is_logged_and_ends_in_a_restart),
        FIXTURE_TEST(a_hang_is_quarantined_until_restarted),
        FIXTURE_TEST(a_crash_is_captured_and_play_goes_on),
        FIXTURE_TEST(a_hung_worker_does_not_hold_up_the_exit),
        FIXTURE_TEST(refused_commands_are_explained_and_cost_no_rank),
        FIXTURE_TEST(tab_completes_and_up_recalls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
