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

BudgetCheck budget_check_begin(Allowance allowance)
{
    return (BudgetCheck){allowance, allowance.clock ? allowance.clock(allowance.context) : 0};
}

void budget_check_read(BudgetCheck *check)
{
    const Allowance *const allowance = &check->allowance;
    check->spent = allowance->clock ? allowance->clock(allowance->context) - check->start
                                    : check->spent + check->work;
    check->work = 0;
}

bool budget_check_add(BudgetCheck *check, int32_t work)
{
    check->work += work;
    const bool ends =
        check->work >= BUDGET_TURN_WORK ||
        (!check->allowance.clock && check->spent + check->work >= check->allowance.amount);
    if (ends)
        budget_check_read(check);
    return ends;
}

/* Returns what it cost. */
static int64_t take_turn(Budget *budget, BudgetJob *job, BudgetCheck *check)
{
    const int64_t before = check->spent;
    bool ended = false;
    job->turn_began = clock_now();
    while (job->queued && !ended) {
        const BudgetStep step = job->step(job);
        job->interrupted = false;
        ended = budget_check_add(check, step.work);
        if (step.done)
            budget_cancel(budget, job);
    }
    if (!ended)
        budget_check_read(check);
    job->took += clock_now() - job->turn_began;
    return check->spent - before;
}

int64_t budget_spend(Budget *budget, Allowance allowance, BudgetJob *only)
{
    allowance.amount -= only ? 0 : budget->overrun;
    BudgetCheck check = budget_check_begin(allowance);
    for (BudgetJob *last = NULL; check.spent < allowance.amount;) {
        BudgetJob *const job = only ? only : most_due(budget);
        if (!job || !job->queued)
            break;
        job->interrupted = job != last && job->spent > 0;
        const int64_t cost = take_turn(budget, job, &check);
        job->spent += cost;
        job->due += cost * DUE_SCALE / job->priority;
        last = job;
    }
    if (!only)
        budget->overrun = max_i64(0, check.spent - allowance.amount);
    return check.spent;
}
