/* The one way in: every input is stamped and handed to the sink here, and only then applied. */
#include "game/game.h"

/* Live play gives a late or lost batch only once the worker is done with it. A replay gives it
 * when the journal says, and so may have to wait here. */
static bool is_possible(Game *game, const Input *input)
{
    const World *const world = &game->play.world;
    if (game->play.summary.outcome != OUTCOME_NONE)
        return false;
    if (input->kind == INPUT_COMMAND)
        return world->hero.body.ready_ms <= world->now_ms || input->command.kind == COMMAND_ABANDON;
    if (input->kind == INPUT_STEER)
        return true;
    const Bucket *const bucket = &game->director.buckets[input->bucket];
    if (input->kind == INPUT_MISSED)
        return bucket->flight == FLIGHT_EXPECTED;
    if (bucket->flight == FLIGHT_NONE ||
        (input->kind == INPUT_LATE && bucket->flight != FLIGHT_LATE))
        return false;
    return director_await(&game->director, input->bucket, PATIENCE_ENDLESS) == TASK_DONE ||
           input->kind == INPUT_LOST;
}

/* Bringing a worker back, or tidying up after one, gives the player no edge. */
static bool tampers(const ThreadCommand *command)
{
    const ThreadVerb verb = command->verb;
    return verb != THREAD_RESUME && verb != THREAD_REAP && verb != THREAD_HELP &&
           !(verb == THREAD_RESTART && command->value);
}

bool game_input(Game *game, Input input)
{
    if (!is_possible(game, &input))
        return false;
    input.sequence = ++game->sequence;
    input.when = game_now(game);
    if (game->sink.take)
        game->sink.take(game->sink.context, &input);
    switch (input.kind) {
    case INPUT_COMMAND:
        rules_command(&game->play, &input.command);
        game_settle(game);
        break;
    case INPUT_STEER:
        director_steer(&game->director, &input.steer, &game->play.world);
        game->play.summary.unranked |= tampers(&input.steer);
        break;
    case INPUT_MISSED:
        director_miss(&game->director, input.bucket);
        break;
    case INPUT_LATE:
        director_adopt(&game->director, input.bucket, &game->play);
        game_settle(game);
        break;
    case INPUT_LOST:
        director_lose(&game->director, input.bucket);
        break;
    }
    return true;
}

bool game_command(Game *game, Command command)
{
    return game_input(game, (Input){.kind = INPUT_COMMAND, .command = command}) &&
           !game->play.refused;
}

bool game_replay(Game *game, const Input *input)
{
    return input->sequence == game->sequence + 1 && game_reach(game, input->when) &&
           game_input(game, *input);
}

/* The buckets' cadences run on game time, so the director keeps them, not the manager. */
static bool steer_workers(Game *game, const ThreadCommand *command, Problem *reply)
{
    const Catalog *const catalog = game->play.world.catalog;
    Manager *const manager = game->director.manager;
    const ThreadVerb verb = command->verb;
    const bool of_cadence = verb == THREAD_PAUSE || verb == THREAD_RESUME || verb == THREAD_RATE;
    if (!of_cadence || director_bucket_named(catalog, command->worker) < 0)
        return manager_command(manager, command, reply);
    if (verb != THREAD_RATE)
        return manager_allows(manager, command, reply);
    return command->value >= catalog->rules.horde_due_ms ||
           problem_set(reply, "A period cannot be below %d ms, the time that a batch is given.",
                       catalog->rules.horde_due_ms);
}

bool game_steer(Game *game, const ThreadCommand *command, Problem *reply)
{
    Input input = {.kind = INPUT_STEER, .steer = *command};
    if (game->play.summary.outcome != OUTCOME_NONE && command->verb != THREAD_HELP)
        return problem_set(reply, "The run is over.");
    if (command->verb == THREAD_RESTART) { /* its value notes whether the worker needed it */
        ThreadsReport report;
        game_report(game, &report);
        const WorkerReport *const row = report_find(&report, command->worker);
        input.steer.value = row && worker_state_is_down(row->state);
    }
    if (!steer_workers(game, command, reply))
        return false;
    const bool was_unranked = game->play.summary.unranked;
    if (command->verb != THREAD_HELP)
        game_input(game, input);
    problem_set(reply, "%s%s", thread_command_reply(command).text,
                game->play.summary.unranked != was_unranked ? " This run is now unranked." : "");
    return true;
}
