/* The THREADS panel and the sidebar say what is true of the workers. */
#include "ui/fixture.h"

static Fixture *open_panel(void)
{
    Fixture *const fixture = fixture_open(scene_open_with((SceneSetup){.threaded = true}, "@.=d"));
    fixture_type(fixture, "T");
    return fixture;
}

static void a_killed_workers_monsters_are_still_and_its_batches_counted(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    Error reply;
    assert_not_shown(fixture, "mind still");
    assert_true(scene_thread_command(&fixture->scene, "kill ai-3", &reply));
    scene_run_to(&fixture->scene, 5000);
    fixture_draw(fixture, 80, 24);
    assert_shown(fixture, "mind still");
    assert_shown(fixture, "ai-3 lost 3 batches");
    assert_true(scene_thread_command(&fixture->scene, "restart ai-3", &reply));
    fixture_draw(fixture, 80, 24);
    assert_not_shown(fixture, "mind still");
    fixture_close(fixture);
}

static void large_figures_are_shortened_and_columns_never_touch(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    const Model model = fixture_model(fixture);
    fixture->report.governor = 125;
    fixture->report.workers[0] = (WorkerReport){.name = "pool-0",
                                                .state = WORKER_QUARANTINED,
                                                .beat_age_ms = INT64_C(20) * 3600 * 1000,
                                                .restarts = 1200,
                                                .late = 25000};
    fixture->report.workers[1].state = WORKER_QUARANTINED;
    fixture->report.workers[1].period_ms = 60000000;
    canvas_resize(&fixture->canvas, 80, 24);
    ui_draw(&fixture->ui, &model, &fixture->canvas);
    assert_shown(fixture, "quarantined on demand");
    assert_shown(fixture, " 20h  1k  25k");
    assert_shown(fixture, "quarantined 60000 s");
    assert_shown(fixture, "governor 0.125x");
    fixture_close(fixture);
}

static void the_slice_is_shown_in_each_form_on_a_small_screen(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    const SliceReport slice = {2 * NANOS_PER_MS, 99999, 12345, 100, 120000, 105000000};
    fixture_draw(fixture, 80, 24);
    assert_not_shown(fixture, "overrun");
    for (const char *key = "==]"; *key; key++) {
        fixture_type(fixture, phrase("%c", *key).text);
        const Model model = fixture_model(fixture);
        fixture->report.slices = slice;
        for (int32_t i = 0; i < BUCKET_COUNT; i++)
            fixture->report.workers[i].slice = slice;
        ui_draw(&fixture->ui, &model, &fixture->canvas);
        assert_shown(
            fixture,
            "slice 2.0ms  used 100%  full 12345/99999 frames  overrun p99 120us worst 105ms");
    }
    fixture_close(fixture);
}

static void commands_are_refused_once_the_run_is_over(void **state)
{
    (void)state;
    Fixture *const fixture = open_panel();
    Error reply;
    assert_true(game_command(fixture->scene.game, (Command){.kind = COMMAND_ABANDON}));
    assert_false(scene_thread_command(&fixture->scene, "pause ai-0", &reply));
    assert_string_equal(reply.text, "The run is over.");
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_workers_monsters_are_still_and_its_batches_counted),
        cmocka_unit_test(large_figures_are_shortened_and_columns_never_touch),
        cmocka_unit_test(the_slice_is_shown_in_each_form_on_a_small_screen),
        cmocka_unit_test(commands_are_refused_once_the_run_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
