#include "support/test.h"
#include "threads/report.h"

static void durations_fit_five_characters(void **state)
{
    (void)state;
    assert_string_equal(report_duration(0).text, "0ns");
    assert_string_equal(report_duration(999).text, "999ns");
    assert_string_equal(report_duration(1000).text, "1.0us");
    assert_string_equal(report_duration(21500).text, "21us");
    assert_string_equal(report_duration(999999).text, "999us");
    assert_string_equal(report_duration(1250000).text, "1.2ms");
    assert_string_equal(report_duration(3600 * NANOS_PER_SECOND).text, "3600s");
}

static void finds_a_worker_in_any_case(void **state)
{
    (void)state;
    static const ThreadsReport report = {{{.name = "ai-0"}, {.name = "ai-1"}}, .count = 2};
    assert_ptr_equal(report_find(&report, "AI-1"), &report.workers[1]);
    assert_null(report_find(&report, "ai"));
}

static void the_timeline_keeps_the_newest(void **state)
{
    (void)state;
    Timeline timeline = {0};
    assert_null(report_get_mark(&timeline, 0));
    for (int32_t i = 0; i < TIMELINE_MARKS + 5; i++)
        report_add_mark(&timeline, i, MARK_ON_TIME);
    assert_int_equal(report_get_mark(&timeline, 0)->at_ms, TIMELINE_MARKS + 4);
    assert_int_equal(report_get_mark(&timeline, TIMELINE_MARKS - 1)->at_ms, 5);
    assert_null(report_get_mark(&timeline, TIMELINE_MARKS));
}

static void the_rate_counts_served_beats_and_falls_in_silence(void **state)
{
    (void)state;
    static const MarkKind kinds[] = {MARK_ON_TIME, MARK_SKIPPED, MARK_LATE, MARK_LOST};
    Timeline timeline = {0};
    assert_int_equal(report_rate_millihertz(&timeline, 1000, 0), 0);
    for (int64_t beat = 0; beat <= 20; beat++)
        report_add_mark(&timeline, beat * 250, kinds[beat % 4]);
    assert_int_equal(report_rate_millihertz(&timeline, 5300, 300), 2000);
    assert_int_equal(report_rate_millihertz(&timeline, 7300, 300), 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(durations_fit_five_characters),
        cmocka_unit_test(finds_a_worker_in_any_case),
        cmocka_unit_test(the_timeline_keeps_the_newest),
        cmocka_unit_test(the_rate_counts_served_beats_and_falls_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
