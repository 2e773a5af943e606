/* Terrain that decides fights: fire through grass to gas, lightning through water, and a floor that
 * gives way. Each is also held against what the player is told beforehand. */
#include "player/predict.h"
#include "support/scene.h"

static const char CAST[] =
    "monsters:\n"
    "  post: {name: post, glyph: p, iq: 0, hp: 500, evasion: -100, sleeps: 0, roams: false, sight: "
    "1,\n"
    "    hearing: 0, conditions: rooted}\n"
    "  gnat: {like: post, name: gnat, glyph: g, moves: [walk, fly]}\n"
    "  ox: {name: ox, glyph: O, iq: 0, hp: 500, heavy: true, sleeps: 0, roams: false}\n"
    "  calf: {like: ox, name: calf, glyph: c, heavy: false}\n"
    "  king: {like: ox, name: king, glyph: K, unique: true}\n"
    "classes: {tester: {hp: 900}}\n"
    "rules: {heal_turns: 10000}\n";

static Scene open_scene(const char *map)
{
    return scene_open_with((SceneSetup){CAST}, map);
}

static void set_trap(Scene *scene, const char *trap, Point at)
{
    scene_hide_trap(scene, trap, at);
    ground_find_trap(&scene->world->level->traps, at)->known = true;
    scene->game->state.sight_stale = true;
    scene_wait(scene, 1);
}

static PerilLevel predicted_for_throw(Scene *scene, Point target)
{
    const Command throw = {COMMAND_THROW, .slot = scene_give(scene, "stone", 1), .target = target};
    return predict_command(game_view(scene->game), throw).harm.level;
}

static bool is_hurt(const Actor *actor)
{
    return actor->hp < actor->max_hp;
}

static void a_thrown_stone_sends_fire_through_grass_to_gas(void **state)
{
    (void)state;
    Scene scene = open_scene("..............\n@..........p..\n..............");
    scene_lay(&scene, "dry_grass", (Rect){5, 1, 5, 3});
    scene_lay(&scene, "gas_pocket", (Rect){10, 1, 4, 3});
    set_trap(&scene, "ember_pot", point(5, 2));
    const Actor *const post = scene_monster(&scene, 'p');
    assert_true(scene_throw(&scene, "stone", point(5, 2)));
    assert_false(is_hurt(post));
    assert_string_equal(scene_terrain(&scene, 12, 2), "gas_pocket");
    for (int32_t turn = 0; turn < 30 && !is_hurt(post); turn++)
        scene_wait(&scene, 1);
    assert_true(is_hurt(post));
    assert_true(actor_has(post, CONDITION_BURNING));
    scene_wait(&scene, 4);
    for (int32_t i = 0; i < 12; i++)
        assert_string_equal(scene_terrain(&scene, 10 + i % 4, 1 + i / 4), "ash");
    assert_false(is_hurt(scene.hero));
    scene_close(&scene);
}

static void gas_under_the_hero_is_asked_about(void **state)
{
    (void)state;
    Scene scene = open_scene("@.......");
    set_trap(&scene, "ember_pot", point(7, 1));
    assert_int_equal(predicted_for_throw(&scene, point(7, 1)), PERIL_NONE);
    scene_lay(&scene, "gas_pocket", (Rect){1, 1, 6, 1});
    scene_wait(&scene, 1);
    assert_int_equal(predicted_for_throw(&scene, point(7, 1)), PERIL_HARM);
    assert_true(scene_throw(&scene, "stone", point(7, 1)));
    scene_wait(&scene, 6);
    assert_true(is_hurt(scene.hero));
    scene_close(&scene);
}

static void only_a_touchy_trap_is_set_off_by_a_stone(void **state)
{
    (void)state;
    Scene scene = open_scene("@.......");
    set_trap(&scene, "fire_trap", point(6, 1));
    assert_true(scene_throw(&scene, "stone", point(6, 1)));
    assert_int_equal(scene.world->level->traps.count, 1);
    scene_close(&scene);
}

static void water_carries_lightning_to_all_who_stand_in_it(void **state)
{
    (void)state;
    Scene scene = open_scene("@......p..\n.....g....\n..........\n.....p....");
    scene_lay(&scene, "shallow_water", (Rect){5, 1, 4, 2});
    scene_lay(&scene, "shallow_water", (Rect){6, 4, 1, 1}); /* another puddle */
    set_trap(&scene, "thunderstone", point(5, 1));
    assert_int_equal(predicted_for_throw(&scene, point(5, 1)), PERIL_NONE);
    assert_true(scene_throw(&scene, "stone", point(5, 1)));
    assert_true(is_hurt(level_occupant(scene.world->level, point(8, 1))));
    assert_false(is_hurt(level_occupant(scene.world->level, point(6, 4))));
    assert_false(is_hurt(scene_monster(&scene, 'g')));
    assert_false(is_hurt(scene.hero));
    scene_close(&scene);
}

static void a_hero_in_the_same_water_is_warned_and_struck(void **state)
{
    (void)state;
    Scene scene = open_scene("@...p.");
    scene_lay(&scene, "shallow_water", (Rect){1, 1, 6, 1});
    scene_wait(&scene, 1);
    const int32_t slot = scene_give(&scene, "wand_of_lightning", 1);
    const Command zap = {COMMAND_USE, .slot = slot, .target = point(5, 1)};
    scene.game->player->hero->pack.slots[slot].charges = 2;
    assert_true(scene_do(&scene, zap)); /* which identifies it */
    assert_true(is_hurt(scene.hero));
    assert_int_equal(predict_command(game_view(scene.game), zap).harm.level, PERIL_HARM);
    scene_close(&scene);
}

static void a_floor_gives_way_only_under_a_heavy_hunter(void **state)
{
    (void)state;
    for (const char *glyph = "OcK"; *glyph; glyph++) {
        Scene scene = open_scene(phrase(".@..%c", *glyph).text);
        scene_lay(&scene, "cracked_floor", (Rect){1, 1, 1, 1});
        scene_lay(&scene, "cracked_floor", (Rect){4, 1, 1, 1});
        scene_walk(&scene, "h");
        scene_alert(&scene, scene_monster(&scene, *glyph));
        scene_wait(&scene, 12);
        assert_string_equal(scene_terrain(&scene, 1, 1), "cracked_floor");
        assert_string_equal(scene_terrain(&scene, 4, 1), *glyph == 'O' ? "chasm" : "cracked_floor");
        assert_int_equal(scene_monster(&scene, *glyph) == NULL, *glyph == 'O');
        assert_int_equal(scene_said(&scene, "gives way"), *glyph == 'O');
        scene_close(&scene);
    }
}

static void what_lay_on_a_fallen_floor_stays_within_reach(void **state)
{
    (void)state;
    Scene scene = open_scene("@...O");
    scene_lay(&scene, "cracked_floor", (Rect){4, 1, 1, 1});
    scene_put(&scene, "iron_key", point(4, 1));
    scene_alert(&scene, scene_monster(&scene, 'O'));
    scene_wait(&scene, 12);
    assert_string_equal(scene_terrain(&scene, 4, 1), "chasm");
    assert_at(&scene.world->level->items.at[0], 3, 1);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thrown_stone_sends_fire_through_grass_to_gas),
        cmocka_unit_test(gas_under_the_hero_is_asked_about),
        cmocka_unit_test(only_a_touchy_trap_is_set_off_by_a_stone),
        cmocka_unit_test(water_carries_lightning_to_all_who_stand_in_it),
        cmocka_unit_test(a_hero_in_the_same_water_is_warned_and_struck),
        cmocka_unit_test(a_floor_gives_way_only_under_a_heavy_hunter),
        cmocka_unit_test(what_lay_on_a_fallen_floor_stays_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
