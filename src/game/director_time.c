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
        if (bucket->batch && bucket->task.state == TASK_PENDING)
            jobs[i] = &thinking->job;
        else if (bucket->batch) /* its worker may have been killed */
            budget_cancel(&director->budget, &thinking->job);
    }
    budget_spend(&director->budget, allowance, only);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (jobs[i] && !jobs[i]->queued)
            manager_end_task(director->manager, director->buckets[i].worker,
                             allowance.clock ? jobs[i]->spent : 0);
}

void director_think(Director *director, Allowance allowance)
{
    if (director->pool)
        return;
    director->sliced = allowance.amount > 0;
    spend(director, director->sliced ? allowance : director_allowance(NANOS_FOREVER), NULL);
}

TaskState director_await(Director *director, int32_t index, Nanos patience)
{
    Bucket *const bucket = &director->buckets[index];
    assert(bucket->flight != FLIGHT_NONE);
    if (!director->sliced)
        return manager_wait(director->manager, &bucket->task, patience);
    if (patience > 0)
        spend(director, director_allowance(patience), &((ThinkRun *)bucket->task.data)->job);
    return bucket->task.state;
}
