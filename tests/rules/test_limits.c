/* An effect that meets a limit of the level says so. */
#include "support/props.h"

#include <string.h>

enum { SIDE = 70 };

static void a_cloud_past_the_limit_is_told_of_and_burns_nothing(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: cloud, cloud: flame, radius: 1, amount: 4}", "@");
    char map[SIDE * (SIDE + 1)];
    memset(map, '.', sizeof map);
    for (int32_t i = SIDE; i < COUNT_OF(map); i += SIDE + 1)
        map[i] = '\n';
    map[0] = '@';
    map[COUNT_OF(map) - 1] = '\0';
    scene_redraw(&scene, map);
    const Rect far = {1, 9, SIDE, SIDE - 8};
    const CloudKind *const murk = CATALOG_FIND(scene.catalog->clouds, "murk");
    for (int32_t i = 0; i < CLOUDS_MAX; i++)
        level_put_cloud(scene.world->level, (Cloud){murk, rect_cell(far, i), 9});
    scene_lay(&scene, "stubble", (Rect){4, 1, 1, 1});
    props_zap(&scene, 4, 1);
    assert_int_equal(scene_said(&scene, "The air of this level can hold no more flame."), 1);
    assert_string_equal(scene_terrain(&scene, 4, 1), "stubble");
    scene_close(&scene);
}

static void a_trap_that_cannot_be_set_is_told_of(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: trap, trap: spike}", "@......#.");
    scene_hide_trap(&scene, "spike", point(7, 1));
    props_zap(&scene, 7, 1);
    assert_int_equal(scene_said(&scene, "No trap can be set there."), 1);
    Traps *const traps = &scene.world->level->traps;
    const Trap hidden = traps->at[0];
    while (traps->count < TRAPS_MAX)
        VEC_PUSH(traps, hidden);
    props_force_zap(&scene, 3, 1);
    assert_int_equal(scene_said(&scene, "the level holds all that it can."), 1);
    traps->count = 1;
    scene_close(&scene);
}

static void a_shot_past_the_limit_is_refused_or_told_of(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: shoot, amount: 100}", "@..s");
    for (int32_t i = 0; i < MISSILES_MAX; i++)
        props_force_zap(&scene, 4, 1);
    assert_int_equal(scene_said(&scene, "too thick"), 0);
    props_force_zap(&scene, 4, 1);
    assert_int_equal(scene_said(&scene, "The air is too thick with missiles for another."), 1);
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_THROW, "pebble", point(4, 1)),
                         "too thick");
    scene_close(&scene);
}

static void a_teleport_or_a_blink_with_nowhere_to_go_is_told_of(void **state)
{
    (void)state;
    Scene scene =
        props_with_effects("[{does: teleport}, {does: blink, amount: 3, on: self}]", "@s#.");
    props_zap(&scene, 2, 1);
    assert_int_equal(scene_said(&scene, "The straw man flickers, with nowhere to go."), 1);
    assert_int_equal(scene_said(&scene, "You flicker, with nowhere to go."), 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cloud_past_the_limit_is_told_of_and_burns_nothing),
        cmocka_unit_test(a_trap_that_cannot_be_set_is_told_of),
        cmocka_unit_test(a_shot_past_the_limit_is_refused_or_told_of),
        cmocka_unit_test(a_teleport_or_a_blink_with_nowhere_to_go_is_told_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
