/* The phases in which a worker goes wrong. */
#include "stress/rig.h"

#include <stdlib.h>
#include <string.h>

enum { RESTARTS_WANTED = 2, RESTARTS_MAX = 5, BYSTANDERS = 200, TRIAL_BYTES = 1 << 20 };

static bool is_logged(Rig *rig, void *text)
{
    return rig_log_has(rig, text);
}

static bool await_log(Rig *rig, Phrase text)
{
    return rig_until(rig, is_logged, text.text);
}

static bool require_threads(Rig *rig)
{
    return rig_has_threads(rig) ||
           rig_check(rig, false, "each worker has a thread, which this phase needs");
}

static bool plans_again(Rig *rig, int32_t bucket)
{
    const int64_t before = rig_bucket(rig, bucket)->tally.plans;
    return rig_await_batches(rig, bucket, 2) && rig_bucket(rig, bucket)->tally.plans > before;
}

/* Nearly all of a tick is searching, so a search that polls will soon be the one to see a stop. */
static bool rebooted_enough(Rig *rig, void *context)
{
    (void)context;
    const WorkerReport worker = rig_worker(rig, 0);
    const bool enough =
        worker.restarts >= RESTARTS_WANTED && rig_bucket(rig, 0)->tally.stopped_searches > 0;
    return enough || worker.restarts >= RESTARTS_MAX || worker.state == WORKER_QUARANTINED;
}

void phase_reboot(Rig *rig)
{
    arena_overload(rig, 0);
    if (!require_threads(rig))
        return;
    rig_until(rig, rebooted_enough, NULL);
    rig_check(rig, rig_worker(rig, 0).restarts >= RESTARTS_WANTED,
              "ai-0 overran and was restarted, %d times or more", RESTARTS_WANTED);
    rig_check(rig, rig_bucket(rig, 0)->tally.stopped_searches > 0,
              "a search itself heeded the stop");
    rig_check(rig, rig_bucket(rig, 0)->tally.adopted == 0, "no unfinished batch was adopted");
    Level *const level = rig->game->play.world.level;
    while (level->monsters.count > 1)
        level_remove(level, level->monsters.at[level->monsters.count - 1]);
    rig_check(rig, plans_again(rig, 0), "with the load gone it planned again");
    const WorkerReport worker = rig_worker(rig, 0);
    rig_check(rig, worker.forced == 0 && worker.state != WORKER_QUARANTINED,
              "it was never forced or quarantined");
    rig_check(rig,
              rig_log_has(rig, "ai-0: stalled for") && rig_log_has(rig, "ai-0: started afresh") &&
                  !rig_log_has(rig, "forced") && !rig_log_has(rig, "quarantined"),
              "the log agrees");
    rig_note(rig, phrase("the slowest stop took %s of the worker's CPU time",
                         report_duration(worker.slowest_stop).text));
}

static bool begin_with_bystanders(Rig *rig)
{
    arena_crowd(rig, BYSTANDERS, -1);
    return require_threads(rig) && rig_check(rig, rig_await_batches(rig, 1, 1), "ai-1 gave plans");
}

static bool is_down(Rig *rig, void *context)
{
    (void)context;
    return worker_state_is_down(rig_worker(rig, 1).state);
}

static bool has_lost(Rig *rig, void *count)
{
    return rig_bucket(rig, 1)->tally.lost >= *(const int64_t *)count;
}

static bool can_allocate(void)
{
    void *(*const volatile allocate)(size_t) = malloc;
    void *const memory = allocate(TRIAL_BYTES);
    free(memory);
    return memory != NULL;
}

/* The shared terrain, and a snapshot and a batch for each flight. */
static bool pools_balance(const Rig *rig)
{
    ThreadsReport report;
    game_report(rig->game, &report);
    int32_t flights = 0;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        flights += rig_bucket(rig, i)->flight != FLIGHT_NONE;
    return report.pools.in_use == 1 + 2 * flights &&
           rig->game->director.terrain->references == 1 + flights;
}

void phase_runaway(Rig *rig)
{
    if (!begin_with_bystanders(rig))
        return;
    const int64_t others = rig_bucket(rig, 0)->tally.adopted;
    rig_steer(rig, "inject ai-1 hang");
    rig_until(rig, is_down, NULL);
    rig_check(rig, rig_worker(rig, 1).forced == 1 && rig_worker(rig, 1).state == WORKER_QUARANTINED,
              "ai-1 was forced and quarantined");
    rig_check(rig, strstr(rig_worker(rig, 1).last_error.text, "forced to end") != NULL,
              "its thread really ended, and was not abandoned");
    rig_until(rig, has_lost, &(int64_t){rig_bucket(rig, 1)->tally.lost + 2});
    rig_check(rig,
              rig_worker(rig, 1).state == WORKER_QUARANTINED && rig_worker(rig, 1).restarts == 0,
              "it stayed down");
    rig_check(rig, rig_await_batches(rig, 0, 1) && rig_bucket(rig, 0)->tally.adopted > others,
              "the game went on");
    rig_check(rig, can_allocate(), "allocation still works");
    rig_check(rig, pools_balance(rig), "no snapshot or batch leaked");
    rig_check(rig, await_log(rig, phrase("ai-1: ignored a stop, forced")), "the log says so");
    rig_steer(rig, "restart ai-1");
    rig_check(rig, plans_again(rig, 1), "restart revived it");
}

static bool has_restarted(Rig *rig, void *context)
{
    return rig_worker(rig, 1).restarts > 0 || is_down(rig, context);
}

void phase_crash(Rig *rig)
{
    if (!begin_with_bystanders(rig))
        return;
    rig_steer(rig, "inject ai-1 crash");
    rig_until(rig, has_restarted, NULL);
    rig_check(rig, strstr(rig_worker(rig, 1).last_error.text, "SIGSEGV") != NULL,
              "the fault is the worker's last error");
    rig_check(rig, rig_worker(rig, 1).restarts == 1 && plans_again(rig, 1),
              "it came back by itself, and planned again");
    rig_check(rig, pools_balance(rig), "no snapshot or batch leaked");
    rig_check(rig, await_log(rig, phrase("ai-1: crashed with SIGSEGV")), "the log says so");
}
