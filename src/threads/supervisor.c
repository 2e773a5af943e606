/* The thread that watches the workers and does what watchdog.h decides. It sleeps without a timer
 * while no tick runs and no restart is due. Whatever is slow it does outside the lock. */
#include "base/num.h"
#include "threads/crash_guard.h"
#include "threads/internal.h"

#include <inttypes.h>

/* A decision, and what is left to do about it once the lock is released. */
typedef struct {
    WatchdogAction action;
    WorkerThread *runner;
    pthread_t thread;
    bool routine; /* not worth a line in the log */
} PendingAction;

void supervisor_alert(Manager *manager)
{
    manager->supervisor_wanted = true;
    pthread_cond_signal(&manager->supervisor_wake);
}

/* Only this thread frees a runner, so it can read the CPU clock with the lock released. */
static Observation observe(Manager *manager, const Worker *worker)
{
    const WorkerThread *const runner = worker->runner;
    Observation seen = {.tick = runner ? runner->tick : 0};
    if (seen.tick) {
        seen.tick_began = worker->stats.last_start;
        pthread_mutex_unlock(&manager->lock);
        seen.cpu = platform_thread_cpu(runner->thread);
        pthread_mutex_lock(&manager->lock);
    }
    seen.now = clock_now();
    if (seen.tick) { /* in this order, or a sleep that begins now could count as time awake */
        seen.wakes_at = runner->slice.wakes_at;
        seen.slept = runner->slice.slept;
    }
    if (seen.tick && runner->tick != seen.tick) { /* it ended meanwhile: look again */
        seen.tick = 0;
        manager->supervisor_wanted = true;
    }
    seen.ended = runner && runner->ended;
    return seen;
}

static void collect(Worker *worker, Nanos cpu_at_stop)
{
    const Nanos heeded = worker->runner->stopped_cpu;
    if (heeded && cpu_at_stop > 0)
        worker->stats.slowest_stop = max_i64(worker->stats.slowest_stop, heeded - cpu_at_stop);
    worker->runner = NULL;
}

static bool abandon(Manager *manager, Worker *worker, int64_t tick)
{
    if (!atomic_compare_exchange_strong(&worker->runner->tick, &tick, RUNNER_ABANDONED))
        return false;
    worker->runner = NULL;
    stats_set_fault(&worker->stats, FAULT_ABANDONED, 0);
    worker_settle_task(manager, &worker->running, TASK_ABANDONED);
    return true;
}

static PendingAction decide(Manager *manager, Worker *worker, const Observation *seen)
{
    const Watchdog before = worker->watchdog;
    PendingAction pending = {.action = watchdog_step(&worker->watchdog, &worker->limits, seen),
                             .runner = worker->runner};
    if (seen->tick || seen->ended)
        pending.thread = pending.runner->thread;
    if (pending.action == WATCHDOG_STOP) {
        stats_set_fault(&worker->stats, FAULT_OVERRAN,
                        (int32_t)min_i64(watchdog_time_awake(seen) / NANOS_PER_MS, INT32_MAX));
        worker_ask_stop(manager, worker);
    } else if (pending.action == WATCHDOG_FORCE) {
        stats_set_fault(&worker->stats, FAULT_FORCED, 0);
        worker->stats.forced++;
    } else if (pending.action == WATCHDOG_COLLECT) {
        collect(worker, before.first_cpu);
    } else if (pending.action == WATCHDOG_ABANDON && !abandon(manager, worker, seen->tick)) {
        worker->watchdog = before; /* it answered at the last moment */
        pending.action = WATCHDOG_WAIT;
    } else if (pending.action == WATCHDOG_START) {
        worker->stats.restarts++;
        worker->started = false;
    }
    worker_publish(worker);
    return pending;
}

static void perform(Manager *manager, Worker *worker, const PendingAction *pending)
{
    Phrase news = stats_fault_text(&worker->stats);
    if (pending->action == WATCHDOG_NOTE_STALL) {
        news =
            phrase("stalled: a tick is past its budget of %" PRId32 " ms", worker->spec.budget_ms);
    } else if (pending->action == WATCHDOG_FORCE || pending->action == WATCHDOG_FORCE_AGAIN) {
        crash_guard_force(pending->thread);
    } else if (pending->action == WATCHDOG_ABANDON) {
        pthread_detach(pending->thread);
    } else if (pending->action == WATCHDOG_COLLECT) {
        pthread_join(pending->thread, NULL);
        worker_free_runner(pending->runner);
        news = phrase("thread ended, now %s", report_state_name(worker->stats.state));
    } else if (pending->action == WATCHDOG_START) {
        if (!worker_start(manager, worker))
            return;
        news = phrase("started afresh");
    }
    if (!pending->routine)
        worker_announce(manager, worker->name, news.text);
}

/* Returns when this worker next needs a look. */
static Nanos supervise(Manager *manager, Worker *worker)
{
    worker->being_supervised = true;
    const Observation seen = observe(manager, worker);
    PendingAction pending = decide(manager, worker, &seen);
    pending.routine = pending.action == WATCHDOG_FORCE_AGAIN ||
                      (worker->leaving && pending.action == WATCHDOG_COLLECT);
    if (pending.action != WATCHDOG_WAIT) {
        pthread_mutex_unlock(&manager->lock);
        perform(manager, worker, &pending);
        pthread_mutex_lock(&manager->lock);
    }
    worker->being_supervised = false;
    if (worker->leaving)
        pthread_cond_broadcast(&manager->changed);
    manager->supervisor_polls |= seen.tick != 0;
    return watchdog_deadline(&worker->watchdog, &seen);
}

void *supervisor_main(void *argument)
{
    Manager *const manager = argument;
    platform_name_thread("supervisor");
    pthread_mutex_lock(&manager->lock);
    while (!manager->closing) {
        manager->supervisor_wanted = manager->supervisor_polls = false;
        Nanos deadline = NANOS_FOREVER;
        for (int32_t i = 0; i < WORKERS_MAX; i++)
            if (manager->workers[i].id.value && !manager->workers[i].on_caller)
                deadline = min_i64(deadline, supervise(manager, &manager->workers[i]));
        /* Woken for a tick that is already over: more will follow, so spare them the waking. */
        if (manager->ticked && !manager->supervisor_polls)
            deadline = min_i64(deadline, clock_now() + WATCHDOG_LOOK_INTERVAL);
        manager->supervisor_polls |= manager->ticked;
        manager->ticked = false;
        if (!manager->supervisor_wanted && !manager->closing)
            platform_cond_wait(&manager->supervisor_wake, &manager->lock, deadline);
    }
    pthread_mutex_unlock(&manager->lock);
    return NULL;
}
