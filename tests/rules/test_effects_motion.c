/* Effects that move a body, and where they may not leave the hero. */
#include "support/props.h"

static void teleport_goes_far_and_sight_follows(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: teleport}", "@.......................");
    scene_use(&scene, "brew");
    assert_in_range(scene.hero->at.x, 21, 24);
    assert_true(point_equal(game_view(scene.game)->fov.origin, scene.hero->at));
    scene_close(&scene);
}

static void teleport_passes_gas_but_no_lock(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: teleport}", "@......&.......................");
    level_put_cloud(scene.world->level,
                    (Cloud){CATALOG_FIND(scene.catalog->clouds, "fume"), {2, 1}, 9});
    scene_use(&scene, "brew");
    assert_at(scene.hero, 7, 1);
    assert_false(grid_has(&scene.world->level->grid, point(2, 1), WAY_WALK));
    scene_close(&scene);
}

static void teleport_keeps_a_swimmer_in_its_water(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: teleport}", "@.e===.=======");
    scene_afflict(&scene, scene_monster(&scene, 'e'), "stuck", 9);
    props_zap(&scene, 3, 1);
    assert_at(scene_monster(&scene, 'e'), 6, 1);
    scene_close(&scene);
}

static void blink_goes_somewhere_in_sight(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: blink, amount: 4}", "...#@==.=.");
    scene_use(&scene, "brew");
    assert_at(scene.hero, 8, 1);
    scene_close(&scene);
}

static void blink_strands_the_hero_neither_on_an_island_nor_behind_bars(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: blink, amount: 4}", "...|@~~..");
    scene_use(&scene, "brew");
    assert_at(scene.hero, 5, 1);
    scene_close(&scene);
}

static void leap_crosses_a_pit_and_lands_short_of_a_body(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: leap}", "@::..s");
    props_zap(&scene, 6, 1);
    assert_at(scene.hero, 5, 1);
    scene_afflict(&scene, scene.hero, "stuck", 9);
    props_force_zap(&scene, 1, 1);
    assert_at(scene.hero, 5, 1);
    scene_close(&scene);
}

static void leap_stops_at_bars(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: leap}", "@.|..");
    props_force_zap(&scene, 5, 1);
    assert_at(scene.hero, 2, 1);
    props_force_zap(&scene, 2, 1);
    assert_at(scene.hero, 2, 1);
    scene_close(&scene);
}

static void swap_changes_places_but_beaches_no_swimmer(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: swap}", "e=@..s");
    props_zap(&scene, 1, 1);
    assert_at(scene.hero, 3, 1);
    props_zap(&scene, 6, 1);
    assert_at(scene.hero, 6, 1);
    assert_at(scene_monster(&scene, 's'), 3, 1);
    scene_close(&scene);
}

static int32_t hero_after_a_monsters_swap(const char *map)
{
    Scene scene = props_open(map, "monsters: {clever: {spells: {says: winks, "
                                  "cooldown: 99, effects: {does: swap}}}}");
    scene_wait(&scene, 4);
    assert_int_equal(scene_said(&scene, "winks"), 1);
    const int32_t x = scene.hero->at.x;
    scene_close(&scene);
    return x;
}

static void no_monster_swaps_the_hero_onto_an_island(void **state)
{
    (void)state;
    assert_int_equal(hero_after_a_monsters_swap("@..c"), 4);
    assert_int_equal(hero_after_a_monsters_swap("@~~c"), 1);
}

static void shove_stops_at_a_wall_a_body_or_the_first_hazard(void **state)
{
    (void)state;
    static const struct {
        const char *map;
        int32_t x;
    } cases[] = {{"@s.......", 7}, {"@s..#.", 4}, {"@s..s.", 4}, {"@s.==.", 4}};
    Scene scene = props_with_effects("{does: shove, amount: 5}", "@.");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        props_redraw(&scene, cases[i].map);
        props_zap(&scene, 2, 1);
        assert_at(scene_monster(&scene, 's'), cases[i].x, 1);
    }
    scene_close(&scene);
}

static void a_blast_shoves_outward_from_where_it_falls(void **state)
{
    (void)state;
    Scene scene =
        props_with_effects("{does: shove, on: all, around: target, amount: 2}", "@...s.s..");
    props_zap(&scene, 6, 1);
    assert_non_null(props_at(&scene, 3, 1));
    assert_non_null(props_at(&scene, 9, 1));
    scene_close(&scene);
}

static void shove_puts_all_but_a_boss_over_an_edge(void **state)
{
    (void)state;
    Scene scene = props_open("@s:", "monsters: {post: {unique: true}}\n"
                                    "items: {rod: {effects: {does: shove}}}");
    props_zap(&scene, 2, 1);
    assert_int_equal(scene_said(&scene, "The straw man is killed by a fall."), 1);
    assert_int_equal(scene.world->heroes[0].experience, 1);
    props_redraw(&scene, "@o:");
    props_zap(&scene, 2, 1);
    assert_at(scene_monster(&scene, 'o'), 2, 1);
    scene_close(&scene);
}

static void pull_stops_beside_the_puller(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: pull, amount: 9}", "@....s");
    scene_throw(&scene, "brew", point(6, 1));
    assert_at(scene_monster(&scene, 's'), 2, 1);
    scene_close(&scene);
}

static void fall_takes_the_hero_down_kills_a_walker_and_spares_a_flier(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: fall}", "s.@|w");
    props_force_zap(&scene, 5, 1);
    assert_non_null(scene_monster(&scene, 'w'));
    props_zap(&scene, 1, 1);
    assert_null(scene_monster(&scene, 's'));
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->level->depth, 2);
    scene_close(&scene);
}

static void fall_does_not_lead_past_the_prize(void **state)
{
    (void)state;
    Scene scene = props_open("@.", "rules: {prize_depth: 1}\n"
                                   "items: {rod: {effects: {does: fall}}}");
    scene_expect_refusal(&scene, props_aimed(&scene, COMMAND_USE, "rod", point(1, 1)), "floor");
    props_force_zap(&scene, 1, 1);
    assert_int_equal(scene.game->state.travel_to, 0);
    assert_int_equal(scene.world->level->depth, 1);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(teleport_goes_far_and_sight_follows),
        cmocka_unit_test(teleport_passes_gas_but_no_lock),
        cmocka_unit_test(teleport_keeps_a_swimmer_in_its_water),
        cmocka_unit_test(blink_goes_somewhere_in_sight),
        cmocka_unit_test(blink_strands_the_hero_neither_on_an_island_nor_behind_bars),
        cmocka_unit_test(leap_crosses_a_pit_and_lands_short_of_a_body),
        cmocka_unit_test(leap_stops_at_bars),
        cmocka_unit_test(swap_changes_places_but_beaches_no_swimmer),
        cmocka_unit_test(no_monster_swaps_the_hero_onto_an_island),
        cmocka_unit_test(shove_stops_at_a_wall_a_body_or_the_first_hazard),
        cmocka_unit_test(a_blast_shoves_outward_from_where_it_falls),
        cmocka_unit_test(shove_puts_all_but_a_boss_over_an_edge),
        cmocka_unit_test(pull_stops_beside_the_puller),
        cmocka_unit_test(fall_takes_the_hero_down_kills_a_walker_and_spares_a_flier),
        cmocka_unit_test(fall_does_not_lead_past_the_prize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
