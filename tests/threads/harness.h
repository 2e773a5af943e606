/* A real manager with a log, jobs that misbehave to order, and ways to wait on a condition. */
#ifndef THREADS_HARNESS_H
#define THREADS_HARNESS_H

#include "base/mem.h"
#include "support/test.h"
#include "threads/manager.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Only a test that fails waits this long. */
#define PATIENCE (30 * NANOS_PER_SECOND)

#define AWAIT(condition)                                              \
    for (const Nanos give_up = clock_now() + PATIENCE; !(condition);) \
    keep_waiting(give_up, #condition)

#define HARNESS_TEST(test) cmocka_unit_test_setup_teardown(test, harness_set_up, harness_tear_down)

/* What a job and its test tell each other. */
typedef struct {
    atomic_int entered, left;
    atomic_bool released;
} Probe;

typedef struct Harness {
    Manager *manager;
    Phrase log_path;
    atomic_int changes;
    Probe probe;
    Task tasks[3]; /* each has the probe as its data */
    ThreadsReport report;
} Harness;

static inline void nap(void)
{
    clock_sleep_until(clock_now() + NANOS_PER_MS);
}

static inline void keep_waiting(Nanos give_up, const char *condition)
{
    if (clock_now() > give_up)
        fail_msg("never came true: %s", condition);
    nap();
}

static inline const char *job_count(void *data, const StopToken *stop)
{
    (void)stop;
    ((Probe *)data)->entered++;
    return NULL;
}

static inline const char *job_fail(void *data, const StopToken *stop)
{
    job_count(data, stop);
    return "out of cheese";
}

static inline const char *job_heed(void *data, const StopToken *stop)
{
    Probe *const probe = data;
    probe->entered++;
    while (!probe->released && !stop_requested(stop))
        nap();
    return NULL;
}

static inline const char *job_ignore(void *data, const StopToken *stop)
{
    (void)stop;
    Probe *const probe = data;
    probe->entered++;
    while (!probe->released) {
    }
    probe->left++;
    return NULL;
}

static inline void count_change(void *context)
{
    ((Harness *)context)->changes++;
}

/* Replaces the manager; the log and the callback are the harness's. */
static inline void harness_configure(Harness *harness, ManagerConfig config)
{
    if (harness->manager)
        manager_destroy(harness->manager);
    config.log.path = harness->log_path.text;
    config.on_change = count_change;
    config.context = harness;
    harness->manager = manager_create(config);
}

static inline int harness_set_up(void **state)
{
    Harness *const harness = MEM_NEW(Harness, 1);
    *state = harness;
    for (int32_t i = 0; i < COUNT_OF(harness->tasks); i++)
        harness->tasks[i].data = &harness->probe;
    harness->log_path = phrase("/tmp/underbrood-log-XXXXXX");
    harness_configure(harness, (ManagerConfig){0});
    return close(mkstemp(harness->log_path.text));
}

static inline int harness_tear_down(void **state)
{
    Harness *const harness = *state;
    manager_destroy(harness->manager);
    unlink(harness->log_path.text);
    free(harness);
    return 0;
}

/* The worker is called "w" unless `spec` names it. */
static inline WorkerId add(Harness *harness, WorkerSpec spec)
{
    spec.name = spec.name ? spec.name : "w";
    spec.data = &harness->probe;
    return manager_add(harness->manager, &spec);
}

/* The first worker's row, as it is now. */
static inline const WorkerReport *row(Harness *harness)
{
    manager_report(harness->manager, &harness->report);
    return &harness->report.workers[0];
}

static inline void await_state(Harness *harness, WorkerState state)
{
    AWAIT(row(harness)->state == state);
}

static inline void await_restarts(Harness *harness, int32_t restarts)
{
    AWAIT(row(harness)->restarts == restarts);
    await_state(harness, WORKER_IDLE);
}

static inline TaskState outcome(Harness *harness, int32_t task)
{
    return manager_wait(harness->manager, &harness->tasks[task], PATIENCE);
}

static inline TaskState run_task(Harness *harness, WorkerId id)
{
    manager_submit(harness->manager, id, &harness->tasks[0]);
    return outcome(harness, 0);
}

/* Returns once the job has been entered. */
static inline void begin_task(Harness *harness, WorkerId id, int32_t task)
{
    const int entered = harness->probe.entered;
    manager_submit(harness->manager, id, &harness->tasks[task]);
    AWAIT(harness->probe.entered > entered);
}

/* Returns why it was refused, or "". */
static inline Error attempt(Harness *harness, const char *line)
{
    Error error = {""};
    ThreadCommand command;
    row(harness);
    assert_true(thread_command_parse(line, &harness->report, &command, &error));
    const bool done = manager_command(harness->manager, &command, &error);
    assert_int_equal(done, !*error.text);
    return error;
}

static inline void order(Harness *harness, const char *line)
{
    assert_string_equal(attempt(harness, line).text, "");
}

static inline void expect_refusal(Harness *harness, const char *line, const char *words)
{
    assert_non_null(strstr(attempt(harness, line).text, words));
}

/* The number of lines in the log that hold `words`. */
static inline int32_t logged(const Harness *harness, const char *words)
{
    FILE *const file = fopen(harness->log_path.text, "r");
    assert_non_null(file);
    int32_t count = 0;
    for (Error line; fgets(line.text, sizeof line.text, file);)
        count += strstr(line.text, words) != NULL;
    assert_int_equal(fclose(file), 0);
    return count;
}

#endif
