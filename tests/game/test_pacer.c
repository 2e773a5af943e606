/* Wall time into game time, on a made-up clock. */
#include "game/pacer.h"
#include "support/test.h"

static void frames_lose_no_fraction_of_a_millisecond(void **state)
{
    (void)state;
    Pacer pacer;
    GameMs total = 0;
    pacer_start(&pacer, 7);
    for (int32_t frame = 0; frame < 600; frame++)
        total += pacer_take(&pacer, pacer.next_frame);
    assert_int_equal(total, 600 * FRAME_NANOS / NANOS_PER_MS);
}

static void a_long_gap_is_not_caught_up(void **state)
{
    (void)state;
    Pacer pacer;
    const Nanos later = 60 * NANOS_PER_SECOND;
    pacer_start(&pacer, 0);
    assert_int_equal(pacer_take(&pacer, later), FRAME_GAME_MS_MAX);
    assert_in_range(pacer.next_frame, later + 1, later + FRAME_NANOS);
    assert_int_equal(pacer_take(&pacer, later), 0);
}

static void a_pause_is_not_charged(void **state)
{
    (void)state;
    Pacer pacer;
    pacer_start(&pacer, 0);
    pacer_start(&pacer, 60 * NANOS_PER_SECOND);
    assert_int_equal(pacer_take(&pacer, 60 * NANOS_PER_SECOND + 5 * NANOS_PER_MS), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_lose_no_fraction_of_a_millisecond),
        cmocka_unit_test(a_long_gap_is_not_caught_up),
        cmocka_unit_test(a_pause_is_not_charged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
