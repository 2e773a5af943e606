/* What can be shown of the workers: plain copies, safe to keep and to read on any thread. */
#ifndef THREADS_REPORT_H
#define THREADS_REPORT_H

#include "base/clock.h"
#include "base/text.h"
#include "threads/slice_figures.h"
#include "trace/capture.h"

enum {
    WORKERS_MAX = 32,
    WORKER_NAME_SIZE = 16, /* what a thread's name can hold */
    TIMELINE_MARKS = 128,
    RECENT_TICKS = 100,
};

typedef enum {
    WORKER_IDLE,
    WORKER_RUNNING,
    WORKER_STALLED, /* a tick is past its budget, and runs on */
    WORKER_PAUSED,
    WORKER_STOPPING,
    WORKER_RESTARTING,
    WORKER_DEAD,
    WORKER_QUARANTINED, /* it had to be forced, and stays down until restarted by hand */
} WorkerState;

typedef enum { MARK_ON_TIME, MARK_LATE, MARK_SKIPPED, MARK_LOST } MarkKind;

typedef struct {
    int64_t at_ms;
    MarkKind kind;
} Mark;

/* What became of a worker's latest beats, on the clock that drives it. */
typedef struct {
    Mark ring[TIMELINE_MARKS];
    int64_t count;
} Timeline;

typedef struct {
    uint64_t id;
    char name[WORKER_NAME_SIZE];
    WorkerState state;
    bool reaped;
    int32_t period_ms; /* after the governor; 0 for a worker that ticks on demand */
    int32_t rate_millihertz;
    int64_t ticks;
    Nanos last_tick, average_tick, worst_tick;
    Nanos last_cpu;   /* the CPU time of its last tick; 0 if that was not measured */
    Nanos last_wait;  /* from the last task's submission to its tick */
    Nanos last_sleep; /* between slices, which no tick's time includes */
    SliceReport slice;
    Nanos recent[RECENT_TICKS]; /* wall time of the latest ticks, newest first */
    int32_t recent_count;
    int64_t beat_age_ms; /* since its last sign of life */
    int32_t restarts;
    int32_t forced;
    Nanos slowest_stop; /* the most CPU time that a tick took to heed a stop */
    Phrase last_error;
    /* Set by a client that drives the worker from a clock of its own. */
    int32_t load;                       /* things served; -1 if that has no meaning */
    int64_t late, lost;                 /* batches */
    const Timeline *timeline;           /* borrowed, or NULL */
    const struct ThinkProfile *profile; /* of its last batch; likewise */
} WorkerReport;

typedef struct {
    int32_t buffers, in_use;
    int64_t bytes;
} PoolReport;

/* The slowest recent batch. */
typedef struct {
    const Capture *spans; /* round it; borrowed, and NULL if there is no spike */
    char worker[WORKER_NAME_SIZE];
    uint64_t flow; /* of its spans */
    Nanos wall;
} SpikeReport;

typedef struct {
    WorkerReport workers[WORKERS_MAX];
    int32_t count;
    int32_t governor;
    SliceReport slices; /* of all the workers together */
    /* Set by the client. */
    PoolReport pools;
    SpikeReport spike;
    int64_t now_ms; /* on the timelines' clock */
    Nanos frame;    /* main-thread work a frame */
} ThreadsReport;

const char *report_state_name(WorkerState state);
/* Down until somebody restarts it. */
bool report_is_down(WorkerState state);
/* NULL if no worker has that name. */
const WorkerReport *report_find(const ThreadsReport *report, const char *name);
/* Of the worker's recent ticks, by nearest rank; 0 if it has had none. */
Nanos report_percentile(const WorkerReport *worker, int32_t percent);
/* At most five characters: "840ns", "21us", "1.2ms", "3.0s". */
Phrase report_duration(Nanos duration);

void report_add_mark(Timeline *timeline, int64_t at_ms, MarkKind kind);
/* The mark `age` places before the newest, or NULL past the oldest kept. */
const Mark *report_get_mark(const Timeline *timeline, int32_t age);
/* The rate of recent beats that were served. It falls once the next is overdue by `slack_ms`. */
int32_t report_rate_millihertz(const Timeline *timeline, int64_t now_ms, int32_t slack_ms);

#endif
