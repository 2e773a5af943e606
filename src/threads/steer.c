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

static bool allows_injection(const Worker *worker, Problem *problem)
{
    const WorkerState state = worker->figures.state;
    if (worker->on_caller)
        return problem_set(problem, "%s has no thread of its own to break.", worker->name);
    if (!worker->spec.pure)
        return problem_set(problem, "%s could not be safely recovered.", worker->name);
    if (state == WORKER_STOPPING || state == WORKER_RESTARTING)
        return problem_set(problem, "%s is %s; try again in a moment.", worker->name,
                           worker_state_name(state));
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

bool manager_allows(Manager *manager, const ThreadCommand *command, Problem *problem)
{
    const ThreadVerb verb = command->verb;
    if (!value_in_range(command))
        return problem_set(problem, "The value %d is out of range.", command->value);
    if (verb == THREAD_GOVERNOR || verb == THREAD_REAP || verb == THREAD_HELP)
        return true;
    const Worker *const worker = find_named(manager, command->worker);
    if (!worker)
        return problem_set(problem, "No worker \"%s\".", command->worker);
    const WorkerState state = worker->figures.state;
    if (worker->spec.vital &&
        (verb == THREAD_PAUSE || verb == THREAD_KILL || verb == THREAD_INJECT))
        return problem_set(problem, "%s is vital: it cannot be paused, killed or broken.",
                           worker->name);
    /* A restart that it could not heed in time would abandon its work. */
    if (worker->spec.vital && verb == THREAD_RESTART &&
        (state == WORKER_RUNNING || state == WORKER_STALLED))
        return problem_set(problem, "%s is vital, and busy. Restart it when it is idle.",
                           worker->name);
    if (verb == THREAD_RESTART && !worker->on_caller && !manager->supervised)
        return problem_set(problem, "%s cannot be restarted: no thread could start.", worker->name);
    if (verb == THREAD_RATE)
        return worker->spec.period_ms ||
               problem_set(problem, "%s ticks on demand: it has no period.", worker->name);
    if (verb != THREAD_RESTART && worker_state_is_down(state))
        return problem_set(problem, "%s is %s; \"restart %s\" brings it back.", worker->name,
                           worker_state_name(state), worker->name);
    return verb != THREAD_INJECT || allows_injection(worker, problem);
}

static void set_paused(Worker *worker, bool paused, int64_t now_ms)
{
    worker->paused = paused;
    cadence_set_paused(&worker->cadence, paused, now_ms);
}

static void end_thread(Manager *manager, Worker *worker, bool restart)
{
    if (worker->on_caller) {
        worker->watch.phase = restart ? WATCH_UP : WATCH_DEAD;
        worker->figures.restarts += restart;
        task_settle(manager, &worker->queued, TASK_FAILED);
        return;
    }
    if (restart)
        watch_restart(&worker->watch);
    else
        watch_kill(&worker->watch);
    worker_ask_stop(manager, worker);
}

static void apply(Manager *manager, Worker *worker, const ThreadCommand *command, int64_t now_ms)
{
    switch (command->verb) {
    case THREAD_PAUSE:
    case THREAD_RESUME:
        set_paused(worker, command->verb == THREAD_PAUSE, now_ms);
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
        set_paused(worker, false, now_ms);
        worker->reaped = false;
        end_thread(manager, worker, true);
        break;
    case THREAD_REAP: /* the supervisor has already joined the thread */
        worker->reaped = worker->watch.phase == WATCH_DEAD;
        break;
    case THREAD_INJECT:
        worker->injected =
            worker->watch.phase == WATCH_UP ? (Injection)command->value : INJECT_NONE;
        break;
    default:
        break;
    }
    worker_wake(manager, worker);
    worker_publish(worker);
}

bool manager_command(Manager *manager, const ThreadCommand *command, Problem *problem)
{
    if (!manager_allows(manager, command, problem))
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
