/* Real jobs that crash, stall and hang. */
#include "threads/rig.h"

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

static void expect_crash(Rig *rig, WorkerId id, const char *signal_name)
{
    const int32_t restarts = row(rig)->restarts;
    const Phrase error = phrase("crashed with %s", signal_name);
    assert_int_equal(run_task(rig, id), TASK_FAILED);
    await_state(rig, WORKER_DEAD);
    assert_string_equal(row(rig)->last_error.text, error.text);
    assert_true(logged(rig, error.text) > 0);
    order(rig, "restart w");
    await_restarts(rig, restarts + 1);
}

static void every_crash_signal_is_captured(void **state)
{
    Rig *const rig = *state;
    static struct {
        int number;
        const char *name;
    } signals[] = {
        {SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"}, {SIGFPE, "SIGFPE"}, {SIGILL, "SIGILL"}};
    const WorkerId id = add(rig, (WorkerSpec){.job = job_raise, .pure = true});
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        rig->tasks[0].data = &signals[i].number;
        expect_crash(rig, id, signals[i].name);
    }
}

static void abort_is_captured_again_and_again(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_abort, .pure = true});
    expect_crash(rig, id, "SIGABRT");
    expect_crash(rig, id, "SIGABRT");
}

static void stack_overflow_is_captured_again_and_again(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_overflow, .pure = true});
    expect_crash(rig, id, "SIGSEGV");
    expect_crash(rig, id, "SIGSEGV");
}

static void a_crashed_worker_comes_back(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, SUPERVISED);
    order(rig, "inject w crash");
    await_restarts(rig, 1);
    assert_int_equal(run_task(rig, id), TASK_DONE);
    assert_string_equal(row(rig)->last_error.text, "crashed with SIGSEGV");
    AWAIT(logged(rig, "w: started afresh") == 1);
}

static void a_stall_is_restarted_without_force(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, SUPERVISED);
    order(rig, "inject w stall");
    await_restarts(rig, 1);
    assert_int_equal(row(rig)->forced, 0);
    assert_int_equal(logged(rig, "w: stalled: a tick is past its budget of 2 ms"), 1);
    assert_int_equal(logged(rig, "ms, asked to stop"), 1);
    assert_int_equal(run_task(rig, id), TASK_DONE);
}

static void a_hang_is_forced_and_quarantined(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, SUPERVISED);
    order(rig, "inject w hang");
    await_state(rig, WORKER_QUARANTINED);
    assert_int_equal(row(rig)->forced, 1);
    assert_int_equal(logged(rig, "w: ignored a stop, forced to end"), 1);
    assert_int_equal(logged(rig, "restarted") + logged(rig, "afresh"), 0);
    assert_true(manager_stays_down(rig->manager, id));
    assert_int_equal(run_task(rig, id), TASK_FAILED);
    order(rig, "reap");
    assert_false(row(rig)->reaped);
}

static void never_restart_lets_a_stalled_tick_finish(void **state)
{
    Rig *const rig = *state;
    rig_configure(rig, (ManagerConfig){.never_restart = true});
    const WorkerId id =
        add(rig, (WorkerSpec){.job = job_ignore, .budget_ms = 1, .restart_ms = 1, .pure = true});
    begin_task(rig, id, 0);
    await_state(rig, WORKER_STALLED);
    AWAIT(row(rig)->beat_age_ms > 60);
    rig->probe.released = true;
    assert_int_equal(outcome(rig, 0), TASK_DONE);
    assert_int_equal(row(rig)->state, WORKER_IDLE);
}

static void a_kill_fails_both_tasks(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_heed});
    begin_task(rig, id, 0);
    manager_submit(rig->manager, id, &rig->tasks[1]);
    order(rig, "kill w");
    assert_int_equal(outcome(rig, 0), TASK_FAILED);
    assert_int_equal(outcome(rig, 1), TASK_FAILED);
    AWAIT(logged(rig, "w: thread ended, now dead") == 1);
    assert_int_equal(rig->probe.entered, 1);
}

static void an_abandoned_job_may_outlive_its_manager(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_ignore});
    expect_refusal(rig, "inject w crash", "safely");
    begin_task(rig, id, 0);
    order(rig, "kill w");
    assert_int_equal(outcome(rig, 0), TASK_ABANDONED);
    await_state(rig, WORKER_QUARANTINED);
    assert_int_equal(row(rig)->forced, 0);
    order(rig, "restart w");
    await_restarts(rig, 1);
    assert_int_equal(logged(rig, "w: could not be ended, thread abandoned"), 1);
    rig_configure(rig, (ManagerConfig){0});
    rig->probe.released = true;
    AWAIT(rig->probe.left == 1);
    assert_int_equal(rig->tasks[0].state, TASK_ABANDONED);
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
    Rig *const rig = *state;
    begin_task(rig, add(rig, (WorkerSpec){.job = job_miss_force, .pure = true}), 0);
    order(rig, "kill w");
    assert_int_equal(outcome(rig, 0), TASK_FAILED);
    await_state(rig, WORKER_QUARANTINED);
    assert_int_equal(logged(rig, "forced to end"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_crash_signal_is_captured),
        RIG_TEST(abort_is_captured_again_and_again),
        RIG_TEST(stack_overflow_is_captured_again_and_again),
        RIG_TEST(a_crashed_worker_comes_back),
        RIG_TEST(a_stall_is_restarted_without_force),
        RIG_TEST(a_hang_is_forced_and_quarantined),
        RIG_TEST(never_restart_lets_a_stalled_tick_finish),
        RIG_TEST(a_kill_fails_both_tasks),
        RIG_TEST(an_abandoned_job_may_outlive_its_manager),
        RIG_TEST(a_lost_force_is_repeated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
