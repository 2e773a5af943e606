/* Finds one monster's path, from a shared field or by a search of its own. */
#include "base/cache.h"
#include "grid/sight.h"
#include "mind/stages.h"

enum {
    ESCAPE_CELLS_MAX = 512,
    RANGE_CELLS = 49,
    NEAREST_CELLS_MAX = 16384,
    COVER_CELLS_MAX = 200,
    FRIEND_WORTH_STEPS = 12,
    SURROUND_EXTRA_STEPS = 6, /* a longer way round is a flanking move */
    WAIT_TURNS = 10,
    CELLS_A_WORK = 64,
};

/* Which search of an approach is under way. It is the only one that can take many steps. */
typedef enum { PART_NONE, PART_OWN_WAYS, PART_WITH_DOORS, PART_OWN_WAYS_AGAIN } ApproachPart;

/* The inputs and scratch space for one monster's path. */
typedef struct {
    const Batch *batch;
    const Thinker *self;
    const PathRequest *request;
    Plan *plan;
    const Search *field; /* shared, from the goal; or NULL */
    Search *own;
} Pathing;

/* The searched cell nearest the goal, for when the search did not reach the goal itself. */
static Point nearest_reached(const Search *own, Point goal)
{
    return search_nearest(own, min_i32(own->reached, NEAREST_CELLS_MAX), goal);
}

static inline int32_t steps_from_foe(const Pathing *it, Point at)
{
    const int32_t steps =
        it->field && !it->field->slope_only ? search_distance(it->field, at) : SEARCH_UNREACHED;
    return steps == SEARCH_UNREACHED ? point_steps(it->request->at, at) : steps;
}

/* What an unhurt friend in that cell adds to its safety, for a monster that flees. */
static int32_t worth_of_company(const Pathing *it, Point at)
{
    const Body *const body = survey_body_at(it->batch, at);
    const bool refuge = body && body->side == it->self->side && body->health_percent == 100 &&
                        body->id.value != it->self->id.value;
    return refuge ? FRIEND_WORTH_STEPS : 0;
}

/* The nearest of the safest cells that the monster can reach before the foe does. Safety is
 * distance from the foe, and company. The far cells are tried first, since a high score rules most
 * out. */
static Point safest_reached(const Pathing *it)
{
    const int32_t company_max = it->request->far_enough == INT32_MAX ? FRIEND_WORTH_STEPS : 0;
    Point best = it->self->at;
    int32_t best_safety = -1;
    int32_t own_steps = (int32_t)it->own->distance + 1;
    for (int32_t i = it->own->reached - 1; i >= 0; i--) {
        own_steps = search_listed_distance(it->own, i, own_steps);
        const Point at = search_cell(it->own, i);
        const int32_t steps = steps_from_foe(it, at);
        int32_t safety = min_i32(steps, it->request->far_enough);
        if (safety + company_max < best_safety || (i > 0 && own_steps >= steps))
            continue;
        safety += company_max ? worth_of_company(it, at) : 0;
        best = safety >= best_safety ? at : best;
        best_safety = max_i32(safety, best_safety);
    }
    return best;
}

/* The nearest free cell out of the foe's sight, or failing that the furthest from it. */
static Point nearest_cover(const Pathing *it)
{
    const Grid *const grid = &it->batch->snapshot->grid;
    const Point foe = it->request->at;
    Point furthest = it->self->at;
    for (int32_t i = 0; i < min_i32(it->own->reached, COVER_CELLS_MAX); i++) {
        const Point at = search_cell(it->own, i);
        if (i > 0 && survey_body_at(it->batch, at))
            continue;
        if (!sight_between(grid, foe, at, HERO_SIGHT_MAX))
            return at;
        furthest = point_steps(foe, at) > point_steps(foe, furthest) ? at : furthest;
    }
    return furthest;
}

static void take_cover(const Pathing *it, Tactic tactic, int32_t turns)
{
    Memory *const memory = &it->plan->memory;
    memory->resolve = it->plan->orders.tactic = (uint8_t)tactic;
    memory->resolve_until_turn = (int32_t)(it->batch->snapshot->now_ms / TURN_MS) + turns;
    memory->post = nearest_cover(it);
    it->plan->orders.path = search_path_from_source(it->own, memory->post);
}

static void search_round(const Pathing *it, int32_t allowance)
{
    search_begin_listed_slope(it->own, &it->batch->snapshot->grid, it->self->ways, it->self->at);
    search_run(it->own, NULL, allowance, NULL);
}

/* One that only wants to keep its range seldom has far to look. */
static void plan_escape(const Pathing *it)
{
    const int32_t allowance = min_i32(it->batch->lone_allowance, ESCAPE_CELLS_MAX);
    const int32_t far_enough = it->request->far_enough;
    const int32_t first = far_enough == INT32_MAX ? allowance : min_i32(allowance, RANGE_CELLS);
    search_round(it, first);
    Point safest = safest_reached(it);
    if (first < allowance && steps_from_foe(it, safest) < far_enough) {
        search_run(it->own, NULL, allowance - first, NULL);
        safest = safest_reached(it);
    }
    it->plan->orders.path = search_path_from_source(it->own, safest);
}

static void plan_wait(const Pathing *it)
{
    search_round(it, COVER_CELLS_MAX);
    it->plan->memory.tried |= TRIED_WAIT;
    take_cover(it, TACTIC_WAIT, WAIT_TURNS);
}

/* Whether it would batter down a door that it cannot open. */
static bool would_batter(const Pathing *it)
{
    const Snapshot *const snapshot = it->batch->snapshot;
    return snapshot_hero_index(snapshot, it->plan->orders.target) >= 0 &&
           !(it->self->ways & WAY_DOORS) && (it->self->ways & (WAY_WALK | WAY_FLY)) &&
           !snapshot_is_horde(snapshot);
}

/* A monster that its shared field missed has no share of the allowance, so it gets the least. */
static int32_t allowance_of(const Pathing *it)
{
    return it->field ? it->batch->snapshot->catalog->rules.lone_search_cells
                     : it->batch->lone_allowance;
}

static bool approach_without_search(const Pathing *it)
{
    Path *const path = &it->plan->orders.path;
    if (it->field && search_has_reached(it->field, it->self->at)) {
        *path = search_path_to_source(it->field, it->self->at);
        return true;
    }
    return point_steps(it->self->at, it->request->at) <= allowance_of(it) &&
           path_beeline(&it->batch->snapshot->grid, it->self->ways, it->self->at, it->request->at,
                        path);
}

static void begin_next_search(const Pathing *it, UnitProgress *progress)
{
    const Ways doors = ++progress->part == PART_WITH_DOORS ? WAY_DOORS : 0;
    search_begin_listed_slope(it->own, &it->batch->snapshot->grid, it->self->ways | doors,
                              it->self->at);
}

/* If no door leads there either, it keeps to its own ground. Returns whether it is done. */
static bool plan_approach(const Pathing *it, UnitProgress *progress)
{
    const RuleNumbers *const rules = &it->batch->snapshot->catalog->rules;
    Orders *const orders = &it->plan->orders;
    const SearchResult result = search_step(it->own, &it->request->at, allowance_of(it));
    if (result == SEARCH_EXHAUSTED && progress->part != PART_OWN_WAYS_AGAIN && would_batter(it)) {
        begin_next_search(it, progress);
        return false;
    }
    if (result == SEARCH_STOPPED)
        return false;
    const Point end =
        result == SEARCH_FOUND ? it->request->at : nearest_reached(it->own, it->request->at);
    const bool no_way =
        (result == SEARCH_EXHAUSTED || (it->field && search_is_exhausted(it->field))) &&
        point_steps(end, it->request->at) > 1;
    if (no_way && it->request->under_fire) {
        orders->intent = INTENT_FLEE;
        take_cover(it, TACTIC_RETREAT, rules->flee_turns);
    } else {
        orders->path = search_path_from_source(it->own, end);
    }
    return true;
}

/* Returns false if the monster must search its way to the goal. */
static bool find_quick_path(const Pathing *it, int32_t index)
{
    const PathRequest *const request = it->request;
    Orders *const orders = &it->plan->orders;
    if (request->kind == PATH_REQUEST_ESCAPE) {
        plan_escape(it);
    } else if (request->detour && detour_find(it->batch, index, &orders->path, &it->own->work)) {
        const int32_t extra = orders->path.length - point_steps(it->self->at, request->at);
        if (orders->intent != INTENT_IDLE && extra >= 0)
            orders->tactic = extra > SURROUND_EXTRA_STEPS ? TACTIC_FLANK : TACTIC_SURROUND;
    } else if (request->may_wait) {
        plan_wait(it);
    } else {
        return approach_without_search(it);
    }
    return true;
}

/* A field's cells are split equally among its goal's members, and the first takes the remainder. */
static int64_t share_of_field(const Search *field, const Goal *goal, int32_t index)
{
    if (!field)
        return 0;
    const int32_t cells = (int32_t)field->work.cells;
    return cells / goal->members + (index == goal->first ? cells % goal->members : 0);
}

/* The signposted field that a monster simply walks down, or NULL. */
static inline const Search *signs_for(const Batch *batch, int32_t index)
{
    const PathRequest *const request = &batch->requests[index];
    if (request->kind != PATH_REQUEST_APPROACH || request->detour || request->may_wait)
        return NULL;
    const int32_t field = batch->goals[request->goal].field;
    return field >= 0 && search_is_signposted(&batch->fields[field]) &&
                   search_has_reached(&batch->fields[field], batch->snapshot->thinkers[index].at)
               ? &batch->fields[field]
               : NULL;
}

static inline void fetch_monster(const Batch *batch, int32_t index)
{
    prefetch_line(&batch->snapshot->thinkers[index].at);
    prefetch_line(&batch->requests[index]);
    prefetch_line(&batch->plans[index].orders.path);
    prefetch_line(&batch->plans[index].work);
}

/* Traces the path of each monster that has signs to follow, in the group that begins at `first`.
 * No other unit touches those paths. */
static void follow_signs(Batch *batch, int32_t first)
{
    const int32_t end = min_i32(first + SEARCH_FOLLOWERS_MAX, batch->snapshot->count);
    Path *paths[SHARED_FIELDS_MAX][SEARCH_FOLLOWERS_MAX];
    int32_t counts[SHARED_FIELDS_MAX] = {0};
    for (int32_t i = first; i < end; i++) {
        const Search *const signs = signs_for(batch, i);
        fetch_monster(batch, min_i32(i + SEARCH_FOLLOWERS_MAX, batch->snapshot->count - 1));
        if (signs)
            paths[signs - batch->fields][counts[signs - batch->fields]++] =
                &batch->plans[i].orders.path;
    }
    for (int32_t i = 0; i < batch->field_count; i++)
        if (counts[i] > 0)
            search_follow_signs(&batch->fields[i], paths[i], counts[i]);
}

ThinkStep pathing_plan(Batch *batch, int32_t index, Search *scratch, UnitProgress *progress)
{
    const PathRequest *const request = &batch->requests[index];
    const Goal *const goal = &batch->goals[request->goal];
    const Pathing it = {batch,
                        &batch->snapshot->thinkers[index],
                        request,
                        &batch->plans[index],
                        goal->field >= 0 ? &batch->fields[goal->field] : NULL,
                        scratch};
    if (progress->part == PART_NONE) {
        scratch->work = (SearchWork){0};
        if (!signs_for(batch, index) && !find_quick_path(&it, index))
            begin_next_search(&it, progress);
    }
    if (progress->part != PART_NONE && !plan_approach(&it, progress))
        return (ThinkStep){THINK_STEP_WORK, false};
    const SearchWork own = scratch->work;
    it.plan->lone = goal_is_lone(goal);
    it.plan->work =
        plan_work(own.cells + share_of_field(it.field, goal, index), own.searches, own.cut_short);
    return (ThinkStep){(int32_t)min_i64(1 + own.cells / CELLS_A_WORK, THINK_STEP_WORK), true};
}

ThinkStep pathing_plan_shared(Batch *batch, int32_t index, Search *scratch, UnitProgress *progress)
{
    const PathRequest *const request = &batch->requests[index];
    if (index % SEARCH_FOLLOWERS_MAX == 0 && progress->part == PART_NONE)
        follow_signs(batch, index);
    if (request->kind == PATH_REQUEST_NONE || goal_is_lone(&batch->goals[request->goal]))
        return (ThinkStep){1, true};
    return pathing_plan(batch, index, scratch, progress);
}
