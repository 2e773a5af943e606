#include "base/cache.h"
#include "mind/stages.h"

#include <assert.h>

enum { FETCH_AHEAD = 2 };

/* Hands out a batch's memory in parts, each on cache lines of its own. */
typedef struct {
    char *memory; /* NULL to measure only */
    size_t used;
} Parts;

static void *take(Parts *parts, size_t count, size_t size)
{
    const size_t start = cache_lines(parts->used);
    parts->used = start + count * size;
    return parts->memory ? parts->memory + start : NULL;
}

static Search take_search(Parts *parts, int32_t cells)
{
    uint32_t *const memory = take(parts, search_words(cells), sizeof *memory);
    return memory ? search_over(memory, cells) : (Search){0};
}

/* Begins a batch whose parts follow its own place in `memory`. Returns the size of the whole. */
static size_t lay_out(Batch *batch, void *memory, const Snapshot *snapshot)
{
    const int32_t cells = grid_area(&snapshot->grid);
    const size_t count = (size_t)snapshot->count;
    Parts parts = {memory, sizeof *batch};
    *batch = (Batch){.snapshot = snapshot,
                     .goal_slots = 2 * snapshot->count + 1,
                     .field_slots = snapshot->catalog->rules.shared_fields};
    assert(batch->field_slots <= COUNT_OF(batch->fields) && snapshot->noise_count <= NOISES_MAX);
    batch->occupants = take(&parts, (size_t)cells, sizeof(int32_t));
    /* Room for every noise that there could be, so that a loud moment allocates nothing. */
    batch->noise_fields = take(&parts, NOISES_MAX, sizeof(NoiseField));
    batch->scratch = take_search(&parts, cells);
    for (int32_t i = 0; i < batch->field_slots; i++)
        batch->fields[i] = take_search(&parts, cells);
    /* Arrays sized by the monster count come last, so that the searches stay on the same pages. */
    batch->plans = take(&parts, count, sizeof(Plan));
    batch->requests = take(&parts, count, sizeof(PathRequest));
    batch->goal_index = take(&parts, (size_t)batch->goal_slots, sizeof(int32_t));
    /* It is done with before any field is begun, so it can use pages that the first one will. */
    if ((size_t)batch->goal_slots * sizeof(int32_t) <= (size_t)cells)
        batch->goal_index = (void *)batch->fields[0].marks;
    batch->goals = take(&parts, count, sizeof(Goal));
    return parts.used;
}

size_t think_batch_size(const Snapshot *snapshot)
{
    return lay_out(&(Batch){0}, NULL, snapshot);
}

Batch *think_begin_batch(void *memory, const Snapshot *snapshot)
{
    lay_out(memory, memory, snapshot);
    return memory;
}

int32_t think_units(const Batch *batch, ThinkStage stage)
{
    if (stage == STAGE_SURVEY)
        return batch->snapshot->count > 0 ? 2 + batch->snapshot->noise_count : 0;
    if (stage == STAGE_GROUP)
        return 1;
    return stage == STAGE_SEARCH ? batch->goal_count : batch->snapshot->count;
}

/* The survey's two long units come first and last, and so fall to different threads. */
static bool is_noise_unit(const Batch *batch, int32_t unit)
{
    return unit > 0 && unit <= batch->snapshot->noise_count;
}

static bool survey_step(Batch *batch, int32_t unit, Search *scratch, UnitProgress *progress)
{
    if (!is_noise_unit(batch, unit))
        return unit == 0 ? survey_bodies(batch, progress) : survey_ways(batch, progress);
    survey_noise(batch, unit - 1, scratch);
    return true;
}

static ThinkStep search_for_goal(Batch *batch, const Goal *goal, Search *scratch,
                                 UnitProgress *progress)
{
    if (goal->field >= 0)
        return (ThinkStep){THINK_STEP_WORK, goals_search(batch, goal->field, progress)};
    return goal_is_lone(goal) ? pathing_plan(batch, goal->first, scratch, progress)
                              : (ThinkStep){1, true};
}

ThinkStep think_step(Batch *batch, ThinkStage stage, int32_t unit, Search *scratch,
                     UnitProgress *progress)
{
    assert(unit >= 0 && unit < think_units(batch, stage));
    switch (stage) {
    case STAGE_SURVEY:
        return (ThinkStep){THINK_STEP_WORK, survey_step(batch, unit, scratch, progress)};
    case STAGE_DECIDE:
        if (unit + FETCH_AHEAD < batch->snapshot->count)
            neighbours_fetch(batch, &batch->snapshot->thinkers[unit + FETCH_AHEAD]);
        decide(batch, &batch->snapshot->thinkers[unit], &batch->plans[unit],
               &batch->requests[unit]);
        return (ThinkStep){1, true};
    case STAGE_GROUP:
        return (ThinkStep){THINK_STEP_WORK, goals_group(batch, progress)};
    case STAGE_SEARCH:
        return search_for_goal(batch, &batch->goals[unit], scratch, progress);
    default:
        return pathing_plan_shared(batch, unit, scratch, progress);
    }
}

int32_t think_steps(Batch *batch, ThinkStage stage, ThinkCursor *cursor, int32_t end,
                    Search *scratch)
{
    int32_t work = 0;
    while (work < THINK_STEP_WORK && cursor->unit < end) {
        const ThinkStep step = think_step(batch, stage, cursor->unit, scratch, &cursor->progress);
        work += step.work;
        cursor->begun = true;
        if (step.done)
            *cursor = (ThinkCursor){cursor->unit + 1};
    }
    return work;
}

bool think_unit(Batch *batch, ThinkStage stage, int32_t unit, Search *scratch,
                const StopToken *stop)
{
    UnitProgress progress = {0};
    while (!think_step(batch, stage, unit, scratch, &progress).done)
        if (stop_requested(stop))
            return false;
    return true;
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

static SearchWork work_of_plan(const Plan *plan)
{
    return (SearchWork){plan->work.cells, plan->work.searches, plan->work.cut_short};
}

static SearchWork work_of_unit(const Batch *batch, ThinkStage stage, int32_t unit)
{
    if (stage == STAGE_SURVEY && is_noise_unit(batch, unit))
        return (SearchWork){batch->noise_fields[unit - 1].cells, 1};
    if (stage == STAGE_SEARCH && batch->goals[unit].field >= 0)
        return batch->fields[batch->goals[unit].field].work;
    if (stage == STAGE_SEARCH && goal_is_lone(&batch->goals[unit]))
        return work_of_plan(&batch->plans[batch->goals[unit].first]);
    if (stage == STAGE_PATHS && !batch->plans[unit].lone)
        return work_of_plan(&batch->plans[unit]);
    return (SearchWork){0};
}

/* The plans' cells include the fields', which are taken off again. */
SearchWork think_units_work(const Batch *batch, ThinkStage stage, int32_t first, int32_t end)
{
    SearchWork work = {0};
    for (int32_t i = 0; stage == STAGE_PATHS && first == 0 && i < batch->field_count; i++)
        work.cells -= batch->fields[i].work.cells;
    for (int32_t unit = first; unit < end && stage != STAGE_DECIDE; unit++)
        search_work_add(&work, work_of_unit(batch, stage, unit));
    return work;
}

SearchWork think_work(const Batch *batch)
{
    SearchWork work = think_units_work(batch, STAGE_SURVEY, 0, think_units(batch, STAGE_SURVEY));
    for (const Search *field = batch->fields; field < batch->fields + batch->field_count; field++)
        search_work_add(&work, (SearchWork){0, field->work.searches, field->work.cut_short});
    for (int32_t i = 0; i < batch->snapshot->count; i++)
        search_work_add(&work, work_of_plan(&batch->plans[i]));
    return work;
}
