/* The rules of supervision, on a fake clock. */
#include "support/test.h"
#include "threads/watchdog.h"

#define MS NANOS_PER_MS
#define BUSY WATCHDOG_LOOK_INTERVAL /* CPU time a look, with a core to itself */

enum { PATIENCE_LOOKS = 10000 };

typedef struct {
    Watchdog watchdog;
    WatchdogLimits limits;
    Observation seen;
    int32_t repeats; /* of force */
} Scene;

static WatchdogAction step(Scene *scene)
{
    return watchdog_step(&scene->watchdog, &scene->limits, &scene->seen);
}

static void begin_tick(Scene *scene, int64_t tick)
{
    scene->seen.tick = tick;
    scene->seen.tick_began = scene->seen.now;
    assert_int_equal(step(scene), WATCHDOG_WAIT);
}

static Scene ticking(void)
{
    Scene scene = {.limits = {100 * MS, 500 * MS, true}, .seen = {.now = NANOS_PER_SECOND}};
    begin_tick(&scene, 1);
    return scene;
}

/* Looks until there is news, which must be `action`. Returns the number of looks. */
static int32_t looks_until(Scene *scene, Nanos cpu_a_look, WatchdogAction action)
{
    int32_t looks = 0;
    WatchdogAction news = WATCHDOG_WAIT;
    for (; (news == WATCHDOG_WAIT || news == WATCHDOG_FORCE_AGAIN) && looks < PATIENCE_LOOKS;
         looks++) {
        scene->seen.now += WATCHDOG_LOOK_INTERVAL;
        scene->seen.cpu += cpu_a_look;
        news = step(scene);
        scene->repeats += news == WATCHDOG_FORCE_AGAIN;
    }
    assert_int_equal(news, action);
    return looks;
}

static void end_thread(Scene *scene, WatchdogPhase phase)
{
    scene->seen = (Observation){.now = scene->seen.now, .ended = true};
    assert_int_equal(step(scene), WATCHDOG_COLLECT);
    assert_int_equal(scene->watchdog.phase, phase);
    scene->seen.ended = false;
}

/* Returns how long the start was put off. */
static Nanos back_off(Scene *scene)
{
    end_thread(scene, WATCHDOG_BACKING_OFF);
    const Nanos began = scene->seen.now;
    scene->seen.now = watchdog_deadline(&scene->watchdog, &scene->seen) - 1;
    assert_int_equal(step(scene), WATCHDOG_WAIT);
    scene->seen.now++;
    assert_int_equal(step(scene), WATCHDOG_START);
    return scene->seen.now - began;
}

static Nanos crash(Scene *scene)
{
    watchdog_crashed(&scene->watchdog, &scene->limits);
    return back_off(scene);
}

static void a_long_tick_stalls_and_is_then_restarted(void **state)
{
    (void)state;
    Scene scene = ticking();
    assert_int_equal(looks_until(&scene, BUSY, WATCHDOG_NOTE_STALL), 11);
    looks_until(&scene, BUSY, WATCHDOG_STOP);
    assert_int_equal(scene.seen.cpu, 500 * MS);
    assert_int_equal(back_off(&scene), WATCHDOG_FIRST_BACKOFF);
    assert_int_equal(scene.watchdog.phase, WATCHDOG_UP);
}

/* A frame is two looks long, and the worker thinks for the first `awake` of it. */
static WatchdogAction pass_frame(Scene *scene, Nanos awake)
{
    WatchdogAction news = WATCHDOG_WAIT;
    scene->seen.cpu += awake;
    scene->seen.slept += 2 * BUSY - awake;
    scene->seen.wakes_at = scene->seen.now + 2 * BUSY;
    for (int32_t look = 0; look < 2; look++) {
        scene->seen.now += BUSY;
        const WatchdogAction action = step(scene);
        news = action == WATCHDOG_WAIT ? news : action;
    }
    return news;
}

static void sleep_between_slices_is_no_stall_but_oversleeping_is(void **state)
{
    (void)state;
    Scene scene = ticking();
    for (int32_t frame = 0; frame < 1000; frame++)
        assert_int_equal(pass_frame(&scene, 10 * NANOS_PER_US), WATCHDOG_WAIT);
    assert_int_equal(watchdog_time_awake(&scene.seen), 10 * MS);
    assert_int_equal(looks_until(&scene, 0, WATCHDOG_NOTE_STALL), 10);
    assert_int_equal(looks_until(&scene, 0, WATCHDOG_STOP), WATCHDOG_BLOCKED_LOOKS - 11);
}

static void a_sliced_tick_that_never_ends_stalls_and_is_restarted(void **state)
{
    (void)state;
    Scene scene = ticking();
    for (int32_t frame = 1; frame <= 500; frame++)
        assert_int_equal(pass_frame(&scene, MS), frame == 101   ? WATCHDOG_NOTE_STALL
                                                 : frame == 500 ? WATCHDOG_STOP
                                                                : WATCHDOG_WAIT);
}

static void each_tick_is_judged_alone(void **state)
{
    (void)state;
    Scene scene = ticking();
    for (int64_t tick = 2; tick < 20; tick++) {
        assert_int_equal(looks_until(&scene, BUSY, WATCHDOG_NOTE_STALL), 11);
        begin_tick(&scene, tick);
        assert_false(scene.watchdog.stalled);
    }
}

static void without_opting_in_a_tick_runs_on(void **state)
{
    (void)state;
    Scene scene = ticking();
    scene.limits.restart_cpu = 0;
    looks_until(&scene, BUSY, WATCHDOG_NOTE_STALL);
    looks_until(&scene, BUSY, WATCHDOG_WAIT);
    looks_until(&scene, 0, WATCHDOG_WAIT);
}

static void a_jump_in_wall_time_restarts_and_forces_nothing(void **state)
{
    (void)state;
    Scene scene = ticking();
    scene.seen.now += 3600 * NANOS_PER_SECOND;
    assert_int_equal(step(&scene), WATCHDOG_NOTE_STALL);
    assert_int_equal(step(&scene), WATCHDOG_WAIT);
    watchdog_kill(&scene.watchdog);
    assert_int_equal(step(&scene), WATCHDOG_WAIT);
    scene.seen.now += 3600 * NANOS_PER_SECOND;
    assert_int_equal(step(&scene), WATCHDOG_WAIT);
    end_thread(&scene, WATCHDOG_DEAD);
}

static void a_starved_tick_gets_all_its_cpu_time(void **state)
{
    (void)state;
    Scene scene = ticking();
    looks_until(&scene, BUSY / 100, WATCHDOG_NOTE_STALL);
    looks_until(&scene, BUSY / 100, WATCHDOG_STOP);
    assert_int_equal(scene.seen.cpu, 500 * MS);
}

static void a_blocked_tick_meets_the_backstop(void **state)
{
    (void)state;
    Scene scene = ticking();
    const int32_t looks = looks_until(&scene, 0, WATCHDOG_NOTE_STALL);
    assert_int_equal(looks + looks_until(&scene, 0, WATCHDOG_STOP), WATCHDOG_BLOCKED_LOOKS);
}

static void hasty_looks_do_not_count(void **state)
{
    (void)state;
    Scene scene = ticking();
    watchdog_kill(&scene.watchdog);
    for (int32_t i = 0; i < PATIENCE_LOOKS; i++, scene.seen.now++)
        assert_int_equal(step(&scene), WATCHDOG_WAIT);
}

static void back_off_doubles_up_to_a_limit_until_a_success(void **state)
{
    (void)state;
    Scene scene = ticking();
    for (int32_t i = 0; i < 6; i++)
        assert_int_equal(crash(&scene), WATCHDOG_FIRST_BACKOFF << i);
    for (int32_t i = 0; i < 100; i++)
        assert_int_equal(crash(&scene), WATCHDOG_LONGEST_BACKOFF);
    watchdog_succeeded(&scene.watchdog);
    assert_int_equal(crash(&scene), WATCHDOG_FIRST_BACKOFF);
}

static void ignoring_a_stop_means_quarantine_until_restarted(void **state)
{
    (void)state;
    Scene scene = ticking();
    looks_until(&scene, BUSY, WATCHDOG_NOTE_STALL);
    looks_until(&scene, BUSY, WATCHDOG_STOP);
    assert_int_equal(looks_until(&scene, BUSY, WATCHDOG_FORCE), WATCHDOG_GRACE_CPU / BUSY);
    end_thread(&scene, WATCHDOG_QUARANTINED);
    looks_until(&scene, 0, WATCHDOG_WAIT);
    watchdog_restart(&scene.watchdog);
    assert_int_equal(step(&scene), WATCHDOG_START);
}

static void a_restart_by_hand_outranks_quarantine(void **state)
{
    (void)state;
    Scene scene = ticking();
    watchdog_restart(&scene.watchdog);
    looks_until(&scene, BUSY, WATCHDOG_FORCE);
    assert_int_equal(back_off(&scene), 0);
}

static void force_is_repeated_before_a_thread_is_abandoned(void **state)
{
    (void)state;
    Scene scene = ticking();
    watchdog_kill(&scene.watchdog);
    assert_int_equal(looks_until(&scene, 0, WATCHDOG_FORCE), WATCHDOG_GRACE_LOOKS);
    assert_int_equal(step(&scene), WATCHDOG_WAIT);
    assert_int_equal(looks_until(&scene, BUSY, WATCHDOG_ABANDON), WATCHDOG_GRACE_LOOKS);
    assert_int_equal(scene.repeats, WATCHDOG_GRACE_LOOKS - 1);
    assert_int_equal(scene.watchdog.phase, WATCHDOG_QUARANTINED);
}

static void an_impure_job_is_never_forced(void **state)
{
    (void)state;
    Scene scene = ticking();
    scene.limits.can_force = false;
    watchdog_kill(&scene.watchdog);
    looks_until(&scene, BUSY, WATCHDOG_ABANDON);
    assert_int_equal(scene.repeats, 0);
}

static void a_kill_cancels_a_pending_restart(void **state)
{
    (void)state;
    Scene scene = ticking();
    watchdog_crashed(&scene.watchdog, &scene.limits);
    end_thread(&scene, WATCHDOG_BACKING_OFF);
    watchdog_kill(&scene.watchdog);
    looks_until(&scene, 0, WATCHDOG_WAIT);
    assert_int_equal(scene.watchdog.phase, WATCHDOG_DEAD);
}

static void there_is_no_deadline_without_a_tick(void **state)
{
    (void)state;
    Scene scene = ticking();
    assert_int_equal(watchdog_deadline(&scene.watchdog, &scene.seen),
                     scene.seen.now + WATCHDOG_LOOK_INTERVAL);
    begin_tick(&scene, 0);
    assert_int_equal(watchdog_deadline(&scene.watchdog, &scene.seen), NANOS_FOREVER);
    watchdog_kill(&scene.watchdog);
    end_thread(&scene, WATCHDOG_DEAD);
    assert_int_equal(watchdog_deadline(&scene.watchdog, &scene.seen), NANOS_FOREVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_tick_stalls_and_is_then_restarted),
        cmocka_unit_test(sleep_between_slices_is_no_stall_but_oversleeping_is),
        cmocka_unit_test(a_sliced_tick_that_never_ends_stalls_and_is_restarted),
        cmocka_unit_test(each_tick_is_judged_alone),
        cmocka_unit_test(without_opting_in_a_tick_runs_on),
        cmocka_unit_test(a_jump_in_wall_time_restarts_and_forces_nothing),
        cmocka_unit_test(a_starved_tick_gets_all_its_cpu_time),
        cmocka_unit_test(a_blocked_tick_meets_the_backstop),
        cmocka_unit_test(hasty_looks_do_not_count),
        cmocka_unit_test(back_off_doubles_up_to_a_limit_until_a_success),
        cmocka_unit_test(ignoring_a_stop_means_quarantine_until_restarted),
        cmocka_unit_test(a_restart_by_hand_outranks_quarantine),
        cmocka_unit_test(force_is_repeated_before_a_thread_is_abandoned),
        cmocka_unit_test(an_impure_job_is_never_forced),
        cmocka_unit_test(a_kill_cancels_a_pending_restart),
        cmocka_unit_test(there_is_no_deadline_without_a_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
