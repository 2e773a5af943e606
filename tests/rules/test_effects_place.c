/* Effects that bring something into the world, or change the ground. */
#include "support/props.h"

#define ROOM  \
    ".....\n" \
    "..@..\n" \
    "....."

static void summon_calls_allies_up_to_a_crowd(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: summon, monster: clever, amount: 4}", ROOM);
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->level->monsters.count, 4);
    assert_true(scene_monster(&scene, 'c')->summoned);
    assert_int_equal(game_view(scene.game)->monsters[0].attitude, ATTITUDE_ALLY);
    assert_int_equal(scene_said(&scene, "A clever one appears."), 4);
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->level->monsters.count, 6);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void summon_needs_room_on_this_side_of_the_wall(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: summon, monster: clever, amount: 4}", ".#@~.");
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->level->monsters.count, 1);
    assert_at(scene_monster(&scene, 'c'), 5, 1);
    scene_close(&scene);
}

static void split_shares_out_health_and_makes_no_more_experience(void **state)
{
    (void)state;
    Scene scene = props_open("@.s..", "items: {rod: {effects: {does: split}}, brew: {effects: "
                                      "{does: die, on: foes, radius: 9}}}");
    scene_monster(&scene, 's')->hp = 41;
    props_zap(&scene, 3, 1);
    assert_int_equal(scene.world->level->monsters.at[0]->hp, 21);
    assert_int_equal(scene.world->level->monsters.at[1]->hp, 20);
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->level->monsters.count, 0);
    assert_int_equal(scene.world->heroes[0].experience, 1);
    scene_close(&scene);
}

static void give_leaves_things_but_not_from_the_summoned(void **state)
{
    (void)state;
    Scene scene = props_open(
        "f@f", "monsters: {frail: {on_death: {does: give, on: self, item: pebble, amount: 3}}}\n"
               "items: {brew: {effects: {does: die, on: foes}}}");
    props_at(&scene, 1, 1)->summoned = true;
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->level->items.count, 1);
    assert_at(&scene.world->level->items.at[0], 3, 1);
    assert_int_equal(scene.world->level->items.at[0].item.count, 3);
    scene_close(&scene);
}

static void cloud_can_be_laid_along_a_line_that_it_hides(void **state)
{
    (void)state;
    Scene scene =
        props_with_effects("{does: cloud, cloud: murk, around: line, amount: 5}", "@.....");
    props_zap(&scene, 5, 1);
    for (int32_t x = 1; x <= 6; x++)
        assert_string_equal(props_cloud(&scene, x, 1), x > 1 && x < 6 ? "murk" : "");
    scene_close(&scene);
}

static void terrain_spreads_evenly_though_it_blocks_sight(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: terrain, terrain: reeds, radius: 3}", "....@....");
    scene_use(&scene, "brew");
    for (int32_t x = 1; x <= 9; x++)
        assert_string_equal(scene_terrain(&scene, x, 1), x > 1 && x < 9 ? "reeds" : "earth");
    scene_close(&scene);
}

static void terrain_covers_only_plain_ground(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: terrain, terrain: snare, radius: 9}", "@>'$,~:.#");
    static const char *const after[] = {"snare", "stairs_down", "open_door", "altar",     "puddle",
                                        "magma", "pit",         "snare",     "earth_wall"};
    scene_use(&scene, "brew");
    for (int32_t i = 0; i < COUNT_OF(after); i++)
        assert_string_equal(scene_terrain(&scene, i + 1, 1), after[i]);
    scene_close(&scene);
}

static void trap_is_the_heros_own_and_catches_only_others(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: trap, trap: spike}", "@.....c");
    scene_afflict(&scene, scene_monster(&scene, 'c'), "numb", 5);
    props_zap(&scene, 2, 1);
    assert_int_equal(peril_at(game_view(scene.game), point(2, 1)).level, PERIL_NONE);
    scene_walk(&scene, "lh");
    assert_int_equal(scene.hero->hp, 100);
    assert_int_equal(game_view(scene.game)->known_map->traps.count, 1);
    scene_wait(&scene, 8);
    assert_int_equal(scene_monster(&scene, 'c')->hp, 13);
    assert_int_equal(game_view(scene.game)->known_map->traps.count, 0);
    scene_close(&scene);
}

static void the_hero_gets_nothing_off_the_summoned(void **state)
{
    (void)state;
    Scene scene = props_open(
        "f@f", "items: {blade: {reactions: {on: killed, effects: {does: give, item: pebble}}}}");
    props_at(&scene, 1, 1)->summoned = true;
    scene_use(&scene, "blade");
    scene_walk(&scene, "hl");
    assert_int_equal(scene.world->level->monsters.count, 0);
    assert_int_equal(scene.world->level->items.count, 1);
    assert_at(&scene.world->level->items.at[0], 3, 1);
    scene_close(&scene);
}

static void open_works_gates_and_locks_through_walls(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: open, radius: 3}", "&#@|.+|");
    scene_use(&scene, "brew");
    assert_string_equal(scene_terrain(&scene, 1, 1), "cinders");
    assert_string_equal(scene_terrain(&scene, 4, 1), "cinders");
    assert_string_equal(scene_terrain(&scene, 6, 1), "open_door");
    assert_string_equal(scene_terrain(&scene, 7, 1), "bars");
    assert_int_equal(scene_said(&scene, "swings open"), 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(summon_calls_allies_up_to_a_crowd),
        cmocka_unit_test(summon_needs_room_on_this_side_of_the_wall),
        cmocka_unit_test(split_shares_out_health_and_makes_no_more_experience),
        cmocka_unit_test(give_leaves_things_but_not_from_the_summoned),
        cmocka_unit_test(cloud_can_be_laid_along_a_line_that_it_hides),
        cmocka_unit_test(terrain_spreads_evenly_though_it_blocks_sight),
        cmocka_unit_test(terrain_covers_only_plain_ground),
        cmocka_unit_test(trap_is_the_heros_own_and_catches_only_others),
        cmocka_unit_test(the_hero_gets_nothing_off_the_summoned),
        cmocka_unit_test(open_works_gates_and_locks_through_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
