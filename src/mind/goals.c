/* The middle stages: find the goals that monsters share, and search once for each. */
#include "mind/stages.h"

enum { ESCAPE_FIELD_CELLS = 16384 };

static int32_t find_goal(const Batch *batch, Point at, Ways ways)
{
    const uint64_t key = (uint64_t)grid_index(&batch->snapshot->grid, at) << 8 | ways;
    int32_t slot = (int32_t)(mix_u64(key) % (uint64_t)batch->goal_slots);
    while (batch->goals[slot].members &&
           !(point_equal(batch->goals[slot].at, at) && batch->goals[slot].ways == ways))
        slot = slot + 1 < batch->goal_slots ? slot + 1 : 0;
    return slot;
}

static void enrol(Batch *batch, int32_t index)
{
    Errand *const errand = &batch->errands[index];
    const Ways ways = batch->snapshot->thinkers[index].ways;
    errand->goal = find_goal(batch, errand->at, ways);
    Goal *const goal = &batch->goals[errand->goal];
    if (!goal->members)
        *goal = (Goal){.at = errand->at, .ways = ways, .first = -1, .field = -1};
    errand->next = goal->first;
    goal->first = index;
    goal->members++;
    goal->escaped_from |= errand->kind == ERRAND_ESCAPE;
}

/* Keeps the goals with the most members, most first. One who runs needs the foe's field even
 * alone, to tell where it can get to first. */
static void offer_field(Batch *batch, int32_t slot)
{
    const Goal *const goal = &batch->goals[slot];
    if (goal->members < 2 && !(goal->members && goal->escaped_from))
        return;
    int32_t place = batch->field_count;
    batch->field_count = min_i32(place + 1, batch->field_slots);
    for (; place > 0 && batch->goals[batch->field_goals[place - 1]].members < goal->members;
         place--)
        if (place < batch->field_slots)
            batch->field_goals[place] = batch->field_goals[place - 1];
    if (place < batch->field_slots)
        batch->field_goals[place] = slot;
}

bool group_goals(Batch *batch, const StopToken *stop)
{
    int32_t alone = 0;
    for (int32_t slot = 0; slot < batch->goal_slots && !stop_requested(stop); slot++)
        batch->goals[slot].members = 0;
    for (int32_t i = 0; i < batch->snapshot->count && !stop_requested(stop); i++) {
        if (batch->errands[i].kind != ERRAND_NONE) {
            enrol(batch, i);
            alone++;
        }
    }
    batch->field_count = 0;
    for (int32_t slot = 0; slot < batch->goal_slots && !stop_requested(stop); slot++)
        offer_field(batch, slot);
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

/* The field grows only until it has reached every member, and the ground that they might run to. */
bool search_goal(Batch *batch, int32_t field, const StopToken *stop)
{
    const Goal *const goal = &batch->goals[batch->field_goals[field]];
    Search *const search = &batch->fields[field];
    (goal->escaped_from ? search_begin : search_begin_slope)(search, &batch->snapshot->grid,
                                                             goal->ways, goal->at);
    for (int32_t i = goal->first; i >= 0; i = batch->errands[i].next)
        if (search_run(search, &batch->snapshot->thinkers[i].at, SEARCH_UNBOUNDED, stop) ==
            SEARCH_STOPPED)
            return false;
    return !goal->escaped_from || search_run(search, NULL, ESCAPE_FIELD_CELLS, stop) != SEARCH_STOPPED;
}
