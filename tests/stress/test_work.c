/* The paths phase, the counts of work, and the limits on timings. */
#include "stress/phases.h"

#include <string.h>

static PhaseWork count_work(const char *name, StressOptions options)
{
    Catalog *const catalog = catalog_load_with((Sources){0}, &(Diagnostics){0});
    PhaseResult result = {.ok = true};
    options.catalog = catalog;
    assert_true(stress_count_work(stress_phase_named(name), &options, &result, &(Error){""}));
    catalog_free(catalog);
    for (int32_t i = 0; i < result.check_count; i++)
        if (!result.checks[i].ok)
            fail_msg("%s, seed %d: %s", name, (int)options.seed, result.checks[i].name.text);
    return result.work;
}

static void paths_passes_in_real_time(void **state)
{
    (void)state;
    PhaseResult result;
    assert_phase_passes("paths", usual_options(), &result);
}

static void paths_passes_on_other_seeds(void **state)
{
    (void)state;
    for (uint64_t seed = 2; seed <= 12; seed++)
        assert_true(count_work("paths", (StressOptions){.seed = seed}).counts[WORK_CELLS] > 0);
}

/* Holds up the main thread, as a busy machine would. */
static bool dawdle(void *context, Game *game, Nanos frame_cpu)
{
    (void)context;
    (void)game;
    (void)frame_cpu;
    clock_sleep_until(clock_now() + 3 * NANOS_PER_MS);
    return true;
}

static void work_is_alike_at_every_thread_count_and_under_load(void **state)
{
    (void)state;
    const StressOptions setups[] = {
        {0}, {.slice = {7}}, {.threaded = true, .watch = dawdle}, {.threaded = true, .helpers = 3}};
    for (const Phase *phase = STRESS_PHASES; phase->name; phase++) {
        PhaseWork first = {0};
        for (int32_t i = 0; i < COUNT_OF(setups) && !phase->injects_fault; i++) {
            StressOptions options = setups[i];
            options.monsters = 4 * THINKING_HEAVY_MONSTERS + 200; /* enough for the pool */
            options.duration_ms = 300;
            const PhaseWork work = count_work(phase->name, options);
            first = i == 0 ? work : first;
            assert_memory_equal(&work, &first, sizeof work);
            assert_true(work.counts[WORK_PLANS] > 0 && work.counts[WORK_ACTIONS] > 0);
        }
    }
}

static bool passes(const char *phase, TimingLimits limits)
{
    PhaseResult result = {.ok = true,
                          .all_frames = {200, 3},
                          .batches_due = 20,
                          .late_batches = 5,
                          .frame_wall_us.max = 2500};
    stress_check_timings(stress_phase_named(phase), limits, &result);
    return result.ok;
}

static void limits_make_timings_into_checks(void **state)
{
    (void)state;
    assert_true(passes("horde", (TimingLimits){-1, -1}));
    assert_true(passes("horde", (TimingLimits){25000, 2500}));
    assert_false(passes("horde", (TimingLimits){24999, -1}));
    assert_false(passes("horde", (TimingLimits){-1, 2499}));
    /* These two make batches late on purpose, so only their frames are judged. */
    assert_true(passes("buckets", (TimingLimits){1500, -1}));
    assert_true(passes("crash", (TimingLimits){1500, -1}));
    assert_false(passes("crash", (TimingLimits){1499, -1}));
}

static bool spoil_the_world(void *context, Game *game, Nanos frame_cpu)
{
    (void)frame_cpu;
    (void)context;
    game->state.world.heroes[0].pack.slots[0].id.value = 0;
    return true;
}

static void an_invalid_world_fails_a_phase(void **state)
{
    (void)state;
    StressOptions options = usual_options();
    options.duration_ms = 1;
    options.watch = spoil_the_world;
    PhaseResult result;
    assert_true(try_phase("horde", options, &result));
    const Check *const last = &result.checks[result.check_count - 1];
    assert_true(!last->ok && strstr(last->name.text, "valid"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_passes_in_real_time),
        cmocka_unit_test(paths_passes_on_other_seeds),
        cmocka_unit_test(work_is_alike_at_every_thread_count_and_under_load),
        cmocka_unit_test(limits_make_timings_into_checks),
        cmocka_unit_test(an_invalid_world_fails_a_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
