/* The one way in: every input is stamped and handed to the sink here, and only then applied. */
#include "game/game.h"

#include <string.h>

/* A `step` holds a bit for each bucket that it steps. */
static bool steps_bucket(const ThreadCommand *command, int32_t bucket)
{
    return command->verb == THREAD_STEP && (command->value >> bucket & 1);
}

/* Whether the bucket has no batch in flight, or one that can be adopted. */
static bool has_finished(Game *game, int32_t bucket, Nanos patience)
{
    return game->director.buckets[bucket].flight == BATCH_NONE ||
           think_queue_await(&game->director.queue, bucket, patience) == TASK_DONE;
}

static bool can_step(Game *game, const ThreadCommand *command)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (steps_bucket(command, i) && !has_finished(game, i, PATIENCE_ENDLESS))
            return false;
    return true;
}

/* The last batch is adopted early, so that a bucket can be stepped while the clock stands still. */
static void step_buckets(Game *game, const ThreadCommand *command)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        if (!steps_bucket(command, i))
            continue;
        if (game->director.buckets[i].flight != BATCH_NONE) {
            director_adopt(&game->director, i, &game->state);
            game_settle(game);
        }
        director_fire(&game->director, i, &game->state.world);
    }
}

/* Live play gives a late or lost batch only once the worker is done with it. A replay gives it
 * when the journal says, and so may have to wait here. */
static bool is_possible(Game *game, const Input *input)
{
    const World *const world = &game->state.world;
    if (game->player->summary.outcome != OUTCOME_NONE)
        return false;
    if (input->player >= game->state.party.count)
        return false;
    if (input->kind == INPUT_JOIN)
        return rules_may_join(&game->state, input->command.words, input->command.id);
    if (input->kind == INPUT_PRESENCE)
        return game->state.party.is_coop &&
               game->state.party.players[input->player].presence != input->presence;
    if (input->kind == INPUT_COMMAND)
        return world->heroes[input->player].body.ready_ms <= world->now_ms ||
               command_has(&input->command, ANY_TIME);
    if (input->kind == INPUT_THREAD_COMMAND)
        return can_step(game, &input->thread_command);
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
           verb != THREAD_RESET && !(verb == THREAD_RESTART && command->value);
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
        rules_command(&game->state, &game->state.party.players[input.player], &input.command);
        game_settle(game);
        break;
    case INPUT_THREAD_COMMAND:
        director_command(&game->director, &input.thread_command, &game->state.world);
        step_buckets(game, &input.thread_command);
        game->player->summary.unranked |= tampers(&input.thread_command);
        break;
    case INPUT_MISSED:
        director_miss(&game->director, input.bucket);
        break;
    case INPUT_LATE:
        director_adopt(&game->director, input.bucket, &game->state);
        game_settle(game);
        break;
    case INPUT_JOIN:
        rules_join(&game->state, input.command.words, input.command.id);
        game_settle(game);
        break;
    case INPUT_PRESENCE:
        rules_set_presence(&game->state, &game->state.party.players[input.player], input.presence);
        break;
    case INPUT_LOST:
        director_lose(&game->director, input.bucket);
        break;
    }
    return true;
}

bool game_command(Game *game, Command command)
{
    return game_command_for(game, (int32_t)(game->player - game->state.party.players), command);
}

bool game_command_for(Game *game, int32_t player, Command command)
{
    return game_input(game, (Input){.kind = INPUT_COMMAND, .command = command, .player = player}) &&
           !game->state.party.players[player].refused;
}

int32_t game_join(Game *game, const char *name, const HeroClass *hero_class)
{
    Input input = {.kind = INPUT_JOIN};
    text_format(input.command.words, HERO_NAME_SIZE, "%s", name);
    text_format(input.command.id, sizeof input.command.id, "%s", hero_class->id);
    return game_input(game, input) ? rules_player_named(&game->state, name) : NO_PLAYER;
}

bool game_replay(Game *game, const Input *input)
{
    return input->sequence == game->sequence + 1 && game_reach(game, input->when) &&
           game_input(game, *input);
}

/* Sets the command's value to the paused buckets that it names and that are free to think. */
static bool choose_buckets(Game *game, ThreadCommand *step, Error *reply)
{
    const int32_t named = director_bucket_named(game->state.world.catalog, step->worker);
    if (*step->worker && named < 0)
        return error_set(reply, "%s is no bucket, so it cannot be stepped.", step->worker);
    bool paused = false;
    step->value = 0;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        if ((*step->worker && i != named) || !game->director.buckets[i].cadence.paused)
            continue;
        paused = true;
        if (!director_is_down(&game->director, i) && has_finished(game, i, PATIENCE_TURN_BASED))
            step->value |= 1 << i;
    }
    if (!paused)
        return error_set(reply, "Only a paused bucket can be stepped: \"pause %s\" first.",
                         *step->worker ? step->worker : THREAD_ALL);
    return step->value ||
           error_set(reply, "No step: the worker is down, or still at its last batch.");
}

/* The buckets' cadences run on game time, so the director keeps them, not the manager. */
static bool command_workers(Game *game, ThreadCommand *command, Error *reply)
{
    const Catalog *const catalog = game->state.world.catalog;
    Manager *const manager = game->director.queue.manager;
    const ThreadVerb verb = command->verb;
    if (verb == THREAD_STEP)
        return choose_buckets(game, command, reply);
    if (verb == THREAD_PAUSE && strcmp(command->worker, THREAD_ALL) == 0)
        return true; /* the pool's helpers stay ready for a step */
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
    if (!command_workers(game, &input.thread_command, reply))
        return false;
    const bool was_unranked = game->player->summary.unranked;
    if (command->verb != THREAD_HELP)
        game_input(game, input);
    error_set(reply, "%s%s", thread_command_reply(command).text,
              game->player->summary.unranked != was_unranked ? " This run is now unranked." : "");
    return true;
}
