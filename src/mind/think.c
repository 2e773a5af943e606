#include "base/cache.h"
#include "mind/stages.h"

#include <assert.h>

/* Where each part of a batch lies, in bytes from its start: each on cache lines of its own. */
typedef struct {
    size_t occupants, noise_fields, plans, requests, goals, goal_index, searches, search_size, end;
    int32_t goal_slots, field_slots;
} Layout;

static Layout layout_for(const Snapshot *snapshot)
{
    const size_t count = (size_t)snapshot->count;
    Layout layout = {.occupants = cache_lines(sizeof(Batch)),
                     .goal_slots = 2 * snapshot->count + 1,
                     .field_slots = snapshot->catalog->rules.shared_fields};
    layout.noise_fields =
        layout.occupants + cache_lines((size_t)grid_area(&snapshot->grid) * sizeof(int32_t));
    /* Room for every noise that there could be, so that a loud moment allocates nothing. */
    layout.searches = layout.noise_fields + cache_lines(NOISES_MAX * sizeof(NoiseField));
    layout.search_size = cache_lines(search_words(grid_area(&snapshot->grid)) * sizeof(uint32_t));
    /* Arrays sized by the monster count come last, so that the searches stay on the same pages. */
    layout.plans = layout.searches + (size_t)(layout.field_slots + 1) * layout.search_size;
    layout.requests = layout.plans + cache_lines(count * sizeof(Plan));
    layout.goal_index = layout.requests + cache_lines(count * sizeof(PathRequest));
    layout.goals = layout.goal_index + cache_lines((size_t)layout.goal_slots * sizeof(int32_t));
    layout.end = layout.goals + count * sizeof(Goal);
    return layout;
}

size_t think_batch_size(const Snapshot *snapshot)
{
    return layout_for(snapshot).end;
}

static void *part(void *memory, size_t offset)
{
    return (char *)memory + offset;
}

Batch *think_begin_batch(void *memory, const Snapshot *snapshot)
{
    const Layout layout = layout_for(snapshot);
    const int32_t cells = grid_area(&snapshot->grid);
    Batch *const batch = memory;
    assert(layout.field_slots <= COUNT_OF(batch->fields) && snapshot->noise_count <= NOISES_MAX);
    *batch = (Batch){
        .snapshot = snapshot,
        .occupants = part(memory, layout.occupants),
        .noise_fields = part(memory, layout.noise_fields),
        .plans = part(memory, layout.plans),
        .requests = part(memory, layout.requests),
        .goals = part(memory, layout.goals),
        .goal_index = part(memory, layout.goal_index),
        .goal_slots = layout.goal_slots,
        .field_slots = layout.field_slots,
        .scratch = search_over(part(memory, layout.searches), cells),
    };
    for (int32_t i = 0; i < layout.field_slots; i++)
        batch->fields[i] = search_over(
            part(memory, layout.searches + (size_t)(i + 1) * layout.search_size), cells);
    return batch;
}

int32_t think_units(const Batch *batch, ThinkStage stage)
{
    if (stage == STAGE_SURVEY)
        return batch->snapshot->count > 0 ? 2 + batch->snapshot->noise_count : 0;
    if (stage == STAGE_GROUP)
        return 1;
    return stage == STAGE_SEARCH ? batch->field_count : batch->snapshot->count;
}

bool think_unit(Batch *batch, ThinkStage stage, int32_t unit, Search *scratch,
                const StopToken *stop)
{
    assert(unit >= 0 && unit < think_units(batch, stage));
    switch (stage) {
    case STAGE_SURVEY:
        if (unit < 2)
            return unit == 0 ? survey_bodies(batch, stop) : survey_ways(batch, stop);
        return survey_noise(batch, unit - 2, scratch, stop);
    case STAGE_DECIDE:
        decide(batch, &batch->snapshot->thinkers[unit], &batch->plans[unit],
               &batch->requests[unit]);
        batch->requests[unit].ways = batch->snapshot->thinkers[unit].ways;
        return true;
    case STAGE_GROUP:
        return goals_group(batch, stop);
    case STAGE_SEARCH:
        return goals_search(batch, unit, stop);
    default:
        return pathing_plan(batch, unit, scratch, stop);
    }
}

bool think_all(Batch *batch, const StopToken *stop)
{
    for (ThinkStage stage = STAGE_SURVEY; stage < STAGE_COUNT; stage++) {
        for (int32_t unit = 0; unit < think_units(batch, stage); unit++) {
            if (stop_requested(stop))
                return false;
            if (!think_unit(batch, stage, unit, &batch->scratch, stop)) {
                batch->stopped_in_search = stage >= STAGE_SEARCH;
                return false;
            }
        }
    }
    return true;
}
