/* Bribes, hirelings and patrol maps. */
#include "support/props.h"

static const char MOD[] = SCENE_STURDY
    "factions: {crooks: {name: the crooks, bribe: 50}, zealots: {name: the zealots}}\n"
    "monsters:\n"
    "  crook: {name: crook, glyph: Y, faction: crooks, iq: 90, hp: 100, sleeps: 0, frequency: 0}\n"
    "  zealot: {like: crook, name: zealot, glyph: Z, faction: zealots}\n"
    "  porter: {like: crook, name: porter, glyph: y, faction: hirelings, wage: 30, roams: false}\n"
    "items: {plan: {name: plan, type: scroll, known: true, glyph: '?', frequency: 0,"
    " effects: {does: chart}}}\n";

static Scene open_with_gold(const char *map, int32_t gold)
{
    Scene scene = scene_open_with((SceneSetup){MOD}, map);
    world_hero(scene.hero)->gold = gold;
    return scene;
}

static Command pay(Point at)
{
    return (Command){COMMAND_PAY, .target = at};
}

static void a_bribe_holds_until_the_hero_breaks_it(void **state)
{
    (void)state;
    Scene scene = open_with_gold("Y@.....Y", 120);
    Actor *const near = scene.world->level->monsters.at[0];
    Actor *const far = scene.world->level->monsters.at[1];
    scene_afflict(&scene, far, "held", 100);
    scene_afflict(&scene, near, "held", 100);
    scene_alert(&scene, near);
    assert_true(scene_do(&scene, pay(near->at)));
    scene_wait(&scene, 20);
    assert_int_equal(world_hero(scene.hero)->gold, 70);
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    assert_int_equal(view_find(game_view(scene.game), near->id)->attitude, ATTITUDE_NEUTRAL);
    assert_int_equal(view_find(game_view(scene.game), far->id)->price, 50);
    side_add_enmity(&scene.world->level->enmity, scene.hero->side, near->side);
    scene_expect_refusal(&scene, pay(far->at), "will take no gold");
    scene_close(&scene);
}

static void a_leader_is_bought_with_its_squad(void **state)
{
    (void)state;
    Scene scene = open_with_gold("@....YYY", 100);
    Level *const level = scene.world->level;
    level_enlist(level, level->monsters.at[0], 1);
    level_enlist(level, level->monsters.at[1], 1);
    level->monsters.at[0]->leads = true;
    const Side was = level->monsters.at[0]->side;
    assert_true(scene_do(&scene, pay(point(6, 1))));
    assert_int_equal(world_hero(scene.hero)->gold, 0);
    for (int32_t i = 0; i < 3; i++)
        assert_int_equal(level->monsters.at[i]->side == was, i == 2);
    scene_close(&scene);
}

static void paying_is_refused_with_the_reason(void **state)
{
    (void)state;
    Scene scene = open_with_gold("@.YZY#Y", 49);
    level_occupant(scene.world->level, point(5, 1))->asleep = true;
    scene_expect_refusal(&scene, pay(point(3, 1)), "wants 50 gold, and you have 49");
    scene_expect_refusal(&scene, pay(point(4, 1)), "will take no gold");
    scene_expect_refusal(&scene, pay(point(5, 1)), "asleep");
    scene_expect_refusal(&scene, pay(point(7, 1)), "nobody there");
    scene_expect_refusal(&scene, pay(point(1, 1)), "nobody there");
    scene_expect_refusal(&scene, pay(point(200, 200)), "nobody there");
    scene_close(&scene);
}

static void a_hireling_is_paid_once_and_follows_down_the_stairs(void **state)
{
    (void)state;
    Scene scene = open_with_gold("y@>", 70);
    const ActorId porter = scene_monster(&scene, 'y')->id;
    assert_true(scene_do(&scene, pay(point(1, 1))));
    scene_expect_refusal(&scene, pay(scene_monster(&scene, 'y')->at), "will take no gold");
    assert_int_equal(world_hero(scene.hero)->gold, 40);
    scene_reload(&scene);
    scene_walk(&scene, "l");
    assert_true(scene_do(&scene, (Command){COMMAND_STAIRS}));
    assert_int_equal(scene.world->level->depth, 2);
    assert_int_equal(level_find(scene.world->level, porter)->side, scene.hero->side);
    scene_close(&scene);
}

static void a_patrol_map_marks_routes_and_posts_of_foes(void **state)
{
    (void)state;
    Scene scene = open_with_gold("@#Y....#Z#y", 0);
    level_give_route(scene.world->level, scene_monster(&scene, 'Y'), &(Route){{{3, 1}, {6, 1}}, 2});
    assert_true(scene_use(&scene, "plan"));
    scene_reload(&scene);
    for (int32_t x = 1; x <= 11; x++)
        assert_int_equal(known_map_is_patrolled(game_view(scene.game)->known_map, point(x, 1)),
                         (x >= 3 && x <= 6) || x == 9);
    scene_close(&scene);
}

static void no_gold_is_taken_to_wound_the_dead(void **state)
{
    (void)state;
    Scene scene = props_open(
        "f@s", "items: {band: {reactions: {on: hit, gold: 2, effects: {does: harm, amount: 1}}}}");
    scene_use(&scene, "band");
    scene.world->heroes[0].gold = 10;
    scene_walk(&scene, "h");
    assert_null(scene_monster(&scene, 'f'));
    assert_int_equal(scene.world->heroes[0].gold, 10);
    scene_walk(&scene, "l");
    assert_int_equal(scene.world->heroes[0].gold, 8);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bribe_holds_until_the_hero_breaks_it),
        cmocka_unit_test(a_leader_is_bought_with_its_squad),
        cmocka_unit_test(paying_is_refused_with_the_reason),
        cmocka_unit_test(a_hireling_is_paid_once_and_follows_down_the_stairs),
        cmocka_unit_test(a_patrol_map_marks_routes_and_posts_of_foes),
        cmocka_unit_test(no_gold_is_taken_to_wound_the_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
