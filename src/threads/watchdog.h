/* The rules of supervision for one worker, as a state machine with no thread or clock of its own:
 * the supervisor says what it sees, and is told what to do. Pure.
 *
 * Wall time runs on through Ctrl-Z and overload, so it only ever marks a tick as stalled. Anything
 * drastic rests on the thread's CPU time, or on looks, which count the supervisor's own wake-ups.
 */
#ifndef THREADS_WATCHDOG_H
#define THREADS_WATCHDOG_H

#include "base/clock.h"

#include <stdbool.h>

#define WATCHDOG_LOOK_INTERVAL (10 * NANOS_PER_MS)
#define WATCHDOG_GRACE_CPU (100 * NANOS_PER_MS) /* to heed a stop */
#define WATCHDOG_PROGRESS_CPU (5 * NANOS_PER_MS)
#define WATCHDOG_FIRST_BACKOFF (100 * NANOS_PER_MS) /* doubles with each failure in a row */
#define WATCHDOG_LONGEST_BACKOFF (5 * NANOS_PER_SECOND)

enum {
    WATCHDOG_BLOCKED_LOOKS = 200, /* without progress, before a tick counts as blocked */
    WATCHDOG_GRACE_LOOKS = 60,    /* to heed a stop, and again to answer force */
};

typedef struct {
    Nanos budget;      /* wall time after which a tick shows as stalled; 0 for never */
    Nanos restart_cpu; /* CPU time after which it is stopped and restarted; 0 for never */
    bool can_force;
} WatchdogLimits;

typedef enum {
    WATCHDOG_UP,
    WATCHDOG_STOPPING,
    WATCHDOG_FORCING,
    WATCHDOG_BACKING_OFF,
    WATCHDOG_DEAD,
    WATCHDOG_QUARANTINED,
} WatchdogPhase;

/* What follows once the present thread has ended. */
typedef enum { AFTER_STAY_DOWN, AFTER_BACK_OFF, AFTER_START } WatchdogSequel;

/* All zeroes is a healthy worker. */
typedef struct {
    WatchdogPhase phase;
    WatchdogSequel sequel;
    int64_t tick; /* the one being watched */
    bool stalled;
    Nanos first_cpu; /* at the first look at this tick, or after the stop */
    Nanos progress_cpu;
    int32_t looks;
    Nanos last_look;
    int32_t failures;
    Nanos start_at;
} Watchdog;

typedef struct {
    Nanos now;
    int64_t tick; /* numbers the tick under way, from 1; 0 between ticks */
    Nanos tick_began;
    Nanos slept;    /* between slices in this tick, with the whole of a sleep that is under way */
    Nanos wakes_at; /* when the last of those sleeps was to end */
    Nanos cpu;
    bool ended; /* the thread has */
} Observation;

typedef enum {
    WATCHDOG_WAIT,
    WATCHDOG_NOTE_STALL,
    WATCHDOG_STOP,
    WATCHDOG_FORCE,
    WATCHDOG_FORCE_AGAIN, /* force is lost on a thread that has yet to enter its job */
    WATCHDOG_ABANDON,
    WATCHDOG_COLLECT,
    WATCHDOG_START,
} WatchdogAction;

/* The wall time of the tick so far, less its sleep. A thread that oversleeps counts as awake. */
Nanos watchdog_time_awake(const Observation *seen);
WatchdogAction watchdog_step(Watchdog *watchdog, const WatchdogLimits *limits,
                             const Observation *seen);
/* When watchdog_step() is next needed if nothing else happens; NANOS_FOREVER for not at all. */
Nanos watchdog_deadline(const Watchdog *watchdog, const Observation *seen);

/* Whether no thread will serve again until watchdog_restart(). */
bool watchdog_stays_down(const Watchdog *watchdog);

/* The caller asks the thread to stop, if there is one. */
void watchdog_kill(Watchdog *watchdog);
void watchdog_restart(Watchdog *watchdog);
/* The thread is ending after a fault in its job. */
void watchdog_crashed(Watchdog *watchdog, const WatchdogLimits *limits);
/* A tick ended well, so the next failure backs off from the beginning. */
void watchdog_succeeded(Watchdog *watchdog);

#endif
