#include "app/key_repeat.h"
#include "support/test.h"

#define MS NANOS_PER_MS

static KeyRepeat held_until(Nanos end)
{
    KeyRepeat repeat = {0};
    for (Nanos now = end - 300 * MS; now <= end; now += 30 * MS)
        assert_true(key_repeat_admits(&repeat, 'l', now));
    key_repeat_on_alarm(&repeat, ACTION_EAST, end);
    return repeat;
}

static void a_held_key_is_ignored_for_a_moment_and_then_obeyed(void **state)
{
    (void)state;
    KeyRepeat repeat = held_until(1000 * MS);
    key_repeat_drained(&repeat);
    for (Nanos later = 30 * MS; later < 2 * KEY_REPEAT_GRACE; later += 30 * MS)
        assert_int_equal(key_repeat_admits(&repeat, 'l', 1000 * MS + later),
                         later >= KEY_REPEAT_GRACE);
}

static void another_key_or_a_fresh_press_is_obeyed_at_once(void **state)
{
    (void)state;
    KeyRepeat repeat = held_until(1000 * MS);
    assert_true(key_repeat_admits(&repeat, 'h', 1001 * MS));
    repeat = held_until(1000 * MS);
    key_repeat_drained(&repeat);
    assert_true(key_repeat_admits(&repeat, 'l', 1150 * MS));
}

static void queued_repeats_are_dropped_however_long_the_turn_took(void **state)
{
    (void)state;
    KeyRepeat repeat = {0};
    assert_true(key_repeat_admits(&repeat, '.', 1000 * MS));
    key_repeat_on_alarm(&repeat, ACTION_WAIT, 1000 * MS);
    assert_false(key_repeat_admits(&repeat, '.', 9000 * MS));
    key_repeat_drained(&repeat);
    assert_true(key_repeat_admits(&repeat, '.', 9001 * MS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_is_ignored_for_a_moment_and_then_obeyed),
        cmocka_unit_test(another_key_or_a_fresh_press_is_obeyed_at_once),
        cmocka_unit_test(queued_repeats_are_dropped_however_long_the_turn_took),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
