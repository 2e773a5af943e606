/* How traps are noticed, and whom they catch. */
#include "support/props.h"

#define UNSEEING "rules: {trap_notice: 0}\n"

static void a_trap_is_noticed_only_from_near_and_in_sight(void **state)
{
    (void)state;
    Scene scene = props_open(".#@....", NO_MOD);
    scene_hide_trap(&scene, "spike", point(1, 1));
    scene_hide_trap(&scene, "spike", point(7, 1));
    scene_wait(&scene, 3);
    assert_int_equal(game_view(scene.game)->known_map->traps.count, 0);
    assert_int_equal(peril_at(game_view(scene.game), point(7, 1)).level, PERIL_NONE);
    scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "You spot a spike."), 1);
    assert_int_equal(peril_at(game_view(scene.game), point(7, 1)).level, PERIL_HARM);
    assert_false(grid_has(&game_view(scene.game)->known_map->grid, point(7, 1), WAY_WALK));
    scene_close(&scene);
}

static void a_trap_that_works_once_is_then_gone(void **state)
{
    (void)state;
    Scene scene = props_open("@.", UNSEEING);
    scene_hide_trap(&scene, "spike", point(2, 1));
    scene_walk(&scene, "lhl");
    assert_int_equal(scene_said(&scene, "Snap."), 1);
    assert_int_equal(scene_said(&scene, "You are hurt (7)"), 1);
    assert_int_equal(game_view(scene.game)->known_map->traps.count, 0);
    scene_close(&scene);
}

static void a_lasting_trap_is_known_once_sprung_and_named_in_a_death(void **state)
{
    (void)state;
    Scene scene = props_open("@.", UNSEEING "traps: {spike: {once: false}}");
    scene_hide_trap(&scene, "spike", point(2, 1));
    scene_walk(&scene, "lh");
    assert_int_equal(game_view(scene.game)->known_map->traps.count, 1);
    scene.hero->hp = 7;
    scene_walk(&scene, "l");
    assert_string_equal(scene.game->player->summary.cause.text, "a spike");
    scene_close(&scene);
}

static void fliers_pass_over(void **state)
{
    (void)state;
    Scene scene = props_open("@....w", UNSEEING);
    scene_hide_trap(&scene, "spike", point(2, 1));
    scene_hide_trap(&scene, "spike", point(4, 1));
    scene_afflict(&scene, scene.hero, "aloft", 9);
    scene_walk(&scene, "l");
    scene_wait(&scene, 4);
    assert_at(scene_monster(&scene, 'w'), 3, 1);
    assert_int_equal(scene.world->level->traps.count, 2);
    scene_close(&scene);
}

static void a_hunter_springs_one_and_a_stroller_does_not(void **state)
{
    (void)state;
    Scene scene = props_open("@#c...", UNSEEING "monsters: {clever: {roams: true}}");
    bool crossed = false;
    scene_hide_trap(&scene, "spike", point(4, 1));
    for (int32_t turn = 0; turn < 400 && !crossed; turn++) {
        scene_wait(&scene, 1);
        crossed = scene_monster(&scene, 'c')->at.x >= 4;
    }
    assert_true(crossed);
    assert_int_equal(scene_monster(&scene, 'c')->hp, 20);
    props_redraw(&scene, "@....c");
    scene_hide_trap(&scene, "spike", point(4, 1));
    scene_wait(&scene, 4);
    assert_int_equal(scene_monster(&scene, 'c')->hp, 13);
    assert_int_equal(scene_said(&scene, "Snap."), 1);
    scene_close(&scene);
}

static void even_a_sleeper_can_be_shoved_onto_one(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: shove}", "@s.");
    scene_hide_trap(&scene, "spike", point(3, 1));
    props_zap(&scene, 2, 1);
    assert_int_equal(scene_monster(&scene, 's')->hp, 93);
    scene_close(&scene);
}

static void one_sprung_out_of_sight_tells_nothing(void **state)
{
    (void)state;
    Scene scene = props_open("@\"..c", UNSEEING "traps: {spike: {once: false}}");
    scene_hide_trap(&scene, "spike", point(4, 1));
    props_alert(&scene, scene_monster(&scene, 'c'));
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 'c')->hp, 13);
    assert_int_equal(scene_said(&scene, "Snap.") + scene_said(&scene, "hurt"), 0);
    assert_false(scene.world->level->traps.at[0].known);
    scene_close(&scene);
}

static void traps_that_throw_into_each_other_come_to_rest(void **state)
{
    (void)state;
    Scene scene = props_open("@.", UNSEEING
                             "traps: {spike: {once: false, effects: {does: blink, amount: 1}}}");
    scene_hide_trap(&scene, "spike", point(1, 1));
    scene_hide_trap(&scene, "spike", point(2, 1));
    scene_walk(&scene, "l");
    assert_in_range(scene_said(&scene, "Snap."), 2, 10);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_is_noticed_only_from_near_and_in_sight),
        cmocka_unit_test(a_trap_that_works_once_is_then_gone),
        cmocka_unit_test(a_lasting_trap_is_known_once_sprung_and_named_in_a_death),
        cmocka_unit_test(fliers_pass_over),
        cmocka_unit_test(a_hunter_springs_one_and_a_stroller_does_not),
        cmocka_unit_test(even_a_sleeper_can_be_shoved_onto_one),
        cmocka_unit_test(one_sprung_out_of_sight_tells_nothing),
        cmocka_unit_test(traps_that_throw_into_each_other_come_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
