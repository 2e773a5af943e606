#include "base/mem.h"
#include "base/rng.h"

#include "support/test.h"

/* A change to any of these changes every seed's dungeon. */
static void the_numbers_are_splitmix64(void **state)
{
    (void)state;
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), 0xe220a8397b1dcdafU);
    assert_int_equal(rng_next(&rng), 0x6e789e6aa1b965f4U);
    assert_int_equal(rng_next(&rng), 0x06c45d188009454fU);
    assert_int_equal(rng_below(&(Rng){0}, 1000), 883);
    assert_int_equal(rng_stream(1, STREAM_LEVEL, 2, 3).state, 0xd59463537780f9a9U);
}

static void every_part_of_the_key_picks_another_stream(void **state)
{
    (void)state;
    const Rng streams[] = {rng_stream(1, STREAM_LEVEL, 2, 3), rng_stream(2, STREAM_LEVEL, 2, 3),
                           rng_stream(1, STREAM_RULES, 2, 3), rng_stream(1, STREAM_LEVEL, 3, 3),
                           rng_stream(1, STREAM_LEVEL, 2, 2), rng_stream(1, STREAM_LEVEL, 3, 2)};
    for (int32_t i = 0; i < COUNT_OF(streams); i++)
        for (int32_t j = 0; j < i; j++)
            assert_int_not_equal(streams[i].state, streams[j].state);
}

static void a_range_is_covered_evenly(void **state)
{
    (void)state;
    Rng rng = {1};
    int32_t counts[7] = {0};
    for (int32_t i = 0; i < 7000; i++) {
        const int32_t slot = rng_between(&rng, -3, 3) + 3;
        assert_in_range(slot, 0, 6);
        counts[slot]++;
    }
    for (int32_t i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 880, 1120);
}

static void draws_reach_their_bounds_and_keep_within_them(void **state)
{
    (void)state;
    const Dice dice = {2, 6, 1};
    const Rect room = {3, 5, 4, 2};
    Rng rng = {2};
    int32_t least = INT32_MAX;
    int32_t most = 0;
    for (int32_t i = 0; i < 2000; i++) {
        const int32_t roll = rng_roll(&rng, dice);
        least = min_i32(least, roll);
        most = max_i32(most, roll);
        assert_false(rng_percent(&rng, 0));
        assert_true(rng_percent(&rng, 100));
        assert_true(rect_contains(room, rng_point(&rng, room)));
    }
    assert_true(least == 3 && dice_min(dice) == 3);
    assert_true(most == 13 && dice_max(dice) == 13);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_numbers_are_splitmix64),
        cmocka_unit_test(every_part_of_the_key_picks_another_stream),
        cmocka_unit_test(a_range_is_covered_evenly),
        cmocka_unit_test(draws_reach_their_bounds_and_keep_within_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
