#include "base/num.h"
#include "threads/pool.h"

#include "threads/harness.h"

#include <signal.h>

enum { STAGES = 4, UNITS = 1000, CHUNK = 8, SUBMITTERS = 3 };

/* What the first unit to run on the chosen side does. */
typedef enum { QUIRK_NONE, QUIRK_CRASH, QUIRK_HEED, QUIRK_HANG, QUIRK_DAWDLE } Quirk;

/* Each stage reads what other units of the one before wrote, with nothing but the pool to order
 * them. The second stage is empty. */
typedef struct {
    Work work;
    Pool *pool;
    Task task;
    int32_t cells[STAGES][UNITS];
    Quirk quirk;
    bool on_submitter;
    bool waits_for_helper;
    atomic_bool quirk_begun, released, helper_came;
    atomic_int seats[POOL_HELPERS_MAX + 1], clashes, runs;
} Sum;

static StageSize sum_size(void *data, int32_t stage)
{
    (void)data;
    return (StageSize){stage == 1 ? 0 : UNITS, CHUNK};
}

static bool play_quirk(Sum *sum, const StopToken *stop)
{
    if (sum->quirk == QUIRK_CRASH)
        raise(SIGSEGV);
    while (!sum->released && !(sum->quirk == QUIRK_HEED && stop_requested(stop)))
        if (sum->quirk != QUIRK_HANG)
            nap();
    return sum->released;
}

/* Runs from one to three units. */
static int32_t sum_units(void *data, int32_t stage, int32_t unit, int32_t end, int32_t seat,
                         const StopToken *stop)
{
    Sum *const sum = data;
    if (seat > 0)
        sum->helper_came = true;
    while (sum->waits_for_helper && !sum->helper_came && !stop_requested(stop))
        nap();
    if (sum->quirk && (seat == 0) == sum->on_submitter &&
        !atomic_exchange(&sum->quirk_begun, true) && !play_quirk(sum, stop))
        return unit;
    while (sum->quirk && !sum->quirk_begun) /* or this side could do it all */
        nap();
    sum->clashes += sum->seats[seat]++ != 0;
    const int32_t *const before = sum->cells[stage == 2 ? 0 : 2];
    for (end = min_i32(end, unit + 1 + unit % 3); unit < end; unit++) {
        sum->cells[stage][unit] += stage == 0 ? unit : before[UNITS - 1 - unit] + 1;
        sum->runs++;
    }
    sum->seats[seat]--;
    return end;
}

static const char *sum_job(void *data, const StopToken *stop)
{
    Sum *const sum = data;
    return pool_run(sum->pool, &sum->work, stop) ? NULL : "gave up";
}

static void submit(Harness *harness, WorkerId worker, Sum *sum, const Sum *setup)
{
    *sum = *setup;
    sum->work = (Work){sum, STAGES, sum_size, sum_units};
    sum->task.data = sum;
    manager_submit(harness->manager, worker, &sum->task);
}

static void expect_whole(Harness *harness, Sum *sum)
{
    assert_int_equal(manager_wait(harness->manager, &sum->task, PATIENCE), TASK_DONE);
    assert_true(pool_has_let_go(sum->pool, &sum->work));
    assert_int_equal(sum->runs, 3 * UNITS);
    assert_int_equal(sum->clashes, 0);
    for (int32_t unit = 0; unit < UNITS; unit++)
        assert_int_equal(sum->cells[3][unit], unit + 2);
}

static void expect_lost(Harness *harness, Sum *sum)
{
    assert_int_equal(manager_wait(harness->manager, &sum->task, PATIENCE), TASK_FAILED);
    AWAIT(pool_has_let_go(sum->pool, &sum->work));
}

/* A started pool, whose first helper is the report's first row, and a worker to submit to it. */
typedef struct {
    Pool *pool;
    WorkerId worker;
} Crew;

static WorkerId add_submitter(Harness *harness, const char *name)
{
    return add(harness,
               (WorkerSpec){.name = name, .job = sum_job, .pure = true, .restart_ms = 60000});
}

static Crew crew_of(Harness *harness, int32_t helpers)
{
    harness_configure(harness, (ManagerConfig){.helpers = helpers, .pin = helpers == 2});
    Pool *const pool = pool_create(harness->manager);
    pool_start(pool);
    return (Crew){pool, add_submitter(harness, "w")};
}

static void expect_good_as_new(Harness *harness, Crew crew)
{
    Sum sum;
    await_state(harness, WORKER_IDLE);
    AWAIT(row(harness) && report_find(&harness->report, "w")->state == WORKER_IDLE);
    submit(harness, crew.worker, &sum, &(Sum){.pool = crew.pool, .waits_for_helper = true});
    expect_whole(harness, &sum);
    pool_destroy(crew.pool);
}

static void every_unit_runs_once_and_stages_in_order(void **state)
{
    Harness *const harness = *state;
    for (int32_t helpers = 0; helpers <= 3; helpers++) {
        const Crew crew = crew_of(harness, helpers);
        const WorkerId workers[SUBMITTERS] = {crew.worker, add_submitter(harness, "x"),
                                              add_submitter(harness, "y")};
        Sum sums[SUBMITTERS];
        for (int32_t round = 0; round < 12; round++) {
            for (int32_t i = 0; i < SUBMITTERS; i++)
                submit(harness, workers[i], &sums[i],
                       &(Sum){.pool = crew.pool, .waits_for_helper = helpers && round % 2});
            for (int32_t i = 0; i < SUBMITTERS; i++)
                expect_whole(harness, &sums[i]);
        }
        pool_destroy(crew.pool);
    }
}

static void helpers_are_capped_and_come_only_when_started(void **state)
{
    Harness *const harness = *state;
    harness_configure(harness, (ManagerConfig){.helpers = 1000});
    Pool *const pool = pool_create(harness->manager);
    assert_int_equal(pool_helpers(pool), POOL_HELPERS_MAX);
    for (int32_t i = 0; i < WORKERS_MAX - 2; i++)
        add(harness, (WorkerSpec){.job = job_count, .on_caller = true});
    assert_false(manager_is_full(harness->manager));
    pool_start(pool);
    row(harness);
    assert_non_null(report_find(&harness->report, "pool-1"));
    assert_null(report_find(&harness->report, "pool-2"));
    pool_destroy(pool);
}

static void a_helper_that_is_stopped_hands_its_units_back(void **state)
{
    Harness *const harness = *state;
    const Crew crew = crew_of(harness, 1);
    Sum sum;
    submit(harness, crew.worker, &sum, &(Sum){.pool = crew.pool, .quirk = QUIRK_HEED});
    AWAIT(sum.quirk_begun);
    order(harness, "kill pool-0");
    expect_whole(harness, &sum);
    await_state(harness, WORKER_DEAD);
    submit(harness, crew.worker, &sum, &(Sum){.pool = crew.pool});
    expect_whole(harness, &sum);
    order(harness, "restart pool-0");
    expect_good_as_new(harness, crew);
}

static void a_paused_helper_takes_no_part(void **state)
{
    Harness *const harness = *state;
    const Crew crew = crew_of(harness, 1);
    Sum sum;
    order(harness, "pause pool-0");
    submit(harness, crew.worker, &sum, &(Sum){.pool = crew.pool});
    expect_whole(harness, &sum);
    assert_false(sum.helper_came);
    order(harness, "resume pool-0");
    expect_good_as_new(harness, crew);
}

static void a_crash_on_a_helper_loses_only_that_work(void **state)
{
    Harness *const harness = *state;
    const Crew crew = crew_of(harness, 1);
    Sum sum;
    submit(harness, crew.worker, &sum, &(Sum){.pool = crew.pool, .quirk = QUIRK_CRASH});
    expect_lost(harness, &sum);
    await_restarts(harness, 1);
    assert_non_null(strstr(row(harness)->last_error.text, "SIGSEGV"));
    expect_good_as_new(harness, crew);
}

static void a_helper_that_hangs_in_a_unit_is_forced(void **state)
{
    Harness *const harness = *state;
    const Crew crew = crew_of(harness, 1);
    Sum sum;
    submit(harness, crew.worker, &sum, &(Sum){.pool = crew.pool, .quirk = QUIRK_HANG});
    AWAIT(sum.quirk_begun);
    order(harness, "kill pool-0");
    expect_lost(harness, &sum);
    await_state(harness, WORKER_QUARANTINED);
    assert_int_equal(row(harness)->forced, 1);
    order(harness, "restart pool-0");
    expect_good_as_new(harness, crew);
}

static void a_crash_on_the_submitter_reaches_its_own_guard(void **state)
{
    Harness *const harness = *state;
    const Crew crew = crew_of(harness, 1);
    Sum sum;
    submit(harness, crew.worker, &sum,
           &(Sum){.pool = crew.pool, .quirk = QUIRK_CRASH, .on_submitter = true});
    expect_lost(harness, &sum);
    AWAIT(logged(harness, "w: crashed with SIGSEGV") == 1 &&
          logged(harness, "w: started afresh") == 1);
    expect_good_as_new(harness, crew);
}

static void stopped_work_is_held_until_its_last_unit_ends(void **state)
{
    Harness *const harness = *state;
    const Crew crew = crew_of(harness, 1);
    Sum sum;
    submit(harness, crew.worker, &sum, &(Sum){.pool = crew.pool, .quirk = QUIRK_DAWDLE});
    AWAIT(sum.quirk_begun);
    order(harness, "restart w");
    assert_int_equal(manager_wait(harness->manager, &sum.task, PATIENCE), TASK_FAILED);
    assert_false(pool_has_let_go(crew.pool, &sum.work));
    sum.released = true;
    expect_lost(harness, &sum);
    assert_true(sum.runs <= UNITS);
    AWAIT(logged(harness, "w: started afresh") == 1);
    expect_good_as_new(harness, crew);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(every_unit_runs_once_and_stages_in_order),
        HARNESS_TEST(helpers_are_capped_and_come_only_when_started),
        HARNESS_TEST(a_helper_that_is_stopped_hands_its_units_back),
        HARNESS_TEST(a_paused_helper_takes_no_part),
        HARNESS_TEST(a_crash_on_a_helper_loses_only_that_work),
        HARNESS_TEST(a_helper_that_hangs_in_a_unit_is_forced),
        HARNESS_TEST(a_crash_on_the_submitter_reaches_its_own_guard),
        HARNESS_TEST(stopped_work_is_held_until_its_last_unit_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
