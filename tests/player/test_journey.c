/* Explore, travel, run and rest: where they end, and what stops them. */
#include "player/journey.h"
#include "support/scene.h"

#include <string.h>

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
    actor_put_status(scene->hero, (Status){CATALOG_FIND(scene->catalog->statuses, status), 9});
    world_refresh_hero(&scene->world->heroes[0]);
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
    assert_non_null(scene.world->heroes[0].pack.slots[0].kind);
    scene_close(&scene);
}

static void empty_the_level(Scene *scene)
{
    Level *const level = scene->world->level;
    while (level->monsters.count > 0)
        level_remove(level, level->monsters.at[0]);
    level->traps.count = level->items.count = 0;
    scene->game->state.party.known_maps[level->depth].traps.count = 0;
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
        empty_the_level(&scene);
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
    scene.world->heroes[0].food = 0;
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
    assert_int_equal(expect_stop(&scene, JOURNEY_RUN, NOWHERE, "The way is blocked."), 0);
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
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(3, 1), "The altar would harm you."),
                     0);
    lay(&scene, "spring", point(3, 1));
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(3, 1), ""), 1);
    assert_string_equal(scene_terrain(&scene, 3, 1), "spent_shrine");
    scene_close(&scene);
}

static void a_key_is_not_spent_unasked(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, "@..+..");
    lay(&scene, "hatch", point(4, 1));
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE,
                "There is nothing left to explore on this side of the hatch.");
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

static const char LAVA_LAKE[] = "@.~~~~......................";

static Scene open_flying(const char *map, int32_t turns)
{
    Scene scene = scene_open(map);
    scene_afflict(&scene, scene.hero, "levitating", turns);
    return scene;
}

static void there_is_no_rest_where_the_hero_cannot_stay(void **state)
{
    (void)state;
    static const char *const places[][2] = {{"@~", "You cannot rest over the lava."},
                                            {"@:", "You cannot rest over the chasm."},
                                            {"@=", "You cannot rest over the deep water."}};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        Scene scene = open_flying(places[i][0], 9);
        scene_walk(&scene, "l");
        scene.hero->hp = 50;
        assert_int_equal(expect_stop(&scene, JOURNEY_REST, NOWHERE, places[i][1]), 0);
        scene_close(&scene);
    }
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, "@=");
    scene_walk(&scene, "l");
    expect_stop(&scene, JOURNEY_REST, NOWHERE, "You cannot rest in the deep water.");
    scene_walk(&scene, "h");
    scene.hero->hp = 50;
    level_put_cloud(scene.world->level,
                    (Cloud){CATALOG_FIND(scene.catalog->clouds, "fume"), {1, 1}, 90});
    assert_int_equal(expect_stop(&scene, JOURNEY_REST, NOWHERE, "You cannot rest in the fume."), 0);
    scene_redraw(&scene, "@.");
    scene.hero->hp = 2;
    afflict(&scene, "ailing");
    expect_stop(&scene, JOURNEY_REST, NOWHERE, "You would not live through a turn of rest.");
    scene_close(&scene);
}

static void a_journey_wades_out_of_a_pool(void **state)
{
    (void)state;
    for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_RUN; kind++) {
        Scene scene = scene_open(".===................\n"
                                 "@===................\n"
                                 ".===................");
        Journey journey = {0};
        scene_walk(&scene, "ll");
        go(&scene, &journey, kind, point(9, 2));
        assert_true(scene.hero->at.x > 4);
        journey_free(&journey);
        scene_close(&scene);
    }
}

static void a_journey_flies_only_as_far_as_the_flight_lasts(void **state)
{
    (void)state;
    for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_RUN; kind++) {
        for (int32_t turns = 1; turns <= 12; turns++) {
            Scene scene = open_flying(LAVA_LAKE, turns);
            Journey journey = {0};
            go(&scene, &journey, kind, point(8, 1));
            if (strcmp(scene_terrain(&scene, scene.hero->at.x, 1), "earth") != 0)
                fail_msg("journey %d, %d turns: %s", kind, turns, journey.why_stopped.text);
            assert_int_equal(scene.hero->hp, scene.hero->max_hp);
            assert_int_equal(scene.hero->at.x > 6, turns >= 8);
            journey_free(&journey);
            scene_close(&scene);
        }
    }
}

static void a_failing_flight_makes_for_the_nearest_shore(void **state)
{
    (void)state;
    Scene scene = open_flying(LAVA_LAKE, 6);
    scene_walk(&scene, "lll");
    expect_stop(&scene, JOURNEY_TRAVEL, point(9, 1), "You know of no way there.");
    assert_at(scene.hero, 2, 1);
    assert_int_equal(scene.hero->hp, scene.hero->max_hp);
    scene_close(&scene);
}

static void exploring_names_what_bars_the_way(void **state)
{
    (void)state;
    Scene scene = scene_open(LAVA_LAKE);
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE,
                "There is nothing left to explore on this side of the lava.");
    expect_stop(&scene, JOURNEY_RUN, NOWHERE, "You stop before the lava.");
    scene_redraw(&scene, "@#");
    expect_stop(&scene, JOURNEY_RUN, NOWHERE, "The way is blocked.");
    scene_close(&scene);
}

static void exploring_with_a_full_pack_says_so(void **state)
{
    (void)state;
    Scene scene = scene_open("@...");
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        scene_give(&scene, "blade", 1);
    scene_put(&scene, "iron_key", point(3, 1));
    scene_wait(&scene, 1);
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE,
                "Your pack is full: there is no room for an iron key.");
    scene_close(&scene);
}

static void exploring_does_not_chase_what_it_would_not_take(void **state)
{
    (void)state;
    Scene scene = scene_open("@...");
    scene_give(&scene, "blade", 1);
    scene_put(&scene, "blade", point(3, 1));
    scene_put(&scene, "arrow", point(4, 1));
    scene_wait(&scene, 1);
    assert_int_equal(expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, EXPLORED), 0);
    scene_give(&scene, "short_bow", 1);
    assert_int_equal(expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, EXPLORED), 3);
    scene_close(&scene);
}

static void exploring_goes_far_only_for_missiles_that_are_needed(void **state)
{
    (void)state;
    for (int32_t stock = 4; stock <= 40; stock += 36) {
        Scene scene = scene_open("@....................");
        scene_give(&scene, "pebble", stock);
        expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, EXPLORED);
        expect_stop(&scene, JOURNEY_TRAVEL, point(21, 1), "");
        scene_put(&scene, "pebble", point(20, 1));
        expect_stop(&scene, JOURNEY_TRAVEL, point(20, 1), "");
        scene_put(&scene, "pebble", point(21, 1));
        expect_stop(&scene, JOURNEY_TRAVEL, point(1, 1), "");
        assert_int_equal(expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, EXPLORED),
                         stock == 4 ? 20 : 0);
        scene_close(&scene);
    }
}

static void exploring_stops_once_before_a_web(void **state)
{
    (void)state;
    Scene scene = scene_open("@...................");
    lay(&scene, "web", point(4, 1));
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, "The way on is through the tangle of webs.");
    assert_at(scene.hero, 3, 1);
    expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, "You are held fast, and must wait to get free.");
    assert_at(scene.hero, 4, 1);
    scene_close(&scene);
}

/* The hunter is held where it is, nearer the unknown than the corridor's other end is. */
static void exploring_leaves_a_hunter_that_was_fled_from_until_last(void **state)
{
    (void)state;
    Scene scene = scene_open("........................@.......o....");
    Journey journey = {0};
    Actor *const hunter = scene_monster(&scene, 'o');
    scene_afflict(&scene, hunter, "held", 99);
    scene_alert(&scene, hunter);
    for (int32_t i = 0; i < 5; i++) {
        fled_observe(&journey.fled, game_view(scene.game));
        scene_walk(&scene, "h");
    }
    scene_walk(&scene, "ll");
    fled_observe(&journey.fled, game_view(scene.game));
    go(&scene, &journey, JOURNEY_EXPLORE, NOWHERE);
    assert_true(scene.hero->at.x < 12);
    assert_non_null(strstr(journey.why_stopped.text, "past where you saw the"));
    go(&scene, &journey, JOURNEY_EXPLORE, NOWHERE);
    assert_true(scene.hero->at.x > 20);
    journey_free(&journey);
    scene_close(&scene);
}

static void a_hunter_that_was_killed_is_not_kept_away_from(void **state)
{
    (void)state;
    Scene scene = scene_open("####.\n@...o\n####.");
    Fled fled = {0};
    scene_alert(&scene, scene_monster(&scene, 'o'));
    scene_monster(&scene, 'o')->hp = 1;
    fled_observe(&fled, game_view(scene.game));
    assert_int_equal(fled.count, 1);
    scene_afflict(&scene, scene_monster(&scene, 'o'), "held", 9);
    scene_throw(&scene, "pebble", point(5, 2));
    fled_observe(&fled, game_view(scene.game));
    assert_int_equal(fled.count, 0);
    scene_close(&scene);
}

static void no_turn_is_spent_by_one_who_cannot_go(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"stuck", "You are held fast, and must wait to get free."},
        {"hooded", "You cannot explore while you are blind."}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = scene_open("@...............");
        afflict(&scene, cases[i][0]);
        assert_int_equal(expect_stop(&scene, JOURNEY_EXPLORE, NOWHERE, cases[i][1]), 0);
        scene_close(&scene);
    }
}

static void a_journey_never_attacks_even_with_a_long_weapon(void **state)
{
    (void)state;
    static const char *const weapons[] = {"blade", "spear", "rapier"};
    for (int32_t i = 0; i < COUNT_OF(weapons); i++) {
        for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_RUN; kind++) {
            Scene scene = scene_open("@....o..........");
            scene_use(&scene, weapons[i]);
            scene.world->heroes[0].ignored = true;
            expect_stop(&scene, kind, point(8, 1), "The post is in the way.");
            assert_int_equal(scene_monster(&scene, 'o')->hp, 20);
            scene_close(&scene);
        }
    }
}

static void travel_steps_past_one_who_stands_in_the_open(void **state)
{
    (void)state;
    Scene scene =
        scene_open_with((SceneSetup){"monsters: {post: {conditions: stunned}}"}, "......\n@.o...");
    scene_do(&scene, (Command){COMMAND_WIZARD});
    scene_do(&scene, (Command){COMMAND_WIZARD_NOTARGET});
    assert_int_equal(expect_stop(&scene, JOURNEY_TRAVEL, point(6, 2), ""), 5);
    scene_close(&scene);
}

static bool is_near_trail(const Level *level, Point at)
{
    const Rect near = rect_overlap(rect_around(at, HERO_SIGHT_MAX), grid_bounds(&level->grid));
    for (int32_t i = 0; i < rect_area(near); i++)
        if (level_terrain(level, rect_cell(near, i))->trail)
            return true;
    return false;
}

/* A tide gives the map on arrival. Without one, only the trail shows the way. */
static void the_way_out_is_reached_by_the_trail(void **state)
{
    (void)state;
    static const char *const mods[] = {
        SCENE_STURDY, SCENE_STURDY
        "regions: {emergence: {tide: 0,\n"
        "  layouts: [{generator: expanse, loops: 60, feature: nest, fringe: leaves}]}}"};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Scene scene = scene_open_dungeon((SceneSetup){mods[seed % 2], seed});
        Journey journey = {0};
        Point out;
        Command command;
        scene_do(&scene, (Command){COMMAND_WIZARD});
        scene_do(&scene, (Command){COMMAND_WIZARD_DEPTH, .number = scene.catalog->rules.depths});
        empty_the_level(&scene);
        assert_true(route_choose_stairs(&journey.router, game_view(scene.game), LEADS_DOWN, &out));
        for (int32_t steps = 0; !point_equal(scene.hero->at, out); steps++) {
            assert_true(steps < STEPS_MAX);
            journey_begin(&journey, game_view(scene.game), JOURNEY_TRAVEL, out, DIR_NONE);
            if (!journey_next(&journey, game_view(scene.game), &command))
                fail_msg("after %d steps: %s", steps, journey.why_stopped.text);
            scene_do(&scene, command);
            empty_the_level(&scene);
            assert_false(level_terrain(scene.world->level, scene.hero->at)->shunned);
            assert_true(is_near_trail(scene.world->level, scene.hero->at));
        }
        journey_free(&journey);
        scene_close(&scene);
    }
}

static void scatter_hazards(Scene *scene, Rng *rng)
{
    static const char *const grounds[] = {"lava",       "chasm", "deep_water", "web",
                                          "earth_wall", "door",  "mud",        "tall_grass"};
    const Rect room = {2, 1, 19, 5};
    for (int32_t i = 0; i < 9; i++) {
        const Rect patch = rect_overlap(rect_around(rng_point(rng, room), i % 2), room);
        scene_lay(scene, grounds[rng_below(rng, COUNT_OF(grounds))], patch);
    }
    const Point at = rng_point(rng, room);
    if (strcmp(scene_terrain(scene, at.x, at.y), "earth") == 0)
        VEC_PUSH(&scene->world->level->traps,
                 ((Trap){CATALOG_FIND(scene->catalog->traps, "snare"), at, true}));
}

/* A status that does harm of its own is left out, since that would hide the ground's. */
static void under_every_status_a_journey_ends_unhurt_and_says_why(void **state)
{
    (void)state;
    static const char room[] = "@...................\n....................\n....................\n"
                               "....................\n....................";
    Scene scene = scene_open_with((SceneSetup){HAZARDS}, room);
    Rng rng = {1};
    int32_t steps = 0;
    for (int32_t i = 0; i < 8 * scene.catalog->statuses.count; i++) {
        const StatusKind *const status = &scene.catalog->statuses.at[i / 8];
        if (status->bonus.health < 0)
            continue;
        scene_redraw(&scene, room);
        scatter_hazards(&scene, &rng);
        scene_wait(&scene, 1);
        scene_afflict(&scene, scene.hero, status->id, 1 + rng_below(&rng, 20));
        scene_afflict(&scene, scene.hero, i % 2 ? "levitating" : "brisk", 1 + rng_below(&rng, 20));
        Journey journey = {0};
        for (int32_t j = 0; j < 6; j++) {
            const JourneyKind kind = (JourneyKind)(JOURNEY_EXPLORE + rng_below(&rng, 4));
            const Point goal = rng_point(&rng, (Rect){1, 1, 20, 5});
            const int64_t said = game_view(scene.game)->messages->count;
            const int32_t taken = go(&scene, &journey, kind, goal);
            steps += taken;
            assert_int_equal(scene.hero->hp, scene.hero->max_hp);
            assert_int_equal(scene.world->level->depth, 1);
            assert_true(*journey.why_stopped.text ||
                        game_view(scene.game)->messages->count > said ||
                        (kind == JOURNEY_RUN ? taken > 0 : point_equal(goal, scene.hero->at)));
        }
        journey_free(&journey);
    }
    assert_true(steps > 1000);
    scene_close(&scene);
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
        cmocka_unit_test(there_is_no_rest_where_the_hero_cannot_stay),
        cmocka_unit_test(a_journey_wades_out_of_a_pool),
        cmocka_unit_test(a_journey_flies_only_as_far_as_the_flight_lasts),
        cmocka_unit_test(a_failing_flight_makes_for_the_nearest_shore),
        cmocka_unit_test(exploring_names_what_bars_the_way),
        cmocka_unit_test(exploring_with_a_full_pack_says_so),
        cmocka_unit_test(exploring_does_not_chase_what_it_would_not_take),
        cmocka_unit_test(exploring_goes_far_only_for_missiles_that_are_needed),
        cmocka_unit_test(exploring_stops_once_before_a_web),
        cmocka_unit_test(exploring_leaves_a_hunter_that_was_fled_from_until_last),
        cmocka_unit_test(a_hunter_that_was_killed_is_not_kept_away_from),
        cmocka_unit_test(no_turn_is_spent_by_one_who_cannot_go),
        cmocka_unit_test(a_journey_never_attacks_even_with_a_long_weapon),
        cmocka_unit_test(travel_steps_past_one_who_stands_in_the_open),
        cmocka_unit_test(the_way_out_is_reached_by_the_trail),
        cmocka_unit_test(under_every_status_a_journey_ends_unhurt_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
