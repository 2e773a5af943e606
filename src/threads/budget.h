/* The frame budget: jobs take turns on one thread until an allowance is used up.
 *
 * The allowance is time, on a clock that the caller supplies, or counted work, which comes out
 * alike on every machine. Jobs get shares in proportion to their priorities, across frames as well
 * as within one. What one frame overruns, the next has less. A job is the client's memory, and must
 * stay in place while it is queued. One thread only. */
#ifndef THREADS_BUDGET_H
#define THREADS_BUDGET_H

#include "base/clock.h"

#include <stdbool.h>

/* Work done between readings of the clock, and so the most by which an allowance is overrun. */
enum { BUDGET_TURN_WORK = 32 };

typedef struct {
    int32_t work; /* at least 1; more if the step was as long as that many short ones */
    bool done;
} BudgetStep;

typedef struct BudgetJob BudgetJob;

/* The client fills in the first three members. */
struct BudgetJob {
    BudgetStep (*step)(BudgetJob *job);
    void *data;
    int32_t priority; /* 1 or more */

    bool queued;
    bool interrupted; /* others, or another frame, came between its last step and this one */
    int64_t spent;    /* in the allowances' measure */
    Nanos took;       /* wall time, whatever the measure */
    Nanos turn_began; /* the turn under way is not yet in `took` */
    int64_t due;      /* the job with the least goes next */
    BudgetJob *next;
};

/* All zeroes is one with no jobs. */
typedef struct {
    BudgetJob *first;
    int64_t overrun;
} Budget;

typedef struct {
    int64_t amount;
    int64_t (*clock)(void *context); /* NULL: `amount` counts work */
    void *context;
} Allowance;

/* Measures what is spent of an allowance. Workers' slices use it too. */
typedef struct {
    Allowance allowance;
    int64_t start, spent; /* as of the last turn's end */
    int64_t work;         /* in the turn under way */
} BudgetCheck;

BudgetCheck budget_check_begin(Allowance allowance);
/* Ends the turn: reads the clock, if there is one, and brings `spent` up to date. */
void budget_check_read(BudgetCheck *check);
/* Adds work. Returns whether that was enough to end a turn. */
bool budget_check_add(BudgetCheck *check, int32_t work);

void budget_add(Budget *budget, BudgetJob *job);
/* The job is the client's again at once. Does nothing if it is not queued. */
void budget_cancel(Budget *budget, BudgetJob *job);
/* Runs the jobs, or just `only` if that is not NULL, which is no frame and has no overrun. A job
 * that is done leaves the queue. Returns how much was spent. */
int64_t budget_spend(Budget *budget, Allowance allowance, BudgetJob *only);

#endif
