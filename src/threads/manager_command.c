/* Carries out thread commands. */
#include "threads/internal.h"

#include <string.h>

static Worker *find_named(Manager *manager, const char *name)
{
    for (int32_t i = 0; i < WORKERS_MAX; i++)
        if (manager->workers[i].id.value && strcmp(manager->workers[i].name, name) == 0)
            return &manager->workers[i];
    return NULL;
}

static bool allows_injection(const Worker *worker, Error *error)
{
    const WorkerState state = worker->stats.state;
    if (worker->on_caller)
        return error_set(error, "%s has no thread of its own to break.", worker->name);
    if (!worker->spec.pure)
        return error_set(error, "%s could not be safely recovered.", worker->name);
    if (state == WORKER_STOPPING || state == WORKER_RESTARTING)
        return error_set(error, "%s is %s; try again in a moment.", worker->name,
                         report_state_name(state));
    return true;
}

/* A command may come from a recording, and so never have been parsed. */
static bool value_in_range(const ThreadCommand *command)
{
    const int32_t value = command->value;
    if (command->verb == THREAD_RATE)
        return value >= 1 && value <= CADENCE_PERIOD_MAX_MS;
    if (command->verb == THREAD_GOVERNOR)
        return value >= GOVERNOR_MIN && value <= GOVERNOR_MAX;
    return command->verb != THREAD_INJECT || (value >= INJECT_STALL && value <= INJECT_CRASH);
}

bool manager_allows(Manager *manager, const ThreadCommand *command, Error *error)
{
    const ThreadVerb verb = command->verb;
    if (!value_in_range(command))
        return error_set(error, "The value %d is out of range.", command->value);
    if (verb == THREAD_GOVERNOR || verb == THREAD_REAP || verb == THREAD_HELP ||
        verb == THREAD_RESET ||
        ((verb == THREAD_PAUSE || verb == THREAD_RESUME) &&
         strcmp(command->worker, THREAD_ALL) == 0))
        return true;
    if (verb == THREAD_STEP || verb == THREAD_SPAWN || verb == THREAD_TRACE)
        return error_set(error, "That is not a command for a worker.");
    const Worker *const worker = find_named(manager, command->worker);
    if (!worker)
        return error_set(error, "No worker \"%s\".", command->worker);
    const WorkerState state = worker->stats.state;
    if (worker->spec.vital &&
        (verb == THREAD_PAUSE || verb == THREAD_KILL || verb == THREAD_INJECT))
        return error_set(error, "%s is vital: it cannot be paused, killed or broken.",
                         worker->name);
    /* A restart that it could not heed in time would abandon its work. */
    if (worker->spec.vital && verb == THREAD_RESTART &&
        (state == WORKER_RUNNING || state == WORKER_STALLED))
        return error_set(error, "%s is vital, and busy. Restart it when it is idle.", worker->name);
    if (verb == THREAD_RESTART && !worker->on_caller && !manager->supervised)
        return error_set(error, "%s cannot be restarted: no thread could start.", worker->name);
    if (verb == THREAD_RATE)
        return worker->spec.period_ms ||
               error_set(error, "%s ticks on demand: it has no period.", worker->name);
    if (verb != THREAD_RESTART && report_is_down(state))
        return error_set(error, "%s is %s; \"restart %s\" brings it back.", worker->name,
                         report_state_name(state), worker->name);
    return verb != THREAD_INJECT || allows_injection(worker, error);
}

static void end_thread(Manager *manager, Worker *worker, bool restart)
{
    if (worker->on_caller) {
        worker->watchdog.phase = restart ? WATCHDOG_UP : WATCHDOG_DEAD;
        worker->stats.restarts += restart;
        worker_settle_task(manager, &worker->queued, TASK_FAILED);
        return;
    }
    if (restart)
        watchdog_restart(&worker->watchdog);
    else
        watchdog_kill(&worker->watchdog);
    worker_ask_stop(manager, worker);
}

static void apply(Manager *manager, Worker *worker, const ThreadCommand *command, int64_t now_ms)
{
    switch (command->verb) {
    case THREAD_PAUSE:
    case THREAD_RESUME:
        cadence_set_paused(&worker->cadence, command->verb == THREAD_PAUSE && !worker->spec.vital,
                           now_ms);
        break;
    case THREAD_RESET:
        stats_reset(&worker->stats);
        break;
    case THREAD_RATE:
        cadence_set_period(&worker->cadence, command->value, now_ms);
        break;
    case THREAD_GOVERNOR:
        cadence_set_governor(&worker->cadence, command->value, now_ms);
        break;
    case THREAD_KILL:
        end_thread(manager, worker, false);
        break;
    case THREAD_RESTART:
        cadence_set_paused(&worker->cadence, false, now_ms);
        worker->reaped = false;
        end_thread(manager, worker, true);
        break;
    case THREAD_REAP: /* the supervisor has already joined the thread */
        worker->reaped = worker->watchdog.phase == WATCHDOG_DEAD;
        break;
    case THREAD_INJECT:
        worker->injected =
            worker->watchdog.phase == WATCHDOG_UP ? (Injection)command->value : INJECT_NONE;
        break;
    default:
        break;
    }
    wakeup_interrupt(worker->wakeup);
    worker_publish(worker);
}

bool manager_command(Manager *manager, const ThreadCommand *command, Error *error)
{
    if (!manager_allows(manager, command, error))
        return false;
    const Worker *const named = find_named(manager, command->worker);
    const int64_t now_ms = clock_now() / NANOS_PER_MS;
    if (command->verb == THREAD_GOVERNOR)
        manager->governor = command->value;
    pthread_mutex_lock(&manager->lock);
    for (Worker *worker = manager->workers; worker < manager->workers + WORKERS_MAX; worker++)
        if (worker->id.value && (!named || worker == named))
            apply(manager, worker, command, now_ms);
    pthread_mutex_unlock(&manager->lock);
    return true;
}
