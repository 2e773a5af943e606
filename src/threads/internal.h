/* What the manager, its supervisor and its workers' threads share. Private to threads/. */
#ifndef THREADS_INTERNAL_H
#define THREADS_INTERNAL_H

#include "base/platform.h"
#include "threads/cadence.h"
#include "threads/crash_guard.h"
#include "threads/manager.h"
#include "threads/watchdog.h"
#include "trace/trace.h"

#include <pthread.h>

typedef enum {
    FAULT_NONE,
    FAULT_ERROR,   /* the job returned one */
    FAULT_CRASH,   /* detail: the signal */
    FAULT_OVERRAN, /* detail: milliseconds */
    FAULT_FORCED,
    FAULT_ABANDONED,
    FAULT_NO_THREAD, /* detail: whether its tasks run on the owner instead */
    FAULT_NOT_PINNED,
} Fault;

/* Atomics, so that a reader never holds up a worker. */
typedef struct {
    _Atomic WorkerState state;
    _Atomic int32_t period_ms, restarts, forced;
    _Atomic int64_t ticks;
    _Atomic Nanos last_tick, all_ticks, worst_tick, slowest_stop;
    _Atomic Nanos recent[RECENT_TICKS]; /* a ring, by the tick's number */
    _Atomic Nanos last_cpu, last_wait, last_sleep;
    _Atomic Nanos beat, last_start, interval;
    _Atomic int32_t fault; /* a Fault in the low byte and its detail above, to change as one */
    _Atomic(const char *) error;
    SliceFigures slice;
} WorkerStats;

typedef struct Worker Worker;

enum { RUNNER_BETWEEN_TICKS = 0, RUNNER_ABANDONED = -1 };

/* One thread of a worker. A stop always ends the thread, so neither the token nor a late signal
 * can reach a later job. The supervisor frees it; an abandoned one frees itself. */
typedef struct {
    Manager *manager;
    Worker *worker;
    pthread_t thread;
    StopToken stop;
    Slice slice;
    TraceLane *lane;
    /* The number of the tick under way. Whoever swaps it away, the thread on finishing or the
     * supervisor on giving up, decides the thread's fate. */
    _Atomic int64_t tick;
    Nanos stopped_cpu; /* its CPU time when a tick heeded the stop */
    bool ended;
    /* Allocated here, or the C library would give each thread a heap. It comes last, and is not
     * zeroed. */
    GuardStack stack;
} WorkerThread;

/* All but `stats` is guarded by the manager's lock, or is fixed while the id is non-zero. */
struct Worker {
    WorkerId id;
    char name[WORKER_NAME_SIZE];
    WorkerSpec spec;
    WatchdogLimits limits;
    Watchdog watchdog;
    Cadence cadence; /* says whether it is paused, even if it has no period */
    Wakeup *wakeup;  /* on which its thread sleeps */
    WorkerThread *runner;
    Task *queued, *running;
    Injection injected;
    int64_t ticks_begun; /* numbers its ticks; unlike the count in `stats`, it is never reset */
    bool reaped, leaving;
    bool started;          /* its present thread is known to exist */
    atomic_bool on_caller; /* by its spec, or because the system refused it a thread */
    bool being_supervised; /* the supervisor is dealing with it outside the lock */
    WorkerStats stats;
};

struct Manager {
    ManagerConfig config;
    pthread_mutex_t lock;
    pthread_cond_t changed; /* the owner waits here */
    pthread_cond_t supervisor_wake;
    pthread_t supervisor;
    bool supervised, closing;
    bool supervisor_wanted; /* something happened that it has not looked at */
    bool supervisor_polls;  /* it will look again soon without being woken */
    bool slices_waived;
    bool watch_deferred; /* a tick that begins does not wake it */
    bool ticked;         /* a tick began since it last looked */
    int32_t governor;
    uint64_t last_id;
    Worker workers[WORKERS_MAX];
    Wakeup wakeups[WORKERS_MAX]; /* for those whose spec gives none */
};

/* stats.c */
void stats_begin_tick(WorkerStats *stats, Nanos now);
/* `wait` is how long its task was queued. `sleep`, between slices, is taken off the tick's time. */
void stats_end_tick(WorkerStats *stats, const TraceSpan *tick, Nanos wait, Nanos sleep);
void stats_reset(WorkerStats *stats);
void stats_set_fault(WorkerStats *stats, Fault fault, int32_t detail);
Phrase stats_fault_text(const WorkerStats *stats);
void stats_report(const WorkerStats *stats, Nanos now, WorkerReport *report);

/* worker.c; those that take a Worker need the lock, except worker_start() and worker_slice() */
void worker_publish(Worker *worker);
void worker_ask_stop(Manager *manager, Worker *worker);
/* Returns false, having logged it, if the system refuses a thread. */
bool worker_start(Manager *manager, Worker *worker);
void worker_free_runner(WorkerThread *runner);
/* No limit, unless it is sliced and has a thread. */
SliceLimit worker_slice(const Manager *manager, const Worker *worker);
void worker_settle_task(Manager *manager, Task **slot, TaskState state);
void worker_announce(const Manager *manager, const char *worker, const char *news);

/* worker_thread.c */
/* Measure a tick on the calling thread, and record it. */
TraceSpan worker_begin_span(uint64_t flow);
void worker_end_span(TraceSpan *tick, bool failed);
void *worker_thread_main(void *argument);

/* supervisor.c; supervisor_alert() needs the lock */
void *supervisor_main(void *argument);
void supervisor_alert(Manager *manager);

#endif
