#include "game/think_run.h"

#include "base/platform.h"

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
        batch->stopped_in_search = stage >= STAGE_SEARCH;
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

size_t think_run_size(const Snapshot *snapshot)
{
    return CACHE_LINE + sizeof(ThinkRun) + think_batch_size(snapshot);
}

ThinkRun *think_run_begin(void *memory, const Snapshot *snapshot)
{
    ThinkRun *const thinking = cache_line_start(memory);
    *thinking = (ThinkRun){.batch = think_begin_batch(thinking + 1, snapshot),
                           .work = {thinking, STAGE_COUNT, stage_size, run_unit},
                           .job = {step, thinking}};
    return thinking;
}

static size_t scratch_size(const Grid *grid)
{
    return cache_lines(search_words(grid_area(grid)) * sizeof(uint32_t));
}

size_t think_run_scratch_size(const Grid *grid, const Pool *pool)
{
    return CACHE_LINE + (size_t)pool_helpers(pool) * scratch_size(grid);
}

void think_run_spread(ThinkRun *thinking, Pool *pool, void *scratch)
{
    const Grid *const grid = &thinking->batch->snapshot->grid;
    char *memory = cache_line_start(scratch);
    thinking->pool = pool;
    for (int32_t i = 0; i < pool_helpers(pool); i++, memory += scratch_size(grid))
        thinking->scratch[i].search = search_over((void *)memory, grid_area(grid));
}

const char *think_run_job(void *data, const StopToken *stop)
{
    ThinkRun *const thinking = data;
    if (thinking->batch->snapshot->count >= THINKING_HEAVY_MONSTERS)
        platform_lower_priority();
    const bool done = thinking->pool ? pool_run(thinking->pool, &thinking->work, stop)
                                     : think_all(thinking->batch, stop);
    return done || stop_requested(stop) ? NULL : "a pool helper failed, and the batch was lost";
}

bool think_run_is_still(ThinkRun *thinking)
{
    return !thinking->pool || pool_has_let_go(thinking->pool, &thinking->work);
}
