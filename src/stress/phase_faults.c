/* The phases in which a worker goes wrong. */
#include "stress/harness.h"

#include <stdlib.h>
#include <string.h>

enum { RESTARTS_WANTED = 2, RESTARTS_MAX = 5, BYSTANDERS = 200, TRIAL_BYTES = 1 << 20 };

static bool is_logged(Harness *harness, void *text)
{
    return harness_log_has(harness, text);
}

static void check_logged(Harness *harness, const char *text)
{
    harness_check(harness, harness_until(harness, is_logged, phrase("%s", text).text),
                  "the log says so");
}

static bool require_threads(Harness *harness)
{
    return harness_has_threads(harness) ||
           harness_check(harness, false, "each worker has a thread, which this phase needs");
}

static bool plans_again(Harness *harness, int32_t bucket)
{
    const BatchCounts *const tally = &harness_bucket(harness, bucket)->tally;
    const int64_t before = tally->plans;
    return harness_await_rise(harness, &tally->adopted, 2) && tally->plans > before;
}

/* Whether a stop has been seen inside a search. That is soon so, since a tick is mostly
 * searching. */
static bool rebooted_enough(Harness *harness, void *context)
{
    (void)context;
    const WorkerReport worker = harness_worker(harness, 0);
    const bool enough = worker.restarts >= RESTARTS_WANTED &&
                        harness_bucket(harness, 0)->tally.stopped_searches > 0;
    return enough || worker.restarts >= RESTARTS_MAX || worker.state == WORKER_QUARANTINED;
}

void phase_reboot(Harness *harness)
{
    manager_waive_slices(harness->manager, true); /* or an overrun could take minutes */
    synthetic_overload(harness, 0);
    if (!require_threads(harness))
        return;
    harness_until(harness, rebooted_enough, NULL);
    harness_check(harness, harness_worker(harness, 0).restarts >= RESTARTS_WANTED,
                  "ai-0 overran and was restarted, %d times or more", RESTARTS_WANTED);
    harness_check(harness, harness_bucket(harness, 0)->tally.stopped_searches > 0,
                  "a search itself heeded the stop");
    harness_check(harness, harness_bucket(harness, 0)->tally.adopted == 0,
                  "no unfinished batch was adopted");
    Level *const level = harness->game->state.world.level;
    while (level->monsters.count > 1)
        level_remove(level, level->monsters.at[level->monsters.count - 1]);
    harness_check(harness, plans_again(harness, 0), "with the load gone it planned again");
    const WorkerReport worker = harness_worker(harness, 0);
    harness_check(harness, worker.forced == 0 && worker.state != WORKER_QUARANTINED,
                  "it was never forced or quarantined");
    harness_check(harness,
                  harness_log_has(harness, "ai-0: stalled for") &&
                      harness_log_has(harness, "ai-0: started afresh") &&
                      !harness_log_has(harness, "forced") &&
                      !harness_log_has(harness, "quarantined"),
                  "the log agrees");
    harness_note(harness, "the slowest stop took %s of the worker's CPU time",
                 report_duration(worker.slowest_stop).text);
}

static bool begin_with_bystanders(Harness *harness)
{
    synthetic_crowd(harness, BYSTANDERS, -1);
    return require_threads(harness) &&
           harness_check(harness,
                         harness_await_rise(harness, &harness_bucket(harness, 1)->tally.adopted, 1),
                         "ai-1 gave plans");
}

static bool is_down(Harness *harness, void *context)
{
    (void)context;
    return report_is_down(harness_worker(harness, 1).state);
}

static bool can_allocate(void)
{
    void *(*const volatile allocate)(size_t) = malloc;
    void *const memory = allocate(TRIAL_BYTES);
    free(memory);
    return memory != NULL;
}

/* Checks the buffers in use: the shared terrain, the spike's snapshot, and a snapshot and a batch
 * for each in flight. */
static bool pools_balance(const Harness *harness)
{
    ThreadsReport report;
    game_report(harness->game, &report);
    int32_t flights = 0;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        flights += harness_bucket(harness, i)->flight != BATCH_NONE;
    const Director *const director = &harness->game->director;
    return report.pools.in_use == 1 + (director->spike.snapshot != NULL) + 2 * flights &&
           director->terrain->references == 1 + flights;
}

void phase_runaway(Harness *harness)
{
    if (!begin_with_bystanders(harness))
        return;
    const int64_t others = harness_bucket(harness, 0)->tally.adopted;
    harness_thread_command(harness, "inject ai-1 hang");
    harness_until(harness, is_down, NULL);
    harness_check(harness,
                  harness_worker(harness, 1).forced == 1 &&
                      harness_worker(harness, 1).state == WORKER_QUARANTINED,
                  "ai-1 was forced and quarantined");
    harness_check(harness,
                  strstr(harness_worker(harness, 1).last_error.text, "forced to end") != NULL,
                  "its thread really ended, and was not abandoned");
    harness_await_rise(harness, &harness_bucket(harness, 1)->tally.lost, 2);
    harness_check(harness,
                  harness_worker(harness, 1).state == WORKER_QUARANTINED &&
                      harness_worker(harness, 1).restarts == 0,
                  "it stayed down");
    harness_check(harness,
                  harness_await_rise(harness, &harness_bucket(harness, 0)->tally.adopted, 1) &&
                      harness_bucket(harness, 0)->tally.adopted > others,
                  "the game went on");
    harness_check(harness, can_allocate(), "allocation still works");
    harness_check(harness, pools_balance(harness), "no snapshot or batch leaked");
    check_logged(harness, "ai-1: ignored a stop, forced");
    harness_thread_command(harness, "restart ai-1");
    harness_check(harness, plans_again(harness, 1), "restart revived it");
}

static bool has_restarted(Harness *harness, void *context)
{
    return harness_worker(harness, 1).restarts > 0 || is_down(harness, context);
}

void phase_crash(Harness *harness)
{
    if (!begin_with_bystanders(harness))
        return;
    harness_thread_command(harness, "inject ai-1 crash");
    harness_until(harness, has_restarted, NULL);
    harness_check(harness, strstr(harness_worker(harness, 1).last_error.text, "SIGSEGV") != NULL,
                  "the fault is the worker's last error");
    harness_check(harness, harness_worker(harness, 1).restarts == 1 && plans_again(harness, 1),
                  "it came back by itself, and planned again");
    harness_check(harness, pools_balance(harness), "no snapshot or batch leaked");
    check_logged(harness, "ai-1: crashed with SIGSEGV");
}
