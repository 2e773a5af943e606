/* Ways of moving, hazards, patrols and missiles in flight. */
#include "fixture.h"

#include <string.h>

static bool gets_across(const char *moves, char barrier)
{
    char map[] = "@.?.m";
    map[2] = barrier;
    Scene scene =
        troupe_open(phrase("  mover: {like: wit0, glyph: m, moves: %s}\n", moves).text, map);
    tell_where_hero_is(&scene, scene_monster(&scene, 'm'));
    const bool came = comes_within(&scene, scene_monster(&scene, 'm'), scene.hero->at, 1, 8);
    scene_close(&scene);
    return came;
}

static void each_way_of_moving_crosses_its_own_terrain(void **state)
{
    (void)state;
    static const struct {
        const char *moves, *crosses;
    } ways[] = {{"walk", "."},
                {"[walk, doors]", ".+"},
                {"[walk, swim]", ".="},
                {"fly", ".=~:"},
                {"[walk, fire]", ".~"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++)
        for (const char *barrier = ".+=~:#"; *barrier; barrier++)
            assert_int_equal(gets_across(ways[i].moves, *barrier),
                             strchr(ways[i].crosses, *barrier) != NULL);
}

static void a_swimmer_keeps_to_the_water(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@.....\n"
                                  "==.==e\n"
                                  "======");
    assert_true(comes_within(&scene, scene_monster(&scene, 'e'), scene.hero->at, 1, 9));
    assert_int_equal(scene_monster(&scene, 'e')->at.y, 2);
    scene_close(&scene);
}

static void a_hunter_walks_round_a_c_shaped_pool_of_lava(void **state)
{
    (void)state;
    for (const char *glyph = "0123"; *glyph; glyph++) {
        char map[] = "..........\n"
                     "...~~~~...\n"
                     "......~...\n"
                     ".....?~.@.\n"
                     "......~...\n"
                     "...~~~~...\n"
                     "..........";
        *strchr(map, '?') = *glyph;
        Scene scene = troupe_open("", map);
        assert_true(comes_within(&scene, scene_monster(&scene, *glyph), scene.hero->at, 1, 16));
        assert_int_equal(scene_monster(&scene, *glyph)->hp, 20);
        scene_close(&scene);
    }
}

static void with_no_way_round_and_under_fire_it_retreats_out_of_sight(void **state)
{
    (void)state;
    for (const char *glyph = "0123"; *glyph; glyph++) {
        char map[] = "@.~?...\n"
                     "######.\n"
                     "######.";
        *strchr(map, '?') = *glyph;
        Scene scene = troupe_open("", map);
        const Actor *const hunter = scene_monster(&scene, *glyph);
        scene_wait(&scene, 10);
        assert_at(hunter, 4, 1);
        assert_true(scene_throw(&scene, "pebble", hunter->at));
        assert_true(adopts_within(&scene, hunter, TACTIC_RETREAT, 9));
        scene_wait(&scene, 6);
        assert_false(fov_shows(&game_view(scene.game)->fov, hunter->at));
        const SeenMonster *const heard = view_monster_at(game_view(scene.game), hunter->at);
        assert_true(!heard || heard->unseen);
        scene_close(&scene);
    }
}

static void it_goes_round_fire_and_steps_out_of_it(void **state)
{
    (void)state;
    Scene scene = troupe_open("", "@......0\n"
                                  "........");
    const Actor *const hunter = scene_monster(&scene, '0');
    level_put_cloud(scene.world->level, (Cloud){scene.catalog->rules.fire, point(4, 1), 100});
    assert_true(comes_within(&scene, hunter, scene.hero->at, 1, 9));
    assert_int_equal(hunter->statuses.count, 0);
    const Point stood = hunter->at;
    level_put_cloud(scene.world->level, (Cloud){scene.catalog->rules.fire, stood, 100});
    scene_wait(&scene, 1);
    assert_false(point_equal(hunter->at, stood));
    scene_close(&scene);
}

static const char BRINK[] = "  bat: {like: frail, name: bat, glyph: v, moves: fly, on_death: "
                            "{does: give, on: self, item: brew}}\n"
                            "  hardy_bat: {like: wit0, glyph: V, moves: fly}\n"
                            "items: {blade: {ambush: 1, effects: {does: shove, amount: 1}}}\n";

static void a_walker_falls_into_a_chasm_and_a_flier_does_not(void **state)
{
    (void)state;
    Scene scene = troupe_open(BRINK, ":V@0:");
    assert_true(scene_use(&scene, "blade"));
    scene_walk(&scene, "lh");
    assert_null(scene_monster(&scene, '0'));
    assert_int_equal(scene_said(&scene, "killed by a fall"), 1);
    assert_non_null(scene_monster(&scene, 'V'));
    scene_close(&scene);
}

static void a_flier_that_dies_above_a_chasm_falls_and_leaves_its_loot_on_the_brink(void **state)
{
    (void)state;
    for (int32_t over = 0; over <= 1; over++) {
        Scene scene = troupe_open(BRINK, ":@v");
        whisk(&scene, scene_monster(&scene, 'v'), over ? 1 : 3, 1);
        scene_walk(&scene, over ? "h" : "l");
        assert_int_equal(scene_said(&scene, "falls out of sight"), over);
        assert_int_equal(scene.world->level->items.count, 1);
        assert_at(&scene.world->level->items.at[0], over ? 2 : 3, 1);
        scene_close(&scene);
    }
}

static Scene on_patrol(const char *role, const char *map, Route route)
{
    Scene scene = troupe_open(phrase("roles: {guard: {%s}}\n", role).text, map);
    Actor *const guard = scene_monster(&scene, '1');
    level_set_role(scene.world->level, guard, CATALOG_FIND(scene.catalog->roles, "guard"));
    level_give_route(scene.world->level, guard, &route);
    return scene;
}

static void expect_rounds(const char *role, const char *visits)
{
    const Route route = {{{3, 1}, {7, 1}, {5, 4}}, 3};
    Scene scene = on_patrol(role,
                            "@#1....\n"
                            "##.....\n"
                            "##.....\n"
                            "##.....",
                            route);
    char seen[8] = "a";
    for (int32_t turn = 0, count = 1; turn < 60 && count < 7; turn++) {
        scene_wait(&scene, 1);
        if (turn % 7 == 0)
            scene_reload(&scene);
        for (int32_t i = 0; i < route.count; i++)
            if (point_equal(scene_monster(&scene, '1')->at, route.at[i]) &&
                seen[count - 1] != 'a' + i)
                seen[count++] = (char)('a' + i);
    }
    assert_string_equal(seen, visits);
    scene_close(&scene);
}

static void patrols_loop_go_back_and_forth_or_go_once(void **state)
{
    (void)state;
    expect_rounds("patrol: loop", "abcabca");
    expect_rounds("patrol: ping_pong", "abcbabc");
    expect_rounds("patrol: once", "abc");
}

static void a_patrol_has_its_own_pace(void **state)
{
    (void)state;
    int32_t reached[2] = {0};
    for (int32_t slow = 0; slow <= 1; slow++) {
        Scene scene = on_patrol(slow ? "patrol_pace: 200" : "patrol_pace: 100",
                                "@#1.................", (Route){{{20, 1}}, 1});
        scene_wait(&scene, 14);
        reached[slow] = scene_monster(&scene, '1')->at.x - 3;
        scene_close(&scene);
    }
    assert_in_range(reached[0], 12, 14);
    assert_in_range(reached[1], 6, 7);
}

static void a_blocked_patrol_waits_some_turns_and_then_takes_a_detour(void **state)
{
    (void)state;
    Scene scene = on_patrol("",
                            "@#1..o...\n"
                            "##.#####.\n"
                            "##.......",
                            (Route){{{9, 1}}, 1});
    const Actor *const guard = scene_monster(&scene, '1');
    assert_true(comes_within(&scene, guard, point(5, 1), 0, 5));
    scene_wait(&scene, 2);
    assert_at(guard, 5, 1);
    assert_true(comes_within(&scene, guard, point(9, 1), 0, 20));
    scene_close(&scene);
}

static void a_patrol_resumes_after_an_alarm(void **state)
{
    (void)state;
    Scene scene = on_patrol("", "@#1...............", (Route){{{3, 1}, {5, 1}}, 2});
    const Actor *const guard = scene_monster(&scene, '1');
    sound(&scene, NOISE_THROWN, point(17, 1), 20);
    assert_true(comes_within(&scene, guard, point(17, 1), 1, 18));
    assert_true(adopts_within(&scene, guard, TACTIC_PATROL, 16));
    assert_true(comes_within(&scene, guard, point(3, 1), 0, 24));
    scene_close(&scene);
}

static Scene under_slow_fire(void)
{
    Scene scene = troupe_open(
        "  lobber: {like: archer, glyph: l, range: 8, shot_ms: 125, reload_ms: 100000}\n",
        "...@.....l\n"
        "..........\n"
        "..........");
    for (int32_t i = 0; i < 4 && !game_view(scene.game)->missile_count; i++)
        scene_wait(&scene, 1);
    assert_int_equal(game_view(scene.game)->missile_count, 1);
    return scene;
}

static void a_missile_takes_time_and_hits_one_who_stays(void **state)
{
    (void)state;
    Scene scene = under_slow_fire();
    const int32_t was = game_view(scene.game)->missiles[0].at.x;
    scene_wait(&scene, 1);
    scene_reload(&scene);
    assert_int_equal(game_view(scene.game)->missiles[0].at.x, was - 2);
    assert_int_equal(scene.hero->hp, 100);
    scene_wait(&scene, 3);
    assert_int_equal(scene_said(&scene, "shoots you (2)"), 1);
    scene_close(&scene);
}

static void a_missile_can_be_dodged_or_outrun_but_not_walked_through(void **state)
{
    (void)state;
    static const struct {
        const char *keys;
        int32_t hits;
    } answers[] = {{"j", 0}, {"hhh", 0}, {"lll", 1}};
    for (int32_t i = 0; i < COUNT_OF(answers); i++) {
        Scene scene = under_slow_fire();
        scene_walk(&scene, answers[i].keys);
        scene_wait(&scene, 5);
        assert_int_equal(scene_said(&scene, "shoots you"), answers[i].hits);
        assert_int_equal(scene.world->level->transients.missile_count, 0);
        scene_close(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_moving_crosses_its_own_terrain),
        cmocka_unit_test(a_swimmer_keeps_to_the_water),
        cmocka_unit_test(a_hunter_walks_round_a_c_shaped_pool_of_lava),
        cmocka_unit_test(with_no_way_round_and_under_fire_it_retreats_out_of_sight),
        cmocka_unit_test(it_goes_round_fire_and_steps_out_of_it),
        cmocka_unit_test(a_walker_falls_into_a_chasm_and_a_flier_does_not),
        cmocka_unit_test(a_flier_that_dies_above_a_chasm_falls_and_leaves_its_loot_on_the_brink),
        cmocka_unit_test(patrols_loop_go_back_and_forth_or_go_once),
        cmocka_unit_test(a_patrol_has_its_own_pace),
        cmocka_unit_test(a_blocked_patrol_waits_some_turns_and_then_takes_a_detour),
        cmocka_unit_test(a_patrol_resumes_after_an_alarm),
        cmocka_unit_test(a_missile_takes_time_and_hits_one_who_stays),
        cmocka_unit_test(a_missile_can_be_dodged_or_outrun_but_not_walked_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
