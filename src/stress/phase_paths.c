/* The phase that holds every adopted plan against the reference search.
 *
 * The level is a grid of sealed rooms, each strewn with walls and each with one goal. Everyone in a
 * room makes for its goal and is removed on arrival, so nobody is jammed for good. In the first
 * room the goal is the hero. The next four each hold a group from one bucket, which shares a field.
 * The rest hold one monster each, which searches alone. */
#include "stress/harness.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    ROOM_WIDTH = 36,
    ROOM_HEIGHT = 12,
    ROOMS_ACROSS = 5,
    ROOMS_DOWN = 5,
    ROOM_COUNT = ROOMS_ACROSS * ROOMS_DOWN,
    WALL_PERCENT = 22,
    GROUP_SIZE = 6,
    HUNTERS = 4 * BUCKET_COUNT,
    STEPS_MIN = 12,
    STEPS_MAX = PATH_STEPS_MAX + 4, /* so that some paths are cut to what a plan holds */
};

/* A batch in flight. Its buffer is retained and its thinkers are copied, so that it can be read
 * after its adoption. */
typedef struct {
    Buffer *buffer;
    const Batch *batch;
    VEC_OF(Thinker) thinkers;
    BatchCounts before;
} HeldBatch;

typedef struct {
    Level *level;
    Point goals[ROOM_COUNT];
    int32_t *ranks; /* by cell, from the reference search */
    HeldBatch held[BUCKET_COUNT];
    int64_t examined[BUCKET_COUNT];
    int64_t illegal, not_shortest, misdelivered;
    Phrase first_fault;
} Paths;

static Rect room_area(int32_t room)
{
    return (Rect){1 + room % ROOMS_ACROSS * (ROOM_WIDTH + 1),
                  1 + room / ROOMS_ACROSS * (ROOM_HEIGHT + 1), ROOM_WIDTH, ROOM_HEIGHT};
}

static int32_t room_of(Point at)
{
    return at.y / (ROOM_HEIGHT + 1) * ROOMS_ACROSS + at.x / (ROOM_WIDTH + 1);
}

/* To the goal of the cell's room; -1 if there is no way. */
static int32_t steps_to_goal(const Paths *paths, Point at)
{
    return paths->ranks[grid_index(&paths->level->grid, at)] - 1;
}

/* A hunter has arrived when it can strike the hero. */
static bool is_arrival(const Paths *paths, Point at)
{
    return steps_to_goal(paths, at) <= (room_of(at) == 0 ? 1 : 0);
}

/* Strews the room afresh, and returns the cells from which a monster may set out, furthest first.
 * The goal is in a clearing, or a pack would wait for the hero to come out. */
static Points strew_room(Harness *harness, Paths *paths, int32_t room)
{
    const Region *const region = catalog_region(harness->catalog, 1);
    const Rect area = room_area(room);
    const Point goal = paths->goals[room] = point(area.x + 1, area.y + ROOM_HEIGHT / 2);
    FOR_EACH_CELL (at, area) {
        const bool wall = rng_percent(&harness->rng, WALL_PERCENT) && point_steps(at, goal) > 1;
        level_set_terrain(paths->level, at, wall ? region->wall : region->floor);
        paths->ranks[grid_index(&paths->level->grid, at)] = REFERENCE_UNREACHED;
    }
    reference_search(paths->level, goal, paths->ranks);
    Points starts = {0};
    for (int32_t steps = STEPS_MAX; steps >= STEPS_MIN; steps--)
        FOR_EACH_CELL (cell, area)
            if (steps_to_goal(paths, cell) == steps)
                VEC_PUSH(&starts, cell);
    return starts;
}

static void fill_room(Harness *harness, Paths *paths, int32_t room)
{
    const int32_t count = room == 0 ? HUNTERS : room <= BUCKET_COUNT ? GROUP_SIZE : 1;
    Points starts = {0};
    while (starts.count < HUNTERS || steps_to_goal(paths, starts.at[0]) < STEPS_MAX) {
        free(starts.at);
        starts = strew_room(harness, paths, room);
    }
    for (int32_t i = 0; i < count; i++) {
        /* The first lone monster of each bucket, and of each group, starts furthest off. */
        const int32_t start = count > 1                  ? i * starts.count / count
                              : room <= 2 * BUCKET_COUNT ? 0
                                                         : rng_below(&harness->rng, starts.count);
        Actor *const monster = world_spawn(
            &harness->game->state.world, paths->level,
            synthetic_runner(harness, (room == 0 ? i : room) % BUCKET_COUNT), starts.at[start]);
        if (room > 0)
            synthetic_send(harness, monster, paths->goals[room]);
    }
    free(starts.at);
}

static void build_level(Harness *harness, Paths *paths)
{
    harness_new_game(harness, true);
    Level *const level = paths->level =
        level_create(harness->catalog, 1, ROOMS_ACROSS * (ROOM_WIDTH + 1) + 1,
                     ROOMS_DOWN * (ROOM_HEIGHT + 1) + 1, catalog_region(harness->catalog, 1)->wall);
    paths->ranks = MEM_NEW(int32_t, grid_area(&level->grid));
    for (int32_t room = 0; room < ROOM_COUNT; room++)
        fill_room(harness, paths, room);
    level->entry = level->exit = paths->goals[0];
    harness_enter(harness, level);
    for (int32_t i = 0; i < HUNTERS; i++)
        synthetic_tell(harness, level->monsters.at[i], paths->goals[0]);
}

static void count_fault(Paths *paths, int64_t *count, Point at, const char *what)
{
    *count += 1;
    if (!*paths->first_fault.text)
        paths->first_fault = phrase("the monster at %d,%d, %d steps from its goal, %s", at.x, at.y,
                                    steps_to_goal(paths, at), what);
}

static bool is_legal(const Level *level, const Path *path)
{
    for (int32_t i = 0; i < path->length; i++)
        if (!reference_can_step(level, path_cell(path, i), path_cell(path, i + 1)))
            return false;
    return true;
}

/* A shortest path gains with every step, and stops only at the goal or when the plan is full. */
static bool is_shortest(const Paths *paths, const Path *path)
{
    const int32_t steps = steps_to_goal(paths, path->start);
    return path->length == min_i32(steps, PATH_STEPS_MAX) &&
           steps_to_goal(paths, path_cell(path, path->length)) == steps - path->length;
}

/* A hunter may go the long way round its friends, but must still end beside the hero. */
static bool is_sound_detour(const Paths *paths, const PathRequest *request, const Path *path)
{
    return request->detour && path->length > 0 && room_of(path->start) == 0 &&
           (path->length == PATH_STEPS_MAX || is_arrival(paths, path_cell(path, path->length)));
}

/* Whether the plan is for the goal of the monster's room, and its orders are now for there too. */
static bool has_received(const Paths *paths, const Actor *monster, const Plan *plan)
{
    return point_equal(monster->memory.goal, plan->memory.goal) &&
           room_of(monster->orders.path.start) == room_of(monster->at) &&
           point_equal(plan->memory.goal, paths->goals[room_of(monster->at)]);
}

static void examine_plan(Paths *paths, int32_t bucket, int32_t index)
{
    const Batch *const batch = paths->held[bucket].batch;
    const Thinker *const thinker = &paths->held[bucket].thinkers.at[index];
    const Plan *const plan = &batch->plans[index];
    const Path *const path = &plan->orders.path;
    const Actor *const monster = level_find(paths->level, thinker->id);
    if (!monster)
        return;
    paths->examined[bucket]++;
    if (plan->id.value != thinker->id.value || !point_equal(path->start, thinker->at) ||
        !has_received(paths, monster, plan))
        count_fault(paths, &paths->misdelivered, thinker->at, "did not get its own plan");
    else if (!is_legal(paths->level, path))
        count_fault(paths, &paths->illegal, thinker->at, "was sent through a wall");
    else if (!is_shortest(paths, path) && !is_sound_detour(paths, &batch->requests[index], path))
        count_fault(paths, &paths->not_shortest, thinker->at,
                    phrase("got a wrong path of %d", path->length).text);
}

static void hold(HeldBatch *held, const Submission *submission, const BatchCounts *tally)
{
    const Batch *const batch = submission->run->batch;
    *held = (HeldBatch){buffer_retain(submission->batch), batch, .before = *tally};
    for (int32_t i = 0; i < batch->snapshot->count; i++)
        VEC_PUSH(&held->thinkers, batch->snapshot->thinkers[i]);
}

static void let_go(HeldBatch *held)
{
    buffer_release(held->buffer);
    free(held->thinkers.at);
    *held = (HeldBatch){0};
}

/* No batch is fired and adopted within one frame, so each is seen here while it is in flight. */
static void follow_bucket(const Harness *harness, Paths *paths, int32_t index)
{
    const Bucket *const bucket = harness_bucket(harness, index);
    HeldBatch *const held = &paths->held[index];
    const bool adopted = bucket->tally.adopted > held->before.adopted;
    for (int32_t i = 0; adopted && i < held->thinkers.count; i++)
        examine_plan(paths, index, i);
    if (adopted || bucket->tally.lost > held->before.lost)
        let_go(held);
    if (!held->batch && bucket->flight != BATCH_NONE)
        hold(held, &harness->game->director.queue.slots[index].current, &bucket->tally);
}

/* A bucket that is merely late still fires, so it is given all the time that it needs. */
static bool is_hopeless(const Harness *harness, const Paths *paths)
{
    const GameMs now_ms = game_now(harness->game).at_ms;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (harness_bucket(harness, i)->tally.firings == 0 &&
            now_ms > harness->catalog->buckets.at[i].period_ms)
            return true;
    return *paths->first_fault.text;
}

static bool is_finished(Harness *harness, void *context)
{
    Paths *const paths = context;
    Level *const level = paths->level;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        follow_bucket(harness, paths, i);
    for (int32_t i = level->monsters.count - 1; i >= 0; i--)
        if (is_arrival(paths, level->monsters.at[i]->at))
            level_remove(level, level->monsters.at[i]);
    level_sweep(level);
    return level->monsters.count == 0 || is_hopeless(harness, paths);
}

void phase_paths(Harness *harness)
{
    Paths paths = {0};
    build_level(harness, &paths);
    const int32_t count = paths.level->monsters.count;
    harness_until(harness, is_finished, &paths);
    int64_t examined = 0;
    bool all_planned = true;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        examined += paths.examined[i];
        all_planned &= paths.examined[i] > 0;
        let_go(&paths.held[i]);
    }
    harness_check(harness, paths.misdelivered == 0,
                  "each plan reached the monster it was made for");
    harness_check(harness, paths.illegal == 0, "every step of every path was legal");
    harness_check(harness, paths.not_shortest == 0, "every path was as short as the reference's");
    if (*paths.first_fault.text) {
        harness_note(harness, "%s", paths.first_fault.text);
    } else {
        harness_check(harness, all_planned, "every bucket gave plans");
        harness_check(harness, paths.level->monsters.count == 0, "all %d monsters arrived", count);
    }
    harness_note(harness, "%" PRId64 " plans were examined", examined);
    free(paths.ranks);
}
