#include "stress/phases.h"

static void baseline_passes_and_counts_its_work(void **state)
{
    (void)state;
    PhaseResult result;
    assert_phase_passes("baseline", usual_options(), &result);
    assert_int_equal(result.monsters, 400);
    assert_int_equal(result.plans, result.batches * 100);
    assert_true(result.frame_cpu_us.p50 <= result.frame_cpu_us.p99);
    assert_true(result.frame_cpu_us.p99 <= result.frame_cpu_us.max);
}

static void baseline_passes_without_threads(void **state)
{
    (void)state;
    StressOptions options = usual_options();
    options.threaded = false;
    options.duration_ms = 300;
    PhaseResult result;
    assert_phase_passes("baseline", options, &result);
    assert_int_equal(result.late_batches, 0);
}

static void baseline_fails_on_a_map_that_is_too_small(void **state)
{
    (void)state;
    uint8_t cells[5 * 3] = {[6] = WAY_WALK, [7] = WAY_WALK, [8] = WAY_WALK};
    StressOptions options = usual_options();
    options.map = &(Grid){5, 3, cells};
    options.duration_ms = 1;
    PhaseResult result;
    assert_true(try_phase("baseline", options, &result));
    assert_false(result.ok);
    assert_int_equal(result.monsters, 2);
}

/* The next change of terrain then finds no pool to take its copy from. */
static bool starve_the_pool(void *context, Game *game, Nanos frame_cpu)
{
    (void)context;
    (void)frame_cpu;
    game->state.world.level->terrain_version++;
    for (int32_t i = game->director.terrains.buffers.count - 1; i >= 0; i--) {
        Buffer *const buffer = game->director.terrains.buffers.at[i];
        buffer->capacity = buffer->references ? buffer->capacity : 0;
    }
    return true;
}

static void baseline_fails_when_play_allocates(void **state)
{
    (void)state;
    StressOptions options = usual_options();
    options.watch = starve_the_pool;
    options.duration_ms = 600;
    PhaseResult result;
    assert_true(try_phase("baseline", options, &result));
    assert_false(result.ok);
    assert_true(result.allocations > 0);
}

static void buckets_passes(void **state)
{
    (void)state;
    PhaseResult result;
    assert_phase_passes("buckets", usual_options(), &result);
    assert_int_equal(result.check_count, 2 * BUCKET_COUNT + 1);
}

static void churn_passes(void **state)
{
    (void)state;
    PhaseResult result;
    assert_phase_passes("churn", usual_options(), &result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(baseline_passes_and_counts_its_work),
        cmocka_unit_test(baseline_passes_without_threads),
        cmocka_unit_test(baseline_fails_on_a_map_that_is_too_small),
        cmocka_unit_test(baseline_fails_when_play_allocates),
        cmocka_unit_test(buckets_passes),
        cmocka_unit_test(churn_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
