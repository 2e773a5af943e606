/* How monsters move on their orders. */
#include "support/scene.h"

#include <string.h>

static bool is_in_reach(const Scene *scene, const Actor *monster)
{
    return grid_in_reach(&scene->world->level->grid, monster->at, scene->hero->at);
}

static bool arrives_within(Scene *scene, char glyph, int32_t turns)
{
    for (int32_t i = 0; i < turns && !is_in_reach(scene, scene_monster(scene, glyph)); i++)
        scene_wait(scene, 1);
    return is_in_reach(scene, scene_monster(scene, glyph));
}

static void expect_file_to_close_up(const char *columns)
{
    Scene scene = scene_open("@........");
    for (; *columns; columns++)
        world_spawn(scene.world, scene.world->level, CATALOG_FIND(scene.catalog->monsters, "dim"),
                    point(*columns - '0', 1));
    scene_wait(&scene, 10);
    for (int32_t x = 2; x <= 4; x++)
        assert_non_null(level_occupant(scene.world->level, point(x, 1)));
    const int32_t blows = scene_said(&scene, "The dim one");
    scene_wait(&scene, 10);
    assert_int_equal(scene_said(&scene, "The dim one") - blows, 10);
    scene_close(&scene);
}

static void a_file_closes_up_in_any_order_of_ids(void **state)
{
    (void)state;
    static const char *const orders[] = {"678", "687", "768", "786", "867", "876"};
    for (int32_t i = 0; i < COUNT_OF(orders); i++)
        expect_file_to_close_up(orders[i]);
}

static void a_hunter_walks_round_a_c_shaped_pool(void **state)
{
    (void)state;
    for (const char *glyph = "cd"; *glyph; glyph++) {
        char map[] = "..........\n"
                     "...====...\n"
                     "......=...\n"
                     ".....?=.@.\n"
                     "......=...\n"
                     "...====...\n"
                     "..........";
        *strchr(map, '?') = *glyph;
        Scene scene = scene_open(map);
        assert_true(arrives_within(&scene, *glyph, 16));
        scene_close(&scene);
    }
}

static void a_hunter_is_not_lured_into_a_dead_end(void **state)
{
    (void)state;
    Scene scene = scene_open("=..=.@..=\n"
                             "..=......\n"
                             "==.=..=..\n"
                             ".......=.\n"
                             "..====...\n"
                             "...=.....\n"
                             "......d..");
    assert_true(arrives_within(&scene, 'd', 10));
    scene_close(&scene);
}

enum { SIDE = 9 };

/* Pools hide nothing, so reflex and plan are both at work, and must not undo each other. */
static Scene among_pools(Rng *rng, char glyph)
{
    char map[SIDE * (SIDE + 1)] = "";
    for (int32_t i = 0; i < (int32_t)sizeof map - 1; i++)
        map[i] = (char)(i % (SIDE + 1) == SIDE ? '\n' : ".="[rng_percent(rng, 25)]);
    map[rng_below(rng, SIDE)] = '@';
    map[(SIDE - 1) * (SIDE + 1) + rng_below(rng, SIDE)] = glyph;
    return scene_open(map);
}

static int32_t steps_to_hero(const Scene *scene, const Actor *monster)
{
    uint32_t memory[SEARCH_WORDS_MAX((SIDE + 2) * (SIDE + 2))];
    const Grid *const grid = &scene->world->level->grid;
    Search search = search_over(memory, grid_area(grid));
    search_begin(&search, grid, WAY_WALK, monster->at);
    search_run(&search, NULL, SEARCH_UNBOUNDED, NULL);
    return search_distance(&search, scene->hero->at);
}

static void a_hunter_gets_through_any_scatter_of_pools(void **state)
{
    (void)state;
    Rng rng = rng_stream(1, STREAM_TOOL, 0, 0);
    for (int32_t i = 0; i < 200; i++) {
        const char glyph = "cd"[i % 2];
        Scene scene = among_pools(&rng, glyph);
        const int32_t steps = steps_to_hero(&scene, scene_monster(&scene, glyph));
        if (steps > 0 && !arrives_within(&scene, glyph, steps + 12))
            fail_msg("map %d: it never came", i);
        scene_close(&scene);
    }
}

static void a_kiter_backs_off_to_its_range_and_stays(void **state)
{
    (void)state;
    Scene scene = scene_open("@.a......");
    scene_wait(&scene, 10);
    assert_at(scene_monster(&scene, 'a'), 4, 1);
    assert_true(scene_said(&scene, "shoots") >= 2);
    scene_close(&scene);
}

static void the_wounded_run_for_a_while_and_then_turn(void **state)
{
    (void)state;
    Scene scene = scene_open("@t.........");
    scene_walk(&scene, "l");
    scene_wait(&scene, 10);
    assert_int_equal(scene_said(&scene, "turns to flee"), 1);
    assert_at(scene_monster(&scene, 't'), 11, 1);
    assert_true(arrives_within(&scene, 't', 15));
    scene_close(&scene);
}

static void the_cornered_fight(void **state)
{
    (void)state;
    Scene scene = scene_open("@t");
    scene_walk(&scene, "l");
    scene_wait(&scene, 4);
    assert_int_equal(scene_monster(&scene, 't')->orders.intent, INTENT_FLEE);
    assert_int_equal(scene_said(&scene, "hits you") + scene_said(&scene, "misses you"), 5);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_closes_up_in_any_order_of_ids),
        cmocka_unit_test(a_hunter_walks_round_a_c_shaped_pool),
        cmocka_unit_test(a_hunter_is_not_lured_into_a_dead_end),
        cmocka_unit_test(a_hunter_gets_through_any_scatter_of_pools),
        cmocka_unit_test(a_kiter_backs_off_to_its_range_and_stays),
        cmocka_unit_test(the_wounded_run_for_a_while_and_then_turn),
        cmocka_unit_test(the_cornered_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
