#include "world/schedule.h"

#include "base/rng.h"
#include "support/test.h"

enum { WHO_COUNT = 300, STEPS = 20000 };

static int32_t earliest(const GameMs booked[WHO_COUNT])
{
    int32_t best = 0;
    for (int32_t i = 1; i < WHO_COUNT; i++)
        best = booked[i] < booked[best] ? i : best;
    return best;
}

/* Waits are the usual ones, none at all, and more than the wheel holds. */
static void play(int32_t reserved, GameMs start_ms)
{
    static const int32_t waits[] = {0, 1, 125, 250, 250, 250, 375, 1023, 1024, 1025, 5000};
    Schedule schedule = {0};
    Rng rng = {1};
    GameMs booked[WHO_COUNT];
    schedule_reserve(&schedule, reserved);
    schedule_add(&schedule, 7, (ActorId){1}, NULL);
    schedule_first(&schedule);
    schedule_clear(&schedule);
    assert_null(schedule_first(&schedule));
    for (int32_t i = WHO_COUNT - 1; i >= 0; i--) {
        booked[i] = start_ms + rng_below(&rng, 4);
        schedule_add(&schedule, booked[i], (ActorId){(uint64_t)i + 1}, NULL);
    }
    for (int32_t step = 0; step < STEPS; step++) {
        const int32_t who = earliest(booked);
        const ScheduleEntry first = *schedule_first(&schedule);
        assert_int_equal(first.at_ms, booked[who]);
        assert_int_equal(first.who.value, who + 1);
        schedule_drop_if_first(&schedule, (ActorId){WHO_COUNT + 1});
        schedule_drop_if_first(&schedule, first.who);
        booked[who] += waits[rng_below(&rng, COUNT_OF(waits))];
        schedule_add(&schedule, booked[who], first.who, NULL);
    }
    schedule_free(&schedule);
}

static void the_heap_alone_keeps_time_and_then_id_order(void **state)
{
    (void)state;
    play(0, 0);
}

static void so_does_the_wheel_wherever_the_clock_starts(void **state)
{
    (void)state;
    play(100000, 0);
    play(100000, 987654321);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heap_alone_keeps_time_and_then_id_order),
        cmocka_unit_test(so_does_the_wheel_wherever_the_clock_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
