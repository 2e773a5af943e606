/* What each kind of terrain does, to the hero and to monsters. */
#include "support/props.h"

#define SHOVING "items: {rod: {effects: {does: shove}}}"

static void deep_water_is_slow_loud_and_leaves_no_scent(void **state)
{
    (void)state;
    Scene scene = props_open("@=", NO_MOD);
    assert_int_equal(peril_at(game_view(scene.game), point(2, 1)).level, PERIL_DEADLY);
    scene_walk(&scene, "l");
    assert_int_equal(scene.world->now_ms, 2 * TURN_MS);
    assert_int_equal(scene_said(&scene, "You are hurt (1)"), 2);
    assert_int_equal(props_loudness(&scene, NOISE_SPLASH), 5);
    assert_int_equal(scene.world->level->transients.trail.count, 0);
    scene_walk(&scene, "h");
    assert_int_equal(scene.world->level->transients.trail.count, 1);
    scene_close(&scene);
}

static void deep_water_troubles_a_walker_and_not_a_swimmer(void **state)
{
    (void)state;
    Scene scene = props_open("e#@s=", SHOVING);
    props_zap(&scene, 4, 1);
    scene_wait(&scene, 3);
    assert_int_equal(scene_monster(&scene, 's')->hp, 96);
    assert_int_equal(scene_monster(&scene, 'e')->hp, 20);
    scene_close(&scene);
}

static void water_puts_out_all_who_are_in_it(void **state)
{
    (void)state;
    Scene scene = props_open("@,#e", NO_MOD);
    scene_afflict(&scene, scene.hero, "alight", 9);
    scene_afflict(&scene, scene.hero, "aloft", 2);
    scene_afflict(&scene, scene_monster(&scene, 'e'), "alight", 9);
    scene_walk(&scene, "l");
    assert_int_not_equal(props_turns_of(scene.hero, "alight"), 0);
    assert_int_equal(props_turns_of(scene_monster(&scene, 'e'), "alight"), 0);
    scene_wait(&scene, 1);
    assert_int_equal(props_turns_of(scene.hero, "alight"), 0);
    scene_close(&scene);
}

static void lava_burns_on_entering_and_on_staying(void **state)
{
    (void)state;
    Scene scene = props_open("~@s~", SHOVING);
    props_zap(&scene, 3, 1);
    assert_int_equal(scene_monster(&scene, 's')->hp, 100 - 30 - 10);
    scene_walk(&scene, "h");
    scene_wait(&scene, 9);
    assert_string_equal(scene.game->player->summary.cause.text, "magma");
    assert_int_equal(scene_said(&scene, "The straw man is killed by magma."), 1);
    scene_close(&scene);
}

static void the_flying_and_the_fireproof_cross_lava(void **state)
{
    (void)state;
    static const char *const statuses[] = {"aloft", "proofed"};
    Scene scene = props_open("@.", NO_MOD);
    for (int32_t i = 0; i < COUNT_OF(statuses); i++) {
        props_redraw(&scene, "@~.~~~c");
        scene_afflict(&scene, scene.hero, statuses[i], 99);
        scene_afflict(&scene, scene_monster(&scene, 'c'), statuses[i], 99);
        assert_int_equal(peril_at(game_view(scene.game), point(2, 1)).level, PERIL_NONE);
        scene_walk(&scene, "ll");
        scene_wait(&scene, 4);
        assert_at(scene_monster(&scene, 'c'), 4, 1);
        assert_int_equal(scene_said(&scene, " hurt"), 0);
    }
    scene_close(&scene);
}

static void a_chasm_drops_the_hero_alone_to_where_the_stairs_can_be_reached(void **state)
{
    (void)state;
    Scene scene = props_open("c@:", NO_MOD);
    const ActorId hunter = scene_monster(&scene, 'c')->id;
    scene_wait(&scene, 2);
    scene.hero->hp = 50;
    game_command(scene.game, (Command){COMMAND_MOVE, DIR_E});
    assert_int_equal(scene.world->level->depth, 2);
    assert_int_equal(scene.hero->hp, 45);
    assert_null(world_find(scene.world, hunter));
    search_begin(&scene.world->level->search, &scene.world->level->grid, HERO_WAYS, scene.hero->at);
    assert_int_equal(
        search_run(&scene.world->level->search, &scene.world->level->entry, SEARCH_UNBOUNDED, NULL),
        SEARCH_FOUND);
    scene_close(&scene);
}

static void a_fall_that_kills_ends_the_run_where_it_began(void **state)
{
    (void)state;
    Scene scene = props_open("@:", NO_MOD);
    scene.hero->hp = 5;
    scene_walk(&scene, "l");
    assert_string_equal(scene.game->player->summary.cause.text, "a fall");
    assert_int_equal(scene.world->level->depth, 1);
    scene_reload(&scene);
    scene_close(&scene);
}

static void flight_that_ends_over_a_chasm_ends_in_a_fall(void **state)
{
    (void)state;
    Scene scene = props_open("@:s:", SHOVING);
    scene_afflict(&scene, scene_monster(&scene, 's'), "aloft", 3);
    scene_afflict(&scene, scene.hero, "aloft", 5);
    props_zap(&scene, 3, 1);
    scene_walk(&scene, "l");
    assert_at(scene_monster(&scene, 's'), 4, 1);
    scene_wait(&scene, 2);
    assert_null(scene_monster(&scene, 's'));
    assert_int_equal(scene.world->level->depth, 1);
    scene_wait(&scene, 1);
    assert_int_equal(scene.world->level->depth, 2);
    scene_close(&scene);
}

static void with_no_depth_below_the_hero_climbs_out_on_the_mainland(void **state)
{
    (void)state;
    Scene scene = props_open("@.:::.", "rules: {prize_depth: 1}");
    scene_afflict(&scene, scene.hero, "aloft", 5);
    scene_walk(&scene, "lllllh");
    assert_at(scene.hero, 2, 1);
    assert_int_equal(scene_said(&scene, "You fall, and climb back out (5)."), 1);
    scene_close(&scene);
}

static void what_falls_in_a_hazard_is_lost_and_the_hero_is_told(void **state)
{
    (void)state;
    Scene scene = props_open("@~", NO_MOD);
    scene_throw(&scene, "pebble", point(2, 1));
    assert_int_equal(scene.world->level->items.count, 0);
    assert_int_equal(scene_said(&scene, "The magma takes a pebble."), 1);
    scene_close(&scene);
}

static void an_artifact_is_never_lost_in_a_hazard(void **state)
{
    (void)state;
    Scene scene = props_open("@.~", "items: {blade: {unique: true}}");
    scene_throw(&scene, "blade", point(3, 1));
    assert_int_equal(scene.world->level->items.count, 1);
    assert_at(&scene.world->level->items.at[0], 2, 1);
    scene_close(&scene);
}

static void keys_and_the_prize_cannot_be_thrown_out_of_reach(void **state)
{
    (void)state;
    static const char *const maps[] = {"@.::", "@.~.", "@.|."};
    Scene scene = props_open("@.", NO_MOD);
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        props_redraw(&scene, maps[i]);
        scene_throw(&scene, "trophy", point(4, 1));
        scene_throw(&scene, "latchkey", point(4, 1));
        assert_int_equal(scene.world->level->items.count, 2);
        assert_at(&scene.world->level->items.at[0], 2, 1);
        assert_at(&scene.world->level->items.at[1], 2, 1);
    }
    scene_close(&scene);
}

static void grass_hides_both_ways_until_it_is_trodden(void **state)
{
    (void)state;
    Scene scene = props_open("@\"..c", NO_MOD);
    scene_wait(&scene, 3);
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_IDLE);
    scene_walk(&scene, "lh");
    assert_string_equal(scene_terrain(&scene, 2, 1), "stubble");
    assert_int_equal(game_view(scene.game)->monster_count, 1);
    scene_close(&scene);
}

static void a_web_holds_hero_and_monster_alike(void **state)
{
    (void)state;
    Scene scene = props_open("@%.....%c", NO_MOD);
    scene_walk(&scene, "l");
    for (int32_t turn = 0; turn < 3; turn++) {
        scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_E}, "held fast");
        scene_wait(&scene, 1);
    }
    assert_at(scene.hero, 2, 1);
    assert_at(scene_monster(&scene, 'c'), 8, 1);
    scene_walk(&scene, "l");
    assert_at(scene.hero, 3, 1);
    scene_close(&scene);
}

static void the_nimble_and_the_flying_pass_a_web(void **state)
{
    (void)state;
    Scene scene = props_open("@%...%w", "statuses: {trial: {conditions: nimble}}");
    scene_afflict(&scene, scene.hero, "trial", 9);
    scene_walk(&scene, "ll");
    scene_wait(&scene, 2);
    assert_at(scene.hero, 3, 1);
    assert_at(scene_monster(&scene, 'w'), 4, 1);
    scene_close(&scene);
}

static void a_shrine_answers_the_hero_once_and_no_monster(void **state)
{
    (void)state;
    Scene scene = props_open("@.$c", "items: {rod: {effects: {does: die}}}");
    scene_wait(&scene, 4);
    assert_at(scene_monster(&scene, 'c'), 2, 1);
    assert_int_equal(scene_monster(&scene, 'c')->max_hp, 20);
    props_zap(&scene, 2, 1);
    scene_walk(&scene, "lllh");
    assert_int_equal(scene.hero->max_hp, 105);
    assert_int_equal(scene_said(&scene, "The altar glows."), 1);
    scene_close(&scene);
}

static void a_lock_takes_one_key(void **state)
{
    (void)state;
    Scene scene = props_open("@&&", NO_MOD);
    scene_give(&scene, "latchkey", 1);
    scene_walk(&scene, "ll");
    assert_at(scene.hero, 2, 1);
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_E}, "The lock needs a latchkey.");
    scene_close(&scene);
}

static void no_monster_opens_a_lock_or_a_gate(void **state)
{
    (void)state;
    Scene scene = props_open("p&@|p", NO_MOD);
    props_alert(&scene, props_at(&scene, 1, 1));
    scene_wait(&scene, 9);
    assert_string_equal(scene_terrain(&scene, 2, 1), "lock");
    assert_string_equal(scene_terrain(&scene, 4, 1), "bars");
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_E}, "The grille blocks the way.");
    scene_close(&scene);
}

static void no_key_opens_the_edge_of_the_map(void **state)
{
    (void)state;
    Scene scene = props_open("@&", NO_MOD);
    Level *const level = scene.world->level;
    level->tiles[grid_index(&level->grid, point(0, 1))] =
        catalog_tile(scene.catalog, level_terrain(level, point(2, 1)));
    scene_give(&scene, "latchkey", 1);
    scene_expect_refusal(&scene, (Command){COMMAND_MOVE, DIR_W}, "blocks the way");
    scene_close(&scene);
}

static void a_missile_passes_bars_but_does_not_rest_in_them(void **state)
{
    (void)state;
    Scene scene = props_open("@.|s", NO_MOD);
    scene_throw(&scene, "pebble", point(3, 1));
    assert_at(&scene.world->level->items.at[0], 2, 1);
    scene_throw(&scene, "pebble", point(4, 1));
    assert_int_equal(scene_monster(&scene, 's')->hp, 97);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deep_water_is_slow_loud_and_leaves_no_scent),
        cmocka_unit_test(deep_water_troubles_a_walker_and_not_a_swimmer),
        cmocka_unit_test(water_puts_out_all_who_are_in_it),
        cmocka_unit_test(lava_burns_on_entering_and_on_staying),
        cmocka_unit_test(the_flying_and_the_fireproof_cross_lava),
        cmocka_unit_test(a_chasm_drops_the_hero_alone_to_where_the_stairs_can_be_reached),
        cmocka_unit_test(a_fall_that_kills_ends_the_run_where_it_began),
        cmocka_unit_test(flight_that_ends_over_a_chasm_ends_in_a_fall),
        cmocka_unit_test(with_no_depth_below_the_hero_climbs_out_on_the_mainland),
        cmocka_unit_test(what_falls_in_a_hazard_is_lost_and_the_hero_is_told),
        cmocka_unit_test(an_artifact_is_never_lost_in_a_hazard),
        cmocka_unit_test(keys_and_the_prize_cannot_be_thrown_out_of_reach),
        cmocka_unit_test(grass_hides_both_ways_until_it_is_trodden),
        cmocka_unit_test(a_web_holds_hero_and_monster_alike),
        cmocka_unit_test(the_nimble_and_the_flying_pass_a_web),
        cmocka_unit_test(a_shrine_answers_the_hero_once_and_no_monster),
        cmocka_unit_test(a_lock_takes_one_key),
        cmocka_unit_test(no_monster_opens_a_lock_or_a_gate),
        cmocka_unit_test(no_key_opens_the_edge_of_the_map),
        cmocka_unit_test(a_missile_passes_bars_but_does_not_rest_in_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
