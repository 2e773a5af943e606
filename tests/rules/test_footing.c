/* The ground acts on whoever comes to stand on it, with or without a step. */
#include "support/props.h"

#define GLUE "terrain: {glue: {like: cinders, name: glue, on_enter: {does: harm, amount: 3}}}\n"

static void levitation_that_ends_over_a_trapdoor_drops_the_hero(void **state)
{
    (void)state;
    Scene scene = props_open("@.", NO_MOD);
    scene_hide_trap(&scene, "trapdoor", point(2, 1));
    scene_afflict(&scene, scene.hero, "aloft", 3);
    scene_walk(&scene, "l");
    assert_int_equal(scene.world->level->depth, 1);
    scene_wait(&scene, 2);
    assert_int_equal(scene.world->level->depth, 2);
    scene_close(&scene);
}

static void a_monster_whose_flight_ends_lands_on_the_trap_once(void **state)
{
    (void)state;
    Scene scene = props_open("@.s", "traps: {spike: {once: false}}");
    scene_hide_trap(&scene, "spike", point(3, 1));
    scene_afflict(&scene, props_at(&scene, 3, 1), "aloft", 2);
    scene_wait(&scene, 6);
    assert_int_equal(props_at(&scene, 3, 1)->hp, 93);
    scene_close(&scene);
}

static void gear_that_comes_off_or_is_dropped_lets_the_hero_down(void **state)
{
    (void)state;
    static const CommandKind ways[] = {COMMAND_USE, COMMAND_DROP};
    Scene scene = props_open("@.", "items: {band: {conditions: flying}}");
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        props_redraw(&scene, "@.");
        scene_hide_trap(&scene, "spike", point(2, 1));
        scene_use(&scene, "band");
        scene_walk(&scene, "l");
        game_command(scene.game, on_slot(ways[i], 0));
        assert_int_equal(scene.hero->hp, 93);
    }
    scene_close(&scene);
}

static void a_cure_of_flight_over_a_pit_acts_at_once(void **state)
{
    (void)state;
    Scene scene = props_open("@:", "items: {brew: {effects: {does: cure}}}");
    scene_afflict(&scene, scene.hero, "aloft", 30);
    scene_walk(&scene, "l");
    game_command(scene.game, on_slot(COMMAND_USE, scene_give(&scene, "brew", 1)));
    assert_int_equal(scene.world->level->depth, 2);
    scene_close(&scene);
}

static void magma_burns_once_in_the_turn_that_a_ward_ends(void **state)
{
    (void)state;
    Scene scene = props_open("@~", NO_MOD);
    scene_afflict(&scene, scene.hero, "proofed", 2);
    scene_walk(&scene, "l");
    scene_wait(&scene, 1);
    assert_int_equal(scene_said(&scene, "You are hurt (30)"), 1);
    assert_int_equal(scene_said(&scene, "You are hurt"), 1);
    scene_close(&scene);
}

static void ground_laid_underfoot_acts_once_and_springs_no_trap_again(void **state)
{
    (void)state;
    Scene scene = props_open("@.s", GLUE "items: {rod: {effects: {does: terrain, terrain: glue}}}");
    scene_hide_trap(&scene, "spike", point(3, 1));
    props_zap(&scene, 3, 1);
    props_force_zap(&scene, 3, 1);
    assert_int_equal(props_at(&scene, 3, 1)->hp, 97);
    scene_close(&scene);
}

static void two_grounds_that_lay_each_other_come_to_rest(void **state)
{
    (void)state;
    Scene scene =
        props_open("@.s", "terrain:\n"
                          "  tick: {like: cinders, on_enter: [{does: harm}, {does: terrain, "
                          "terrain: tock, radius: 0}]}\n"
                          "  tock: {like: cinders, on_enter: [{does: harm}, {does: terrain, "
                          "terrain: tick, radius: 0}]}\n"
                          "items: {rod: {effects: {does: terrain, terrain: tick, radius: 0}}}");
    props_zap(&scene, 3, 1);
    assert_in_range(props_at(&scene, 3, 1)->hp, 80, 98);
    scene_close(&scene);
}

static void the_summoned_and_the_swapped_spring_traps(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: summon, monster: straw}", "@..");
    scene_hide_trap(&scene, "spike", point(3, 1));
    props_zap(&scene, 3, 1);
    assert_int_equal(props_at(&scene, 3, 1)->hp, 93);
    scene_hide_trap(&scene, "spike", point(2, 1));
    level_move(scene.world->level, scene.hero, point(2, 1));
    scene_walk(&scene, "l");
    assert_int_equal(props_at(&scene, 2, 1)->hp, 86);
    scene_close(&scene);
}

static void a_floor_that_teleports_costs_no_search_after_the_first(void **state)
{
    (void)state;
    Scene scene = props_open("@.........\n"
                             "..........",
                             "terrain: {warp: {like: cinders, on_enter: {does: teleport}}}");
    const Level *const level = scene.world->level;
    scene_lay(&scene, "warp", (Rect){1, 1, 10, 2});
    for (int32_t i = 0; i < 20; i++)
        scene_walk(&scene, scene.hero->at.y == 1 ? "j" : "k");
    assert_true(scene_said(&scene, "You are somewhere else.") >= 20);
    assert_int_equal(level->search.work.searches + level->walked.search.work.searches, 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levitation_that_ends_over_a_trapdoor_drops_the_hero),
        cmocka_unit_test(a_monster_whose_flight_ends_lands_on_the_trap_once),
        cmocka_unit_test(gear_that_comes_off_or_is_dropped_lets_the_hero_down),
        cmocka_unit_test(a_cure_of_flight_over_a_pit_acts_at_once),
        cmocka_unit_test(magma_burns_once_in_the_turn_that_a_ward_ends),
        cmocka_unit_test(ground_laid_underfoot_acts_once_and_springs_no_trap_again),
        cmocka_unit_test(two_grounds_that_lay_each_other_come_to_rest),
        cmocka_unit_test(the_summoned_and_the_swapped_spring_traps),
        cmocka_unit_test(a_floor_that_teleports_costs_no_search_after_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
