/* The group and search stages: find the goals that monsters share, and search once for each. */
#include "mind/stages.h"

#include <string.h>

enum {
    SHARING_WORTH = 16, /* a field may cost this many times its members' own allowances */
};

/* Returns the goal's index, adding the goal if it is new. */
static int32_t find_goal(Batch *batch, Point at, Ways ways)
{
    const uint64_t key = (uint64_t)grid_index(&batch->snapshot->grid, at) << 8 | ways;
    int32_t slot = (int32_t)((mix_u64(key) >> 32) * (uint64_t)batch->goal_slots >> 32);
    for (; batch->goal_index[slot]; slot = slot + 1 < batch->goal_slots ? slot + 1 : 0) {
        const Goal *const goal = &batch->goals[batch->goal_index[slot] - 1];
        if (point_equal(goal->at, at) && goal->ways == ways)
            return batch->goal_index[slot] - 1;
    }
    batch->goals[batch->goal_count] = (Goal){.at = at, .ways = ways, .first = -1, .field = -1};
    batch->goal_index[slot] = ++batch->goal_count;
    return batch->goal_count - 1;
}

static void join_goal(Batch *batch, int32_t index)
{
    PathRequest *const request = &batch->requests[index];
    request->goal = find_goal(batch, request->at, batch->like_ways[request->ways]);
    Goal *const goal = &batch->goals[request->goal];
    request->next = goal->first;
    goal->first = index;
    goal->members++;
    goal->escaped_from |=
        request->kind == PATH_REQUEST_ESCAPE && !snapshot_is_horde(batch->snapshot);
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

bool goals_group(Batch *batch, const StopToken *stop)
{
    int32_t alone = 0;
    batch->goal_count = 0;
    memset(batch->goal_index, 0, (size_t)batch->goal_slots * sizeof *batch->goal_index);
    for (int32_t i = 0; i < batch->snapshot->count && !stop_requested(stop); i++) {
        if (batch->requests[i].kind != PATH_REQUEST_NONE) {
            join_goal(batch, i);
            alone++;
        }
    }
    batch->field_count = 0;
    for (int32_t i = 0; i < batch->goal_count && !stop_requested(stop); i++)
        offer_field(batch, i);
    for (int32_t i = 0; i < batch->field_count; i++) {
        Goal *const goal = &batch->goals[batch->field_goals[i]];
        goal->field = i;
        alone -= goal->escaped_from ? 0 : goal->members;
    }
    const RuleNumbers *const rules = &batch->snapshot->catalog->rules;
    batch->lone_allowance =
        max_i32(rules->lone_search_cells, rules->batch_search_cells / max_i32(alone, 1));
    return !stop_requested(stop);
}

/* The field grows only until it has reached every member. Its cost is bounded by their number, so
 * that two monsters of a horde cannot flood the whole map. */
bool goals_search(Batch *batch, int32_t field, const StopToken *stop)
{
    const Goal *const goal = &batch->goals[batch->field_goals[field]];
    Search *const search = &batch->fields[field];
    const int64_t worth = (int64_t)goal->members * batch->lone_allowance * SHARING_WORTH;
    search->work = (SearchWork){0};
    if (goal->escaped_from) {
        search_begin(search, &batch->snapshot->grid, goal->ways, goal->at);
        return search_run(search, NULL, SEARCH_UNBOUNDED, stop) != SEARCH_STOPPED;
    }
    search_begin_slope(search, &batch->snapshot->grid, goal->ways, goal->at);
    SearchResult result = SEARCH_FOUND;
    for (int32_t i = goal->first; i >= 0 && result == SEARCH_FOUND; i = batch->requests[i].next)
        result = search_run(search, &batch->snapshot->thinkers[i].at,
                            (int32_t)min_i64(worth - search->spent, SEARCH_UNBOUNDED), stop);
    return result != SEARCH_STOPPED;
}
