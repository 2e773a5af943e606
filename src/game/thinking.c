#include "game/thinking.h"

static int32_t helpers_for(const Snapshot *snapshot, const Pool *pool)
{
    return pool && snapshot->count >= THINKING_HEAVY_MONSTERS ? pool_helpers(pool) : 0;
}

static size_t head_size(int32_t helpers)
{
    return sizeof(ThinkRun) + (size_t)helpers * sizeof(HelperScratch);
}

static size_t scratch_size(const Snapshot *snapshot)
{
    return cache_lines(search_words(grid_area(&snapshot->grid)) * sizeof(uint32_t));
}

size_t thinking_size(const Snapshot *snapshot, const Pool *pool)
{
    const int32_t helpers = helpers_for(snapshot, pool);
    return CACHE_LINE + head_size(helpers) + (size_t)helpers * scratch_size(snapshot) +
           batch_size(snapshot);
}

/* A stage has either a short unit for each monster, or a few long ones. */
static StageSize stage_size(void *data, int32_t stage)
{
    const Batch *const batch = ((const ThinkRun *)data)->batch;
    const int32_t units = think_units(batch, (ThinkStage)stage);
    return (StageSize){units, units == batch->snapshot->count ? CACHE_LINE : 1};
}

static bool run_unit(void *data, int32_t stage, int32_t unit, int32_t seat, const StopToken *stop)
{
    ThinkRun *const thinking = data;
    Batch *const batch = thinking->batch;
    Search *const scratch = seat ? &thinking->scratch[seat - 1].search : &batch->scratch;
    if (think_unit(batch, (ThinkStage)stage, unit, scratch, stop))
        return true;
    if (seat == 0)
        batch->stopped_in_search = stage != STAGE_GROUP;
    return false;
}

static BudgetStep step(BudgetJob *job)
{
    ThinkRun *const thinking = job->data;
    const StageSize size = stage_size(thinking, thinking->stage);
    if (thinking->unit < size.units) {
        run_unit(thinking, thinking->stage, thinking->unit++, 0, NULL);
        return (BudgetStep){size.chunk > 1 ? 1 : BUDGET_TURN_WORK, false};
    }
    thinking->unit = 0;
    return (BudgetStep){1, ++thinking->stage == STAGE_COUNT};
}

ThinkRun *thinking_begin(void *memory, const Snapshot *snapshot, Pool *pool)
{
    const int32_t helpers = helpers_for(snapshot, pool);
    ThinkRun *const thinking = cache_line_start(memory);
    char *rest = (char *)thinking + head_size(helpers);
    for (int32_t i = 0; i < helpers; i++, rest += scratch_size(snapshot))
        thinking->scratch[i].search = search_over((void *)rest, grid_area(&snapshot->grid));
    *thinking = (ThinkRun){batch_begin(rest, snapshot),
                           helpers ? pool : NULL,
                           {thinking, STAGE_COUNT, stage_size, run_unit},
                           {step, thinking}};
    return thinking;
}

const char *thinking_job(void *data, const StopToken *stop)
{
    ThinkRun *const thinking = data;
    const bool done = thinking->pool ? pool_run(thinking->pool, &thinking->work, stop)
                                     : think_all(thinking->batch, stop);
    return done || stop_requested(stop) ? NULL : "a pool helper failed, and the batch was lost";
}

bool thinking_is_still(ThinkRun *thinking)
{
    return !thinking->pool || pool_has_let_go(thinking->pool, &thinking->work);
}
