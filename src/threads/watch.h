/* The rules of supervision for one worker, as a state machine with no thread or clock of its own:
 * the supervisor says what it sees, and is told what to do. Pure.
 *
 * Wall time runs on through Ctrl-Z and overload, so it only ever marks a tick as stalled. Anything
 * drastic rests on the thread's CPU time, or on looks, which count the supervisor's own wake-ups.
 */
#ifndef THREADS_WATCH_H
#define THREADS_WATCH_H

#include "base/clock.h"

#include <stdbool.h>

#define WATCH_LOOK_INTERVAL (10 * NANOS_PER_MS)
#define WATCH_GRACE_CPU (100 * NANOS_PER_MS) /* to heed a stop */
#define WATCH_PROGRESS_CPU (5 * NANOS_PER_MS)
#define WATCH_FIRST_BACKOFF (100 * NANOS_PER_MS) /* doubles with each failure in a row */
#define WATCH_LONGEST_BACKOFF (5 * NANOS_PER_SECOND)

enum {
    WATCH_BLOCKED_LOOKS = 200, /* without progress, before a tick counts as blocked */
    WATCH_GRACE_LOOKS = 60,    /* to heed a stop, and again to answer force */
};

typedef struct {
    Nanos budget;      /* wall time after which a tick shows as stalled; 0 for never */
    Nanos restart_cpu; /* CPU time after which it is stopped and restarted; 0 for never */
    bool can_force;
} WatchLimits;

typedef enum {
    WATCH_UP,
    WATCH_STOPPING,
    WATCH_FORCING,
    WATCH_BACKING_OFF,
    WATCH_DEAD,
    WATCH_QUARANTINED,
} WatchPhase;

/* What follows once the present thread has ended. */
typedef enum { AFTER_STAY_DOWN, AFTER_BACK_OFF, AFTER_START } WatchSequel;

/* All zeroes is a healthy worker. */
typedef struct {
    WatchPhase phase;
    WatchSequel sequel;
    int64_t tick; /* the one being watched */
    bool stalled;
    Nanos first_cpu; /* at the first look at this tick, or after the stop */
    Nanos progress_cpu;
    int32_t looks;
    Nanos last_look;
    int32_t failures;
    Nanos start_at;
} Watch;

typedef struct {
    Nanos now;
    int64_t tick; /* numbers the tick under way, from 1; 0 between ticks */
    Nanos tick_began;
    Nanos cpu;
    bool ended; /* the thread has */
} Observation;

typedef enum {
    WATCH_WAIT,
    WATCH_NOTE_STALL,
    WATCH_STOP,
    WATCH_FORCE,
    WATCH_FORCE_AGAIN, /* force is lost on a thread that has yet to enter its job */
    WATCH_ABANDON,
    WATCH_COLLECT,
    WATCH_START,
} WatchAction;

WatchAction watch_step(Watch *watch, const WatchLimits *limits, const Observation *seen);
/* When watch_step() is next needed if nothing else happens; NANOS_FOREVER for not at all. */
Nanos watch_deadline(const Watch *watch, const Observation *seen);

/* Whether no thread will serve again until watch_restart(). */
bool watch_stays_down(const Watch *watch);

/* The caller asks the thread to stop, if there is one. */
void watch_kill(Watch *watch);
void watch_restart(Watch *watch);
/* The thread is ending after a fault in its job. */
void watch_crashed(Watch *watch, const WatchLimits *limits);
/* A tick ended well, so the next failure backs off from the beginning. */
void watch_succeeded(Watch *watch);

#endif
