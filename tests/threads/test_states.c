/* Restart, remove and destroy, from each state that a worker can be in. */
#include "base/rng.h"
#include "threads/rig.h"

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
static bool has_reached(Rig *rig, WorkerState state)
{
    const WorkerReport *const worker = row(rig);
    return worker->state == state || (state == WORKER_STOPPING && worker->forced > 0) ||
           (state == WORKER_RESTARTING && worker->restarts > 0);
}

static WorkerId add_in_state(Rig *rig, WorkerState state)
{
    rig->probe.released = false;
    rig->tasks[0].state = TASK_FAILED;
    const WorkerId id = add(rig, SPECS[state]);
    if (state == WORKER_PAUSED)
        order(rig, "pause w");
    else if (state == WORKER_RESTARTING)
        order(rig, "inject w crash");
    else if (state != WORKER_IDLE)
        begin_task(rig, id, 0);
    if (state == WORKER_STOPPING || worker_state_is_down(state))
        order(rig, "kill w");
    AWAIT(has_reached(rig, state));
    return id;
}

/* A task that meets a restart fails, so the first may not be the one to get through. */
static void expect_service(Rig *rig, WorkerId id)
{
    AWAIT(row(rig)->restarts > 0);
    assert_int_equal(outcome(rig, 0), TASK_FAILED);
    rig->probe.released = true;
    AWAIT(run_task(rig, id) == TASK_DONE);
    assert_int_equal(row(rig)->id, id.value);
}

static void restart_works_from_every_state(void **state)
{
    Rig *const rig = *state;
    for (int32_t from = 0; from < COUNT_OF(SPECS); from++) {
        const WorkerId id = add_in_state(rig, (WorkerState)from);
        order(rig, "restart w");
        expect_service(rig, id);
        manager_remove(rig->manager, id);
    }
}

static void restart_works_after_reap(void **state)
{
    Rig *const rig = *state;
    const WorkerId id = add_in_state(rig, WORKER_DEAD);
    add(rig, (WorkerSpec){.name = "alive", .job = job_count});
    order(rig, "reap");
    assert_true(row(rig)->reaped);
    assert_false(rig->report.workers[1].reaped);
    order(rig, "restart w");
    expect_service(rig, id);
    assert_false(row(rig)->reaped);
}

static void remove_works_in_every_state(void **state)
{
    Rig *const rig = *state;
    for (int32_t from = 0; from < COUNT_OF(SPECS); from++) {
        manager_remove(rig->manager, add_in_state(rig, (WorkerState)from));
        assert_int_equal(rig->tasks[0].state, TASK_FAILED);
        row(rig);
        assert_int_equal(rig->report.count, 0);
    }
}

static void destroy_works_in_every_state(void **state)
{
    Rig *const rig = *state;
    for (int32_t from = 0; from < COUNT_OF(SPECS); from++) {
        add_in_state(rig, (WorkerState)from);
        rig_configure(rig, (ManagerConfig){0});
        assert_int_equal(rig->tasks[0].state, TASK_FAILED);
    }
}

static void no_run_of_commands_strands_a_task(void **state)
{
    static const char *const lines[] = {"kill w",   "restart w",      "restart w",
                                        "pause w",  "resume w",       "reap",
                                        "rate w 1", "inject w crash", "inject w stall"};
    Rig *const rig = *state;
    Rng rng = {1};
    rig->tasks[0].state = TASK_DONE;
    rig_configure(rig, (ManagerConfig){.jitter_us = 50});
    for (int32_t round = 0; round < 20; round++) {
        const WorkerId id =
            add(rig, (WorkerSpec){.job = job_count, .period_ms = 1, .restart_ms = 5, .pure = true});
        for (int32_t i = 0; i < 30; i++) {
            attempt(rig, lines[rng_below(&rng, COUNT_OF(lines))]);
            if (rig->tasks[0].state != TASK_PENDING)
                manager_submit(rig->manager, id, &rig->tasks[0]);
            clock_sleep_until(clock_now() + rng_below(&rng, 200) * NANOS_PER_US);
        }
        manager_remove(rig->manager, id);
        assert_in_range(rig->tasks[0].state, TASK_DONE, TASK_FAILED);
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
    Rig *const rig = *state;
    begin_task(rig, add(rig, (WorkerSpec){.job = job_await_release}), 0);
    begin_task(rig, add(rig, (WorkerSpec){.name = "second", .job = job_release_on_stop}), 1);
    rig_configure(rig, (ManagerConfig){0});
    assert_int_equal(rig->tasks[0].state, TASK_FAILED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(restart_works_from_every_state),    RIG_TEST(restart_works_after_reap),
        RIG_TEST(remove_works_in_every_state),       RIG_TEST(destroy_works_in_every_state),
        RIG_TEST(no_run_of_commands_strands_a_task), RIG_TEST(destroy_asks_all_workers_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
