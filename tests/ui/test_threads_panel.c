/* The THREADS panel and the sidebar say what is true of the workers. */
#include "ui/desk.h"

static Desk *open_panel(void)
{
    Desk *const desk = desk_open(scene_open_with((SceneSetup){.threaded = true}, "@.=d"));
    desk_type(desk, "T");
    return desk;
}

static void a_killed_workers_monsters_are_still_and_its_batches_counted(void **state)
{
    (void)state;
    Desk *const desk = open_panel();
    Problem reply;
    assert_not_shown(desk, "mind still");
    assert_true(scene_steer(&desk->scene, "kill ai-3", &reply));
    scene_run_to(&desk->scene, 5000);
    desk_draw(desk, 80, 24);
    assert_shown(desk, "mind still");
    assert_shown(desk, "ai-3 lost 3 batches");
    assert_true(scene_steer(&desk->scene, "restart ai-3", &reply));
    desk_draw(desk, 80, 24);
    assert_not_shown(desk, "mind still");
    desk_close(desk);
}

static void large_figures_are_shortened_and_columns_never_touch(void **state)
{
    (void)state;
    Desk *const desk = open_panel();
    const Model model = desk_model(desk);
    desk->report.governor = 125;
    desk->report.workers[0] = (WorkerReport){.name = "pool-0",
                                             .state = WORKER_QUARANTINED,
                                             .beat_age_ms = INT64_C(20) * 3600 * 1000,
                                             .restarts = 1200,
                                             .late = 25000};
    desk->report.workers[1].state = WORKER_QUARANTINED;
    desk->report.workers[1].period_ms = 60000000;
    canvas_resize(&desk->canvas, 80, 24);
    ui_draw(&desk->ui, &model, &desk->canvas);
    assert_shown(desk, "quarantined on demand");
    assert_shown(desk, " 20h  1k  25k");
    assert_shown(desk, "quarantined 60000 s");
    assert_shown(desk, "governor 0.125x");
    desk_close(desk);
}

static void commands_are_refused_once_the_run_is_over(void **state)
{
    (void)state;
    Desk *const desk = open_panel();
    Problem reply;
    assert_true(game_command(desk->scene.game, (Command){.kind = COMMAND_ABANDON}));
    assert_false(scene_steer(&desk->scene, "pause ai-0", &reply));
    assert_string_equal(reply.text, "The run is over.");
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_workers_monsters_are_still_and_its_batches_counted),
        cmocka_unit_test(large_figures_are_shortened_and_columns_never_touch),
        cmocka_unit_test(commands_are_refused_once_the_run_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
