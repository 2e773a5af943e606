#include "game/think_run.h"

#include "base/platform.h"
#include "trace/trace.h"

#include <assert.h>

static_assert((int)THINK_STEP_WORK == (int)BUDGET_TURN_WORK, "the clock is read after a full step");

/* Units for monsters are short. Among the others are a few long ones, which must be free to part.
 */
static StageSize stage_size(const Batch *batch, int32_t stage)
{
    return (StageSize){think_units(batch, (ThinkStage)stage),
                       stage == STAGE_DECIDE || stage == STAGE_PATHS ? CACHE_LINE : 1};
}

static StageSize begin_stage(void *data, int32_t stage)
{
    ThinkRun *const run = data;
    if (run->meter.timed) {
        const Nanos now = clock_now();
        run->stage_began[stage] = now;
        think_meter_begin_stage(&run->meter, run->batch, (ThinkStage)stage, now - run->work.slept);
    }
    return stage_size(run->batch, stage);
}

/* It goes on to the end of the unit that its first full step leaves it in. */
static int32_t run_units(void *data, int32_t stage, int32_t first, int32_t end,
                         int32_t thread_index, const StopToken *stop)
{
    ThinkRun *const run = data;
    Batch *const batch = run->batch;
    Search *const scratch = thread_index ? &run->scratch[thread_index - 1] : &batch->scratch;
    ThinkCursor cursor = {first};
    while (cursor.unit < end) {
        pool_heed_slice(&run->work, thread_index);
        if (stop_requested(stop)) {
            if (thread_index == 0)
                batch->stopped_in_search = stage >= STAGE_SEARCH;
            break;
        }
        think_meter_steps(&run->meter, batch, (ThinkStage)stage, &cursor, end, scratch);
        /* Counted as a full step even if it was less, so that the clock is read before the next. */
        slice_add_work(THINK_STEP_WORK);
        end = cursor.unit + cursor.begun;
    }
    return cursor.unit;
}

/* A clock that runs only during the job's own turns. It never reads 0, which a meter takes for
 * a stage not begun. */
static Nanos job_clock(const BudgetJob *job)
{
    return 1 + job->took + clock_now() - job->turn_began;
}

static BudgetStep step(BudgetJob *job)
{
    ThinkRun *const run = job->data;
    const ThinkStage stage = (ThinkStage)run->stage;
    if (run->meter.timed && !run->meter.stage_began[stage])
        think_meter_begin_stage(&run->meter, run->batch, stage, job_clock(job));
    if (run->cursor.unit < think_units(run->batch, stage))
        return (BudgetStep){think_meter_steps(&run->meter, run->batch, stage, &run->cursor,
                                              run->cursor.unit + 1, &run->batch->scratch)};
    run->cursor.unit = 0;
    if (++run->stage == STAGE_COUNT && run->meter.timed)
        think_meter_end(&run->meter, run->batch, true, job_clock(job));
    return (BudgetStep){1, run->stage == STAGE_COUNT};
}

size_t think_run_size(const Snapshot *snapshot)
{
    return CACHE_LINE + sizeof(ThinkRun) + cache_lines(think_batch_size(snapshot)) +
           think_meter_size(snapshot);
}

ThinkRun *think_run_begin(void *memory, const Snapshot *snapshot)
{
    ThinkRun *const run = cache_line_start(memory);
    *run = (ThinkRun){.batch = think_begin_batch(run + 1, snapshot),
                      .work = {run, STAGE_COUNT, begin_stage, run_units, SPAN_SURVEY},
                      .job = {step, run}};
    think_meter_init(&run->meter, (char *)(run + 1) + cache_lines(think_batch_size(snapshot)),
                     snapshot);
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
        run->scratch[i] = search_over((void *)memory, grid_area(grid));
}

static void end_meter(ThinkRun *run, bool finished)
{
    ThinkMeter *const meter = &run->meter;
    Nanos end = clock_now();
    think_meter_end(meter, run->batch, finished, end - run->work.slept);
    meter->profile.steals = run->work.steals;
    for (int32_t stage = STAGE_COUNT - 1; stage >= 0; stage--) {
        const Nanos began = run->stage_began[stage];
        if (!began || began >= end) /* a helper began it as the batch was stopped */
            continue;
        trace_span((TraceSpan){began, end, .kind = (uint8_t)(SPAN_SURVEY + stage)});
        end = began;
    }
}

const char *think_run_job(void *data, const StopToken *stop)
{
    ThinkRun *const run = data;
    if (run->batch->snapshot->count >= THINKING_HEAVY_MONSTERS)
        platform_lower_priority();
    const bool done = run->pool ? pool_run(run->pool, &run->work, stop)
                      : run->meter.timed || slice_is_limited() ? pool_run_alone(&run->work, stop)
                                                               : think_all(run->batch, stop);
    if (run->meter.timed)
        end_meter(run, done);
    return done || stop_requested(stop) ? NULL : "a pool helper failed, and the batch was lost";
}

const ThinkMeter *think_run_measure(void *memory, const Snapshot *snapshot)
{
    ThinkRun *const run = think_run_begin(memory, snapshot);
    run->meter.timed = run->meter.itemized = true;
    run->meter.hash_above = -1;
    end_meter(run, pool_run_alone(&run->work, NULL));
    return &run->meter;
}

bool think_run_is_free(ThinkRun *run)
{
    return !run->pool || pool_has_let_go(run->pool, &run->work);
}
