/* Fire and gas. */
#include "support/props.h"

#define SPARK "{does: cloud, cloud: flame, radius: 0, amount: 4}"

static void release(const Scene *scene, const char *cloud, int32_t x, int16_t turns)
{
    level_put_cloud(scene->world->level,
                    (Cloud){CATALOG_FIND(scene->catalog->clouds, cloud), point(x, 1), turns});
}

static void gas_spreads_a_cell_a_turn_to_its_radius_and_clears(void **state)
{
    (void)state;
    Scene scene =
        props_with_effects("{does: cloud, cloud: fume, radius: 4, amount: 6}", "@.........");
    props_zap(&scene, 6, 1);
    assert_string_equal(props_cloud(&scene, 4, 1), "fume");
    assert_string_equal(props_cloud(&scene, 3, 1), "");
    scene_wait(&scene, 4);
    assert_string_equal(props_cloud(&scene, 2, 1), "fume");
    assert_string_equal(props_cloud(&scene, 10, 1), "fume");
    assert_string_equal(props_cloud(&scene, 1, 1), "");
    scene_wait(&scene, 5);
    assert_int_equal(scene.world->level->transients.cloud_count, 0);
    assert_true(grid_has(&scene.world->level->grid, point(6, 1), WAY_WALK));
    scene_close(&scene);
}

static void gas_goes_round_corners_but_not_through_a_door(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: cloud, cloud: fume, radius: 6, amount: 9}", "@.+.\n"
                                                                                         "#.##\n"
                                                                                         "#...");
    scene_use(&scene, "brew");
    scene_wait(&scene, 5);
    assert_string_equal(props_cloud(&scene, 4, 3), "fume");
    assert_string_equal(props_cloud(&scene, 3, 1), "");
    assert_string_equal(props_cloud(&scene, 4, 1), "");
    scene_close(&scene);
}

static void gas_acts_each_turn_on_hero_and_monster_alike(void **state)
{
    (void)state;
    Scene scene = props_open("@.s", NO_MOD);
    release(&scene, "fume", 1, 3);
    release(&scene, "fume", 3, 3);
    scene_wait(&scene, 6);
    assert_int_equal(scene_said(&scene, "You are hurt (1)"), 3);
    assert_int_equal(scene_monster(&scene, 's')->hp, 97);
    scene_close(&scene);
}

static void smoke_hides_while_it_lasts(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: cloud, cloud: murk, radius: 0, amount: 3}", "@...s");
    props_zap(&scene, 3, 1);
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    scene_wait(&scene, 2);
    assert_int_equal(game_view(scene.game)->monster_count, 1);
    scene_close(&scene);
}

static void fire_runs_through_grass_and_webs_and_stops_at_water(void **state)
{
    (void)state;
    Scene scene =
        props_open("@.\"\"%%\",\"",
                   "rules: {fire_turns: 30}\n"
                   "items: {rod: {effects: {does: cloud, cloud: flame, radius: 0, amount: 30}}}");
    props_zap(&scene, 3, 1);
    scene_wait(&scene, 100);
    for (int32_t x = 3; x <= 7; x++)
        assert_string_equal(scene_terrain(&scene, x, 1), "cinders");
    assert_string_equal(scene_terrain(&scene, 9, 1), "reeds");
    assert_int_equal(scene.world->level->transients.cloud_count, 0);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void water_does_not_burn_but_the_gas_above_it_does(void **state)
{
    (void)state;
    Scene scene = props_with_effects(SPARK, "@.,,,");
    props_zap(&scene, 3, 1);
    assert_int_equal(scene.world->level->transients.cloud_count, 0);
    for (int32_t x = 3; x <= 5; x++)
        release(&scene, "damp", x, 99);
    props_zap(&scene, 3, 1);
    scene_wait(&scene, 1);
    assert_string_equal(props_cloud(&scene, 5, 1), "flame");
    scene_close(&scene);
}

static void fire_sets_light_to_all_but_the_fireproof(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: cloud, cloud: flame, radius: 2, amount: 4}", "s.@.s");
    scene_afflict(&scene, props_at(&scene, 1, 1), "proofed", 9);
    scene_use(&scene, "brew");
    assert_int_equal(props_turns_of(props_at(&scene, 1, 1), "alight"), 0);
    assert_int_equal(props_turns_of(props_at(&scene, 5, 1), "alight"), 3);
    assert_int_equal(props_turns_of(scene.hero, "alight"), 3);
    scene_close(&scene);
}

static void one_who_burns_sets_light_to_grass(void **state)
{
    (void)state;
    Scene scene = props_open("@\"#s", NO_MOD);
    scene_lay(&scene, "stubble", (Rect){4, 1, 1, 1});
    scene_afflict(&scene, scene.hero, "alight", 9);
    scene_afflict(&scene, scene_monster(&scene, 's'), "alight", 9);
    scene_walk(&scene, "l");
    assert_string_equal(props_cloud(&scene, 2, 1), "flame");
    assert_string_equal(props_cloud(&scene, 4, 1), "flame");
    scene_close(&scene);
}

static void gas_does_not_smother_fire(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: cloud, cloud: fume, amount: 9}", "@...");
    release(&scene, "flame", 4, 9);
    props_zap(&scene, 4, 1);
    assert_string_equal(props_cloud(&scene, 3, 1), "fume");
    assert_string_equal(props_cloud(&scene, 4, 1), "flame");
    scene_close(&scene);
}

static void a_thrown_lure_draws_a_listener_to_where_it_lies(void **state)
{
    (void)state;
    Scene scene = props_open("@|...\n"
                             "####.\n"
                             "c....",
                             "items: {toy: {name: toy, type: lure, glyph: '(', frequency: 0, "
                             "effects: {does: cloud, cloud: ticking, radius: 0, amount: 30}}}");
    scene_afflict(&scene, scene_monster(&scene, 'c'), "hooded", 99);
    scene_expect_refusal(&scene, on_slot(COMMAND_USE, scene_give(&scene, "toy", 1)),
                         "for throwing");
    scene_throw(&scene, "toy", point(5, 1));
    assert_int_equal(scene.world->level->items.count, 0);
    scene_wait(&scene, 7);
    assert_true(point_steps(scene_monster(&scene, 'c')->at, point(5, 1)) <= 1);
    scene_close(&scene);
}

/* The flame lasts one turn, and the order of the clouds must not let it skip anybody. */
static void burning_gas_hurts_each_sleeper_in_it_once(void **state)
{
    (void)state;
    Scene scene = props_open("@", "items: {rod: {effects: " SPARK "}}\n"
                                  "clouds: {gas_flame: {each_turn: {does: harm, amount: 3}}}");
    for (int32_t x = 3; x <= 8; x++) {
        for (int32_t cover = 0; cover < 3; cover++) {
            props_redraw(&scene, "@.ssssss");
            scene_lay(&scene, "gas_pocket", (Rect){3, 1, 6, 1});
            for (int32_t i = 0; i < 6 && cover > 0; i++)
                release(&scene, "damp", cover == 1 ? 3 + i : 8 - i, (int16_t)(1 + i));
            props_zap(&scene, x, 1);
            scene_wait(&scene, 7);
            for (int32_t i = 3; i <= 8; i++)
                assert_int_equal(props_at(&scene, i, 1)->hp, 97);
        }
    }
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gas_spreads_a_cell_a_turn_to_its_radius_and_clears),
        cmocka_unit_test(gas_goes_round_corners_but_not_through_a_door),
        cmocka_unit_test(gas_acts_each_turn_on_hero_and_monster_alike),
        cmocka_unit_test(smoke_hides_while_it_lasts),
        cmocka_unit_test(fire_runs_through_grass_and_webs_and_stops_at_water),
        cmocka_unit_test(water_does_not_burn_but_the_gas_above_it_does),
        cmocka_unit_test(fire_sets_light_to_all_but_the_fireproof),
        cmocka_unit_test(one_who_burns_sets_light_to_grass),
        cmocka_unit_test(gas_does_not_smother_fire),
        cmocka_unit_test(a_thrown_lure_draws_a_listener_to_where_it_lies),
        cmocka_unit_test(burning_gas_hurts_each_sleeper_in_it_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
