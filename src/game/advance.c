/* The simulation's clock: takes what is due in (time, kind, id) order. */
#include "game/game.h"
#include "trace/trace.h"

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

/* The next of the steps that come by the clock. Only they, or entering a level, can change it. */
static Step next_periodic(const Game *game)
{
    const Bucket *const buckets = game->director.buckets;
    Step next = {.at_ms = INT64_MAX};
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (buckets[i].flight == BATCH_EXPECTED)
            keep_earlier(&next, (Step){buckets[i].due_ms, STEP_ADOPT, i, NULL});
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        keep_earlier(&next, (Step){cadence_next_ms(&buckets[i].cadence), STEP_FIRE, i, NULL});
    keep_earlier(&next, (Step){game->state.world.upkeep_ms, STEP_UPKEEP, 0, NULL});
    return next;
}

static inline Step next_step(World *world, Step periodic)
{
    Step next = periodic;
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
    const int64_t attacks = game->state.fights.attacks;
    rules_monster_act(&game->state, monster);
    game->monster_actions++;
    if (point_equal(from, monster->at))
        game->monster_strikes += game->state.fights.attacks > attacks;
    else
        game->monster_moves++;
}

/* Returns whether the next periodic step may have changed. */
static bool take(Game *game, const Step *step)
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
    const bool travelled = game_settle(game);
    game->steps++;
    return travelled || step->kind < STEP_MISSILE;
}

static GameMs next_hero_ms(const World *world, uint32_t idle)
{
    GameMs soonest = INT64_MAX;
    for (int32_t i = 0; i < world->hero_count; i++)
        if (world->heroes[i].body.hp > 0 && !(idle >> i & 1))
            soonest = min_i64(soonest, world->heroes[i].body.ready_ms);
    return soonest;
}

bool game_is_ready(const Game *game, int32_t player)
{
    const Actor *const body = &game->state.world.heroes[player].body;
    return body->hp > 0 && body->ready_ms <= game->state.world.now_ms;
}

GameStatus game_advance(Game *game, AdvanceLimit bound)
{
    World *const world = &game->state.world;
    Step periodic = next_periodic(game);
    while (game->player->summary.outcome == OUTCOME_NONE) {
        const Step next = next_step(world, periodic);
        const GameMs limit = max_i64(world->now_ms, min_i64(next.at_ms, bound.until.at_ms));
        const GameMs ready_ms = bound.stop_for_hero ? next_hero_ms(world, bound.idle) : INT64_MAX;
        if (ready_ms <= limit) {
            world->now_ms = max_i64(world->now_ms, ready_ms);
            return GAME_NEEDS_COMMAND;
        }
        world->now_ms = limit;
        if (next.at_ms > limit || game->steps >= bound.until.steps)
            return GAME_TIME_REACHED;
        if (next.kind == STEP_ADOPT &&
            think_queue_await(&game->director.queue, next.bucket, PATIENCE_NONE) != TASK_DONE)
            return GAME_NEEDS_BATCH;
        if (take(game, &next))
            periodic = next_periodic(game);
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
    const Nanos began = trace_now();
    spike_complete(&game->director.spike);
    settle_late_batches(game);
    GameStatus status = GAME_NEEDS_BATCH;
    while ((status = game_advance(game, bound)) == GAME_NEEDS_BATCH) {
        const int32_t bucket = next_periodic(game).bucket;
        const TaskState state = think_queue_await(&game->director.queue, bucket, patience);
        if (state != TASK_DONE)
            game_input(game, (Input){.kind = state == TASK_PENDING ? INPUT_MISSED : INPUT_LOST,
                                     .bucket = bucket});
    }
    trace_end(SPAN_ACT, began);
    return status;
}

bool game_reach(Game *game, Instant when)
{
    while (game_advance(game, (AdvanceLimit){when, false}) == GAME_NEEDS_BATCH)
        if (think_queue_await(&game->director.queue, next_periodic(game).bucket,
                              PATIENCE_ENDLESS) != TASK_DONE)
            return false;
    return instant_equal(game_now(game), when);
}
