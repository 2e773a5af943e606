#include "stress/harness.h"
#include "stress/phases.h"

#include <stdlib.h>

enum { MONSTERS = 4 * THINKING_HEAVY_MONSTERS + 200, FRAME_MS = 17 };

static Harness *open_horde(StressOptions *options, int32_t monsters)
{
    Diagnostics diagnostics = {0};
    Error error;
    Catalog *const base = catalog_load_with((Sources){0}, &diagnostics);
    PhaseResult *const result = MEM_NEW(PhaseResult, 1);
    result->name = "test";
    options->catalog = base;
    Harness *const harness = harness_open(options, result, true, &error);
    assert_non_null(harness);
    options->catalog = harness->catalog;
    catalog_free(base);
    assert_int_equal(phase_horde_spawn(harness, monsters), monsters);
    return harness;
}

static void close_horde(Harness *harness)
{
    PhaseResult *const result = harness->result;
    harness_close(harness);
    free(result);
}

static void play(Harness *harness, GameMs duration_ms, Nanos patience)
{
    for (const GameMs end = game_now(harness->game).at_ms + duration_ms;
         game_now(harness->game).at_ms < end;) {
        const GameMs before_ms = game_now(harness->game).at_ms;
        harness_play(harness, before_ms + FRAME_MS, patience);
        phase_horde_wake(harness, before_ms);
    }
}

static uint64_t hash_of_horde(StressOptions options)
{
    Harness *const harness = open_horde(&options, MONSTERS);
    play(harness, 900, PATIENCE_ENDLESS);
    ThreadsReport report;
    game_report(harness->game, &report);
    assert_int_equal(report.count, BUCKET_COUNT + options.helpers);
    assert_true(harness->game->monster_moves > MONSTERS / 2);
    assert_int_equal(report.slices.frames_spent > 0, options.worker_slice.cpu > 0);
    const uint64_t hash = game_hash(harness->game);
    close_horde(harness);
    return hash;
}

static void hashes_agree_at_every_thread_count_and_when_sliced(void **state)
{
    (void)state;
    const uint64_t alone = hash_of_horde((StressOptions){0});
    assert_int_equal(alone, hash_of_horde((StressOptions){.slice = {333}}));
    for (int32_t helpers = 0; helpers <= 3; helpers += 1 + (helpers > 0))
        assert_int_equal(alone,
                         hash_of_horde((StressOptions){.threaded = true, .helpers = helpers}));
    /* Short frames keep the test quick. */
    const Nanos slices[] = {100 * NANOS_PER_US, 10 * NANOS_PER_US, 300 * NANOS_PER_US};
    for (int32_t i = 0; i < COUNT_OF(slices); i++)
        assert_int_equal(
            alone,
            hash_of_horde((StressOptions){
                .threaded = true, .helpers = i, .worker_slice = {slices[i], 400 * NANOS_PER_US}}));
}

static void a_small_batch_starts_no_helper(void **state)
{
    (void)state;
    StressOptions options = {.threaded = true, .helpers = 2};
    Harness *const harness = open_horde(&options, 200);
    play(harness, 400, PATIENCE_ENDLESS);
    ThreadsReport report;
    game_report(harness->game, &report);
    assert_int_equal(report.count, BUCKET_COUNT);
    close_horde(harness);
}

/* The frames do not wait, and counted work needs no clock. */
static uint64_t hash_when_starved(void)
{
    StressOptions options = {.slice = {20}};
    Harness *const harness = open_horde(&options, 400);
    play(harness, 3000, PATIENCE_NONE);
    const BatchCounts *const cleverest = &harness_bucket(harness, 0)->tally;
    assert_true(cleverest->late > 0 && cleverest->lost == 0);
    assert_true(cleverest->adopted > harness_bucket(harness, BUCKET_COUNT - 1)->tally.adopted);
    assert_in_range(harness_worker(harness, 0).ticks, cleverest->adopted, cleverest->adopted + 1);
    const uint64_t hash = game_hash(harness->game);
    close_horde(harness);
    return hash;
}

static void too_little_counted_work_makes_batches_late_alike_each_time(void **state)
{
    (void)state;
    assert_int_equal(hash_when_starved(), hash_when_starved());
}

static void killing_a_worker_frees_its_half_thought_batch(void **state)
{
    (void)state;
    StressOptions options = {.slice = {5}};
    Harness *const harness = open_horde(&options, 400);
    play(harness, 3 * FRAME_MS, PATIENCE_NONE);
    assert_non_null(harness->game->director.queue.budget.first);
    assert_true(harness_thread_command(harness, "kill ai-0"));
    play(harness, 150, PATIENCE_NONE);
    assert_int_equal(harness_bucket(harness, 0)->tally.lost, 1);
    assert_null(harness->game->director.queue.slots[0].current.run);
    assert_true(harness_thread_command(harness, "restart ai-0"));
    play(harness, 300, PATIENCE_ENDLESS);
    assert_int_equal(harness_bucket(harness, 0)->tally.adopted, 1);
    close_horde(harness);
}

static void horde_passes(void **state)
{
    (void)state;
    StressOptions options = usual_options();
    options.monsters = MONSTERS;
    options.duration_ms = 500;
    PhaseResult result;
    assert_phase_passes("horde", options, &result);
    assert_true(result.moves > 0 && result.moves <= result.actions);
    assert_true(result.warm_frames.due > 0 && result.warm_frames.late <= result.warm_frames.due);
    assert_non_null(report_find(&result.workers, "pool-0"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes_agree_at_every_thread_count_and_when_sliced),
        cmocka_unit_test(a_small_batch_starts_no_helper),
        cmocka_unit_test(too_little_counted_work_makes_batches_late_alike_each_time),
        cmocka_unit_test(killing_a_worker_frees_its_half_thought_batch),
        cmocka_unit_test(horde_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
