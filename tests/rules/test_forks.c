/* Forks, with a mod's regions, and the bosses that follow the hero down. */
#include "bot/bot.h"
#include "catalog/fork.h"
#include "mapgen/mapgen.h"
#include "support/scene.h"

#define STAIRS ((Command){COMMAND_STAIRS})

/* Depths 2 and 3 are the Left or the Right, each with a monster and a vault of its own. */
#define FORKED                                                                                   \
    SCENE_STURDY                                                                                 \
    "---\n"                                                                                      \
    "terrain: {right_stairs: {like: stairs_down, description: It smells of toast.}}\n"           \
    "regions:\n"                                                                                 \
    "  left: {name: Left, from_depth: 2, wall: earth_wall, floor: earth, door: door}\n"          \
    "  right: {like: left, name: Right, fork_of: left, stairs: right_stairs, exclusive: true}\n" \
    "  after: {like: left, name: After, from_depth: 4}\n"                                        \
    "monsters:\n"                                                                                \
    "  lefty: {name: lefty, glyph: l, iq: 50, frequency: 0, certain_at: 2, regions: [left]}\n"   \
    "  righty: {name: righty, glyph: r, iq: 50, regions: [right]}\n"                             \
    "vaults:\n"                                                                                  \
    "  toastrack: {certain_at: 2, regions: [right], map: \"###\\n#.+\\n###\\n\"}\n"

static const Region *region_named(const Scene *scene, const char *id)
{
    return CATALOG_FIND(scene->catalog->regions, id);
}

static bool find_terrain(const Level *level, const char *id, Point *found)
{
    for (int32_t i = 0; i < grid_area(&level->grid); i++) {
        *found = grid_point(&level->grid, i);
        if (text_same(level_terrain(level, *found)->id, id))
            return true;
    }
    return false;
}

static void empty_level(Scene *scene)
{
    Level *const level = scene->world->level;
    while (level->monsters.count > 0)
        level_remove(level, level->monsters.at[0]);
    level_sweep(level);
}

static Point take_stairs(Scene *scene, const char *terrain)
{
    Point at = {0};
    empty_level(scene);
    assert_true(find_terrain(scene->world->level, terrain, &at));
    level_move(scene->world->level, scene->hero, at);
    assert_true(scene_do(scene, STAIRS));
    return at;
}

static void expect_way(const char *stairs, const char *other_stairs, const char *region)
{
    Scene scene = scene_open_dungeon((SceneSetup){FORKED, 3});
    Point other = {0};
    assert_true(find_terrain(scene.world->level, other_stairs, &other));
    const Point taken = take_stairs(&scene, stairs);
    scene_reload(&scene);
    assert_string_equal(view_region(game_view(scene.game))->id, region);
    take_stairs(&scene, "stairs_up");
    assert_at(scene.hero, taken.x, taken.y);
    assert_string_equal(scene_terrain(&scene, other.x, other.y), "fallen_stairs");
    take_stairs(&scene, stairs);
    take_stairs(&scene, "stairs_down");
    assert_string_equal(scene.world->level->region->id, region);
    take_stairs(&scene, "stairs_down");
    const Summary *const summary = &scene.game->player->summary;
    assert_int_equal(summary->route_count, 3);
    assert_string_equal(summary->route[1]->id, region);
    assert_string_equal(summary->route[2]->id, "after");
    scene_close(&scene);
}

static void each_stairs_lead_to_their_region_and_close_the_other(void **state)
{
    (void)state;
    expect_way("stairs_down", "right_stairs", "left");
    expect_way("right_stairs", "stairs_down", "right");
}

static void the_stairs_say_where_they_lead(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){FORKED}, "@.");
    scene_lay(&scene, "right_stairs", (Rect){2, 1, 1, 1});
    scene_walk(&scene, "l");
    assert_int_equal(scene_said(&scene, "to the Right, and closes the other. It smells of toast."),
                     1);
    scene_close(&scene);
}

static void a_fall_takes_either_way(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){FORKED}, "@:");
    int32_t rights = 0;
    for (int32_t i = 0; i < 60; i++) {
        scene_redraw(&scene, "@:");
        scene_walk(&scene, "l");
        assert_int_equal(scene.world->level->depth, 2);
        rights += scene.world->level->region == region_named(&scene, "right");
    }
    assert_in_range(rights, 18, 42);
    scene_close(&scene);
}

static int32_t count_kind(const Level *level, const char *id)
{
    int32_t count = 0;
    for (int32_t i = 0; i < level->monsters.count; i++)
        count += text_same(level->monsters.at[i]->kind->id, id);
    return count;
}

static void what_names_a_region_is_found_only_there(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){FORKED});
    for (uint64_t seed = 1; seed <= 20; seed++) {
        const bool right = seed % 2;
        Blueprint blueprint;
        scene.world->seed = seed;
        Level *const level = mapgen_level_in(
            scene.world, 2, region_named(&scene, right ? "right" : "left"), &blueprint);
        assert_int_equal(count_kind(level, "lefty") > 0, !right);
        assert_in_range(count_kind(level, "righty"), right ? 8 : 0, right ? 99 : 0);
        assert_int_equal(text_same(blueprint.vaults[0].vault->id, "toastrack"), right);
        level_free(level);
    }
    scene_close(&scene);
}

static void the_bot_takes_both_ways_over_a_few_seeds(void **state)
{
    (void)state;
    Scene scene = scene_open_with((SceneSetup){FORKED}, "@.>.");
    int32_t rights = 0;
    for (int32_t i = 0; i < 20; i++) {
        Bot bot = {BOT_CAREFUL};
        scene_redraw(&scene, "@.>.");
        scene_lay(&scene, "right_stairs", (Rect){4, 1, 1, 1});
        scene_wait(&scene, 1);
        scene_walk(&scene, "lll");
        for (int32_t j = 0; j < 50 && scene.world->level->depth == 1; j++)
            scene_do(&scene, bot_choose(&bot, game_view(scene.game)));
        assert_int_equal(scene.world->level->depth, 2);
        rights += scene.world->level->region == region_named(&scene, "right");
        bot_free(&bot);
    }
    assert_in_range(rights, 4, 16);
    scene_close(&scene);
}

static void a_fork_needs_its_own_stairs(void **state)
{
    (void)state;
    static const char MOD[] = "regions: {twin: {like: cisterns, fork_of: cisterns}}";
    const Source source = {"mod", (const uint8_t *)MOD, sizeof MOD - 1};
    Diagnostics diagnostics = {0};
    assert_null(catalog_load_with((Sources){&source, 1}, &diagnostics));
    assert_int_equal(diagnostics.kept.count, 1);
    diagnostics_free(&diagnostics);
}

static bool comes_down(const char *boss, int32_t turns)
{
    Scene scene = scene_open_with((SceneSetup){phrase("rules: {boss_turns: 9}\nmonsters: {king: "
                                                      "{name: king, glyph: K, iq: 50, boss: %s}}",
                                                      boss)
                                                   .text},
                                  "@>#K");
    const ActorId id = scene_monster(&scene, 'K')->id;
    scene_walk(&scene, "l");
    scene_do(&scene, STAIRS);
    empty_level(&scene);
    /* It arrives out of the hero's sight. */
    level_move(scene.world->level, scene.hero, scene.world->level->exit);
    scene.game->state.sight_stale = true;
    scene_wait(&scene, turns);
    const bool came = world_find(scene.world, id) != NULL;
    assert_int_equal(scene_said(&scene, "coming after you"), came);
    assert_int_equal(level_find(scene.world->levels[1], id) == NULL, came);
    scene_reload(&scene);
    scene_close(&scene);
    return came;
}

static void a_boss_left_alive_follows_in_time(void **state)
{
    (void)state;
    assert_true(comes_down("true", 12));
    assert_false(comes_down("true", 5));
    assert_false(comes_down("false", 12));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stairs_lead_to_their_region_and_close_the_other),
        cmocka_unit_test(the_stairs_say_where_they_lead),
        cmocka_unit_test(a_fall_takes_either_way),
        cmocka_unit_test(what_names_a_region_is_found_only_there),
        cmocka_unit_test(the_bot_takes_both_ways_over_a_few_seeds),
        cmocka_unit_test(a_fork_needs_its_own_stairs),
        cmocka_unit_test(a_boss_left_alive_follows_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
