/* Darkness and light. */
#include "support/props.h"

static int32_t seen_count(const char *status, const char *map)
{
    Scene scene = props_open(map, "statuses: {trial: {%s}}", status);
    scene_lay(&scene, "gloom", rect_around(scene_monster(&scene, 's')->at, 0));
    scene_afflict(&scene, scene.hero, "trial", 9);
    const int32_t count = game_view(scene.game)->monster_count;
    scene_close(&scene);
    return count;
}

static void the_dark_is_seen_into_as_far_as_the_light_goes(void **state)
{
    (void)state;
    assert_int_equal(seen_count("", "@..s"), 1);
    assert_int_equal(seen_count("", "@...s"), 0);
    assert_int_equal(seen_count("light: 2", "@....s"), 1);
    assert_int_equal(seen_count("light: 2", "@.....s"), 0);
    assert_int_equal(seen_count("light: -10", "@s"), 1);
    assert_int_equal(seen_count("light: -10", "@.s"), 0);
    assert_int_equal(seen_count("conditions: dark_sight", "@........s"), 1);
}

static void one_in_the_dark_sees_out_and_is_not_seen(void **state)
{
    (void)state;
    Scene scene = props_open("@_____c", "statuses: {trial: {conditions: dark_sight}}");
    scene_lay(&scene, "gloom", rect_around(scene.hero->at, 0));
    scene_wait(&scene, 4);
    assert_int_equal(game_view(scene.game)->monster_count, 1);
    assert_false(game_view(scene.game)->monsters[0].sees_hero);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_IDLE);
    assert_null(view_terrain(game_view(scene.game), point(6, 1)));
    scene_afflict(&scene, scene_monster(&scene, 'c'), "trial", 9);
    scene_wait(&scene, 2);
    assert_int_equal(scene_monster(&scene, 'c')->orders.intent, INTENT_ENGAGE);
    scene_close(&scene);
}

static void fire_lights_the_dark(void **state)
{
    (void)state;
    Scene scene =
        props_with_effects("{does: cloud, cloud: flame, radius: 0, amount: 2}", "@_____s");
    scene_lay(&scene, "gloom", rect_around(scene_monster(&scene, 's')->at, 0));
    scene_afflict(&scene, scene_monster(&scene, 's'), "proofed", 9);
    props_zap(&scene, 7, 1);
    assert_int_equal(game_view(scene.game)->monster_count, 1);
    scene_wait(&scene, 1);
    assert_int_equal(game_view(scene.game)->monster_count, 0);
    scene_close(&scene);
}

static void scatter(Scene *scene, Rng *rng)
{
    static const char *const kinds[] = {"earth_wall", "reeds", "gloom", "gloom", "bars"};
    Level *const level = scene->world->level;
    for (int32_t i = 0; i < 60; i++) {
        const Point at = rng_point(rng, grid_interior(&level->grid));
        if (level_is_free(level, at, WAY_WALK) && i % 2)
            scene_lay(scene, kinds[rng_below(rng, COUNT_OF(kinds))], rect_around(at, 0));
        else if (level_is_free(level, at, WAY_WALK) && !level_terrain(level, at)->dark)
            world_spawn(scene->world, level, CATALOG_FIND(scene->catalog->monsters, "clever"), at);
    }
}

/* A wizard is told of every monster, and whether each sees or is seen. */
static void sight_is_symmetric_between_lit_cells(void **state)
{
    (void)state;
    Rng rng = rng_stream(1, STREAM_TOOL, 0, 0);
    int32_t counts[2] = {0};
    Scene scene = props_open("@.", "monsters: {clever: {sight: 9}}");
    for (int32_t round = 0; round < 100; round++) {
        props_redraw(&scene, "...............\n"
                             "...............\n"
                             "...............\n"
                             "..@............\n"
                             "...............\n"
                             "...............\n"
                             "...............");
        scatter(&scene, &rng);
        game_command(scene.game, (Command){COMMAND_WIZARD});
        const View *const view = game_view(scene.game);
        for (int32_t i = 0; i < view->monster_count; i++) {
            const SeenMonster *const monster = &view->monsters[i];
            assert_int_equal(monster->sees_hero, !monster->unseen);
            assert_int_equal(fov_has_line(&view->fov, monster->at), !monster->unseen);
            counts[monster->unseen]++;
        }
    }
    assert_true(counts[0] > 300 && counts[1] > 300);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dark_is_seen_into_as_far_as_the_light_goes),
        cmocka_unit_test(one_in_the_dark_sees_out_and_is_not_seen),
        cmocka_unit_test(fire_lights_the_dark),
        cmocka_unit_test(sight_is_symmetric_between_lit_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
