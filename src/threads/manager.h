/* The thread manager: named workers that are supervised, measured and controlled by commands. A
 * client gives a job that does one tick's work. A worker ticks on a wall-clock cadence, or on
 * demand when it is handed a Task or its wakeup is posted. The manager knows nothing of what the
 * jobs are for. One thread, the owner, makes every call here. The one lock is held only to move
 * pointers and flags, and reading the statistics takes no lock at all. */
#ifndef THREADS_MANAGER_H
#define THREADS_MANAGER_H

#include "base/log.h"
#include "base/stop_token.h"
#include "threads/slice.h"
#include "threads/thread_command.h"
#include "threads/wakeup.h"

typedef struct Manager Manager;

/* Stays the same through restarts. Zero means none. */
typedef struct {
    uint64_t value;
} WorkerId;

/* One tick. `data` is the task's, or else the worker's. It should return soon after
 * `stop` asks. It returns NULL, or an error as a string that lives for ever. */
typedef const char *Job(void *data, const StopToken *stop);

typedef struct {
    const char *name;
    Job *job;
    void *data;
    Wakeup *wakeup;     /* any thread may post this for a tick; not with a period */
    int32_t core;       /* the usable core to stay on, from 1; 0 for any */
    int32_t period_ms;  /* 0: on demand */
    int32_t budget_ms;  /* a longer tick shows as stalled; 0 for no budget */
    int32_t restart_ms; /* restart after this much CPU time in a tick, or a crash; 0 for never */
    /* The job takes no lock, allocates nothing and does no I/O. Only such a job is ever forced
     * to end, or recovered from a crash. */
    bool pure;
    bool sliced;    /* the job keeps to the manager's slice, through slice.h */
    bool vital;     /* refuses pause, kill and inject, and restart while it is busy */
    bool on_caller; /* has no thread: a task runs inside manager_submit() */
} WorkerSpec;

typedef enum {
    TASK_PENDING,
    TASK_DONE,
    TASK_FAILED,    /* refused, stopped, crashed or in error; its data is the client's again */
    TASK_ABANDONED, /* a thread that answers nothing may still be using its data */
} TaskState;

/* The client's; it must stay where it is while it is pending. */
typedef struct {
    void *data;
    _Atomic TaskState state;
    uint64_t flow;   /* for its tick's span; optional */
    Nanos submitted; /* set by the manager */
} Task;

typedef struct {
    Log log;
    /* Called on any thread when a worker goes down, comes back or fails. May be NULL. */
    void (*on_change)(void *context);
    void *context;
    bool never_restart; /* for callers that must get every result, however long it takes */
    int32_t jitter_us;  /* delays each tick at random by up to this, to shake out races */
    int32_t helpers;    /* for a job pool that is made on this manager */
    bool pin;           /* each of them stays on a core of its own */
    SliceLimit slice;   /* for each worker that is `sliced` and has a thread */
} ManagerConfig;

Manager *manager_create(ManagerConfig config);
/* Removes any workers that are left. */
void manager_destroy(Manager *manager);
const ManagerConfig *manager_config(const Manager *manager);
/* Ticks that begin while slices are waived have no limit. */
void manager_waive_slices(Manager *manager, bool waived);

/* Whether it has WORKERS_MAX workers, and can take no more. */
bool manager_is_full(const Manager *manager);
/* If the system refuses a worker a thread, now or at a restart, its last error says so and it
 * becomes `on_caller`. One with a period or a wakeup cannot do that, and is dead instead. */
WorkerId manager_add(Manager *manager, const WorkerSpec *spec);
/* Stops the worker, by force if need be. Afterwards none of its tasks is pending. */
void manager_remove(Manager *manager, WorkerId id);

bool manager_has_thread(Manager *manager, WorkerId id);
/* Whether the worker is down or on its way down, and only a restart by hand will bring it back. */
bool manager_stays_down(Manager *manager, WorkerId id);

/* One task may wait while another runs. A third, or one for a worker that is not up, fails. */
void manager_submit(Manager *manager, WorkerId id, Task *task);
/* For a worker with no thread, whose task the owner runs bit by bit: it is pending from the first
 * call until the second, unless the worker is down, or is killed meanwhile. */
void manager_begin_task(Manager *manager, WorkerId id, Task *task);
void manager_end_task(Manager *manager, WorkerId id, Nanos took);
/* Waits up to `patience` for the task to end, and returns its state. */
TaskState manager_wait(Manager *manager, const Task *task, Nanos patience);
/* Waking the supervisor takes longer than a short task does. So between these two calls a tick does
 * not wake it, and the second wakes it only if a tick is still running. A manager_wait() that lasts
 * a millisecond ends the deferral too. Nothing else may block between them. */
void manager_defer_watch(Manager *manager);
void manager_resume_watch(Manager *manager);

/* Whether manager_command() would carry this out, and if not why. */
bool manager_allows(Manager *manager, const ThreadCommand *command, Error *error);
bool manager_command(Manager *manager, const ThreadCommand *command, Error *error);
/* Workers are listed in the order in which they were added. */
void manager_report(const Manager *manager, ThreadsReport *report);

#endif
