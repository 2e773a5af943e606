#include "threads/budget.h"

#include "base/num.h"

#include <assert.h>
#include <stddef.h>

/* Keeps small costs from rounding to nothing when they are divided by a priority. */
enum { DUE_SCALE = 1024 };

static BudgetJob *most_due(const Budget *budget)
{
    BudgetJob *best = budget->first;
    for (BudgetJob *job = best; job; job = job->next)
        best = job->due < best->due ? job : best;
    return best;
}

/* A new job starts level with the others, and gets no credit for the time before it was added. */
void budget_add(Budget *budget, BudgetJob *job)
{
    assert(!job->queued && job->priority > 0);
    *job = (BudgetJob){job->step, job->data, job->priority, .queued = true,
                       .due = budget->first ? most_due(budget)->due : 0};
    BudgetJob **place = &budget->first;
    while (*place && (*place)->priority >= job->priority)
        place = &(*place)->next;
    job->next = *place;
    *place = job;
}

void budget_cancel(Budget *budget, BudgetJob *job)
{
    BudgetJob **place = &budget->first;
    while (*place && *place != job)
        place = &(*place)->next;
    if (*place)
        *place = job->next;
    job->queued = false;
}

/* Returns the work done. */
static int64_t take_turn(Budget *budget, BudgetJob *job, int64_t most_work)
{
    job->turn_began = clock_now();
    int64_t work = 0;
    while (job->queued && work < most_work) {
        const BudgetStep step = job->step(job);
        job->interrupted = false;
        work += step.work;
        if (step.done)
            budget_cancel(budget, job);
    }
    job->took += clock_now() - job->turn_began;
    return work;
}

int64_t budget_spend(Budget *budget, Allowance allowance, BudgetJob *only)
{
    allowance.amount -= only ? 0 : budget->overrun;
    const int64_t start = allowance.clock ? allowance.clock(allowance.context) : 0;
    int64_t spent = 0;
    for (BudgetJob *last = NULL; spent < allowance.amount;) {
        BudgetJob *const job = only ? only : most_due(budget);
        if (!job || !job->queued)
            break;
        job->interrupted = job != last && job->spent > 0;
        const int64_t left = allowance.amount - spent;
        const int64_t work = take_turn(
            budget, job, allowance.clock || left > BUDGET_TURN_WORK ? BUDGET_TURN_WORK : left);
        const int64_t cost =
            allowance.clock ? allowance.clock(allowance.context) - start - spent : work;
        spent += cost;
        job->spent += cost;
        job->due += cost * DUE_SCALE / job->priority;
        last = job;
    }
    if (!only)
        budget->overrun = max_i64(0, spent - allowance.amount);
    return spent;
}
