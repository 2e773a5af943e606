/* Gives batches the main thread's time: by waiting for them or, with no threads, thinking them. */
#include "game/director.h"

#include <assert.h>

static int64_t read_wall_clock(void *context)
{
    (void)context;
    return clock_now();
}

Allowance director_allowance(Nanos time)
{
    return (Allowance){time, read_wall_clock};
}

static void spend(Director *director, Allowance allowance, BudgetJob *only)
{
    BudgetJob *jobs[BUCKET_COUNT] = {0};
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Bucket *const bucket = &director->buckets[i];
        ThinkRun *const thinking = bucket->task.data;
        if (!bucket->batch || !thinking->job.queued)
            continue;
        if (bucket->task.state == TASK_PENDING)
            jobs[i] = &thinking->job;
        else /* its worker was killed */
            budget_cancel(&director->budget, &thinking->job);
    }
    budget_spend(&director->budget, allowance, only);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (jobs[i] && !jobs[i]->queued)
            manager_end_task(director->manager, director->buckets[i].worker, jobs[i]->took);
}

void director_think(Director *director, Allowance allowance)
{
    director->sliced = allowance.amount > 0;
    spend(director, director->sliced ? allowance : director_allowance(NANOS_FOREVER), NULL);
}

TaskState director_await(Director *director, int32_t index, Nanos patience)
{
    Bucket *const bucket = &director->buckets[index];
    assert(bucket->flight != BATCH_NONE);
    BudgetJob *const job = &((ThinkRun *)bucket->task.data)->job;
    if (!job->queued)
        return manager_wait(director->manager, &bucket->task, patience);
    if (patience > 0)
        spend(director, director_allowance(patience), job);
    return bucket->task.state;
}
