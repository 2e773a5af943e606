/* Changes of a worker's state that the owner, the supervisor and its own thread all make. */
#include "base/mem.h"
#include "threads/internal.h"

#include <stdlib.h>

static WorkerState state_of(const Worker *worker)
{
    switch (worker->watch.phase) {
    case WATCH_UP:
        if (worker->runner && worker->runner->tick != RUNNER_BETWEEN_TICKS)
            return worker->watch.stalled ? WORKER_STALLED : WORKER_RUNNING;
        if (worker->on_caller && worker->queued)
            return WORKER_RUNNING;
        if (!worker->on_caller && !worker->started)
            return WORKER_RESTARTING;
        return worker->paused ? WORKER_PAUSED : WORKER_IDLE;
    case WATCH_BACKING_OFF:
        return WORKER_RESTARTING;
    case WATCH_DEAD:
        return WORKER_DEAD;
    case WATCH_QUARANTINED:
        return WORKER_QUARANTINED;
    default:
        return WORKER_STOPPING;
    }
}

void worker_publish(Worker *worker)
{
    worker->figures.state = state_of(worker);
    worker->figures.period_ms = worker->spec.period_ms ? cadence_interval_ms(&worker->cadence) : 0;
}

void worker_wake(Manager *manager, const Worker *worker)
{
    if (worker->spec.bell)
        bell_nudge(worker->spec.bell);
    else
        pthread_cond_signal(&manager->wakes[worker - manager->workers]);
}

void worker_ask_stop(Manager *manager, Worker *worker)
{
    if (worker->runner)
        stop_request(&worker->runner->stop);
    worker_wake(manager, worker);
    worker->injected = INJECT_NONE;
    task_settle(manager, &worker->queued, TASK_FAILED);
    supervisor_alert(manager);
}

/* A worker that is driven by a period or a bell has no caller to run its job, and so is dead. */
static void go_without_thread(Worker *worker)
{
    worker->runner = NULL;
    worker->on_caller = !worker->spec.period_ms && !worker->spec.bell;
    const bool killed = worker->watch.phase != WATCH_UP && worker->watch.sequel == AFTER_STAY_DOWN;
    worker->watch.phase = worker->on_caller && !killed ? WATCH_UP : WATCH_DEAD;
    worker->injected = INJECT_NONE;
    figures_set_fault(&worker->figures, FAULT_NO_THREAD, worker->on_caller);
}

bool worker_start(Manager *manager, Worker *worker)
{
    Runner *const runner = MEM_NEW(Runner, 1);
    runner->manager = manager;
    runner->worker = worker;

    pthread_mutex_lock(&manager->lock);
    worker->runner = runner;
    if (worker->watch.phase != WATCH_UP) /* killed since the start was decided */
        stop_request(&runner->stop);
    pthread_mutex_unlock(&manager->lock);

    pthread_t thread;
    const bool started = manager->supervised && guard_start_thread(&thread, runner_main, runner);
    pthread_mutex_lock(&manager->lock);
    worker->started = started;
    if (!started)
        go_without_thread(worker);
    worker_publish(worker);
    pthread_mutex_unlock(&manager->lock);
    if (!started) {
        free(runner);
        manager_announce(manager, worker->name, figures_fault_text(&worker->figures).text);
    }
    return started;
}

void task_settle(Manager *manager, Task **slot, TaskState state)
{
    if (!*slot)
        return;
    (*slot)->state = state;
    *slot = NULL;
    pthread_cond_broadcast(&manager->changed);
}

void manager_announce(const Manager *manager, const char *worker, const char *news)
{
    log_line(manager->config.log, "%s: %s", worker, news);
    if (manager->config.on_change)
        manager->config.on_change(manager->config.context);
}
