/* One batch being thought: whole on one thread, spread over the job pool, or a step at a time under
 * the frame budget. All three give the same plans.
 *
 * It lives in memory that the think queue lends, together with the batch. */
#ifndef GAME_THINK_RUN_H
#define GAME_THINK_RUN_H

#include "game/think_meter.h"
#include "threads/budget.h"
#include "threads/pool.h"

/* With fewer monsters, waking a helper would cost about as much as it saved. */
enum { THINKING_HEAVY_MONSTERS = 1000 };

typedef struct {
    Batch *batch;
    Pool *pool; /* NULL unless it is spread over one */
    Work work;
    BudgetJob job;
    int32_t stage; /* how far the job has got */
    ThinkCursor cursor;
    ThinkMeter meter;                       /* its clock stands still while the worker sleeps */
    _Atomic Nanos stage_began[STAGE_COUNT]; /* by the system's clock, for the spans */
    Search scratch[POOL_HELPERS_MAX];
} ThinkRun;

size_t think_run_size(const Snapshot *snapshot);
ThinkRun *think_run_begin(void *memory, const Snapshot *snapshot);
/* What the helpers search in. A helper does one unit at a time, so all batches on maps of
 * one size can share it. */
size_t think_run_scratch_size(const Grid *grid, const Pool *pool);
void think_run_spread(ThinkRun *run, Pool *pool, void *scratch);

/* A worker's job, for a ThinkRun. */
const char *think_run_job(void *data, const StopToken *stop);
/* Thinks a snapshot on this thread, in think_run_size() bytes, timing each monster and hashing the
 * plans. */
const ThinkMeter *think_run_measure(void *memory, const Snapshot *snapshot);
/* Whether every pool helper has let go of it. That can be a little after its job has failed. */
bool think_run_is_free(ThinkRun *run);

#endif
