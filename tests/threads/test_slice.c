/* Workers that are held to a slice, on real threads. */
#include "threads/harness.h"
#include "threads/pool.h"
#include "trace/nesting.h"

#define SLICE (200 * NANOS_PER_US)
#define ENDLESS_FRAME (NANOS_FOREVER / 2)

enum { SLEEPS = 5 };

/* Counts in `left` each slice that it spends, and ends after a few. */
static const char *job_think(void *data, const StopToken *stop)
{
    Probe *const probe = data;
    probe->entered++;
    for (int32_t sleeps = 0; sleeps < SLEEPS && !stop_requested(stop);) {
        slice_add_work(1);
        if (slice_spent_until()) {
            probe->left++;
            sleeps++;
        }
        slice_pace(0);
    }
    return NULL;
}

static WorkerId add_sliced(Harness *harness, Nanos frame)
{
    harness_configure(harness, (ManagerConfig){.slice = {SLICE, frame}});
    return add(harness,
               (WorkerSpec){.job = job_think, .restart_ms = 50, .pure = true, .sliced = true});
}

static void a_worker_sleeps_when_its_slice_is_spent_and_goes_on_next_frame(void **state)
{
    Harness *const harness = *state;
    const Nanos began = clock_now();
    assert_int_equal(run_task(harness, add_sliced(harness, 0)), TASK_DONE);
    const Nanos took = clock_now() - began;
    const WorkerReport *const worker = row(harness);
    assert_true(took >= (SLEEPS - 1) * SLICE_FRAME);
    assert_int_equal(worker->slice.limit, SLICE);
    assert_true(worker->slice.frames_spent >= SLEEPS && worker->slice.frames > SLEEPS);
    assert_true(worker->slice.used_percent > 0 && worker->last_sleep > 0);
    assert_true(worker->last_tick + worker->last_sleep <= took);
    assert_int_equal(harness->report.slices.frames_spent, worker->slice.frames_spent);

    Capture capture = {0};
    capture_nested(&capture, began);
    assert_in_range(count_spans(&capture, "w", SPAN_SLEEP, 0), 1, SLEEPS);
    capture_free(&capture);
    order(harness, "reset");
    assert_int_equal(row(harness)->slice.frames, 0);
}

static void fall_asleep(Harness *harness, WorkerId id)
{
    const int left = harness->probe.left;
    begin_task(harness, id, 0);
    AWAIT(harness->probe.left > left);
    nap();
    assert_int_equal(harness->probe.left, left + 1);
    assert_int_equal(harness->tasks[0].state, TASK_PENDING);
}

/* The next frame never comes, so only a wake-up can end the thread without force. */
static void a_sleeper_holds_up_no_command_and_is_woken_to_stop(void **state)
{
    Harness *const harness = *state;
    const WorkerId id = add_sliced(harness, ENDLESS_FRAME);
    fall_asleep(harness, id);
    order(harness, "pause w");
    order(harness, "restart w");
    assert_int_equal(outcome(harness, 0), TASK_FAILED);
    await_restarts(harness, 1);

    fall_asleep(harness, id);
    order(harness, "kill w");
    assert_int_equal(outcome(harness, 0), TASK_FAILED);
    await_state(harness, WORKER_DEAD);
    order(harness, "restart w");
    await_restarts(harness, 2);

    fall_asleep(harness, id);
    manager_remove(harness->manager, id);
    assert_int_equal(harness->tasks[0].state, TASK_FAILED);
    assert_int_equal(logged(harness, "forced") + logged(harness, "abandoned"), 0);
}

static void a_job_with_no_safe_point_is_still_stopped_and_shows_its_overrun(void **state)
{
    Harness *const harness = *state;
    add_sliced(harness, 0);
    order(harness, "inject w stall");
    await_restarts(harness, 1);
    assert_true(row(harness)->slice.worst_overrun >= 50 * NANOS_PER_MS - SLICE);
}

static const char *job_tell_limit(void *data, const StopToken *stop)
{
    (void)data;
    (void)stop;
    return slice_is_limited() ? "limited" : NULL;
}

static void only_a_sliced_worker_with_a_thread_has_a_slice(void **state)
{
    Harness *const harness = *state;
    harness_configure(harness, (ManagerConfig){.slice = {SLICE}});
    const WorkerSpec specs[] = {{.job = job_tell_limit, .sliced = true},
                                {.job = job_tell_limit},
                                {.job = job_tell_limit, .sliced = true, .on_caller = true}};
    for (int32_t i = 0; i < COUNT_OF(specs); i++) {
        assert_int_equal(run_task(harness, add(harness, specs[i])), i ? TASK_DONE : TASK_FAILED);
        assert_int_equal(row(harness)[i].slice.limit, i ? 0 : SLICE);
    }
}

/* Two units. The submitter's waits for a helper to take the other, which is several slices long. */
typedef struct {
    Work work;
    Pool *pool;
    atomic_int helper_sleeps;
} LongUnit;

static StageSize two_units(void *data, int32_t stage)
{
    (void)data;
    (void)stage;
    return (StageSize){2, 1};
}

static int32_t run_long_unit(void *data, int32_t stage, int32_t unit, int32_t end,
                             int32_t thread_index, const StopToken *stop)
{
    (void)stage;
    (void)end;
    LongUnit *const it = data;
    while (thread_index == 0 && it->helper_sleeps == 0 && !stop_requested(stop))
        nap();
    /* It goes on until the submitter has had to sleep too. */
    while (thread_index > 0 && (it->helper_sleeps < SLEEPS || it->work.slept == 0)) {
        if (stop_requested(stop))
            return unit;
        slice_add_work(1);
        it->helper_sleeps += slice_spent_until() != 0;
        pool_heed_slice(&it->work, thread_index);
    }
    return unit + 1;
}

static const char *job_submit(void *data, const StopToken *stop)
{
    LongUnit *const it = data;
    return pool_run(it->pool, &it->work, stop) ? NULL : "gave up";
}

static void a_submitter_that_waits_for_a_sleeping_helper_is_asleep_too(void **state)
{
    Harness *const harness = *state;
    harness_configure(harness, (ManagerConfig){.helpers = 1, .slice = {SLICE}});
    const WorkerId id = add(harness, (WorkerSpec){.job = job_submit, .pure = true, .sliced = true});
    LongUnit it = {{&it, 1, two_units, run_long_unit}, pool_create(harness->manager)};
    pool_start(it.pool);
    harness->tasks[0].data = &it;
    assert_int_equal(run_task(harness, id), TASK_DONE);
    assert_true(row(harness)->last_sleep > 0);
    AWAIT(row(harness)[1].slice.frames_spent >= SLEEPS);
    pool_destroy(it.pool);
}

/* The helper's unit spends its slice once the submitter has run out of work. */
static int32_t run_sleepy_unit(void *data, int32_t stage, int32_t unit, int32_t end,
                               int32_t thread_index, const StopToken *stop)
{
    (void)stage;
    (void)end;
    LongUnit *const it = data;
    while (thread_index == 0 && it->helper_sleeps == 0 && !stop_requested(stop))
        nap();
    if (thread_index == 0)
        return unit + 1;
    it->helper_sleeps++;
    while (it->work.units_left > 1)
        nap();
    nap();
    while (!slice_spent_until())
        slice_add_work(1);
    pool_heed_slice(&it->work, thread_index);
    return unit + !stop_requested(stop);
}

/* Time that it spent waiting first would add up, frame by frame, to a stall. In an endless frame it
 * never looks again unless it is woken. */
static void a_helper_that_falls_asleep_tells_the_submitter_at_once(void **state)
{
    Harness *const harness = *state;
    harness_configure(harness,
                      (ManagerConfig){.helpers = 1, .slice = {100 * SLICE, ENDLESS_FRAME}});
    const WorkerId id = add(harness, (WorkerSpec){.job = job_submit, .pure = true, .sliced = true});
    static LongUnit it = {{&it, 1, two_units, run_sleepy_unit}};
    it.pool = pool_create(harness->manager);
    pool_start(it.pool);
    harness->tasks[0].data = &it;
    manager_submit(harness->manager, id, &harness->tasks[0]);
    AWAIT(it.work.slept > 0);
    manager_remove(harness->manager, id);
    pool_destroy(it.pool);
    assert_int_equal(logged(harness, "forced") + logged(harness, "abandoned"), 0);
}

static void the_percentile_is_by_nearest_rank_and_never_understated(void **state)
{
    (void)state;
    SliceFigures figures = {.frames = 400, .used = 300 * SLICE};
    for (int32_t i = 0; i < 198; i++)
        slice_figures_add_overrun(&figures, i < 197 ? 5 * NANOS_PER_US : 99 * NANOS_PER_US);
    slice_figures_add_overrun(&figures, NANOS_PER_MS);
    slice_figures_add_overrun(&figures, NANOS_PER_SECOND);
    SliceReport report = slice_figures_report(&figures, SLICE);
    assert_true(report.frames_spent == 200 && report.used_percent == 75);
    assert_int_equal(report.p99_overrun, 104 * NANOS_PER_US);
    assert_int_equal(report.worst_overrun, NANOS_PER_SECOND);
    for (int32_t i = 0; i < 2; i++)
        slice_figures_add_overrun(&figures, NANOS_PER_SECOND / 2);
    assert_int_equal(slice_figures_report(&figures, SLICE).p99_overrun, NANOS_PER_SECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(a_worker_sleeps_when_its_slice_is_spent_and_goes_on_next_frame),
        HARNESS_TEST(a_sleeper_holds_up_no_command_and_is_woken_to_stop),
        HARNESS_TEST(a_job_with_no_safe_point_is_still_stopped_and_shows_its_overrun),
        HARNESS_TEST(only_a_sliced_worker_with_a_thread_has_a_slice),
        HARNESS_TEST(a_submitter_that_waits_for_a_sleeping_helper_is_asleep_too),
        HARNESS_TEST(a_helper_that_falls_asleep_tells_the_submitter_at_once),
        cmocka_unit_test(the_percentile_is_by_nearest_rank_and_never_understated),
    };
    trace_start(TRACE_SPANS_USUAL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
