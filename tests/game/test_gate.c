/* What the gate lets in, and what thread commands do to a game. */
#include "support/scene.h"

#include <string.h>

static int64_t firings_in(Scene *scene, int32_t bucket, GameMs span_ms)
{
    const int64_t before = scene->game->director.buckets[bucket].tally.firings;
    scene_run_to(scene, scene->world->now_ms + span_ms);
    return scene->game->director.buckets[bucket].tally.firings - before;
}

static void an_input_that_cannot_happen_is_not_counted(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    assert_true(game_command(scene.game, (Command){.kind = COMMAND_WAIT}));
    assert_false(game_command(scene.game, (Command){.kind = COMMAND_WAIT}));
    for (InputKind kind = INPUT_MISSED; kind <= INPUT_LOST; kind++)
        assert_false(game_input(scene.game, (Input){.kind = kind}));
    scene_run_to_firing(&scene, 0);
    assert_false(game_input(scene.game, (Input){.kind = INPUT_LATE}));
    assert_int_equal(scene.game->sequence, 1);
    scene_close(&scene);
}

static void a_run_can_be_abandoned_in_the_middle_of_an_action(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    assert_true(game_command(scene.game, (Command){.kind = COMMAND_WAIT}));
    assert_true(game_command(scene.game, (Command){.kind = COMMAND_ABANDON}));
    assert_int_equal(scene.game->player->summary.outcome, OUTCOME_ABANDONED);
    assert_int_equal(game_advance(scene.game, HORIZON_NEXT_COMMAND), GAME_OVER);
    assert_false(game_command(scene.game, (Command){.kind = COMMAND_ABANDON}));
    scene_close(&scene);
}

static void tampering_unranks_a_run_and_says_so_once(void **state)
{
    (void)state;
    Error reply;
    Scene scene = scene_open_with((SceneSetup){.threaded = true}, "@.");
    assert_true(scene_thread_command(&scene, "help", &reply));
    assert_false(scene.game->player->summary.unranked);
    assert_true(scene_thread_command(&scene, "pause ai-0", &reply));
    assert_non_null(strstr(reply.text, "unranked"));
    assert_true(scene_thread_command(&scene, "pause ai-1", &reply));
    assert_null(strstr(reply.text, "unranked"));
    assert_true(scene.game->player->summary.unranked);
    scene_close(&scene);
}

static void a_paused_bucket_does_not_think_until_resumed(void **state)
{
    (void)state;
    Error reply;
    Scene scene = scene_open_with((SceneSetup){.threaded = true}, "@.......c");
    assert_true(scene_thread_command(&scene, "pause ai-0", &reply));
    assert_int_equal(firings_in(&scene, 0, 2000), 0);
    assert_int_equal(game_view(scene.game)->thinks_in[0], THINKS_NEVER);
    assert_at(scene_monster(&scene, 'c'), 9, 1);
    scene_reload(&scene);
    assert_true(scene_thread_command(&scene, "resume ai-0", &reply));
    assert_int_equal(firings_in(&scene, 0, 4 * 251), 4);
    assert_true(scene_monster(&scene, 'c')->at.x < 9);
    scene_close(&scene);
}

static void a_period_cannot_go_below_the_time_that_a_batch_is_given(void **state)
{
    (void)state;
    Error reply;
    Scene scene = scene_open_with((SceneSetup){.threaded = true}, "@.");
    assert_false(scene_thread_command(&scene, "rate ai-3 199", &reply));
    assert_non_null(strstr(reply.text, "200 ms"));
    assert_false(scene.game->player->summary.unranked);
    assert_true(scene_thread_command(&scene, "rate ai-3 200", &reply));
    assert_int_equal(firings_in(&scene, 3, 2000), 10);
    scene_close(&scene);
}

static void the_governor_scales_every_period_down_to_the_floor(void **state)
{
    (void)state;
    Error reply;
    ThreadsReport report;
    Scene scene = scene_open_with((SceneSetup){.threaded = true}, "@.");
    assert_true(scene_thread_command(&scene, "governor 2", &reply));
    assert_int_equal(firings_in(&scene, 0, 10 * 502), 10);
    assert_true(scene_thread_command(&scene, "governor 0.5", &reply));
    game_report(scene.game, &report);
    assert_int_equal(report.governor, 500);
    assert_int_equal(report_find(&report, "ai-0")->period_ms, 200);
    assert_int_equal(report_find(&report, "ai-3")->period_ms, 999);
    scene_close(&scene);
}

static void the_lowest_governor_keeps_the_periods_apart(void **state)
{
    (void)state;
    Error reply;
    Scene scene = scene_open_with((SceneSetup){.threaded = true}, "@.");
    assert_true(scene_thread_command(&scene, "governor 0.1", &reply));
    scene_reload(&scene);
    const Bucket *const buckets = scene.game->director.buckets;
    for (int32_t i = 1; i < BUCKET_COUNT; i++)
        assert_true(cadence_interval_ms(&buckets[i].cadence) >
                    cadence_interval_ms(&buckets[i - 1].cadence));
    assert_true(scene_thread_command(&scene, "rate ai-3 200", &reply));
    assert_int_equal(cadence_interval_ms(&buckets[3].cadence), 200);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_that_cannot_happen_is_not_counted),
        cmocka_unit_test(a_run_can_be_abandoned_in_the_middle_of_an_action),
        cmocka_unit_test(tampering_unranks_a_run_and_says_so_once),
        cmocka_unit_test(a_paused_bucket_does_not_think_until_resumed),
        cmocka_unit_test(a_period_cannot_go_below_the_time_that_a_batch_is_given),
        cmocka_unit_test(the_governor_scales_every_period_down_to_the_floor),
        cmocka_unit_test(the_lowest_governor_keeps_the_periods_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
