/* The simulation's clock: takes what is due in (time, kind, id) order. */
#include "game/game.h"

/* In the order in which things that fall on one millisecond happen. The hero comes before all. */
typedef enum { STEP_ADOPT, STEP_FIRE, STEP_UPKEEP, STEP_MISSILE, STEP_MONSTER } StepKind;

typedef struct {
    GameMs at_ms;
    StepKind kind;
    int32_t bucket;
    Actor *monster;
} Step;

static void keep_earlier(Step *next, Step other)
{
    if (other.at_ms < next->at_ms)
        *next = other;
}

static Step next_step(Game *game)
{
    World *const world = &game->state.world;
    const Bucket *const buckets = game->director.buckets;
    Step next = {.at_ms = INT64_MAX};
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (buckets[i].flight == BATCH_EXPECTED)
            keep_earlier(&next, (Step){buckets[i].due_ms, STEP_ADOPT, i, NULL});
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        keep_earlier(&next, (Step){cadence_next_ms(&buckets[i].cadence), STEP_FIRE, i, NULL});
    keep_earlier(&next, (Step){world->upkeep_ms, STEP_UPKEEP, 0, NULL});
    const Missile *const missile = transients_next_missile(&world->level->transients);
    if (missile)
        keep_earlier(&next, (Step){missile->next_ms, STEP_MISSILE, 0, NULL});
    Actor *const monster = level_next_to_act(world->level);
    if (monster)
        keep_earlier(&next, (Step){monster->ready_ms, STEP_MONSTER, 0, monster});
    return next;
}

static void monster_acts(Game *game, Actor *monster)
{
    const Point from = monster->at;
    rules_monster_act(&game->state, monster);
    game->monster_actions++;
    game->monster_moves += !point_equal(from, monster->at);
}

static void take(Game *game, const Step *step)
{
    if (step->kind == STEP_ADOPT)
        director_adopt(&game->director, step->bucket, &game->state);
    else if (step->kind == STEP_FIRE)
        director_fire(&game->director, step->bucket, &game->state.world);
    else if (step->kind == STEP_UPKEEP)
        rules_upkeep(&game->state);
    else if (step->kind == STEP_MISSILE)
        rules_missile_move(&game->state);
    else
        monster_acts(game, step->monster);
    game_settle(game);
    game->steps++;
}

GameStatus game_advance(Game *game, AdvanceLimit bound)
{
    World *const world = &game->state.world;
    while (game->player->summary.outcome == OUTCOME_NONE) {
        const Step next = next_step(game);
        const GameMs limit = max_i64(world->now_ms, min_i64(next.at_ms, bound.until.at_ms));
        if (bound.stop_for_hero && game->player->hero->body.ready_ms <= limit) {
            world->now_ms = max_i64(world->now_ms, game->player->hero->body.ready_ms);
            return GAME_NEEDS_COMMAND;
        }
        world->now_ms = limit;
        if (next.at_ms > limit || game->steps >= bound.until.steps)
            return GAME_TIME_REACHED;
        if (next.kind == STEP_ADOPT &&
            think_queue_await(&game->director.queue, next.bucket, PATIENCE_NONE) != TASK_DONE)
            return GAME_NEEDS_BATCH;
        take(game, &next);
    }
    return GAME_OVER;
}

static void settle_late_batches(Game *game)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const bool late = game->director.buckets[i].flight == BATCH_LATE;
        const TaskState state =
            late ? think_queue_await(&game->director.queue, i, PATIENCE_NONE) : TASK_PENDING;
        if (state != TASK_PENDING)
            game_input(game,
                       (Input){.kind = state == TASK_DONE ? INPUT_LATE : INPUT_LOST, .bucket = i});
    }
}

GameStatus game_run(Game *game, AdvanceLimit bound, Nanos patience)
{
    settle_late_batches(game);
    GameStatus status = GAME_NEEDS_BATCH;
    while ((status = game_advance(game, bound)) == GAME_NEEDS_BATCH) {
        const int32_t bucket = next_step(game).bucket;
        const TaskState state = think_queue_await(&game->director.queue, bucket, patience);
        if (state != TASK_DONE)
            game_input(game, (Input){.kind = state == TASK_PENDING ? INPUT_MISSED : INPUT_LOST,
                                     .bucket = bucket});
    }
    return status;
}

bool game_reach(Game *game, Instant when)
{
    while (game_advance(game, (AdvanceLimit){when, false}) == GAME_NEEDS_BATCH)
        if (think_queue_await(&game->director.queue, next_step(game).bucket, PATIENCE_ENDLESS) !=
            TASK_DONE)
            return false;
    return instant_equal(game_now(game), when);
}
