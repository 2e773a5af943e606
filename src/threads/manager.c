/* The calls that the manager's owner makes: adding and removing workers, submitting tasks,
 * reports. */
#include "base/mem.h"
#include "base/num.h"
#include "threads/crash_guard.h"
#include "threads/internal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Manager *manager_create(ManagerConfig config)
{
    Manager *const manager = MEM_NEW(Manager, 1);
    manager->config = config;
    manager->governor = GOVERNOR_NORMAL;
    pthread_mutex_init(&manager->lock, NULL);
    platform_cond_init(&manager->changed);
    platform_cond_init(&manager->supervisor_wake);
    for (int32_t i = 0; i < WORKERS_MAX; i++)
        wakeup_init(&manager->wakeups[i]);
    return manager;
}

static void dismiss(Manager *manager, Worker *worker)
{
    pthread_mutex_lock(&manager->lock);
    worker->leaving = true;
    watchdog_kill(&worker->watchdog);
    worker_ask_stop(manager, worker);
    pthread_mutex_unlock(&manager->lock);
}

void manager_destroy(Manager *manager)
{
    /* Every worker is asked to stop first, so that their grace periods overlap. */
    for (int32_t i = 0; i < WORKERS_MAX; i++)
        if (manager->workers[i].id.value)
            dismiss(manager, &manager->workers[i]);
    for (int32_t i = 0; i < WORKERS_MAX; i++)
        if (manager->workers[i].id.value)
            manager_remove(manager, manager->workers[i].id);
    pthread_mutex_lock(&manager->lock);
    manager->closing = true;
    supervisor_alert(manager);
    pthread_mutex_unlock(&manager->lock);
    if (manager->supervised)
        pthread_join(manager->supervisor, NULL);
    for (int32_t i = 0; i < WORKERS_MAX; i++)
        wakeup_free(&manager->wakeups[i]);
    pthread_cond_destroy(&manager->supervisor_wake);
    pthread_cond_destroy(&manager->changed);
    pthread_mutex_destroy(&manager->lock);
    free(manager);
}

const ManagerConfig *manager_config(const Manager *manager)
{
    return &manager->config;
}

void manager_waive_slices(Manager *manager, bool waived)
{
    pthread_mutex_lock(&manager->lock);
    manager->slices_waived = waived;
    pthread_mutex_unlock(&manager->lock);
}

bool manager_is_full(const Manager *manager)
{
    for (int32_t i = 0; i < WORKERS_MAX; i++)
        if (!manager->workers[i].id.value)
            return false;
    return true;
}

/* The owner alone writes ids, so it may read them without the lock. */
static Worker *find(Manager *manager, WorkerId id)
{
    int32_t slot = 0;
    while (slot < WORKERS_MAX - 1 && manager->workers[slot].id.value != id.value)
        slot++;
    assert(manager->workers[slot].id.value == id.value);
    return &manager->workers[slot];
}

static void set_up(Manager *manager, Worker *worker, const WorkerSpec *spec)
{
    const Nanos now = clock_now();
    const int32_t restart_ms = manager->config.never_restart ? 0 : spec->restart_ms;
    *worker = (Worker){
        .id = {++manager->last_id},
        .spec = *spec,
        .on_caller = spec->on_caller,
        .wakeup = spec->wakeup ? spec->wakeup : &manager->wakeups[worker - manager->workers],
        .limits = {spec->budget_ms * NANOS_PER_MS, restart_ms * NANOS_PER_MS, spec->pure},
        .cadence = cadence_make(spec->period_ms, 1, now / NANOS_PER_MS + spec->period_ms),
    };
    text_format(worker->name, sizeof worker->name, "%s", spec->name);
    worker->spec.name = worker->name;
    cadence_set_governor(&worker->cadence, manager->governor, now / NANOS_PER_MS);
    worker->stats.beat = now;
    worker_publish(worker);
}

WorkerId manager_add(Manager *manager, const WorkerSpec *spec)
{
    assert(!spec->period_ms || (!spec->on_caller && !spec->wakeup));
    if (!spec->on_caller && !manager->supervised) {
        crash_guard_install();
        manager->supervised =
            crash_guard_start_thread(&manager->supervisor, supervisor_main, manager);
    }
    Worker *const worker = find(manager, (WorkerId){0});
    pthread_mutex_lock(&manager->lock);
    set_up(manager, worker, spec);
    pthread_mutex_unlock(&manager->lock);
    if (!spec->on_caller)
        worker_start(manager, worker);
    return worker->id;
}

void manager_remove(Manager *manager, WorkerId id)
{
    Worker *const worker = find(manager, id);
    dismiss(manager, worker);
    pthread_mutex_lock(&manager->lock);
    while (worker->runner || worker->being_supervised)
        pthread_cond_wait(&manager->changed, &manager->lock);
    worker->id = (WorkerId){0};
    pthread_mutex_unlock(&manager->lock);
}

static void end_on_caller(Manager *manager, Worker *worker, const TraceSpan *tick,
                          const char *error)
{
    stats_begin_tick(&worker->stats, tick->begin);
    stats_end_tick(&worker->stats, tick, 0, 0);
    if (error) {
        worker->stats.error = error;
        stats_set_fault(&worker->stats, FAULT_ERROR, 0);
        log_line(manager->config.log, "%s: %s", worker->name, error);
    }
    pthread_mutex_lock(&manager->lock);
    worker_settle_task(manager, &worker->queued, error ? TASK_FAILED : TASK_DONE);
    worker_publish(worker);
    pthread_mutex_unlock(&manager->lock);
}

bool manager_has_thread(Manager *manager, WorkerId id)
{
    return !find(manager, id)->on_caller;
}

bool manager_stays_down(Manager *manager, WorkerId id)
{
    pthread_mutex_lock(&manager->lock);
    const bool down = watchdog_stays_down(&find(manager, id)->watchdog);
    pthread_mutex_unlock(&manager->lock);
    return down;
}

void manager_begin_task(Manager *manager, WorkerId id, Task *task)
{
    Worker *const worker = find(manager, id);
    task->submitted = clock_now();
    pthread_mutex_lock(&manager->lock);
    const bool up = worker->watchdog.phase == WATCHDOG_UP && (worker->started || worker->on_caller);
    const bool taken = up && !worker->cadence.paused && !worker->queued;
    task->state = taken ? TASK_PENDING : TASK_FAILED;
    if (taken)
        worker->queued = task;
    worker_publish(worker);
    pthread_mutex_unlock(&manager->lock);
    if (taken) /* after unlocking, or it would wake only to wait for the lock */
        wakeup_interrupt(worker->wakeup);
}

void manager_end_task(Manager *manager, WorkerId id, Nanos took)
{
    const Nanos now = clock_now();
    end_on_caller(manager, find(manager, id), &(TraceSpan){now - took, now}, NULL);
}

void manager_submit(Manager *manager, WorkerId id, Task *task)
{
    Worker *const worker = find(manager, id);
    manager_begin_task(manager, id, task);
    if (worker->on_caller && task->state == TASK_PENDING) {
        TraceSpan tick = worker_begin_span(task->flow);
        const char *const error = worker->spec.job(task->data, NULL);
        worker_end_span(&tick, error != NULL);
        end_on_caller(manager, worker, &tick, error);
    }
}

void manager_defer_watch(Manager *manager)
{
    pthread_mutex_lock(&manager->lock);
    manager->watch_deferred = true;
    pthread_mutex_unlock(&manager->lock);
}

static void resume_watch(Manager *manager)
{
    manager->watch_deferred = false;
    for (const Worker *it = manager->workers; it < manager->workers + WORKERS_MAX; it++)
        if (it->runner && it->runner->tick != RUNNER_BETWEEN_TICKS && !manager->supervisor_polls)
            supervisor_alert(manager);
}

void manager_resume_watch(Manager *manager)
{
    pthread_mutex_lock(&manager->lock);
    resume_watch(manager);
    pthread_mutex_unlock(&manager->lock);
}

/* Returns whether it has ended. */
static bool await_task(Manager *manager, const Task *task, Nanos deadline)
{
    while (task->state == TASK_PENDING && clock_now() < deadline)
        platform_cond_wait(&manager->changed, &manager->lock, deadline);
    return task->state != TASK_PENDING;
}

TaskState manager_wait(Manager *manager, const Task *task, Nanos patience)
{
    if (task->state != TASK_PENDING || patience <= 0)
        return task->state;
    const Nanos began = clock_now();
    const Nanos deadline = patience == NANOS_FOREVER ? patience : began + patience;
    pthread_mutex_lock(&manager->lock);
    if (manager->watch_deferred &&
        !await_task(manager, task, min_i64(deadline, began + NANOS_PER_MS)))
        resume_watch(manager);
    await_task(manager, task, deadline);
    pthread_mutex_unlock(&manager->lock);
    trace_end(SPAN_AWAIT, began);
    return task->state;
}

void manager_report(const Manager *manager, ThreadsReport *report)
{
    const Nanos now = clock_now();
    SliceFigures slices = {0};
    report->count = 0;
    report->governor = manager->governor;
    for (int32_t slot = 0; slot < WORKERS_MAX; slot++) {
        const Worker *const worker = &manager->workers[slot];
        if (!worker->id.value)
            continue;
        int32_t place = report->count++;
        for (; place > 0 && report->workers[place - 1].id > worker->id.value; place--)
            report->workers[place] = report->workers[place - 1];
        WorkerReport *const row = &report->workers[place];
        *row = (WorkerReport){.id = worker->id.value, .reaped = worker->reaped, .load = -1};
        memcpy(row->name, worker->name, sizeof row->name);
        stats_report(&worker->stats, now, row);
        const Nanos limit = worker_slice(manager, worker).cpu;
        if (limit) {
            row->slice = slice_figures_report(&worker->stats.slice, limit);
            slice_figures_add(&slices, &worker->stats.slice);
        }
    }
    report->slices = slice_figures_report(&slices, manager->config.slice.cpu);
}
