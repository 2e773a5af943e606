#include "threads/budget.h"

#include "base/clock.h"
#include "support/test.h"

#define STEP_TIME (10 * NANOS_PER_US)

typedef struct {
    Nanos now;
    int32_t readings;
} FakeClock;

/* A job whose every step moves the fake clock on. */
typedef struct {
    BudgetJob job;
    FakeClock *clock;
    Nanos step_time;
    int32_t steps, wanted, interruptions;
} PendingAction;

static int64_t read_fake(void *context)
{
    FakeClock *const clock = context;
    clock->readings++;
    return clock->now;
}

static BudgetStep chore_step(BudgetJob *job)
{
    PendingAction *const pending = job->data;
    pending->clock->now += pending->step_time;
    pending->interruptions += job->interrupted;
    return (BudgetStep){1, ++pending->steps == pending->wanted};
}

static void queue(Budget *budget, PendingAction *pending, FakeClock *clock, int32_t priority,
                  int32_t steps)
{
    *pending = (PendingAction){{chore_step, pending, priority}, clock, STEP_TIME, .wanted = steps};
    budget_add(budget, &pending->job);
}

static Allowance millisecond(FakeClock *clock)
{
    return (Allowance){NANOS_PER_MS, read_fake, clock};
}

static void twenty_ms_of_work_at_one_a_frame_ends_in_frame_twenty(void **state)
{
    (void)state;
    Budget budget = {0};
    FakeClock clock = {0};
    PendingAction pending;
    queue(&budget, &pending, &clock, 1, 20 * NANOS_PER_MS / STEP_TIME);
    int32_t frames = 0;
    for (; pending.job.queued; frames++)
        budget_spend(&budget, millisecond(&clock), NULL);
    assert_int_equal(frames, 20);
    assert_int_equal(pending.interruptions, 19);
    assert_int_equal(pending.job.spent, 20 * NANOS_PER_MS);
    assert_true(clock.readings <= pending.steps / 8);
}

static void shares_of_time_follow_priorities_whatever_a_step_costs(void **state)
{
    (void)state;
    Budget budget = {0};
    FakeClock clock = {0};
    PendingAction chores[4];
    for (int32_t i = 0; i < 4; i++) {
        queue(&budget, &chores[i], &clock, 1 << i, INT32_MAX);
        chores[i].step_time = STEP_TIME / (i + 1);
    }
    for (int32_t frame = 0; frame < 150; frame++)
        budget_spend(&budget, millisecond(&clock), NULL);
    for (int32_t i = 0; i < 4; i++) {
        const Nanos share = clock.now * (1 << i) / 15;
        assert_in_range(chores[i].steps * chores[i].step_time, share * 95 / 100, share * 105 / 100);
    }
}

static void a_newcomer_is_owed_nothing_for_the_past(void **state)
{
    (void)state;
    Budget budget = {0};
    FakeClock clock = {0};
    PendingAction old;
    PendingAction newcomer;
    queue(&budget, &old, &clock, 1, INT32_MAX);
    budget_spend(&budget, (Allowance){100000}, NULL);
    queue(&budget, &newcomer, &clock, 1, INT32_MAX);
    budget_spend(&budget, (Allowance){20 * BUDGET_TURN_WORK}, NULL);
    assert_int_equal(newcomer.steps, 10 * BUDGET_TURN_WORK);
}

static void an_overrun_is_at_most_one_interval_between_readings(void **state)
{
    (void)state;
    for (Nanos step_time = 1000; step_time < NANOS_PER_MS; step_time += step_time / 3) {
        Budget budget = {0};
        FakeClock clock = {0};
        PendingAction pending;
        queue(&budget, &pending, &clock, 1, INT32_MAX);
        pending.step_time = step_time;
        for (int32_t frame = 0; frame < 5; frame++) {
            const Nanos before = clock.now;
            const Nanos spent = budget_spend(&budget, millisecond(&clock), NULL);
            assert_int_equal(spent, clock.now - before);
            assert_in_range(spent, 0, NANOS_PER_MS + BUDGET_TURN_WORK * step_time);
        }
        assert_true(clock.now >= 5 * NANOS_PER_MS);
    }
}

static void counted_work_is_exact_and_reads_no_clock(void **state)
{
    (void)state;
    Budget budget = {0};
    FakeClock clock = {0};
    PendingAction pending;
    queue(&budget, &pending, &clock, 1, 1000);
    for (int32_t frame = 1; frame <= 10; frame++) {
        assert_true(pending.job.queued);
        assert_int_equal(budget_spend(&budget, (Allowance){100}, NULL), 100);
        assert_int_equal(pending.steps, 100 * frame);
    }
    assert_false(pending.job.queued);
    assert_int_equal(clock.readings, 0);
}

static void a_cancelled_job_is_free_at_once_and_one_can_be_run_alone(void **state)
{
    (void)state;
    Budget budget = {0};
    FakeClock clock = {0};
    PendingAction chores[3];
    for (int32_t i = 0; i < 3; i++)
        queue(&budget, &chores[i], &clock, 1, 500);
    budget_spend(&budget, (Allowance){3 * BUDGET_TURN_WORK}, NULL);
    budget_cancel(&budget, &chores[1].job);
    chores[1] = (PendingAction){0};
    budget_spend(&budget, (Allowance){INT64_MAX}, &chores[2].job);
    assert_int_equal(chores[2].steps, 500);
    assert_int_equal(chores[0].steps, BUDGET_TURN_WORK);
    budget_spend(&budget, (Allowance){INT64_MAX}, NULL);
    assert_int_equal(chores[0].steps, 500);
    assert_int_equal(chores[0].interruptions, 1);
    assert_null(budget.first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_ms_of_work_at_one_a_frame_ends_in_frame_twenty),
        cmocka_unit_test(shares_of_time_follow_priorities_whatever_a_step_costs),
        cmocka_unit_test(a_newcomer_is_owed_nothing_for_the_past),
        cmocka_unit_test(an_overrun_is_at_most_one_interval_between_readings),
        cmocka_unit_test(counted_work_is_exact_and_reads_no_clock),
        cmocka_unit_test(a_cancelled_job_is_free_at_once_and_one_can_be_run_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
