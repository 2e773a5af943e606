/* The streets generator makes a town, and each way of a fork keeps its own boss. */
#include "catalog/fork.h"
#include "mapgen/mapgen.h"
#include "support/scene.h"

enum { SEEDS = 8, HOUSE_CELLS_MAX = 200 };

static int32_t count_terrain(const Level *level, const TerrainKind *terrain)
{
    int32_t count = 0;
    for (int32_t i = 0; i < grid_area(&level->grid); i++)
        count += level_terrain(level, grid_point(&level->grid, i)) == terrain;
    return count;
}

/* With its doors shut, a walk from any floor indoors stays within a house. */
static void expect_walled_houses(Level *level, const TerrainKind *indoors)
{
    for (int32_t i = 0; i < grid_area(&level->grid); i++) {
        const Point at = grid_point(&level->grid, i);
        if (level_terrain(level, at) != indoors)
            continue;
        search_begin(&level->search, &level->grid, WAY_WALK, at);
        search_run(&level->search, NULL, SEARCH_UNBOUNDED, NULL);
        assert_in_range(level->search.reached, 1, HOUSE_CELLS_MAX);
    }
}

static void a_town_has_houses_alleys_lamps_and_squares(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){
        "regions: {cellars: {width: 77, height: 35, squads: 0, patches: [], furniture: [],\n"
        "  pillar: lamp_post, layouts: [{generator: streets, doors: 100, loops: 0,\n"
        "    feature: fountain, fringe: shadow, indoors: rug}]}}\n"
        "squads: {old_snapper: {certain_at: 0}}"});
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World world;
        world_init(&world, scene.catalog, seed, scene.catalog->rules.default_class);
        Level *const level = mapgen_level(&world, 1);
        const Floorplan *const layout = &level->region->layouts.at[0];
        assert_true(count_terrain(level, layout->indoors) > HOUSE_CELLS_MAX);
        assert_true(count_terrain(level, layout->fringe) > level->grid.width);
        assert_true(count_terrain(level, layout->feature) > 0);
        assert_true(count_terrain(level, level->region->pillar) > 0);
        expect_walled_houses(level, layout->indoors);
        level_free(level);
        world_free(&world);
    }
    scene_close(&scene);
}

static const MonsterKind *only_boss(World *world, int32_t depth, const Region *region)
{
    Blueprint blueprint;
    Level *const level = mapgen_level_in(world, depth, region, &blueprint);
    const MonsterKind *boss = NULL;
    for (int32_t i = 0; i < level->monsters.count; i++) {
        if (level->monsters.at[i]->kind->boss) {
            assert_null(boss);
            boss = level->monsters.at[i]->kind;
        }
    }
    level_free(level);
    assert_non_null(boss);
    return boss;
}

static void the_town_and_the_ossuary_each_have_their_own_boss(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){0});
    const int32_t depth = 12;
    const Fork fork = fork_at(scene.catalog, depth);
    assert_string_equal(only_boss(scene.world, depth, fork.ways[0])->id, "boss_ossuary");
    assert_string_equal(only_boss(scene.world, depth, fork.ways[1])->id, "boss_town");
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_town_has_houses_alleys_lamps_and_squares),
        cmocka_unit_test(the_town_and_the_ossuary_each_have_their_own_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
