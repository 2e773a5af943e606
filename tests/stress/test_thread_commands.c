#include "stress/phases.h"

static void pause_passes(void **state)
{
    (void)state;
    PhaseResult result;
    assert_phase_passes("pause", usual_options(), &result);
}

static void governor_passes(void **state)
{
    (void)state;
    PhaseResult result;
    assert_phase_passes("governor", usual_options(), &result);
    assert_int_equal(result.workers.governor, 800);
}

/* At this slice, an overrun would take longer than the phase waits. */
static void reboot_passes_whatever_the_slice(void **state)
{
    (void)state;
    PhaseResult result;
    StressOptions options = usual_options();
    options.worker_slice.cpu = NANOS_PER_US;
    assert_phase_passes("reboot", options, &result);
    assert_true(result.workers.workers[0].restarts >= 2);
}

static void runaway_passes(void **state)
{
    (void)state;
    PhaseResult result;
    assert_phase_passes("runaway", usual_options(), &result);
    assert_int_equal(result.workers.workers[1].forced, 1);
}

static void crash_passes(void **state)
{
    (void)state;
    PhaseResult result;
    assert_phase_passes("crash", usual_options(), &result);
}

static bool leave(void *context, Game *game, Nanos frame_cpu)
{
    (void)context;
    (void)game;
    (void)frame_cpu;
    return false;
}

static void a_watcher_who_leaves_ends_any_phase_at_once(void **state)
{
    (void)state;
    StressOptions options = usual_options();
    options.watch = leave;
    for (const Phase *phase = STRESS_PHASES; phase->name; phase++) {
        PhaseResult result;
        assert_false(try_phase(phase->name, options, &result));
        assert_int_equal(result.frames, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pause_passes),
        cmocka_unit_test(governor_passes),
        cmocka_unit_test(reboot_passes_whatever_the_slice),
        cmocka_unit_test(runaway_passes),
        cmocka_unit_test(crash_passes),
        cmocka_unit_test(a_watcher_who_leaves_ends_any_phase_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
