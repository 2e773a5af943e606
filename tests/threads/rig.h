/* A real manager with a log, jobs that misbehave to order, and ways to wait on a condition. */
#ifndef THREADS_RIG_H
#define THREADS_RIG_H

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

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)

/* What a job and its test tell each other. */
typedef struct {
    atomic_int entered, left;
    atomic_bool released;
} Probe;

typedef struct Rig {
    Manager *manager;
    Phrase log_path;
    atomic_int changes;
    Probe probe;
    Task tasks[3]; /* each has the probe as its data */
    ThreadsReport report;
} Rig;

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
    ((Rig *)context)->changes++;
}

/* Replaces the manager; the log and the callback are the rig's. */
static inline void rig_configure(Rig *rig, ManagerConfig config)
{
    if (rig->manager)
        manager_destroy(rig->manager);
    config.log.path = rig->log_path.text;
    config.on_change = count_change;
    config.context = rig;
    rig->manager = manager_create(config);
}

static inline int rig_set_up(void **state)
{
    Rig *const rig = MEM_NEW(Rig, 1);
    *state = rig;
    for (int32_t i = 0; i < COUNT_OF(rig->tasks); i++)
        rig->tasks[i].data = &rig->probe;
    rig->log_path = phrase("/tmp/underbrood-log-XXXXXX");
    rig_configure(rig, (ManagerConfig){0});
    return close(mkstemp(rig->log_path.text));
}

static inline int rig_tear_down(void **state)
{
    Rig *const rig = *state;
    manager_destroy(rig->manager);
    unlink(rig->log_path.text);
    free(rig);
    return 0;
}

/* The worker is called "w" unless `spec` names it. */
static inline WorkerId add(Rig *rig, WorkerSpec spec)
{
    spec.name = spec.name ? spec.name : "w";
    spec.data = &rig->probe;
    return manager_add(rig->manager, &spec);
}

/* The first worker's row, as it is now. */
static inline const WorkerReport *row(Rig *rig)
{
    manager_report(rig->manager, &rig->report);
    return &rig->report.workers[0];
}

static inline void await_state(Rig *rig, WorkerState state)
{
    AWAIT(row(rig)->state == state);
}

static inline void await_restarts(Rig *rig, int32_t restarts)
{
    AWAIT(row(rig)->restarts == restarts);
    await_state(rig, WORKER_IDLE);
}

static inline TaskState outcome(Rig *rig, int32_t task)
{
    return manager_wait(rig->manager, &rig->tasks[task], PATIENCE);
}

static inline TaskState run_task(Rig *rig, WorkerId id)
{
    manager_submit(rig->manager, id, &rig->tasks[0]);
    return outcome(rig, 0);
}

/* Returns once the job has been entered. */
static inline void begin_task(Rig *rig, WorkerId id, int32_t task)
{
    const int entered = rig->probe.entered;
    manager_submit(rig->manager, id, &rig->tasks[task]);
    AWAIT(rig->probe.entered > entered);
}

/* Returns why it was refused, or "". */
static inline Problem attempt(Rig *rig, const char *line)
{
    Problem problem = {""};
    ThreadCommand command;
    row(rig);
    assert_true(thread_command_parse(line, &rig->report, &command, &problem));
    const bool done = manager_command(rig->manager, &command, &problem);
    assert_int_equal(done, !*problem.text);
    return problem;
}

static inline void order(Rig *rig, const char *line)
{
    assert_string_equal(attempt(rig, line).text, "");
}

static inline void expect_refusal(Rig *rig, const char *line, const char *words)
{
    assert_non_null(strstr(attempt(rig, line).text, words));
}

/* The number of lines in the log that hold `words`. */
static inline int32_t logged(const Rig *rig, const char *words)
{
    FILE *const file = fopen(rig->log_path.text, "r");
    assert_non_null(file);
    int32_t count = 0;
    for (Problem line; fgets(line.text, sizeof line.text, file);)
        count += strstr(line.text, words) != NULL;
    assert_int_equal(fclose(file), 0);
    return count;
}

#endif
