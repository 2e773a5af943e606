/* The one way in: every input is stamped and handed to the sink here, and only then applied. */
#include "game/game.h"

/* Live play gives a late or lost batch only once the worker is done with it. A replay gives it
 * when the journal says, and so may have to wait here. */
static bool is_possible(Game *game, const Input *input)
{
    const World *const world = &game->state.world;
    if (game->player->summary.outcome != OUTCOME_NONE)
        return false;
    if (input->kind == INPUT_COMMAND)
        return game->player->hero->body.ready_ms <= world->now_ms ||
               command_has(&input->command, ANY_TIME);
    if (input->kind == INPUT_THREAD_COMMAND)
        return true;
    const Bucket *const bucket = &game->director.buckets[input->bucket];
    if (input->kind == INPUT_MISSED)
        return bucket->flight == BATCH_EXPECTED;
    if (bucket->flight == BATCH_NONE || (input->kind == INPUT_LATE && bucket->flight != BATCH_LATE))
        return false;
    return think_queue_await(&game->director.queue, input->bucket, PATIENCE_ENDLESS) == TASK_DONE ||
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
        rules_command(&game->state, game->player, &input.command);
        game_settle(game);
        break;
    case INPUT_THREAD_COMMAND:
        director_command(&game->director, &input.thread_command, &game->state.world);
        game->player->summary.unranked |= tampers(&input.thread_command);
        break;
    case INPUT_MISSED:
        director_miss(&game->director, input.bucket);
        break;
    case INPUT_LATE:
        director_adopt(&game->director, input.bucket, &game->state);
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
           !game->player->refused;
}

bool game_replay(Game *game, const Input *input)
{
    return input->sequence == game->sequence + 1 && game_reach(game, input->when) &&
           game_input(game, *input);
}

/* The buckets' cadences run on game time, so the director keeps them, not the manager. */
static bool command_workers(Game *game, const ThreadCommand *command, Error *reply)
{
    const Catalog *const catalog = game->state.world.catalog;
    Manager *const manager = game->director.queue.manager;
    const ThreadVerb verb = command->verb;
    const bool of_cadence = verb == THREAD_PAUSE || verb == THREAD_RESUME || verb == THREAD_RATE;
    if (!of_cadence || director_bucket_named(catalog, command->worker) < 0)
        return manager_command(manager, command, reply);
    if (verb != THREAD_RATE)
        return manager_allows(manager, command, reply);
    return command->value >= catalog->rules.horde_due_ms ||
           error_set(reply, "A period cannot be below %d ms, the time that a batch is given.",
                     catalog->rules.horde_due_ms);
}

bool game_thread_command(Game *game, const ThreadCommand *command, Error *reply)
{
    Input input = {.kind = INPUT_THREAD_COMMAND, .thread_command = *command};
    if (game->player->summary.outcome != OUTCOME_NONE && command->verb != THREAD_HELP)
        return error_set(reply, "The run is over.");
    if (command->verb == THREAD_RESTART) { /* its value notes whether the worker needed it */
        ThreadsReport report;
        game_report(game, &report);
        const WorkerReport *const row = report_find(&report, command->worker);
        input.thread_command.value = row && report_is_down(row->state);
    }
    if (!command_workers(game, command, reply))
        return false;
    const bool was_unranked = game->player->summary.unranked;
    if (command->verb != THREAD_HELP)
        game_input(game, input);
    error_set(reply, "%s%s", thread_command_reply(command).text,
              game->player->summary.unranked != was_unranked ? " This run is now unranked." : "");
    return true;
}
