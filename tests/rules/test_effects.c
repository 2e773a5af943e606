/* Every effect, and whom each aim reaches. */
#include "support/scene.h"

/* In which the brew has these effects. */
static Scene brewing(const char *effects, const char *map)
{
    return scene_open_with((SceneSetup){phrase("items: {brew: {effects: %s}}", effects).text}, map);
}

static void heal_stops_at_full_health(void **state)
{
    (void)state;
    Scene scene = brewing("{does: heal, amount: 30}", "@.");
    scene.hero->hp = 80;
    scene_use(&scene, "brew");
    assert_int_equal(scene.hero->hp, 100);
    assert_int_equal(scene_said(&scene, "You heal (20)"), 1);
    assert_null(scene.world->hero.pack.slots[0].kind);
    scene_close(&scene);
}

static void harm_can_kill_the_drinker(void **state)
{
    (void)state;
    Scene scene = brewing("{does: harm, amount: 100}", "@.");
    scene_use(&scene, "brew");
    assert_string_equal(scene.game->play.summary.cause.text, "misadventure");
    scene_close(&scene);
}

static void feed_stops_at_a_full_stomach(void **state)
{
    (void)state;
    Scene scene = brewing("{does: feed, amount: 700}", "@.");
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->hero.food, 1699);
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->hero.food, 1999);
    scene_close(&scene);
}

static void a_thrown_status_moves_a_monster_to_another_bucket_while_it_lasts(void **state)
{
    (void)state;
    Scene scene = brewing("{does: status, status: witless, amount: 4}", "@=c");
    scene_throw(&scene, "brew", point(3, 1));
    assert_int_equal(game_view(scene.game)->monsters[0].bucket, 3);
    scene_wait(&scene, 4);
    assert_int_equal(game_view(scene.game)->monsters[0].bucket, 0);
    scene_close(&scene);
}

static void cure_removes_only_what_is_harmful(void **state)
{
    (void)state;
    Scene scene = brewing("{does: cure}", "@.");
    scene_afflict(&scene, scene.hero, "ailing", 9);
    scene_afflict(&scene, scene.hero, "brisk", 9);
    scene_use(&scene, "brew");
    assert_int_equal(scene.hero->statuses.count, 1);
    assert_string_equal(scene.hero->statuses.at[0].kind->id, "brisk");
    scene_close(&scene);
}

static void vigour_raises_the_most_health(void **state)
{
    (void)state;
    Scene scene = brewing("{does: vigour, amount: 7}", "@.");
    scene_use(&scene, "brew");
    assert_int_equal(scene.hero->max_hp, 107);
    scene_close(&scene);
}

static void teleport_goes_far_and_sight_follows(void **state)
{
    (void)state;
    Scene scene = brewing("{does: teleport}", "@.......................");
    scene_use(&scene, "brew");
    assert_in_range(scene.hero->at.x, 21, 24);
    assert_true(point_equal(game_view(scene.game)->fov.origin, scene.hero->at));
    scene_close(&scene);
}

static void blink_goes_somewhere_in_sight(void **state)
{
    (void)state;
    Scene scene = brewing("{does: blink, amount: 4}", "...#@==.=.");
    scene_use(&scene, "brew");
    assert_at(scene.hero, 8, 1);
    scene_close(&scene);
}

static void shove_stops_at_what_cannot_be_crossed(void **state)
{
    (void)state;
    Scene scene = brewing("{does: shove, amount: 5}", "@=o..#.");
    scene_monster(&scene, 'o')->asleep = true;
    scene_throw(&scene, "brew", point(3, 1));
    assert_at(scene_monster(&scene, 'o'), 5, 1);
    scene_close(&scene);
}

static void pull_stops_beside_the_puller(void **state)
{
    (void)state;
    Scene scene = brewing("{does: pull, amount: 9}", "@....o");
    scene_throw(&scene, "brew", point(6, 1));
    assert_at(scene_monster(&scene, 'o'), 2, 1);
    scene_close(&scene);
}

static void reveal_charts_ground_but_not_solid_rock(void **state)
{
    (void)state;
    Scene scene = brewing("{does: reveal}", "@###>");
    assert_null(view_terrain(game_view(scene.game), point(5, 1)));
    scene_use(&scene, "brew");
    assert_int_equal(view_terrain(game_view(scene.game), point(5, 1))->leads, LEADS_DOWN);
    assert_null(view_terrain(game_view(scene.game), point(3, 1)));
    scene_close(&scene);
}

static void summon_calls_hunters_up_to_a_crowd(void **state)
{
    (void)state;
    Scene scene = brewing("{does: summon, monster: clever, amount: 4}", ".....\n"
                                                                        "..@..\n"
                                                                        ".....");
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->level->monsters.count, 4);
    assert_true(scene_monster(&scene, 'c')->summoned);
    scene_use(&scene, "brew");
    assert_int_equal(scene.world->level->monsters.count, 6);
    scene_close(&scene);
}

static void alarm_wakes_sleepers_within_its_range_through_walls(void **state)
{
    (void)state;
    Scene scene = brewing("{does: alarm, amount: 3}", "@#c#p");
    scene_monster(&scene, 'c')->asleep = scene_monster(&scene, 'p')->asleep = true;
    scene_use(&scene, "brew");
    assert_false(scene_monster(&scene, 'c')->asleep);
    assert_true(scene_monster(&scene, 'p')->asleep);
    scene_close(&scene);
}

static void an_area_reaches_foes_in_sight_and_in_range(void **state)
{
    (void)state;
    Scene scene = brewing("{does: harm, on: foes, radius: 3, amount: 5}", "c#@=d=p");
    scene_use(&scene, "brew");
    assert_int_equal(scene_monster(&scene, 'c')->hp, 20);
    assert_int_equal(scene_monster(&scene, 'd')->hp, 15);
    assert_int_equal(scene_monster(&scene, 'p')->hp, 20);
    assert_int_equal(scene.hero->hp, 100);
    scene_close(&scene);
}

static void deaths_that_cause_deaths_end_and_count_once_each(void **state)
{
    (void)state;
    Scene scene = scene_open_with(
        (SceneSetup){"monsters: {frail: {on_death: {does: harm, on: all, amount: 9}}}"},
        "@ffffffffffff");
    game_command(scene.game, (Command){COMMAND_MOVE, DIR_E});
    assert_int_equal(scene.game->play.summary.kills, 9);
    assert_int_equal(scene.world->level->monsters.count, 3);
    assert_int_equal(scene.hero->hp, 91);
    scene_close(&scene);
}

static void a_spell_waits_for_its_cooldown(void **state)
{
    (void)state;
    Scene scene =
        scene_open_with((SceneSetup){"monsters: {clever: {spells: {says: mutters, cooldown: 10,\n"
                                     "  effects: {does: harm, amount: 3}}}}"},
                        "@=c");
    scene_wait(&scene, 9);
    assert_int_equal(scene_said(&scene, "mutters"), 1);
    assert_int_equal(scene.hero->hp, 97);
    scene_wait(&scene, 6);
    assert_int_equal(scene_said(&scene, "mutters"), 2);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heal_stops_at_full_health),
        cmocka_unit_test(harm_can_kill_the_drinker),
        cmocka_unit_test(feed_stops_at_a_full_stomach),
        cmocka_unit_test(a_thrown_status_moves_a_monster_to_another_bucket_while_it_lasts),
        cmocka_unit_test(cure_removes_only_what_is_harmful),
        cmocka_unit_test(vigour_raises_the_most_health),
        cmocka_unit_test(teleport_goes_far_and_sight_follows),
        cmocka_unit_test(blink_goes_somewhere_in_sight),
        cmocka_unit_test(shove_stops_at_what_cannot_be_crossed),
        cmocka_unit_test(pull_stops_beside_the_puller),
        cmocka_unit_test(reveal_charts_ground_but_not_solid_rock),
        cmocka_unit_test(summon_calls_hunters_up_to_a_crowd),
        cmocka_unit_test(alarm_wakes_sleepers_within_its_range_through_walls),
        cmocka_unit_test(an_area_reaches_foes_in_sight_and_in_range),
        cmocka_unit_test(deaths_that_cause_deaths_end_and_count_once_each),
        cmocka_unit_test(a_spell_waits_for_its_cooldown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
