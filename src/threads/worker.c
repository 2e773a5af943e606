/* Changes of a worker's state that the owner, the supervisor and its own thread all make. */
#include "base/mem.h"
#include "threads/internal.h"

#include <stdlib.h>
#include <string.h>

static WorkerState state_of(const Worker *worker)
{
    switch (worker->watchdog.phase) {
    case WATCHDOG_UP:
        if (worker->runner && worker->runner->tick != RUNNER_BETWEEN_TICKS)
            return worker->watchdog.stalled ? WORKER_STALLED : WORKER_RUNNING;
        if (worker->on_caller && worker->queued)
            return WORKER_RUNNING;
        if (!worker->on_caller && !worker->started)
            return WORKER_RESTARTING;
        return worker->cadence.paused ? WORKER_PAUSED : WORKER_IDLE;
    case WATCHDOG_BACKING_OFF:
        return WORKER_RESTARTING;
    case WATCHDOG_DEAD:
        return WORKER_DEAD;
    case WATCHDOG_QUARANTINED:
        return WORKER_QUARANTINED;
    default:
        return WORKER_STOPPING;
    }
}

void worker_publish(Worker *worker)
{
    worker->stats.state = state_of(worker);
    worker->stats.period_ms = worker->spec.period_ms ? cadence_interval_ms(&worker->cadence) : 0;
}

void worker_ask_stop(Manager *manager, Worker *worker)
{
    if (worker->runner) {
        stop_request(&worker->runner->stop);
        wakeup_interrupt(&worker->runner->slice.wakeup);
    }
    wakeup_interrupt(worker->wakeup);
    worker->injected = INJECT_NONE;
    worker_settle_task(manager, &worker->queued, TASK_FAILED);
    supervisor_alert(manager);
}

/* A worker that is driven by a period or a wakeup has no caller to run its job, and so is dead. */
static void go_without_thread(Worker *worker)
{
    worker->runner = NULL;
    worker->on_caller = !worker->spec.period_ms && !worker->spec.wakeup;
    const bool killed =
        worker->watchdog.phase != WATCHDOG_UP && worker->watchdog.sequel == AFTER_STAY_DOWN;
    worker->watchdog.phase = worker->on_caller && !killed ? WATCHDOG_UP : WATCHDOG_DEAD;
    worker->injected = INJECT_NONE;
    stats_set_fault(&worker->stats, FAULT_NO_THREAD, worker->on_caller);
}

void worker_free_runner(WorkerThread *runner)
{
    slice_free(&runner->slice);
    free(runner);
}

SliceLimit worker_slice(const Manager *manager, const Worker *worker)
{
    return worker->spec.sliced && !worker->on_caller ? manager->config.slice : (SliceLimit){0};
}

bool worker_start(Manager *manager, Worker *worker)
{
    WorkerThread *const runner = mem_unset(sizeof *runner);
    memset(runner, 0, offsetof(WorkerThread, stack));
    runner->manager = manager;
    runner->worker = worker;
    slice_init(&runner->slice, worker_slice(manager, worker), &runner->stop);
    runner->lane = trace_claim(worker->name);

    pthread_mutex_lock(&manager->lock);
    worker->runner = runner;
    if (worker->watchdog.phase != WATCHDOG_UP) /* killed since the start was decided */
        stop_request(&runner->stop);
    pthread_mutex_unlock(&manager->lock);

    pthread_t thread;
    const bool started =
        manager->supervised && crash_guard_start_thread(&thread, worker_thread_main, runner);
    pthread_mutex_lock(&manager->lock);
    worker->started = started;
    if (!started)
        go_without_thread(worker);
    worker_publish(worker);
    pthread_mutex_unlock(&manager->lock);
    if (!started) {
        trace_release(runner->lane);
        worker_free_runner(runner);
        worker_announce(manager, worker->name, stats_fault_text(&worker->stats).text);
    }
    return started;
}

void worker_settle_task(Manager *manager, Task **slot, TaskState state)
{
    if (!*slot)
        return;
    (*slot)->state = state;
    *slot = NULL;
    pthread_cond_broadcast(&manager->changed);
}

void worker_announce(const Manager *manager, const char *worker, const char *news)
{
    log_line(manager->config.log, "%s: %s", worker, news);
    if (manager->config.on_change)
        manager->config.on_change(manager->config.context);
}
