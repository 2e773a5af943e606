/* Restart, remove and destroy, from each state that a worker can be in. */
#include "base/rng.h"
#include "threads/harness.h"

static const WorkerSpec SPECS[] = {
    [WORKER_IDLE] = {.job = job_heed},
    [WORKER_RUNNING] = {.job = job_heed},
    [WORKER_STALLED] = {.job = job_heed, .budget_ms = 1},
    [WORKER_PAUSED] = {.job = job_heed},
    [WORKER_STOPPING] = {.job = job_ignore, .pure = true},
    [WORKER_RESTARTING] = {.job = job_count, .restart_ms = 1000, .pure = true},
    [WORKER_DEAD] = {.job = job_heed},
    [WORKER_QUARANTINED] = {.job = job_ignore, .pure = true},
};

/* Stopping and restarting pass by themselves: on a busy machine the next state may be reached. */
static bool has_reached(Harness *harness, WorkerState state)
{
    const WorkerReport *const worker = row(harness);
    return worker->state == state || (state == WORKER_STOPPING && worker->forced > 0) ||
           (state == WORKER_RESTARTING && worker->restarts > 0);
}

static WorkerId add_in_state(Harness *harness, WorkerState state)
{
    harness->probe.released = false;
    harness->tasks[0].state = TASK_FAILED;
    const WorkerId id = add(harness, SPECS[state]);
    if (state == WORKER_PAUSED)
        order(harness, "pause w");
    else if (state == WORKER_RESTARTING)
        order(harness, "inject w crash");
    else if (state != WORKER_IDLE)
        begin_task(harness, id, 0);
    if (state == WORKER_STOPPING || report_is_down(state))
        order(harness, "kill w");
    AWAIT(has_reached(harness, state));
    return id;
}

/* A task that meets a restart fails, so the first may not be the one to get through. */
static void expect_service(Harness *harness, WorkerId id)
{
    AWAIT(row(harness)->restarts > 0);
    assert_int_equal(outcome(harness, 0), TASK_FAILED);
    harness->probe.released = true;
    AWAIT(run_task(harness, id) == TASK_DONE);
    assert_int_equal(row(harness)->id, id.value);
}

static void restart_works_from_every_state(void **state)
{
    Harness *const harness = *state;
    for (int32_t from = 0; from < COUNT_OF(SPECS); from++) {
        const WorkerId id = add_in_state(harness, (WorkerState)from);
        order(harness, "restart w");
        expect_service(harness, id);
        manager_remove(harness->manager, id);
    }
}

static void restart_works_after_reap(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add_in_state(harness, WORKER_DEAD);
    add(harness, (WorkerSpec){.name = "alive", .job = job_count});
    order(harness, "reap");
    assert_true(row(harness)->reaped);
    assert_false(harness->report.workers[1].reaped);
    order(harness, "restart w");
    expect_service(harness, id);
    assert_false(row(harness)->reaped);
}

static void remove_works_in_every_state(void **state)
{
    Harness *const harness = *state;
    for (int32_t from = 0; from < COUNT_OF(SPECS); from++) {
        manager_remove(harness->manager, add_in_state(harness, (WorkerState)from));
        assert_int_equal(harness->tasks[0].state, TASK_FAILED);
        row(harness);
        assert_int_equal(harness->report.count, 0);
    }
}

static void destroy_works_in_every_state(void **state)
{
    Harness *const harness = *state;
    for (int32_t from = 0; from < COUNT_OF(SPECS); from++) {
        add_in_state(harness, (WorkerState)from);
        harness_configure(harness, (ManagerConfig){0});
        assert_int_equal(harness->tasks[0].state, TASK_FAILED);
    }
}

static void no_run_of_commands_strands_a_task(void **state)
{
    static const char *const lines[] = {"kill w",   "restart w",      "restart w",
                                        "pause w",  "resume w",       "reap",
                                        "rate w 1", "inject w crash", "inject w stall"};
    Harness *const harness = *state;
    Rng rng = {1};
    harness->tasks[0].state = TASK_DONE;
    harness_configure(harness, (ManagerConfig){.jitter_us = 50});
    for (int32_t round = 0; round < 20; round++) {
        const WorkerId id = add(
            harness, (WorkerSpec){.job = job_count, .period_ms = 1, .restart_ms = 5, .pure = true});
        for (int32_t i = 0; i < 30; i++) {
            attempt(harness, lines[rng_below(&rng, COUNT_OF(lines))]);
            if (harness->tasks[0].state != TASK_PENDING)
                manager_submit(harness->manager, id, &harness->tasks[0]);
            clock_sleep_until(clock_now() + rng_below(&rng, 200) * NANOS_PER_US);
        }
        manager_remove(harness->manager, id);
        assert_in_range(harness->tasks[0].state, TASK_DONE, TASK_FAILED);
    }
}

/* It uses little CPU time, so that its grace is the long one. */
static const char *job_await_release(void *data, const StopToken *stop)
{
    (void)stop;
    return job_heed(data, NULL);
}

static const char *job_release_on_stop(void *data, const StopToken *stop)
{
    job_heed(data, stop);
    ((Probe *)data)->released = true;
    return NULL;
}

/* The first worker can end only after the second has been asked to. */
static void destroy_asks_all_workers_at_once(void **state)
{
    Harness *const harness = *state;
    begin_task(harness, add(harness, (WorkerSpec){.job = job_await_release}), 0);
    begin_task(harness, add(harness, (WorkerSpec){.name = "second", .job = job_release_on_stop}),
               1);
    harness_configure(harness, (ManagerConfig){0});
    assert_int_equal(harness->tasks[0].state, TASK_FAILED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(restart_works_from_every_state),
        HARNESS_TEST(restart_works_after_reap),
        HARNESS_TEST(remove_works_in_every_state),
        HARNESS_TEST(destroy_works_in_every_state),
        HARNESS_TEST(no_run_of_commands_strands_a_task),
        HARNESS_TEST(destroy_asks_all_workers_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
