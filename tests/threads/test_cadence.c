#include "support/test.h"
#include "threads/cadence.h"

static void fires_only_when_due(void **state)
{
    (void)state;
    Cadence cadence = cadence_make(251, 1, 100);
    cadence_fire(&cadence, 99);
    assert_int_equal(cadence_next_ms(&cadence), 100);
    cadence_fire(&cadence, 100);
    assert_int_equal(cadence_next_ms(&cadence), 351);
}

static void lateness_neither_drifts_nor_bursts(void **state)
{
    (void)state;
    Cadence cadence = cadence_make(100, 1, 100);
    cadence_fire(&cadence, 130);
    assert_int_equal(cadence_next_ms(&cadence), 200);
    cadence_fire(&cadence, 60050);
    assert_int_equal(cadence_next_ms(&cadence), 60100);
}

static void resuming_keeps_the_phase(void **state)
{
    (void)state;
    Cadence cadence = cadence_make(100, 1, 30);
    cadence_set_paused(&cadence, true, 0);
    assert_int_equal(cadence_next_ms(&cadence), INT64_MAX);
    cadence_set_paused(&cadence, false, 1000);
    assert_int_equal(cadence_next_ms(&cadence), 1030);
    cadence_set_paused(&cadence, false, 1030);
    assert_int_equal(cadence_next_ms(&cadence), 1030);
}

static void a_change_keeps_the_share_of_the_wait(void **state)
{
    (void)state;
    Cadence cadence = cadence_make(100, 1, 100);
    cadence_set_period(&cadence, 400, 75);
    assert_int_equal(cadence_next_ms(&cadence), 175);
    cadence_set_governor(&cadence, 500, 75);
    assert_int_equal(cadence_interval_ms(&cadence), 200);
    assert_int_equal(cadence_next_ms(&cadence), 125);
    cadence_set_period(&cadence, 9000, 130);
    assert_int_equal(cadence_next_ms(&cadence), 125);
}

static void the_governor_stays_within_bounds(void **state)
{
    (void)state;
    Cadence cadence = cadence_make(251, 200, 0);
    cadence_set_governor(&cadence, GOVERNOR_MIN, 0);
    assert_int_equal(cadence_interval_ms(&cadence), 200);
    cadence_set_period(&cadence, CADENCE_PERIOD_MAX_MS, 0);
    cadence_set_governor(&cadence, GOVERNOR_MAX, 0);
    assert_int_equal(cadence_interval_ms(&cadence), 100 * CADENCE_PERIOD_MAX_MS);
    cadence = cadence_make(1, 0, 0);
    cadence_set_governor(&cadence, GOVERNOR_MIN, 0);
    assert_int_equal(cadence_interval_ms(&cadence), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fires_only_when_due),
        cmocka_unit_test(lateness_neither_drifts_nor_bursts),
        cmocka_unit_test(resuming_keeps_the_phase),
        cmocka_unit_test(a_change_keeps_the_share_of_the_wait),
        cmocka_unit_test(the_governor_stays_within_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
