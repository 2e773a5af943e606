/* The phase in which the game's own monsters, in any number, hunt a hero who cannot die. */
#include "stress/harness.h"

#include <stdlib.h>

enum {
    STRAY_ONE_IN = 10,    /* these have a goal of their own, and so a search of their own */
    STRAY_GOAL_MS = 8000, /* and a new one this often */
    ROUND_MS = 2000,      /* every monster is told where the hero is this often */
    LEAP_MS = 3000,       /* the hero is moved this often, or it would be surrounded */
    SPOT_TRIES = 64,
    SAMPLE_SIZE = 64, /* monsters looked at after each batch */
    SAMPLES_MIN = 16,
    FAR_STEPS = 4,
};

/* Counts of the hunters that were looked at just after their bucket's plans were adopted. */
typedef struct {
    int64_t adopted[BUCKET_COUNT];
    int64_t looked_at, with_path, through_walls;
} Samples;

static int32_t weight_in(const Catalog *catalog, int32_t bucket, bool may_lead,
                         const MonsterKind *kind)
{
    const Side side = side_of_faction(catalog, kind->faction);
    const Side hero_side = side_of_faction(catalog, catalog->rules.hero_faction);
    const bool fits = catalog_bucket(catalog, kind->iq) == bucket && !kind->unique &&
                      kind->moves & (WAY_WALK | WAY_FLY) && side != hero_side &&
                      !(kind->faction && kind->faction->peaceful) && (may_lead || !kind->aura);
    return fits ? kind->habitat.frequency : 0;
}

/* Picks, by frequency, an enemy kind of that bucket that can cross dry ground. */
static const MonsterKind *draw_kind(Harness *harness, int32_t bucket)
{
    const Catalog *const catalog = harness->catalog;
    const bool may_lead = rng_percent(&harness->rng, MAY_LEAD_PERCENT);
    const MonsterKind *chosen = NULL;
    for (int32_t i = 0, total = 0; i < catalog->monsters.count; i++) {
        const int32_t weight = weight_in(catalog, bucket, may_lead, &catalog->monsters.at[i]);
        total += weight;
        if (weight > 0 && rng_below(&harness->rng, total) < weight)
            chosen = &catalog->monsters.at[i];
    }
    return chosen ? chosen : synthetic_kind(harness, bucket);
}

/* Puts the whole horde on one side, or its factions would kill each other within seconds. */
static void spawn_in_horde(Harness *harness, Level *level, int32_t bucket, Point at)
{
    Actor *const monster =
        world_spawn(&harness->game->state.world, level, draw_kind(harness, bucket), at);
    monster->asleep = monster->lurking = false;
    monster->allegiance = SIDE_WILD;
    level_refresh(level, monster);
}

int32_t phase_horde_spawn(Harness *harness, int32_t count)
{
    harness_new_game(harness, false);
    Level *const level = harness->options->map ? synthetic_of_map(harness, harness->options->map)
                                               : synthetic_pillared(harness, count);
    const Points spots = synthetic_spots(harness, level, count);
    synthetic_reserve(level, spots.count);
    for (int32_t i = 0; i < spots.count; i++)
        spawn_in_horde(harness, level, i % BUCKET_COUNT, spots.at[i]);
    free(spots.at);
    harness_enter(harness, level);
    VEC_RESERVE(&harness->game->state.party.known_maps[level->depth].items, FLOOR_ITEMS_MAX);
    harness->hero_roams = true;
    phase_horde_wake(harness, -ROUND_MS);
    return spots.count;
}

/* Returns `otherwise` if it finds no ground, or with `empty` none that nobody stands on. */
static Point random_ground(Rng *rng, const Level *level, bool empty, Point otherwise)
{
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at = rng_point(rng, grid_interior(&level->grid));
        if (grid_has(&level->grid, at, WAY_WALK) && !(empty && level_occupant(level, at)))
            return at;
    }
    return otherwise;
}

static bool is_stray(const Actor *monster)
{
    return mix_u64(monster->id.value) % STRAY_ONE_IN == 0;
}

static Point goal_for(const World *world, const Actor *monster, Point hero_at)
{
    const uint64_t id = monster->id.value;
    if (!is_stray(monster))
        return hero_at;
    Rng rng = rng_stream(world->seed, STREAM_TOOL, id, (uint64_t)(world->now_ms / STRAY_GOAL_MS));
    return random_ground(&rng, world->level, false, monster->at);
}

void phase_horde_wake(Harness *harness, GameMs since_ms)
{
    GameState *const state = &harness->game->state;
    World *const world = &state->world;
    Actor *const hero = &world->heroes[0].body;
    const int64_t count = world->level->monsters.count;
    if (since_ms / LEAP_MS != world->now_ms / LEAP_MS) {
        level_move(world->level, hero, random_ground(&harness->rng, world->level, true, hero->at));
        state->sight_stale = true;
        rules_settle(state);
    }
    if (since_ms / ROUND_MS != world->now_ms / ROUND_MS)
        harness->announced_hero_at = hero->at;
    for (int64_t i = (since_ms + ROUND_MS) * count / ROUND_MS;
         i < (world->now_ms + ROUND_MS) * count / ROUND_MS; i++) {
        Actor *const monster = world->level->monsters.at[i % count];
        synthetic_tell(harness, monster, goal_for(world, monster, harness->announced_hero_at));
    }
}

static bool enters_a_wall(const Level *level, const Path *path)
{
    const TerrainKind *const wall = catalog_region(level->catalog, 1)->wall;
    Point at = path->start;
    for (int32_t i = 0; i < path->length; i++) {
        at = point_step(at, path_dir(path, i));
        if (!grid_is_inside(&level->grid, at) || level_terrain(level, at) == wall)
            return true;
    }
    return false;
}

/* A stray's goal may be walled off, and one that is near the hero may have no need to move. */
static void sample_bucket(const Level *level, int32_t bucket, Samples *samples)
{
    const int32_t count = level->monsters.count;
    const int64_t first = samples->adopted[bucket] * SAMPLE_SIZE;
    for (int32_t i = 0; i < min_i32(count, SAMPLE_SIZE); i++) {
        const Actor *const monster = level->monsters.at[(first + i) % count];
        if (monster->bucket != bucket || monster->orders.tactic != TACTIC_SEEK ||
            is_stray(monster) || point_steps(monster->at, monster->memory.goal) < FAR_STEPS)
            continue;
        samples->looked_at++;
        samples->with_path += monster->orders.path.length > 0;
        samples->through_walls += enters_a_wall(level, &monster->orders.path);
    }
}

static void frame_then_wake(Harness *harness, void *context)
{
    Samples *const samples = context;
    const GameMs before_ms = game_now(harness->game).at_ms;
    harness_frame(harness);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        if (samples->adopted[i] < harness_bucket(harness, i)->tally.adopted)
            sample_bucket(harness->game->state.world.level, i, samples);
        samples->adopted[i] = harness_bucket(harness, i)->tally.adopted;
    }
    phase_horde_wake(harness, before_ms);
}

static void check_samples(Harness *harness, const Samples *samples)
{
    if (samples->looked_at < SAMPLES_MIN) {
        harness_note(harness, "too few hunters were far from the hero to judge their paths");
        return;
    }
    harness_check(harness, samples->with_path * 4 >= samples->looked_at * 3,
                  "three in four distant hunters, or more, were given a path");
    harness_check(harness, samples->through_walls == 0, "none of those paths entered a wall");
}

void phase_horde(Harness *harness)
{
    const StressOptions *const options = harness->options;
    const int32_t wanted = options->monsters < 0 ? HORDE_MONSTERS : options->monsters;
    harness_check_room(harness, wanted, phase_horde_spawn(harness, wanted));
    const Game *const game = harness->game;
    Samples samples = {0};
    steady_play(harness, frame_then_wake, &samples);

    const Level *const level = game->state.world.level;
    bool planned = true;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        planned &= harness_bucket(harness, i)->tally.plans > 0;
    if (wanted >= BUCKET_COUNT)
        harness_check(harness, planned, "each bucket had monsters, and they adopted its plans");
    check_samples(harness, &samples);
    if (wanted > 0)
        harness_check(harness, game->monster_moves > 0, "the horde moved");
    harness_check_allocations(harness);
    harness_note_share(harness, game->monster_moves, game->monster_actions,
                       "actions moved a monster");
    const FrameCounts frames = harness->result->warm_frames;
    harness_note_share(harness, frames.due - frames.late, frames.due,
                       "frames after warm-up were on time");
    harness_note(harness, "%d monsters were left, on %d by %d cells", level->monsters.count,
                 level->grid.width - 2, level->grid.height - 2);
}
