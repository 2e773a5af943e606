/* Who follows on stairs, and what a level keeps while the hero is away. */
#include "support/props.h"

#define STAIRS ((Command){COMMAND_STAIRS})

/* The hero stands on stairs, and has been there long enough to be noticed. */
static void stand_on_stairs(Scene *scene)
{
    scene_lay(scene, "stairs_down", rect_around(scene->hero->at, 0));
    scene->world->level->exit = scene->hero->at;
    scene_wait(scene, 2);
}

static bool follows(const char *map, const char *status, char glyph)
{
    Scene scene = props_open(map, "monsters: {porter: {unique: true}}");
    Actor *const monster = scene_monster(&scene, glyph);
    const ActorId id = monster->id;
    scene_afflict(&scene, monster, status, 99);
    stand_on_stairs(&scene);
    game_command(scene.game, STAIRS);
    const bool followed = world_find(scene.world, id) != NULL;
    assert_int_equal(scene_said(&scene, "follows you"), followed);
    assert_int_equal(level_find(scene.world->levels[1], id) != NULL, !followed);
    scene_reload(&scene);
    scene_close(&scene);
    return followed;
}

static void hunters_at_heel_and_allies_nearby_follow(void **state)
{
    (void)state;
    assert_true(follows("@c", "trial", 'c'));
    assert_true(follows("@p", "trial", 'p'));
    assert_true(follows("@....c", "smitten", 'c'));
    assert_false(follows("@~~~c", "smitten", 'c'));
    assert_false(follows("@~~c", "trial", 'c'));
    assert_false(follows("@#c", "smitten", 'c'));
}

static void the_held_the_peaceful_and_the_fleeing_stay(void **state)
{
    (void)state;
    assert_false(follows("@c", "stuck", 'c'));
    assert_false(follows("@c", "numb", 'c'));
    assert_false(follows("@n", "trial", 'n'));
    assert_false(follows("@c", "scared", 'c'));
}

static void a_follower_brings_its_wounds_and_its_quarrel(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: harm}", "@n");
    const ActorId id = scene_monster(&scene, 'n')->id;
    props_zap(&scene, 2, 1);
    stand_on_stairs(&scene);
    game_command(scene.game, STAIRS);
    const Actor *const follower = world_find(scene.world, id);
    assert_int_equal(follower->hp, 19);
    assert_int_equal(view_monster_at(game_view(scene.game), follower->at)->attitude, ATTITUDE_FOE);
    scene_close(&scene);
}

static void a_level_keeps_its_doors_items_and_traps_but_not_its_gas(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: cloud, cloud: fume, radius: 0, amount: 9}", "@+..|s");
    scene_hide_trap(&scene, "spike", point(3, 1));
    scene_walk(&scene, "l");
    stand_on_stairs(&scene);
    scene_put(&scene, "blade", point(2, 1));
    props_zap(&scene, 6, 1);
    scene.world->heroes[0].ignored = true;
    game_command(scene.game, STAIRS);
    scene_run_to(&scene, scene.world->now_ms + 30 * TURN_MS);
    scene_reload(&scene);
    game_command(scene.game, STAIRS);
    assert_at(scene.hero, 1, 1);
    assert_string_equal(scene_terrain(&scene, 2, 1), "open_door");
    assert_string_equal(props_cloud(&scene, 6, 1), "");
    assert_int_equal(scene_monster(&scene, 's')->hp, 99);
    assert_int_equal(game_view(scene.game)->known_map->traps.count, 1);
    assert_string_equal(
        known_map_item(game_view(scene.game)->known_map, point(2, 1))->item.kind->id, "blade");
    scene_close(&scene);
}

static void what_is_in_flight_falls_when_the_hero_leaves(void **state)
{
    (void)state;
    Scene scene = props_open("@......", "rules: {missile_ms: 200}");
    stand_on_stairs(&scene);
    scene_throw(&scene, "trophy", point(7, 1));
    game_command(scene.game, STAIRS);
    const Level *const left = scene.world->levels[1];
    assert_int_equal(left->transients.missile_count, 0);
    assert_int_equal(left->items.count, 1);
    assert_true(left->items.at[0].unwanted);
    scene_close(&scene);
}

static void stairs_with_a_key_need_it_carried_and_leave_it(void **state)
{
    (void)state;
    Scene scene = props_open("@.", "terrain: {stairs_down: {key: latchkey}}");
    stand_on_stairs(&scene);
    scene_expect_refusal(&scene, STAIRS, "will not open without the latchkey");
    const int32_t slot = scene_give(&scene, "latchkey", 1);
    assert_true(game_command(scene.game, STAIRS));
    assert_int_equal(scene.world->level->depth, 2);
    assert_int_equal(scene.world->heroes[0].pack.slots[slot].count, 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hunters_at_heel_and_allies_nearby_follow),
        cmocka_unit_test(the_held_the_peaceful_and_the_fleeing_stay),
        cmocka_unit_test(a_follower_brings_its_wounds_and_its_quarrel),
        cmocka_unit_test(a_level_keeps_its_doors_items_and_traps_but_not_its_gas),
        cmocka_unit_test(what_is_in_flight_falls_when_the_hero_leaves),
        cmocka_unit_test(stairs_with_a_key_need_it_carried_and_leave_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
