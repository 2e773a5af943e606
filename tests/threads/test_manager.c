/* Healthy workers: tasks, cadences and steering. */
#include "threads/harness.h"

#include <pthread.h>

static const char *job_name_thread(void *data, const StopToken *stop)
{
    (void)stop;
    *(pthread_t *)data = pthread_self();
    return NULL;
}

static void tasks_are_run_and_counted(void **state)
{
    Harness *const harness = *state;
    harness_configure(harness, (ManagerConfig){.jitter_us = 100});
    const WorkerId id = add(harness, (WorkerSpec){.job = job_count, .pure = true});
    for (int32_t i = 0; i < 50; i++)
        assert_int_equal(run_task(harness, id), TASK_DONE);
    const WorkerReport *const worker = row(harness);
    assert_int_equal(harness->probe.entered, 50);
    assert_int_equal(worker->ticks, 50);
    assert_int_equal(worker->state, WORKER_IDLE);
    assert_in_range(worker->average_tick, 1, worker->worst_tick);
    assert_int_equal(logged(harness, "w:"), 0);
}

static void one_task_may_wait_and_a_third_fails(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_heed});
    begin_task(harness, id, 0);
    assert_int_equal(row(harness)->state, WORKER_RUNNING);
    manager_submit(harness->manager, id, &harness->tasks[1]);
    manager_submit(harness->manager, id, &harness->tasks[2]);
    assert_int_equal(harness->tasks[2].state, TASK_FAILED);
    assert_int_equal(manager_wait(harness->manager, &harness->tasks[1], NANOS_PER_MS),
                     TASK_PENDING);
    harness->probe.released = true;
    assert_int_equal(outcome(harness, 0), TASK_DONE);
    assert_int_equal(outcome(harness, 1), TASK_DONE);
}

static void an_error_is_kept_and_the_worker_goes_on(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_fail});
    assert_int_equal(run_task(harness, id), TASK_FAILED);
    assert_int_equal(run_task(harness, id), TASK_FAILED);
    assert_string_equal(row(harness)->last_error.text, "out of cheese");
    assert_int_equal(logged(harness, "w: out of cheese"), 2);
    assert_int_equal(harness->changes, 2);
}

static void a_paused_cadence_gets_no_ticks(void **state)
{
    Harness *const harness = *state;
    add(harness, (WorkerSpec){.job = job_count, .period_ms = 1});
    AWAIT(row(harness)->ticks >= 3);
    assert_true(row(harness)->rate_millihertz > 0);
    order(harness, "pause w");
    await_state(harness, WORKER_PAUSED);
    const int entered = harness->probe.entered;
    clock_sleep_until(clock_now() + 20 * NANOS_PER_MS);
    assert_int_equal(harness->probe.entered, entered);
    order(harness, "resume w");
    AWAIT(harness->probe.entered > entered);
}

static void a_paused_worker_refuses_tasks(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_count});
    order(harness, "pause w");
    assert_int_equal(run_task(harness, id), TASK_FAILED);
    order(harness, "resume w");
    assert_int_equal(run_task(harness, id), TASK_DONE);
    expect_refusal(harness, "rate w 5", "on demand");
}

static void a_new_period_reaches_a_sleeper(void **state)
{
    Harness *const harness = *state;
    add(harness, (WorkerSpec){.job = job_count, .period_ms = 600000});
    nap();
    order(harness, "rate w 2");
    assert_int_equal(row(harness)->period_ms, 2);
    AWAIT(harness->probe.entered >= 2);
}

static void the_governor_scales_present_and_future_workers(void **state)
{
    Harness *const harness = *state;
    add(harness, (WorkerSpec){.job = job_count, .period_ms = 1000});
    order(harness, "governor 2.5");
    add(harness, (WorkerSpec){.name = "later", .job = job_count, .period_ms = 3000});
    assert_int_equal(row(harness)->period_ms, 2500);
    assert_int_equal(harness->report.workers[1].period_ms, 7500);
    assert_int_equal(harness->report.governor, 2500);
}

static void a_sleeper_wakes_when_killed(void **state)
{
    Harness *const harness = *state;
    add(harness, (WorkerSpec){.job = job_count, .period_ms = 600000});
    nap();
    order(harness, "kill w");
    await_state(harness, WORKER_DEAD);
    assert_int_equal(row(harness)->forced, 0);
    expect_refusal(harness, "pause w", "\"restart w\" brings it back");
}

static void a_vital_worker_refuses_harm(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_count, .vital = true, .pure = true});
    expect_refusal(harness, "pause w", "vital");
    expect_refusal(harness, "kill w", "vital");
    expect_refusal(harness, "inject w crash", "vital");
    assert_int_equal(run_task(harness, id), TASK_DONE);
}

static void a_vital_worker_is_not_restarted_in_mid_task(void **state)
{
    Harness *const harness = *state;
    begin_task(harness, add(harness, (WorkerSpec){.job = job_heed, .vital = true}), 0);
    expect_refusal(harness, "restart w", "busy");
}

static void unparsed_values_are_checked(void **state)
{
    Harness *const harness = *state;
    add(harness, (WorkerSpec){.job = job_count, .period_ms = 1000, .pure = true});
    static const ThreadCommand wrong[] = {{THREAD_INJECT, "w", 4},
                                          {THREAD_RATE, "w", 0},
                                          {THREAD_GOVERNOR, "", 0},
                                          {THREAD_KILL, "x", 0}};
    Error error;
    for (int32_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(manager_command(harness->manager, &wrong[i], &error));
}

static void a_task_can_run_on_the_caller(void **state)
{
    Harness *const harness = *state;
    const WorkerId id =
        add(harness, (WorkerSpec){.job = job_name_thread, .on_caller = true, .pure = true});
    pthread_t thread = {0};
    harness->tasks[0].data = &thread;
    assert_int_equal(run_task(harness, id), TASK_DONE);
    assert_true(pthread_equal(thread, pthread_self()));
    expect_refusal(harness, "inject w hang", "no thread");
    order(harness, "kill w");
    assert_int_equal(row(harness)->state, WORKER_DEAD);
    assert_int_equal(run_task(harness, id), TASK_FAILED);
    order(harness, "restart w");
    assert_int_equal(run_task(harness, id), TASK_DONE);
}

static void an_error_on_the_caller_is_logged(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add(harness, (WorkerSpec){.job = job_fail, .on_caller = true});
    assert_int_equal(run_task(harness, id), TASK_FAILED);
    assert_int_equal(logged(harness, "w: out of cheese"), 1);
}

static void rows_keep_their_order_and_ids_are_not_reused(void **state)
{
    Harness *const harness = *state;
    const WorkerId first = add(harness, (WorkerSpec){.job = job_count});
    add(harness, (WorkerSpec){.name = "second", .job = job_count});
    manager_remove(harness->manager, first);
    const WorkerId third = add(harness, (WorkerSpec){.name = "third", .job = job_count});
    assert_int_not_equal(third.value, first.value);
    assert_string_equal(row(harness)->name, "second");
    assert_int_equal(harness->report.workers[1].id, third.value);
    assert_int_equal(harness->report.count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(tasks_are_run_and_counted),
        HARNESS_TEST(one_task_may_wait_and_a_third_fails),
        HARNESS_TEST(an_error_is_kept_and_the_worker_goes_on),
        HARNESS_TEST(a_paused_cadence_gets_no_ticks),
        HARNESS_TEST(a_paused_worker_refuses_tasks),
        HARNESS_TEST(a_new_period_reaches_a_sleeper),
        HARNESS_TEST(the_governor_scales_present_and_future_workers),
        HARNESS_TEST(a_sleeper_wakes_when_killed),
        HARNESS_TEST(a_vital_worker_refuses_harm),
        HARNESS_TEST(a_vital_worker_is_not_restarted_in_mid_task),
        HARNESS_TEST(unparsed_values_are_checked),
        HARNESS_TEST(a_task_can_run_on_the_caller),
        HARNESS_TEST(an_error_on_the_caller_is_logged),
        HARNESS_TEST(rows_keep_their_order_and_ids_are_not_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
