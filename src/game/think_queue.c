#include "game/think_queue.h"

#include "trace/trace.h"

#include <assert.h>
#include <stdlib.h>

enum { THINK_BUDGET_MS = 100, THINK_RESTART_MS = 500 };

void think_queue_init(ThinkQueue *queue, const Catalog *catalog, Manager *manager, bool threaded)
{
    *queue = (ThinkQueue){.manager = manager, .pool = threaded ? pool_create(manager) : NULL};
    WorkerSpec spec = {.job = think_run_job,
                       .budget_ms = THINK_BUDGET_MS,
                       .restart_ms = THINK_RESTART_MS,
                       .pure = true,
                       .sliced = true,
                       .on_caller = !threaded};
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        spec.name = catalog->buckets.at[i].id;
        queue->slots[i].worker = manager_add(manager, &spec);
    }
}

static void release_buffers(const Submission *submission)
{
    buffer_release(submission->terrain);
    buffer_release(submission->snapshot);
    buffer_release(submission->batch);
    buffer_release(submission->scratch);
}

void think_queue_sweep(ThinkQueue *queue)
{
    for (int32_t i = queue->retired.count - 1; i >= 0; i--) {
        if (think_run_is_free(queue->retired.at[i].run)) {
            release_buffers(&queue->retired.at[i]);
            VEC_REMOVE(&queue->retired, i);
        }
    }
}

/* A thread that was abandoned keeps its references, so its buffers are never used again. */
void think_queue_release(ThinkQueue *queue, int32_t bucket)
{
    ThinkSlot *const slot = &queue->slots[bucket];
    assert(slot->task.state != TASK_PENDING);
    budget_cancel(&queue->budget, &slot->current.run->job);
    if (slot->task.state == TASK_FAILED && !think_run_is_free(slot->current.run))
        VEC_PUSH(&queue->retired, slot->current);
    else if (slot->task.state != TASK_ABANDONED)
        release_buffers(&slot->current);
    slot->current = (Submission){0};
}

void think_queue_free(ThinkQueue *queue)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        manager_remove(queue->manager, queue->slots[i].worker);
        if (queue->slots[i].current.run)
            think_queue_release(queue, i);
    }
    if (queue->pool)
        pool_stop(queue->pool);
    think_queue_sweep(queue);
    free(queue->retired.at);
    pool_destroy(queue->pool);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        buffer_pool_free(&queue->slots[i].batches);
    buffer_release(queue->scratch);
    buffer_pool_free(&queue->scratches);
}

static void spread_over_pool(ThinkQueue *queue, Submission *submission)
{
    const Grid *const grid = &submission->run->batch->snapshot->grid;
    /* The area must match exactly, since the layout of each helper's part depends on it. */
    if (queue->scratch_cells != grid_area(grid)) {
        buffer_release(queue->scratch);
        queue->scratch_cells = grid_area(grid);
        queue->scratch =
            buffer_acquire(&queue->scratches, think_run_scratch_size(grid, queue->pool));
    }
    submission->scratch = buffer_retain(queue->scratch);
    think_run_spread(submission->run, queue->pool, queue->scratch->bytes);
    pool_start(queue->pool);
}

void think_queue_submit(ThinkQueue *queue, int32_t bucket, Buffer *terrain, Buffer *snapshot,
                        uint64_t flow, Nanos hash_above)
{
    ThinkSlot *const slot = &queue->slots[bucket];
    const Snapshot *const input = snapshot->bytes;
    assert(!slot->current.run);
    Buffer *const batch = buffer_acquire(&slot->batches, think_run_size(input));
    ThinkRun *const run = think_run_begin(batch->bytes, input);
    slot->current = (Submission){run, terrain, snapshot, batch};
    slot->task.data = run;
    slot->task.flow = flow;
    run->meter.timed = trace_is_on();
    run->meter.itemized =
        run->meter.timed && (queue->inspected || input->body_count < THINKING_HEAVY_MONSTERS);
    run->meter.hash_above = hash_above;
    const bool has_thread = manager_has_thread(queue->manager, slot->worker);
    if (has_thread && pool_helpers(queue->pool) && input->count >= THINKING_HEAVY_MONSTERS)
        spread_over_pool(queue, &slot->current);
    if (has_thread || !queue->sliced) {
        manager_submit(queue->manager, slot->worker, &slot->task);
    } else {
        manager_begin_task(queue->manager, slot->worker, &slot->task);
        /* Each bucket gets twice the share of the next, as it thinks about twice as often. */
        run->job.priority = 1 << (BUCKET_COUNT - 1 - bucket);
        budget_add(&queue->budget, &run->job);
    }
}

static int64_t read_wall_clock(void *context)
{
    (void)context;
    return clock_now();
}

Allowance think_allowance(Nanos time)
{
    return (Allowance){time, read_wall_clock};
}

static void spend(ThinkQueue *queue, Allowance allowance, BudgetJob *only)
{
    BudgetJob *jobs[BUCKET_COUNT] = {0};
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        ThinkRun *const run = queue->slots[i].current.run;
        if (!run || !run->job.queued)
            continue;
        if (queue->slots[i].task.state == TASK_PENDING)
            jobs[i] = &run->job;
        else /* its worker was killed */
            budget_cancel(&queue->budget, &run->job);
    }
    const Nanos began = queue->budget.first ? trace_now() : 0;
    budget_spend(&queue->budget, allowance, only);
    trace_end(SPAN_SLICE, began);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (jobs[i] && !jobs[i]->queued)
            manager_end_task(queue->manager, queue->slots[i].worker, jobs[i]->took);
}

void think_queue_spend(ThinkQueue *queue, Allowance allowance)
{
    queue->sliced = allowance.amount > 0;
    spend(queue, queue->sliced ? allowance : think_allowance(NANOS_FOREVER), NULL);
}

TaskState think_queue_await(ThinkQueue *queue, int32_t bucket, Nanos patience)
{
    ThinkSlot *const slot = &queue->slots[bucket];
    assert(slot->current.run);
    if (!slot->current.run->job.queued)
        return manager_wait(queue->manager, &slot->task, patience);
    if (patience > 0)
        spend(queue, think_allowance(patience), &slot->current.run->job);
    return slot->task.state;
}
