#include "app/brake.h"
#include "support/test.h"

#define MS NANOS_PER_MS

static Brake held_until(Nanos end)
{
    Brake brake = {0};
    for (Nanos now = end - 300 * MS; now <= end; now += 30 * MS)
        assert_true(brake_admits(&brake, 'l', now));
    brake_apply(&brake, true, end);
    return brake;
}

static void a_held_key_is_ignored_for_a_moment_and_then_obeyed(void **state)
{
    (void)state;
    Brake brake = held_until(1000 * MS);
    brake_drained(&brake);
    for (Nanos later = 30 * MS; later < 2 * BRAKE_GRACE; later += 30 * MS)
        assert_int_equal(brake_admits(&brake, 'l', 1000 * MS + later), later >= BRAKE_GRACE);
}

static void another_key_or_a_fresh_press_is_obeyed_at_once(void **state)
{
    (void)state;
    Brake brake = held_until(1000 * MS);
    assert_true(brake_admits(&brake, 'h', 1001 * MS));
    brake = held_until(1000 * MS);
    brake_drained(&brake);
    assert_true(brake_admits(&brake, 'l', 1150 * MS));
}

static void queued_repeats_are_dropped_however_long_the_turn_took(void **state)
{
    (void)state;
    Brake brake = {0};
    assert_true(brake_admits(&brake, '.', 1000 * MS));
    brake_apply(&brake, false, 1000 * MS);
    assert_false(brake_admits(&brake, '.', 9000 * MS));
    brake_drained(&brake);
    assert_true(brake_admits(&brake, '.', 9001 * MS));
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
