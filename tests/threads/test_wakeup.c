#include "support/test.h"
#include "threads/wakeup.h"

static int32_t date_readings;

/* Takes the place of the C library's, to see which clock a deadline is worked out from. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int clock_gettime(clockid_t clock, struct timespec *time)
{
    date_readings += clock == CLOCK_REALTIME;
    *time = (struct timespec){0};
    return 0;
}

static void a_timed_wait_ends_without_reading_the_date(void **state)
{
    (void)state;
    Wakeup wakeup;
    wakeup_init(&wakeup);
    date_readings = 0;
    wakeup_wait(&wakeup, NANOS_PER_MS);
    assert_int_equal(date_readings, 0);
    wakeup_free(&wakeup);
}

static void a_ring_before_the_wait_is_not_lost(void **state)
{
    (void)state;
    Wakeup wakeup;
    wakeup_init(&wakeup);
    wakeup_post(&wakeup);
    wakeup_wait(&wakeup, NANOS_FOREVER);
    assert_true(wakeup_take(&wakeup));
    assert_false(wakeup_take(&wakeup));
    wakeup_free(&wakeup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timed_wait_ends_without_reading_the_date),
        cmocka_unit_test(a_ring_before_the_wait_is_not_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
