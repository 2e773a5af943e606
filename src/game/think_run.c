#include "game/think_run.h"

#include "base/platform.h"

/* A stage has either a short unit for each monster, or a few long ones. */
static StageSize stage_size(void *data, int32_t stage)
{
    const Batch *const batch = ((const ThinkRun *)data)->batch;
    const int32_t units = think_units(batch, (ThinkStage)stage);
    return (StageSize){units, units == batch->snapshot->count ? CACHE_LINE : 1};
}

static bool run_unit(void *data, int32_t stage, int32_t unit, int32_t thread_index,
                     const StopToken *stop)
{
    ThinkRun *const run = data;
    Batch *const batch = run->batch;
    Search *const scratch = thread_index ? &run->scratch[thread_index - 1].search : &batch->scratch;
    if (think_unit(batch, (ThinkStage)stage, unit, scratch, stop))
        return true;
    if (thread_index == 0)
        batch->stopped_in_search = stage >= STAGE_SEARCH;
    return false;
}

static BudgetStep step(BudgetJob *job)
{
    ThinkRun *const run = job->data;
    const StageSize size = stage_size(run, run->stage);
    if (run->unit < size.units) {
        run_unit(run, run->stage, run->unit++, 0, NULL);
        return (BudgetStep){size.chunk > 1 ? 1 : BUDGET_TURN_WORK, false};
    }
    run->unit = 0;
    return (BudgetStep){1, ++run->stage == STAGE_COUNT};
}

size_t think_run_size(const Snapshot *snapshot)
{
    return CACHE_LINE + sizeof(ThinkRun) + think_batch_size(snapshot);
}

ThinkRun *think_run_begin(void *memory, const Snapshot *snapshot)
{
    ThinkRun *const run = cache_line_start(memory);
    *run = (ThinkRun){.batch = think_begin_batch(run + 1, snapshot),
                      .work = {run, STAGE_COUNT, stage_size, run_unit},
                      .job = {step, run}};
    return run;
}

static size_t scratch_size(const Grid *grid)
{
    return cache_lines(search_words(grid_area(grid)) * sizeof(uint32_t));
}

size_t think_run_scratch_size(const Grid *grid, const Pool *pool)
{
    return CACHE_LINE + (size_t)pool_helpers(pool) * scratch_size(grid);
}

void think_run_spread(ThinkRun *run, Pool *pool, void *scratch)
{
    const Grid *const grid = &run->batch->snapshot->grid;
    char *memory = cache_line_start(scratch);
    run->pool = pool;
    for (int32_t i = 0; i < pool_helpers(pool); i++, memory += scratch_size(grid))
        run->scratch[i].search = search_over((void *)memory, grid_area(grid));
}

const char *think_run_job(void *data, const StopToken *stop)
{
    ThinkRun *const run = data;
    if (run->batch->snapshot->count >= THINKING_HEAVY_MONSTERS)
        platform_lower_priority();
    const bool done =
        run->pool ? pool_run(run->pool, &run->work, stop) : think_all(run->batch, stop);
    return done || stop_requested(stop) ? NULL : "a pool helper failed, and the batch was lost";
}

bool think_run_is_free(ThinkRun *run)
{
    return !run->pool || pool_has_let_go(run->pool, &run->work);
}
