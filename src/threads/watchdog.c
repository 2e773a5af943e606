#include "threads/watchdog.h"

#include "base/num.h"

static const Nanos CPU_NOT_YET_READ = -1;

static void begin_stopping(Watchdog *watchdog, WatchdogSequel sequel)
{
    watchdog->phase = WATCHDOG_STOPPING;
    watchdog->sequel = sequel;
    watchdog->first_cpu = CPU_NOT_YET_READ;
    watchdog->looks = 0;
    watchdog->stalled = false;
}

Nanos watchdog_time_awake(const Observation *seen)
{
    return max_i64(0, max_i64(seen->now, seen->wakes_at) - seen->tick_began - seen->slept);
}

static WatchdogAction step_up(Watchdog *watchdog, const WatchdogLimits *limits,
                              const Observation *seen)
{
    if (seen->tick != watchdog->tick) {
        watchdog->tick = seen->tick;
        watchdog->stalled = false;
        watchdog->first_cpu = watchdog->progress_cpu = seen->cpu;
        watchdog->looks = 0;
    }
    if (!seen->tick)
        return WATCHDOG_WAIT;
    if (seen->cpu - watchdog->progress_cpu >= WATCHDOG_PROGRESS_CPU || seen->now < seen->wakes_at) {
        watchdog->progress_cpu = seen->cpu;
        watchdog->looks = 0;
    }
    if (!watchdog->stalled && limits->budget && watchdog_time_awake(seen) > limits->budget) {
        watchdog->stalled = true;
        return WATCHDOG_NOTE_STALL;
    }
    const bool overran = seen->cpu - watchdog->first_cpu >= limits->restart_cpu;
    if (!limits->restart_cpu || (!overran && watchdog->looks < WATCHDOG_BLOCKED_LOOKS))
        return WATCHDOG_WAIT;
    begin_stopping(watchdog, AFTER_BACK_OFF);
    watchdog->first_cpu = seen->cpu;
    return WATCHDOG_STOP;
}

/* Only a restart by hand outranks a quarantine. */
static void thread_gone(Watchdog *watchdog, bool forced, Nanos now)
{
    watchdog->start_at = now;
    if (forced && watchdog->sequel != AFTER_START) {
        watchdog->phase = WATCHDOG_QUARANTINED;
        return;
    }
    watchdog->phase = watchdog->sequel == AFTER_STAY_DOWN ? WATCHDOG_DEAD : WATCHDOG_BACKING_OFF;
    if (watchdog->sequel == AFTER_BACK_OFF) {
        watchdog->start_at +=
            min_i64(WATCHDOG_FIRST_BACKOFF << watchdog->failures, WATCHDOG_LONGEST_BACKOFF);
        watchdog->failures = min_i32(watchdog->failures + 1, 16);
    }
}

static WatchdogAction step_stopping(Watchdog *watchdog, const WatchdogLimits *limits,
                                    const Observation *seen, bool new_look)
{
    const bool forcing = watchdog->phase == WATCHDOG_FORCING;
    if (seen->ended) {
        thread_gone(watchdog, forcing, seen->now);
        return WATCHDOG_COLLECT;
    }
    if (!seen->tick)
        return WATCHDOG_WAIT;
    if (watchdog->first_cpu == CPU_NOT_YET_READ)
        watchdog->first_cpu = seen->cpu;
    const bool overran = !forcing && seen->cpu - watchdog->first_cpu >= WATCHDOG_GRACE_CPU;
    if (!overran && watchdog->looks < WATCHDOG_GRACE_LOOKS)
        return forcing && new_look ? WATCHDOG_FORCE_AGAIN : WATCHDOG_WAIT;
    if (forcing || !limits->can_force) {
        thread_gone(watchdog, true, seen->now);
        return WATCHDOG_ABANDON;
    }
    watchdog->phase = WATCHDOG_FORCING;
    watchdog->looks = 0;
    return WATCHDOG_FORCE;
}

WatchdogAction watchdog_step(Watchdog *watchdog, const WatchdogLimits *limits,
                             const Observation *seen)
{
    const bool new_look = seen->now - watchdog->last_look >= WATCHDOG_LOOK_INTERVAL;
    if (new_look) {
        watchdog->last_look = seen->now;
        watchdog->looks += seen->tick != 0;
    }
    if (watchdog->phase == WATCHDOG_UP)
        return step_up(watchdog, limits, seen);
    if (watchdog->phase == WATCHDOG_STOPPING || watchdog->phase == WATCHDOG_FORCING)
        return step_stopping(watchdog, limits, seen, new_look);
    if (watchdog->phase != WATCHDOG_BACKING_OFF || seen->now < watchdog->start_at)
        return WATCHDOG_WAIT;
    *watchdog = (Watchdog){.failures = watchdog->failures};
    return WATCHDOG_START;
}

Nanos watchdog_deadline(const Watchdog *watchdog, const Observation *seen)
{
    if (watchdog->phase == WATCHDOG_BACKING_OFF)
        return watchdog->start_at;
    return seen->tick ? seen->now + WATCHDOG_LOOK_INTERVAL : NANOS_FOREVER;
}

bool watchdog_stays_down(const Watchdog *watchdog)
{
    if (watchdog->phase == WATCHDOG_STOPPING)
        return watchdog->sequel == AFTER_STAY_DOWN;
    if (watchdog->phase == WATCHDOG_FORCING)
        return watchdog->sequel != AFTER_START;
    return watchdog->phase == WATCHDOG_DEAD || watchdog->phase == WATCHDOG_QUARANTINED;
}

void watchdog_kill(Watchdog *watchdog)
{
    if (watchdog->phase == WATCHDOG_UP)
        begin_stopping(watchdog, AFTER_STAY_DOWN);
    else if (watchdog->phase == WATCHDOG_BACKING_OFF)
        watchdog->phase = WATCHDOG_DEAD;
    watchdog->sequel = AFTER_STAY_DOWN;
}

void watchdog_restart(Watchdog *watchdog)
{
    if (watchdog->phase == WATCHDOG_UP)
        begin_stopping(watchdog, AFTER_START);
    else if (watchdog->phase != WATCHDOG_STOPPING && watchdog->phase != WATCHDOG_FORCING)
        watchdog->phase = WATCHDOG_BACKING_OFF;
    watchdog->sequel = AFTER_START;
    watchdog->start_at = 0;
    watchdog->failures = 0;
}

void watchdog_crashed(Watchdog *watchdog, const WatchdogLimits *limits)
{
    if (watchdog->phase == WATCHDOG_UP)
        begin_stopping(watchdog, limits->restart_cpu ? AFTER_BACK_OFF : AFTER_STAY_DOWN);
}

void watchdog_succeeded(Watchdog *watchdog)
{
    watchdog->failures = 0;
}
