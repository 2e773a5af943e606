/* Real jobs that crash, stall and hang. */
#include "threads/harness.h"

#include <signal.h>

static const WorkerSpec SUPERVISED = {
    .job = job_count, .budget_ms = 2, .restart_ms = 20, .pure = true};

static const char *job_raise(void *data, const StopToken *stop)
{
    (void)stop;
    return raise(*(const int *)data) == 0 ? NULL : "no signal";
}

static const char *job_abort(void *data, const StopToken *stop)
{
    (void)data;
    (void)stop;
    abort();
}

/* Frames are smaller than a page, so that none steps over the guard page. */
static const char *job_overflow(void *data, const StopToken *stop)
{
    static Job *volatile const again = job_overflow;
    volatile char frame[2048];
    frame[0] = 1;
    const char *const error = again(data, stop);
    return frame[0] ? error : NULL;
}

static void expect_crash(Harness *harness, WorkerId id, const char *signal_name)
{
    const int32_t restarts = row(harness)->restarts;
    const Phrase error = phrase("crashed with %s", signal_name);
    assert_int_equal(run_task(harness, id), TASK_FAILED);
    await_state(harness, WORKER_DEAD);
    assert_string_equal(row(harness)->last_error.text, error.text);
    assert_true(logged(harness, error.text) > 0);
    order(harness, "restart w");
    await_restarts(harness, restarts + 1);
}

static void every_crash_signal_is_captured(void **state)
{
    Harness *const harness = *state;
    static struct {
        int number;
        const char *name;
    } signals[] = {
        {SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"}, {SIGFPE, "SIGFPE"}, {SIGILL, "SIGILL"}};
    const WorkerId id = add(harness, (WorkerSpec){.job = job_raise, .pure = true});
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        harness->tasks[0].data = &signals[i].number;
        expect_crash(harness, id, signals[i].name);
    }
}

static void abort_is_captured_again_and_again(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_abort, .pure = true});
    expect_crash(harness, id, "SIGABRT");
    expect_crash(harness, id, "SIGABRT");
}

static void stack_overflow_is_captured_again_and_again(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_overflow, .pure = true});
    expect_crash(harness, id, "SIGSEGV");
    expect_crash(harness, id, "SIGSEGV");
}

static void a_crashed_worker_comes_back(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, SUPERVISED);
    order(harness, "inject w crash");
    await_restarts(harness, 1);
    assert_int_equal(run_task(harness, id), TASK_DONE);
    assert_string_equal(row(harness)->last_error.text, "crashed with SIGSEGV");
    AWAIT(logged(harness, "w: started afresh") == 1);
}

static void a_stall_is_restarted_without_force(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, SUPERVISED);
    order(harness, "inject w stall");
    await_restarts(harness, 1);
    assert_int_equal(row(harness)->forced, 0);
    assert_int_equal(logged(harness, "w: stalled: a tick is past its budget of 2 ms"), 1);
    assert_int_equal(logged(harness, "ms, asked to stop"), 1);
    assert_int_equal(run_task(harness, id), TASK_DONE);
}

static void a_hang_is_forced_and_quarantined(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, SUPERVISED);
    order(harness, "inject w hang");
    await_state(harness, WORKER_QUARANTINED);
    assert_int_equal(row(harness)->forced, 1);
    assert_int_equal(logged(harness, "w: ignored a stop, forced to end"), 1);
    assert_int_equal(logged(harness, "restarted") + logged(harness, "afresh"), 0);
    assert_true(manager_stays_down(harness->manager, id));
    assert_int_equal(run_task(harness, id), TASK_FAILED);
    order(harness, "reap");
    assert_false(row(harness)->reaped);
}

static void never_restart_lets_a_stalled_tick_finish(void **state)
{
    Harness *const harness = *state;
    harness_configure(harness, (ManagerConfig){.never_restart = true});
    const WorkerId id = add(
        harness, (WorkerSpec){.job = job_ignore, .budget_ms = 1, .restart_ms = 1, .pure = true});
    begin_task(harness, id, 0);
    await_state(harness, WORKER_STALLED);
    AWAIT(row(harness)->beat_age_ms > 60);
    harness->probe.released = true;
    assert_int_equal(outcome(harness, 0), TASK_DONE);
    assert_int_equal(row(harness)->state, WORKER_IDLE);
}

static void a_kill_fails_both_tasks(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_heed});
    begin_task(harness, id, 0);
    manager_submit(harness->manager, id, &harness->tasks[1]);
    order(harness, "kill w");
    assert_int_equal(outcome(harness, 0), TASK_FAILED);
    assert_int_equal(outcome(harness, 1), TASK_FAILED);
    AWAIT(logged(harness, "w: thread ended, now dead") == 1);
    assert_int_equal(harness->probe.entered, 1);
}

static void an_abandoned_job_may_outlive_its_manager(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_ignore});
    expect_refusal(harness, "inject w crash", "safely");
    begin_task(harness, id, 0);
    order(harness, "kill w");
    assert_int_equal(outcome(harness, 0), TASK_ABANDONED);
    await_state(harness, WORKER_QUARANTINED);
    assert_int_equal(row(harness)->forced, 0);
    order(harness, "restart w");
    await_restarts(harness, 1);
    assert_int_equal(logged(harness, "w: could not be ended, thread abandoned"), 1);
    harness_configure(harness, (ManagerConfig){0});
    harness->probe.released = true;
    AWAIT(harness->probe.left == 1);
    assert_int_equal(harness->tasks[0].state, TASK_ABANDONED);
}

/* Swallows one signal, as a thread does that is not yet inside the guard. */
static const char *job_miss_force(void *data, const StopToken *stop)
{
    sigset_t all;
    sigset_t before;
    int number = 0;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    job_count(data, stop);
    sigwait(&all, &number);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return job_ignore(data, stop);
}

static void a_lost_force_is_repeated(void **state)
{
    Harness *const harness = *state;
    begin_task(harness, add(harness, (WorkerSpec){.job = job_miss_force, .pure = true}), 0);
    order(harness, "kill w");
    assert_int_equal(outcome(harness, 0), TASK_FAILED);
    await_state(harness, WORKER_QUARANTINED);
    assert_int_equal(logged(harness, "forced to end"), 1);
}

/* The nap lets the supervisor fall asleep, so that only the end of the deferral can wake it. */
static void begin_unwatched_task(Harness *harness)
{
    const WorkerId id = add(harness, (WorkerSpec){.job = job_heed, .budget_ms = 2});
    nap();
    manager_defer_watch(harness->manager);
    begin_task(harness, id, 0);
}

static void a_tick_that_outlasts_a_deferral_is_watched(void **state)
{
    Harness *const harness = *state;
    begin_unwatched_task(harness);
    manager_resume_watch(harness->manager);
    await_state(harness, WORKER_STALLED);
}

static void a_long_wait_ends_a_deferral(void **state)
{
    Harness *const harness = *state;
    begin_unwatched_task(harness);
    manager_wait(harness->manager, &harness->tasks[0], 2 * NANOS_PER_MS);
    await_state(harness, WORKER_STALLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(every_crash_signal_is_captured),
        HARNESS_TEST(abort_is_captured_again_and_again),
        HARNESS_TEST(stack_overflow_is_captured_again_and_again),
        HARNESS_TEST(a_crashed_worker_comes_back),
        HARNESS_TEST(a_stall_is_restarted_without_force),
        HARNESS_TEST(a_hang_is_forced_and_quarantined),
        HARNESS_TEST(never_restart_lets_a_stalled_tick_finish),
        HARNESS_TEST(a_kill_fails_both_tasks),
        HARNESS_TEST(an_abandoned_job_may_outlive_its_manager),
        HARNESS_TEST(a_lost_force_is_repeated),
        HARNESS_TEST(a_tick_that_outlasts_a_deferral_is_watched),
        HARNESS_TEST(a_long_wait_ends_a_deferral),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
