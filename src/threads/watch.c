#include "threads/watch.h"

#include "base/num.h"

static const Nanos CPU_NOT_YET_READ = -1;

static void begin_stopping(Watch *watch, WatchSequel sequel)
{
    watch->phase = WATCH_STOPPING;
    watch->sequel = sequel;
    watch->first_cpu = CPU_NOT_YET_READ;
    watch->looks = 0;
    watch->stalled = false;
}

static WatchAction step_up(Watch *watch, const WatchLimits *limits, const Observation *seen)
{
    if (seen->tick != watch->tick) {
        watch->tick = seen->tick;
        watch->stalled = false;
        watch->first_cpu = watch->progress_cpu = seen->cpu;
        watch->looks = 0;
    }
    if (!seen->tick)
        return WATCH_WAIT;
    if (seen->cpu - watch->progress_cpu >= WATCH_PROGRESS_CPU) {
        watch->progress_cpu = seen->cpu;
        watch->looks = 0;
    }
    if (!watch->stalled && limits->budget && seen->now - seen->tick_began > limits->budget) {
        watch->stalled = true;
        return WATCH_NOTE_STALL;
    }
    const bool overran = seen->cpu - watch->first_cpu >= limits->restart_cpu;
    if (!limits->restart_cpu || (!overran && watch->looks < WATCH_BLOCKED_LOOKS))
        return WATCH_WAIT;
    begin_stopping(watch, AFTER_BACK_OFF);
    watch->first_cpu = seen->cpu;
    return WATCH_STOP;
}

/* Only a restart by hand outranks a quarantine. */
static void thread_gone(Watch *watch, bool forced, Nanos now)
{
    watch->start_at = now;
    if (forced && watch->sequel != AFTER_START) {
        watch->phase = WATCH_QUARANTINED;
        return;
    }
    watch->phase = watch->sequel == AFTER_STAY_DOWN ? WATCH_DEAD : WATCH_BACKING_OFF;
    if (watch->sequel == AFTER_BACK_OFF) {
        watch->start_at += min_i64(WATCH_FIRST_BACKOFF << watch->failures, WATCH_LONGEST_BACKOFF);
        watch->failures = min_i32(watch->failures + 1, 16);
    }
}

static WatchAction step_stopping(Watch *watch, const WatchLimits *limits, const Observation *seen,
                                 bool new_look)
{
    const bool forcing = watch->phase == WATCH_FORCING;
    if (seen->ended) {
        thread_gone(watch, forcing, seen->now);
        return WATCH_COLLECT;
    }
    if (!seen->tick)
        return WATCH_WAIT;
    if (watch->first_cpu == CPU_NOT_YET_READ)
        watch->first_cpu = seen->cpu;
    const bool overran = !forcing && seen->cpu - watch->first_cpu >= WATCH_GRACE_CPU;
    if (!overran && watch->looks < WATCH_GRACE_LOOKS)
        return forcing && new_look ? WATCH_FORCE_AGAIN : WATCH_WAIT;
    if (forcing || !limits->can_force) {
        thread_gone(watch, true, seen->now);
        return WATCH_ABANDON;
    }
    watch->phase = WATCH_FORCING;
    watch->looks = 0;
    return WATCH_FORCE;
}

WatchAction watch_step(Watch *watch, const WatchLimits *limits, const Observation *seen)
{
    const bool new_look = seen->now - watch->last_look >= WATCH_LOOK_INTERVAL;
    if (new_look) {
        watch->last_look = seen->now;
        watch->looks += seen->tick != 0;
    }
    if (watch->phase == WATCH_UP)
        return step_up(watch, limits, seen);
    if (watch->phase == WATCH_STOPPING || watch->phase == WATCH_FORCING)
        return step_stopping(watch, limits, seen, new_look);
    if (watch->phase != WATCH_BACKING_OFF || seen->now < watch->start_at)
        return WATCH_WAIT;
    *watch = (Watch){.failures = watch->failures};
    return WATCH_START;
}

Nanos watch_deadline(const Watch *watch, const Observation *seen)
{
    if (watch->phase == WATCH_BACKING_OFF)
        return watch->start_at;
    return seen->tick ? seen->now + WATCH_LOOK_INTERVAL : NANOS_FOREVER;
}

bool watch_stays_down(const Watch *watch)
{
    if (watch->phase == WATCH_STOPPING)
        return watch->sequel == AFTER_STAY_DOWN;
    if (watch->phase == WATCH_FORCING)
        return watch->sequel != AFTER_START;
    return watch->phase == WATCH_DEAD || watch->phase == WATCH_QUARANTINED;
}

void watch_kill(Watch *watch)
{
    if (watch->phase == WATCH_UP)
        begin_stopping(watch, AFTER_STAY_DOWN);
    else if (watch->phase == WATCH_BACKING_OFF)
        watch->phase = WATCH_DEAD;
    watch->sequel = AFTER_STAY_DOWN;
}

void watch_restart(Watch *watch)
{
    if (watch->phase == WATCH_UP)
        begin_stopping(watch, AFTER_START);
    else if (watch->phase != WATCH_STOPPING && watch->phase != WATCH_FORCING)
        watch->phase = WATCH_BACKING_OFF;
    watch->sequel = AFTER_START;
    watch->start_at = 0;
    watch->failures = 0;
}

void watch_crashed(Watch *watch, const WatchLimits *limits)
{
    if (watch->phase == WATCH_UP)
        begin_stopping(watch, limits->restart_cpu ? AFTER_BACK_OFF : AFTER_STAY_DOWN);
}

void watch_succeeded(Watch *watch)
{
    watch->failures = 0;
}
