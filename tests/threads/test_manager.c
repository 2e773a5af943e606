/* Healthy workers: tasks, cadences and steering. */
#include "threads/rig.h"

#include <pthread.h>

static const char *job_name_thread(void *data, const StopToken *stop)
{
    (void)stop;
    *(pthread_t *)data = pthread_self();
    return NULL;
}

static void tasks_are_run_and_counted(void **state)
{
    Rig *const rig = *state;
    rig_configure(rig, (ManagerConfig){.jitter_us = 100});
    const WorkerId id = add(rig, (WorkerSpec){.job = job_count, .pure = true});
    for (int32_t i = 0; i < 50; i++)
        assert_int_equal(run_task(rig, id), TASK_DONE);
    const WorkerReport *const worker = row(rig);
    assert_int_equal(rig->probe.entered, 50);
    assert_int_equal(worker->ticks, 50);
    assert_int_equal(worker->state, WORKER_IDLE);
    assert_in_range(worker->average_tick, 1, worker->worst_tick);
    assert_int_equal(logged(rig, "w:"), 0);
}

static void one_task_may_wait_and_a_third_fails(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_heed});
    begin_task(rig, id, 0);
    assert_int_equal(row(rig)->state, WORKER_RUNNING);
    manager_submit(rig->manager, id, &rig->tasks[1]);
    manager_submit(rig->manager, id, &rig->tasks[2]);
    assert_int_equal(rig->tasks[2].state, TASK_FAILED);
    assert_int_equal(manager_wait(rig->manager, &rig->tasks[1], NANOS_PER_MS), TASK_PENDING);
    rig->probe.released = true;
    assert_int_equal(outcome(rig, 0), TASK_DONE);
    assert_int_equal(outcome(rig, 1), TASK_DONE);
}

static void an_error_is_kept_and_the_worker_goes_on(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_fail});
    assert_int_equal(run_task(rig, id), TASK_FAILED);
    assert_int_equal(run_task(rig, id), TASK_FAILED);
    assert_string_equal(row(rig)->last_error.text, "out of cheese");
    assert_int_equal(logged(rig, "w: out of cheese"), 2);
    assert_int_equal(rig->changes, 2);
}

static void a_paused_cadence_gets_no_ticks(void **state)
{
    Rig *const rig = *state;
    add(rig, (WorkerSpec){.job = job_count, .period_ms = 1});
    AWAIT(row(rig)->ticks >= 3);
    assert_true(row(rig)->rate_millihertz > 0);
    order(rig, "pause w");
    await_state(rig, WORKER_PAUSED);
    const int entered = rig->probe.entered;
    clock_sleep_until(clock_now() + 20 * NANOS_PER_MS);
    assert_int_equal(rig->probe.entered, entered);
    order(rig, "resume w");
    AWAIT(rig->probe.entered > entered);
}

static void a_paused_worker_refuses_tasks(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_count});
    order(rig, "pause w");
    assert_int_equal(run_task(rig, id), TASK_FAILED);
    order(rig, "resume w");
    assert_int_equal(run_task(rig, id), TASK_DONE);
    expect_refusal(rig, "rate w 5", "on demand");
}

static void a_new_period_reaches_a_sleeper(void **state)
{
    Rig *const rig = *state;
    add(rig, (WorkerSpec){.job = job_count, .period_ms = 600000});
    nap();
    order(rig, "rate w 2");
    assert_int_equal(row(rig)->period_ms, 2);
    AWAIT(rig->probe.entered >= 2);
}

static void the_governor_scales_present_and_future_workers(void **state)
{
    Rig *const rig = *state;
    add(rig, (WorkerSpec){.job = job_count, .period_ms = 1000});
    order(rig, "governor 2.5");
    add(rig, (WorkerSpec){.name = "later", .job = job_count, .period_ms = 3000});
    assert_int_equal(row(rig)->period_ms, 2500);
    assert_int_equal(rig->report.workers[1].period_ms, 7500);
    assert_int_equal(rig->report.governor, 2500);
}

static void a_sleeper_wakes_when_killed(void **state)
{
    Rig *const rig = *state;
    add(rig, (WorkerSpec){.job = job_count, .period_ms = 600000});
    nap();
    order(rig, "kill w");
    await_state(rig, WORKER_DEAD);
    assert_int_equal(row(rig)->forced, 0);
    expect_refusal(rig, "pause w", "\"restart w\" brings it back");
}

static void a_vital_worker_refuses_harm(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_count, .vital = true, .pure = true});
    expect_refusal(rig, "pause w", "vital");
    expect_refusal(rig, "kill w", "vital");
    expect_refusal(rig, "inject w crash", "vital");
    assert_int_equal(run_task(rig, id), TASK_DONE);
}

static void a_vital_worker_is_not_restarted_in_mid_task(void **state)
{
    Rig *const rig = *state;
    begin_task(rig, add(rig, (WorkerSpec){.job = job_heed, .vital = true}), 0);
    expect_refusal(rig, "restart w", "busy");
}

static void unparsed_values_are_checked(void **state)
{
    Rig *const rig = *state;
    add(rig, (WorkerSpec){.job = job_count, .period_ms = 1000, .pure = true});
    static const ThreadCommand wrong[] = {{THREAD_INJECT, "w", 4},
                                          {THREAD_RATE, "w", 0},
                                          {THREAD_GOVERNOR, "", 0},
                                          {THREAD_KILL, "x", 0}};
    Problem problem;
    for (int32_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(manager_command(rig->manager, &wrong[i], &problem));
}

static void a_task_can_run_on_the_caller(void **state)
{
    Rig *const rig = *state;
    const WorkerId id =
        add(rig, (WorkerSpec){.job = job_name_thread, .on_caller = true, .pure = true});
    pthread_t thread = {0};
    rig->tasks[0].data = &thread;
    assert_int_equal(run_task(rig, id), TASK_DONE);
    assert_true(pthread_equal(thread, pthread_self()));
    expect_refusal(rig, "inject w hang", "no thread");
    order(rig, "kill w");
    assert_int_equal(row(rig)->state, WORKER_DEAD);
    assert_int_equal(run_task(rig, id), TASK_FAILED);
    order(rig, "restart w");
    assert_int_equal(run_task(rig, id), TASK_DONE);
}

static void an_error_on_the_caller_is_logged(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add(rig, (WorkerSpec){.job = job_fail, .on_caller = true});
    assert_int_equal(run_task(rig, id), TASK_FAILED);
    assert_int_equal(logged(rig, "w: out of cheese"), 1);
}

static void rows_keep_their_order_and_ids_are_not_reused(void **state)
{
    Rig *const rig = *state;
    const WorkerId first = add(rig, (WorkerSpec){.job = job_count});
    add(rig, (WorkerSpec){.name = "second", .job = job_count});
    manager_remove(rig->manager, first);
    const WorkerId third = add(rig, (WorkerSpec){.name = "third", .job = job_count});
    assert_int_not_equal(third.value, first.value);
    assert_string_equal(row(rig)->name, "second");
    assert_int_equal(rig->report.workers[1].id, third.value);
    assert_int_equal(rig->report.count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(tasks_are_run_and_counted),
        RIG_TEST(one_task_may_wait_and_a_third_fails),
        RIG_TEST(an_error_is_kept_and_the_worker_goes_on),
        RIG_TEST(a_paused_cadence_gets_no_ticks),
        RIG_TEST(a_paused_worker_refuses_tasks),
        RIG_TEST(a_new_period_reaches_a_sleeper),
        RIG_TEST(the_governor_scales_present_and_future_workers),
        RIG_TEST(a_sleeper_wakes_when_killed),
        RIG_TEST(a_vital_worker_refuses_harm),
        RIG_TEST(a_vital_worker_is_not_restarted_in_mid_task),
        RIG_TEST(unparsed_values_are_checked),
        RIG_TEST(a_task_can_run_on_the_caller),
        RIG_TEST(an_error_on_the_caller_is_logged),
        RIG_TEST(rows_keep_their_order_and_ids_are_not_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
