/* Finds the goals that monsters share, and grows a field for each of the most wanted. */
#include "base/cache.h"
#include "mind/stages.h"

enum {
    SHARING_WORTH = 16, /* a field may cost this many times its members' own allowances */
    STEP_MONSTERS = 512,
    STEP_MEMBERS = 128, /* which lie far apart in memory */
    STEP_GOALS = 4096,
    FETCH_AHEAD = 32,
    SIGNS_WORTH = 128, /* cells that may be signposted for each member */
};

/* Of the group stage. */
typedef enum { PART_CLEAR, PART_JOIN, PART_OFFER } GroupPart;

/* Of the unit that grows a field. */
typedef enum { PART_BEGIN, PART_GROW, PART_SIGNPOST } FieldPart;

/* Returns the goal's index, adding the goal if it is new. */
static inline int32_t find_goal(Batch *batch, Point at, Ways ways)
{
    const uint64_t key = (uint64_t)(uint16_t)at.y << 24 | (uint64_t)(uint16_t)at.x << 8 | ways;
    int32_t slot = (int32_t)((key * GOLDEN_GAMMA >> 32) * (uint64_t)batch->goal_slots >> 32);
    for (; batch->goal_index[slot]; slot = slot + 1 < batch->goal_slots ? slot + 1 : 0) {
        const Goal *const goal = &batch->goals[batch->goal_index[slot] - 1];
        if (point_equal(goal->at, at) && goal->ways == ways)
            return batch->goal_index[slot] - 1;
    }
    batch->goals[batch->goal_count] = (Goal){.at = at, .ways = ways, .first = -1, .field = -1};
    batch->goal_index[slot] = ++batch->goal_count;
    return batch->goal_count - 1;
}

/* `popular` has, for each way of moving, the goal that was last found to be shared. Most of a horde
 * wants that one. */
static inline void join_goal(Batch *batch, int32_t index, Goal *popular[WAYS_ALL + 1])
{
    PathRequest *const request = &batch->requests[index];
    Goal *goal = popular[request->ways];
    if (!goal || !point_equal(goal->at, request->at)) {
        goal = &batch->goals[find_goal(batch, request->at, batch->like_ways[request->ways])];
        popular[request->ways] = goal->members ? goal : popular[request->ways];
    }
    request->goal = (int32_t)(goal - batch->goals);
    request->next = goal->first;
    goal->first = index;
    goal->members++;
    if (!snapshot_is_horde(batch->snapshot) && request->kind == PATH_REQUEST_ESCAPE)
        goal->escaped_from = true;
}

/* Keeps the goals with the most members, sorted. Outside a horde, even one fleeing monster gets a
 * field from its foe, to tell which cells it can reach first. */
static void offer_field(Batch *batch, int32_t index)
{
    const Goal *const goal = &batch->goals[index];
    if (goal->members < 2 && !goal->escaped_from)
        return;
    int32_t place = batch->field_count;
    batch->field_count = min_i32(place + 1, batch->field_slots);
    for (; place > 0 && batch->goals[batch->field_goals[place - 1]].members < goal->members;
         place--)
        if (place < batch->field_slots)
            batch->field_goals[place] = batch->field_goals[place - 1];
    if (place < batch->field_slots)
        batch->field_goals[place] = index;
}

/* The tally is of the monsters that want a path. */
static bool join_goals(Batch *batch, UnitProgress *progress)
{
    const int32_t end = min_i32(progress->next + STEP_MONSTERS, batch->snapshot->count);
    Goal *popular[WAYS_ALL + 1] = {0};
    uint32_t joined = 0;
    for (int32_t i = progress->next; i < end; i++) {
        if (batch->requests[i].kind != PATH_REQUEST_NONE) {
            join_goal(batch, i, popular);
            joined++;
        }
    }
    progress->tally += joined;
    return step_reach(progress, end, batch->snapshot->count);
}

static bool offer_fields(Batch *batch, UnitProgress *progress)
{
    const int32_t end = min_i32(progress->next + STEP_GOALS, batch->goal_count);
    for (int32_t i = progress->next; i < end; i++)
        offer_field(batch, i);
    return step_reach(progress, end, batch->goal_count);
}

bool goals_group(Batch *batch, UnitProgress *progress)
{
    if (progress->part == PART_CLEAR) {
        batch->goal_count = batch->field_count = 0;
        if (!step_clear(batch->goal_index, batch->goal_slots, progress))
            return false;
    }
    if ((progress->part == PART_JOIN && !join_goals(batch, progress)) ||
        !offer_fields(batch, progress))
        return false;
    int32_t alone = (int32_t)progress->tally;
    for (int32_t i = 0; i < batch->field_count; i++) {
        Goal *const goal = &batch->goals[batch->field_goals[i]];
        goal->field = i;
        alone -= goal->escaped_from ? 0 : goal->members;
    }
    const RuleNumbers *const rules = &batch->snapshot->catalog->rules;
    batch->lone_allowance =
        max_i32(rules->lone_search_cells, rules->batch_search_cells / max_i32(alone, 1));
    return true;
}

/* The field grows only until it has reached every member. Its cost is bounded by their number, so
 * that two monsters of a horde cannot flood the whole map. */
static bool grow_field(const Batch *batch, const Goal *goal, Search *search, UnitProgress *progress)
{
    const Thinker *const thinkers = batch->snapshot->thinkers;
    for (int32_t i = 0; search_has_reached(search, thinkers[progress->next].at); i++) {
        prefetch_line(&thinkers[max_i32(progress->next - FETCH_AHEAD, 0)].at);
        progress->next = batch->requests[progress->next].next;
        if (progress->next < 0 || i == STEP_MEMBERS)
            return progress->next < 0;
    }
    const int64_t worth = (int64_t)goal->members * batch->lone_allowance * SHARING_WORTH;
    const SearchResult result = search_step(search, &thinkers[progress->next].at,
                                            (int32_t)min_i64(worth, SEARCH_UNBOUNDED));
    return result == SEARCH_EXHAUSTED || result == SEARCH_SPENT;
}

bool goals_search(Batch *batch, int32_t field, UnitProgress *progress)
{
    const Goal *const goal = &batch->goals[batch->field_goals[field]];
    Search *const search = &batch->fields[field];
    if (progress->part == PART_SIGNPOST)
        return search_signpost_step(search);
    if (progress->part == PART_BEGIN) {
        *progress = (UnitProgress){PART_GROW, goal->first};
        search->work = (SearchWork){0};
        (goal->escaped_from ? search_begin : search_begin_slope)(search, &batch->snapshot->grid,
                                                                 goal->ways, goal->at);
    }
    if (goal->escaped_from)
        return search_step(search, NULL, SEARCH_UNBOUNDED) != SEARCH_STOPPED;
    if (!grow_field(batch, goal, search, progress))
        return false;
    progress->part = PART_SIGNPOST;
    return !search_can_signpost(search) || goal->members < rect_area(search->window) / SIGNS_WORTH;
}
