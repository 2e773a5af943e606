/* Explore, travel, run and rest: where they end, and what stops them. */
#include "player/journey.h"
#include "support/scene.h"

enum { STEPS_MAX = 2000 };

/* Runs go east. Returns the steps taken. */
static int32_t go(Scene *scene, Journey *journey, JourneyKind kind, Point goal)
{
    Command command;
    journey_begin(journey, game_view(scene->game), kind, goal, DIR_E);
    while (journey_next(journey, game_view(scene->game), &command)) {
        assert_true(journey->steps < STEPS_MAX);
        assert_true(scene_do(scene, command));
    }
    return journey->steps;
}

static int32_t expect_stop(Scene *scene, JourneyKind kind, Point goal, const char *why)
{
    Journey journey = {0};
    const int32_t steps = go(scene, &journey, kind, goal);
    assert_string_equal(journey.why_stopped.text, why);
    journey_free(&journey);
    return steps;
}

static void afflict(const Scene *scene, const char *status)
{
    statuses_add(&scene->hero->statuses, CATALOG_FIND(scene->catalog->statuses, status), 9);
    world_refresh_hero(&scene->world->hero);
}

static const Point NOWHERE = {0, 0};
static const char EXPLORED[] = "There is nothing left to explore here.";

static void exploring_opens_doors_gathers_items_and_ends(void **state)
{
    (void)state;
    Scene scene = scene_open("@..#....\n"
                             "...+..#.\n"
                             "####..#.");
    scene_put(&scene, "brew", point(8, 3));
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, EXPLORED);
    assert_non_null(scene.world->hero.pack.slots[0].kind);
    scene_close(&scene);
}

/* With no monster, trap or key, only news stops it; and then all that can be walked to is known,
 * but for the hoard. */
static void exploring_charts_all_of_a_generated_level(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Scene scene = scene_open_dungeon((SceneSetup){"rules: {food: 9000, food_max: 9000}", seed});
        Level *const level = scene.world->level;
        Journey journey = {0};
        while (level->monsters.count > 0)
            level_remove(level, level->monsters.at[0]);
        level->traps.count = level->items.count = 0;
        scene.game->state.party.known_maps[1].traps.count = 0;
        for (int32_t stops = 0; stops < 20 && !*journey.why_stopped.text; stops++) {
            go(&scene, &journey, JOURNEY_EXPLORE, NOWHERE);
            assert_false(level_terrain(level, scene.hero->at)->guarded);
        }
        assert_string_equal(journey.why_stopped.text,
                            "Only the guarded hoard is left. Walk in, or leave it.");
        for (int32_t i = 0; i < grid_area(&level->grid); i++)
            if (level_terrain(level, grid_point(&level->grid, i))->guarded)
                level_set_terrain(level, grid_point(&level->grid, i),
                                  catalog_region(scene.catalog, 1)->wall);
        Search *const search = &journey.router.search;
        search_begin(search, &level->grid, HERO_WAYS, level->entry);
        search_run(search, NULL, SEARCH_UNBOUNDED, NULL);
        for (int32_t i = 0; i < search->reached; i++)
            assert_non_null(view_terrain(game_view(scene.game), search_cell(search, i)));
        journey_free(&journey);
        scene_close(&scene);
    }
}

static void travel_arrives_by_a_shortest_way(void **state)
{
    (void)state;
    Scene scene = scene_open("@.=..\n"
                             "..=..\n"
                             ".....");
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(5, 1), ""), 6);
    assert_at(scene.hero, 5, 1);
    scene_close(&scene);
}

static void travel_to_a_sealed_cell_ends_at_once(void **state)
{
    (void)state;
    static const Point goals[] = {{4, 1}, {3, 1}, {6, 1}, {-3, 90}};
    Scene scene = scene_open("@.=.#.");
    for (int32_t i = 0; i < COUNT_OF(goals); i++)
        assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, goals[i], "You know of no way there."),
                         0);
    scene_close(&scene);
}

static void a_run_stops_at_a_junction_at_stairs_and_before_a_door(void **state)
{
    (void)state;
    Scene scene = scene_open("@......>...+.\n"
                             "####.########");
    static const int32_t stops[] = {5, 8, 11};
    for (int32_t i = 0; i < COUNT_OF(stops); i++) {
        expect_stop(&scene, JOURNEY_RUN, NOWHERE, "");
        assert_at(scene.hero, stops[i], 1);
    }
    scene_close(&scene);
}

static void rest_ends_at_full_health(void **state)
{
    (void)state;
    Scene scene = scene_open("@.");
    expect_stop(&scene, JOURNEY_REST, NOWHERE, "You need no rest.");
    scene.hero->hp = 90;
    assert_int_equal(expect_stop(&scene, JOURNEY_REST, NOWHERE, "You are rested."), 10);
    scene.hero->hp = 90;
    scene.world->hero.food = 0;
    expect_stop(&scene, JOURNEY_REST, NOWHERE, "You are too hungry to rest.");
    scene_close(&scene);
}

static void every_journey_stops_when_a_foe_comes_into_view(void **state)
{
    (void)state;
    for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_REST; kind++) {
        Scene scene = scene_open("@...........c");
        scene.hero->hp = 50;
        assert_in_range(expect_stop(&scene, kind, point(9, 1), "You see a clever one."), 1, 4);
        assert_in_range(scene_monster(&scene, 'c')->at.x - scene.hero->at.x, 8, 9);
        assert_int_equal(expect_stop(&scene, kind, point(9, 1), "The clever one is after you."), 0);
        scene_close(&scene);
    }
}

static void every_journey_stops_at_the_first_damage(void **state)
{
    (void)state;
    for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_REST; kind++) {
        Scene scene = scene_open("@...............");
        afflict(&scene, "ailing");
        assert_int_equal(expect_stop(&scene, kind, point(9, 1), "You stop: you are hurt."), 1);
        scene_close(&scene);
    }
}

static void the_confused_go_nowhere(void **state)
{
    (void)state;
    Scene scene = scene_open("@...............");
    afflict(&scene, "dizzy");
    for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_RUN; kind++)
        assert_int_equal(
            expect_stop(&scene, kind, point(9, 1), "You are too confused to find your way."), 0);
    scene_close(&scene);
}

static void a_miss_from_out_of_sight_stops_a_rest(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"monsters: {archer: {range: 12, accuracy: 0}}"},
                                  "@==========a");
    scene.hero->hp = 50;
    const int32_t steps = expect_stop(&scene, JOURNEY_REST, NOWHERE, "");
    const MessageLog *const log = game_view(scene.game)->messages;
    assert_int_equal(message_log_get(log, log->count - 1)->at_ms / TURN_MS + 1, steps);
    assert_int_equal(scene_said(&scene, "Something misses you"), 1);
    scene_close(&scene);
}

static void expect_one_stop(const char *map, const char *why)
{
    Journey journey = {0};
    Scene scene = scene_open(map);
    go(&scene, &journey, JOURNEY_EXPLORE, NOWHERE);
    assert_string_equal(journey.why_stopped.text, why);
    go(&scene, &journey, JOURNEY_EXPLORE, NOWHERE);
    assert_string_equal(journey.why_stopped.text, EXPLORED);
    journey_free(&journey);
    scene_close(&scene);
}

static void a_walker_across_water_stops_exploring_once(void **state)
{
    (void)state;
    expect_one_stop("@.........................\n"
                    "==========================\n"
                    "===============c==========",
                    "You see a clever one.");
}

static void a_swimmer_in_a_pool_stops_exploring_once(void **state)
{
    (void)state;
    expect_one_stop("@.........................\n"
                    "..........................\n"
                    "..........................\n"
                    "###############e##########",
                    "You see a swimmer.");
}

static void a_flier_across_water_is_a_threat(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){"monsters: {clever: {moves: fly}}"}, "@.======c");
    scene_wait(&scene, 1);
    expect_stop(&scene, JOURNEY_TRAVEL, point(2, 1), "The clever one is after you.");
    scene_close(&scene);
}

static void a_swimmer_beside_the_hero_is_a_threat(void **state)
{
    (void)state;
    Scene scene = scene_open("@..\n"
                             ".e.");
    scene_wait(&scene, 1);
    expect_stop(&scene, JOURNEY_TRAVEL, point(3, 1), "The swimmer is after you.");
    scene_close(&scene);
}

static const char HAZARDS[] =
    "traps: {snare: {name: snare, glyph: '^', says: Snap., effects: [{does: harm}], frequency: "
    "0}}\n"
    "clouds: {fume: {name: fume, glyph: '&', each_turn: [{does: harm}]}}\n"
    "terrain: {goo: {like: earth, name: goo, on_enter: [{does: harm}]},\n"
    "  den: {like: earth, name: den, shunned: true},\n"
    "  altar: {like: goo, name: altar, says: It bites.},\n"
    "  hatch: {like: door, name: hatch, passes: [], key: pebble}}\n";

static Scene open_with_snare(const char *map, Point at)
{
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, map);
    VEC_PUSH(&scene.world->level->traps,
             ((Trap){CATALOG_FIND(scene.catalog->traps, "snare"), at, true}));
    scene.game->state.sight_stale = true;
    scene_wait(&scene, 1);
    return scene;
}

static void a_known_trap_is_walked_round(void **state)
{
    (void)state;
    Scene scene = open_with_snare("@....\n"
                                  ".###.\n"
                                  ".....",
                                  point(3, 1));
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, EXPLORED);
    expect_stop(&scene, JOURNEY_TRAVEL, point(1, 1), "");
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(5, 1), ""), 8);
    assert_int_equal(scene_said(&scene, "Snap"), 0);
    scene_close(&scene);
}

static void a_trap_in_the_only_way_ends_every_journey_before_it(void **state)
{
    (void)state;
    for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_TRAVEL; kind++) {
        Scene scene = open_with_snare("@...............", point(4, 1));
        assert_int_equal(expect_stop(&scene, kind, point(7, 1), "The way on is through the snare."),
                         2);
        assert_int_equal(expect_stop(&scene, kind, point(7, 1), "The way on is through the snare."),
                         0);
        scene_close(&scene);
    }
}

/* The way round leads out of sight of the gas, where forgetting it would turn the hero back. */
static void gas_is_remembered_round_a_corner(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, "@....\n"
                                                         ".###.\n"
                                                         ".###.\n"
                                                         ".....");
    scene_do(&scene, (Command){COMMAND_WIZARD});
    scene_do(&scene, (Command){COMMAND_WIZARD_REVEAL});
    level_put_cloud(scene.world->level,
                    (Cloud){CATALOG_FIND(scene.catalog->clouds, "fume"), {3, 1}, 90});
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(5, 1), ""), 10);
    assert_int_equal(expect_stop(&scene, JOURNEY_RUN, NOWHERE, ""), 0);
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    scene_close(&scene);
}

static void from_inside_gas_a_journey_first_takes_the_shortest_way_out(void **state)
{
    (void)state;
    for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_TRAVEL; kind++) {
        Scene scene = scene_open_with((SceneSetup){HAZARDS}, "...@..............");
        for (int32_t x = 3; x <= 8; x++)
            level_put_cloud(scene.world->level,
                            (Cloud){CATALOG_FIND(scene.catalog->clouds, "fume"), point(x, 1), 90});
        assert_int_equal(expect_stop(&scene, kind, point(10, 1), "You stop: you are hurt."), 1);
        assert_at(scene.hero, 3, 1);
        scene_close(&scene);
    }
}

static void lay(Scene *scene, const char *terrain, Point at)
{
    level_set_terrain(scene->world->level, at, CATALOG_FIND(scene->catalog->terrain, terrain));
    scene->game->state.sight_stale = true;
    scene_wait(scene, 1);
}

static void ground_that_acts_is_walked_round_if_it_can_be(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, "@..\n...");
    lay(&scene, "goo", point(2, 1));
    expect_stop(&scene, JOURNEY_TRAVEL, point(3, 1), "");
    assert_at(scene.hero, 3, 1);
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    scene_close(&scene);
}

static void shunned_ground_is_crossed_only_if_it_must_be(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, "@..\n...");
    lay(&scene, "den", point(2, 1));
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(3, 1), ""), 4);
    lay(&scene, "den", point(2, 2));
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(1, 1), ""), 2);
    scene_close(&scene);
}

static void a_shrine_is_stepped_on_only_as_a_goal(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, "@...............");
    lay(&scene, "altar", point(3, 1));
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, "You stop before the altar.");
    assert_int_equal(expect_stop(&scene, JOURNEY_RUN, NOWHERE, "You stop before the altar."), 0);
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(3, 1), ""), 1);
    assert_int_equal(scene_said(&scene, "It bites."), 1);
    scene_close(&scene);
}

static void a_key_is_not_spent_unasked(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, "@..+..");
    lay(&scene, "hatch", point(4, 1));
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, EXPLORED);
    scene_give(&scene, "pebble", 1);
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, "Step into the hatch to use your pebble.");
    assert_at(scene.hero, 3, 1);
    scene_close(&scene);
}

static Point explored_to_in_five_steps(const char *map)
{
    Journey journey = {0};
    Command command;
    Scene scene = scene_open(map);
    journey_begin(&journey, game_view(scene.game), JOURNEY_EXPLORE, NOWHERE, DIR_NONE);
    for (int32_t i = 0; i < 5; i++) {
        assert_true(journey_next(&journey, game_view(scene.game), &command));
        scene_do(&scene, command);
    }
    const Point at = scene.hero->at;
    journey_free(&journey);
    scene_close(&scene);
    return at;
}

static void what_is_unseen_does_not_change_the_route(void **state)
{
    (void)state;
    const Point one = explored_to_in_five_steps("..>.+.......@.......+####");
    const Point other = explored_to_in_five_steps("####+.......@.......+.o>.");
    assert_true(point_equal(one, other));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exploring_opens_doors_gathers_items_and_ends),
        cmocka_unit_test(exploring_charts_all_of_a_generated_level),
        cmocka_unit_test(travel_arrives_by_a_shortest_way),
        cmocka_unit_test(travel_to_a_sealed_cell_ends_at_once),
        cmocka_unit_test(a_run_stops_at_a_junction_at_stairs_and_before_a_door),
        cmocka_unit_test(rest_ends_at_full_health),
        cmocka_unit_test(every_journey_stops_when_a_foe_comes_into_view),
        cmocka_unit_test(every_journey_stops_at_the_first_damage),
        cmocka_unit_test(the_confused_go_nowhere),
        cmocka_unit_test(a_miss_from_out_of_sight_stops_a_rest),
        cmocka_unit_test(a_walker_across_water_stops_exploring_once),
        cmocka_unit_test(a_swimmer_in_a_pool_stops_exploring_once),
        cmocka_unit_test(a_flier_across_water_is_a_threat),
        cmocka_unit_test(a_swimmer_beside_the_hero_is_a_threat),
        cmocka_unit_test(a_known_trap_is_walked_round),
        cmocka_unit_test(a_trap_in_the_only_way_ends_every_journey_before_it),
        cmocka_unit_test(gas_is_remembered_round_a_corner),
        cmocka_unit_test(from_inside_gas_a_journey_first_takes_the_shortest_way_out),
        cmocka_unit_test(ground_that_acts_is_walked_round_if_it_can_be),
        cmocka_unit_test(shunned_ground_is_crossed_only_if_it_must_be),
        cmocka_unit_test(a_shrine_is_stepped_on_only_as_a_goal),
        cmocka_unit_test(a_key_is_not_spent_unasked),
        cmocka_unit_test(what_is_unseen_does_not_change_the_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
