/* The recorder's rings and lanes, with real threads that are read while they write, and killed. */
#include "threads/harness.h"
#include "trace/nesting.h"
#include "trace/ring.h"

enum { SHORT_RING = 8, READS = 20000 };

/* Every member follows from the number, so a span that is part one and part another shows. */
static TraceSpan numbered(int64_t number)
{
    return (TraceSpan){number + 1, number + 2, number + 3, (uint64_t)number,
                       (int32_t)(number & INT32_MAX)};
}

static void assert_numbered(const TraceSpan *span, int64_t number)
{
    const TraceSpan wanted = numbered(number);
    assert_true(span->begin == wanted.begin && span->end == wanted.end && span->cpu == wanted.cpu &&
                span->flow == wanted.flow && span->count == wanted.count);
}

static void a_ring_keeps_its_latest_spans(void **state)
{
    (void)state;
    RingSlot slots[SHORT_RING];
    SpanRing ring = {slots, SHORT_RING};
    TraceSpan span;
    for (int32_t i = 0; i < 20; i++) {
        span = numbered(i);
        ring_write(&ring, &span);
    }
    for (int32_t i = 0; i < 20; i++) {
        assert_int_equal(ring_read(&ring, i, &span), i > 20 - SHORT_RING);
        if (i > 20 - SHORT_RING)
            assert_numbered(&span, i);
    }
}

static const char *write_for_ever(void *data, const StopToken *stop)
{
    (void)stop;
    SpanRing *const ring = data;
    for (int64_t number = ring->written; number >= 0; number++) {
        const TraceSpan span = numbered(number);
        ring_write(ring, &span);
    }
    return NULL;
}

static void read_oldest(const SpanRing *ring)
{
    for (int32_t whole = 0; whole < READS;) {
        TraceSpan span;
        const int64_t number = ring->written - SHORT_RING + 1;
        if (number >= 0 && ring_read(ring, number, &span)) {
            assert_numbered(&span, number);
            whole++;
        }
    }
}

static void no_span_is_torn_by_a_writer_that_runs_is_forced_and_is_replaced(void **state)
{
    Harness *const harness = *state;
    static RingSlot slots[SHORT_RING];
    static SpanRing ring = {slots, SHORT_RING};
    const WorkerId id = add(harness, (WorkerSpec){.job = write_for_ever, .pure = true});
    harness->tasks[0].data = &ring;
    for (int32_t round = 1; round <= 2; round++) {
        const int64_t before = ring.written;
        manager_submit(harness->manager, id, &harness->tasks[0]);
        AWAIT(ring.written > before + SHORT_RING);
        read_oldest(&ring);
        order(harness, "kill w");
        await_state(harness, WORKER_QUARANTINED);
        read_oldest(&ring);
        order(harness, "restart w");
        await_restarts(harness, round);
    }
}

static void a_tick_shows_open_then_failed_and_its_lane_goes_to_the_next_thread(void **state)
{
    Harness *const harness = *state;
    Capture capture = {0};
    const Nanos since = clock_now();
    const WorkerId id = add(harness, (WorkerSpec){.job = job_ignore, .pure = true});
    begin_task(harness, id, 0);
    capture_nested(&capture, since);
    const int32_t lanes = capture.lane_count;
    assert_int_equal(count_spans(&capture, "w", SPAN_TICK, SPAN_OPEN), 1);
    order(harness, "kill w");
    await_state(harness, WORKER_QUARANTINED);
    assert_true(row(harness)->last_cpu > 0);
    order(harness, "restart w");
    await_restarts(harness, 1);
    harness->probe.released = true;
    assert_int_equal(run_task(harness, id), TASK_DONE);
    capture_nested(&capture, since);
    assert_int_equal(capture.lane_count, lanes);
    assert_int_equal(count_spans(&capture, "w", SPAN_TICK, SPAN_OPEN), 0);
    assert_int_equal(count_spans(&capture, "w", SPAN_TICK, SPAN_FAILED), 1);
    assert_int_equal(count_spans(&capture, "w", SPAN_TICK, 0), 1);
    assert_int_equal(count_spans(&capture, "w", SPAN_QUEUED, 0), 2);
    capture_free(&capture);
}

static void a_task_queued_behind_a_tick_waits_outside_it(void **state)
{
    Harness *const harness = *state;
    Capture capture = {0};
    const Nanos since = clock_now();
    const WorkerId id = add(harness, (WorkerSpec){.job = job_heed});
    begin_task(harness, id, 0);
    manager_submit(harness->manager, id, &harness->tasks[1]);
    const Nanos queued = clock_now();
    nap();
    const Nanos released = clock_now();
    harness->probe.released = true;
    assert_int_equal(outcome(harness, 1), TASK_DONE);
    capture_nested(&capture, since);
    assert_int_equal(count_spans(&capture, "w", SPAN_QUEUED, 0), 2);
    assert_true(row(harness)->last_wait >= released - queued);
    capture_free(&capture);
}

static void self_times_leave_out_inner_spans(void **state)
{
    (void)state;
    TraceSpan spans[] = {{12, 25, .kind = SPAN_SNAPSHOT},
                         {10, 30, .kind = SPAN_ACT},
                         {30, 34, .kind = SPAN_DRAW},
                         {5, 35, .kind = SPAN_FRAME}};
    Capture capture = {{{"main", 0, COUNT_OF(spans)}}, 1, {spans, COUNT_OF(spans)}};
    const SelfTimes wanted[] = {{{[SPAN_FRAME] = 2, [SPAN_ACT] = 2, [SPAN_SNAPSHOT] = 8}},
                                {{[SPAN_ACT] = 5, [SPAN_SNAPSHOT] = 5, [SPAN_DRAW] = 2}}};
    SelfTimes times[2];
    capture_sort(&capture);
    capture_self_times(&capture, capture.lanes, 8, 12, times, 2);
    assert_memory_equal(times, wanted, sizeof times);
}

static void a_stopped_recorder_records_nothing(void **state)
{
    (void)state;
    Capture capture = {0};
    const Nanos since = clock_now();
    trace_set_recording(false);
    trace_end(SPAN_DRAW, trace_now());
    trace_set_recording(true);
    trace_end(SPAN_INPUT, trace_now());
    capture_nested(&capture, since);
    assert_int_equal(count_spans(&capture, "main", SPAN_DRAW, 0), 0);
    assert_int_equal(count_spans(&capture, "main", SPAN_INPUT, 0), 1);
    capture_free(&capture);
}

static void percentiles_go_by_nearest_rank(void **state)
{
    (void)state;
    WorkerReport worker = {0};
    assert_int_equal(report_percentile(&worker, 50), 0);
    for (; worker.recent_count < 100; worker.recent_count++)
        worker.recent[worker.recent_count] = 1 + worker.recent_count * 37 % 100;
    assert_int_equal(report_percentile(&worker, 50), 50);
    assert_int_equal(report_percentile(&worker, 99), 99);
    worker = (WorkerReport){.recent = {7, 900, 7}, .recent_count = 3};
    assert_int_equal(report_percentile(&worker, 50), 7);
    assert_int_equal(report_percentile(&worker, 99), 900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_keeps_its_latest_spans),
        HARNESS_TEST(no_span_is_torn_by_a_writer_that_runs_is_forced_and_is_replaced),
        HARNESS_TEST(a_tick_shows_open_then_failed_and_its_lane_goes_to_the_next_thread),
        HARNESS_TEST(a_task_queued_behind_a_tick_waits_outside_it),
        cmocka_unit_test(self_times_leave_out_inner_spans),
        cmocka_unit_test(a_stopped_recorder_records_nothing),
        cmocka_unit_test(percentiles_go_by_nearest_rank),
    };
    trace_start(TRACE_SPANS_USUAL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
