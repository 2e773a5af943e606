/* A worker's thread: sleep until there is a tick to run, run it, account for it. */
#include "base/num.h"
#include "base/rng.h"
#include "threads/crash_guard.h"
#include "threads/internal.h"

/* A copy of all that a tick needs, for an abandoned thread may outlive its manager. */
typedef struct {
    Job *job;
    void *data;
    const StopToken *stop;
    bool pure, sliced;
    int32_t jitter_us;
    int64_t number;
    uint64_t flow;
    Nanos submitted; /* 0 unless it is a task's */
    TraceSpan span;
    const char *error;
    int ending; /* as from crash_guard_run() */
} Tick;

static const char *stall(void *data, const StopToken *stop)
{
    (void)data;
    while (!stop_requested(stop)) {
    }
    return NULL;
}

static const char *hang(void *data, const StopToken *stop)
{
    (void)data;
    (void)stop;
    /* The thread sanitizer delivers a signal only at an atomic operation. */
    atomic_uint_least64_t spins = 1;
    while (atomic_fetch_add_explicit(&spins, 1, memory_order_relaxed)) {
    }
    return NULL;
}

static const char *crash(void *data, const StopToken *stop)
{
    (void)data;
    (void)stop;
    raise(SIGSEGV);
    return NULL;
}

static Nanos next_beat(const Worker *worker)
{
    const bool beats = worker->spec.period_ms && !worker->cadence.paused;
    return beats ? worker->cadence.next_ms * NANOS_PER_MS : NANOS_FOREVER;
}

static bool take_work(const Manager *manager, Worker *worker, Nanos now, Tick *tick)
{
    static Job *const faulty[] = {
        [INJECT_STALL] = stall, [INJECT_HANG] = hang, [INJECT_CRASH] = crash};
    *tick = (Tick){.job = worker->spec.job, .data = worker->spec.data, .pure = worker->spec.pure};
    /* An injected fault would never end by itself, so it is stopped even if real work never is. */
    const bool restarts = worker->injected || !manager->config.never_restart;
    worker->limits.restart_cpu = restarts ? worker->spec.restart_ms * NANOS_PER_MS : 0;
    if (worker->injected) {
        tick->job = faulty[worker->injected];
        worker->injected = INJECT_NONE;
    } else if (worker->queued) {
        tick->data = worker->queued->data;
        tick->flow = worker->queued->flow;
        tick->submitted = worker->queued->submitted;
        worker->running = worker->queued;
        worker->queued = NULL;
    } else if (now >= next_beat(worker)) {
        cadence_fire(&worker->cadence, now / NANOS_PER_MS);
    } else {
        return worker->spec.wakeup && !worker->cadence.paused && wakeup_take(worker->spec.wakeup);
    }
    return true;
}

static void sleep_until_woken(Manager *manager, const Worker *worker)
{
    const Nanos beat = next_beat(worker);
    pthread_mutex_unlock(&manager->lock);
    wakeup_wait(worker->wakeup, beat == NANOS_FOREVER ? beat : beat - clock_now());
    pthread_mutex_lock(&manager->lock);
}

/* Returns false when the thread is to end. */
static bool await_tick(WorkerThread *runner, Tick *tick)
{
    Manager *const manager = runner->manager;
    Worker *const worker = runner->worker;
    pthread_mutex_lock(&manager->lock);
    bool goes_on = false;
    while ((goes_on = !stop_requested(&runner->stop)) &&
           !take_work(manager, worker, clock_now(), tick))
        sleep_until_woken(manager, worker);
    if (goes_on) {
        tick->stop = &runner->stop;
        tick->sliced = runner->slice.limit.cpu && !manager->slices_waived;
        tick->jitter_us = manager->config.jitter_us;
        tick->number = ++worker->ticks_begun;
        stats_begin_tick(&worker->stats, clock_now());
        runner->slice.slept = runner->slice.wakes_at = 0;
        runner->tick = tick->number;
        worker->watchdog.stalled = false;
        worker_publish(worker);
        manager->ticked = true;
        manager->supervisor_wanted |= !manager->supervisor_polls && !manager->watch_deferred;
    }
    const bool alerts = goes_on && manager->supervisor_wanted;
    pthread_mutex_unlock(&manager->lock);
    if (alerts)
        pthread_cond_signal(&manager->supervisor_wake);
    return goes_on;
}

static void call_job(void *argument)
{
    Tick *const tick = argument;
    tick->error = tick->job(tick->data, tick->stop);
}

TraceSpan worker_begin_span(uint64_t flow)
{
    const Nanos now = clock_now();
    trace_open_tick(trace_is_on() ? now : 0);
    return (TraceSpan){now, .cpu = trace_is_on() ? clock_thread_cpu() : 0, .flow = flow,
                       .kind = SPAN_TICK};
}

void worker_end_span(TraceSpan *tick, bool failed)
{
    tick->cpu = tick->cpu ? clock_thread_cpu() - tick->cpu : 0;
    tick->end = clock_now();
    tick->flags = failed ? SPAN_FAILED : 0;
    trace_open_tick(0);
    trace_span(*tick);
}

/* A task that was queued during the last tick is shown waiting only from that tick's end. */
static void run_tick(Tick *tick, Nanos idle_since)
{
    tick->span = worker_begin_span(tick->flow);
    if (tick->submitted)
        trace_span((TraceSpan){max_i64(tick->submitted, idle_since), tick->span.begin,
                               .kind = SPAN_QUEUED});
    if (tick->jitter_us) {
        Rng rng = {(uint64_t)clock_now()};
        clock_sleep_until(clock_now() + rng_below(&rng, tick->jitter_us) * NANOS_PER_US);
    }
    if (tick->pure)
        tick->ending = crash_guard_run(call_job, tick);
    else
        call_job(tick);
    worker_end_span(&tick->span,
                    tick->ending != GUARD_RETURNED || tick->error || stop_requested(tick->stop));
}

static void record_failure(WorkerThread *runner, const Tick *tick)
{
    Worker *const worker = runner->worker;
    if (tick->ending > 0) {
        stats_set_fault(&worker->stats, FAULT_CRASH, tick->ending);
    } else {
        worker->stats.error = tick->error;
        stats_set_fault(&worker->stats, FAULT_ERROR, 0);
    }
    worker_announce(runner->manager, worker->name, stats_fault_text(&worker->stats).text);
}

static void finish_tick(WorkerThread *runner, const Tick *tick)
{
    Manager *const manager = runner->manager;
    Worker *const worker = runner->worker;
    const bool stopped = stop_requested(&runner->stop);
    const bool crashed = tick->ending > 0;
    if (stopped && tick->ending == GUARD_RETURNED)
        runner->stopped_cpu = clock_thread_cpu();
    stats_end_tick(&worker->stats, &tick->span,
                   tick->submitted ? tick->span.begin - tick->submitted : 0, runner->slice.slept);
    if (tick->sliced) {
        slice_figures_add(&worker->stats.slice, &runner->slice.figures);
        slice_figures_clear(&runner->slice.figures);
    }
    if (crashed || tick->error)
        record_failure(runner, tick);
    const bool good = !stopped && tick->ending == GUARD_RETURNED && !tick->error;

    pthread_mutex_lock(&manager->lock);
    if (crashed || tick->ending == GUARD_FORCED) {
        watchdog_crashed(&worker->watchdog, &worker->limits);
        worker_ask_stop(manager, worker);
    } else if (good) {
        watchdog_succeeded(&worker->watchdog);
    }
    worker_publish(worker);
    worker_settle_task(manager, &worker->running, good ? TASK_DONE : TASK_FAILED);
    pthread_mutex_unlock(&manager->lock);
}

/* Returns false if the thread was abandoned, after which only the runner may be touched. */
static bool serve(WorkerThread *runner)
{
    Tick tick;
    for (Nanos idle_since = 0; await_tick(runner, &tick); idle_since = tick.span.end) {
        if (tick.sliced)
            slice_begin_tick(&runner->slice);
        run_tick(&tick, idle_since);
        slice_end_tick(&runner->slice);
        int64_t expected = tick.number;
        if (!atomic_compare_exchange_strong(&runner->tick, &expected, RUNNER_BETWEEN_TICKS))
            return false;
        finish_tick(runner, &tick);
    }
    return true;
}

void *worker_thread_main(void *argument)
{
    WorkerThread *const runner = argument;
    runner->thread = pthread_self();
    Worker *const worker = runner->worker;
    platform_name_thread(worker->name);
    if (worker->spec.core && !platform_pin_thread(worker->spec.core - 1)) {
        stats_set_fault(&worker->stats, FAULT_NOT_PINNED, 0);
        worker_announce(runner->manager, worker->name, stats_fault_text(&worker->stats).text);
    }
    crash_guard_stack_begin(&runner->stack);
    trace_attach(runner->lane);
    const bool attached = serve(runner);
    trace_release(runner->lane);
    crash_guard_stack_end(&runner->stack);
    if (!attached) {
        worker_free_runner(runner);
        return NULL;
    }
    Manager *const manager = runner->manager;
    pthread_mutex_lock(&manager->lock);
    runner->ended = true;
    supervisor_alert(manager);
    pthread_mutex_unlock(&manager->lock);
    return NULL;
}
