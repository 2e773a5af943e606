/* What must hold of every generated level. */
#include "mapgen/mapgen.h"
#include "support/scene.h"

#include <stdlib.h>

enum { SEEDS = 36 };

static Catalog *built_in(void)
{
    Diagnostics diagnostics = {0};
    return catalog_load(CATALOG_BUILT_IN, &diagnostics);
}

static void expect_connected(const Level *level)
{
    const Grid *const grid = &level->grid;
    uint32_t *const memory = MEM_NEW(uint32_t, search_words(grid_area(grid)));
    Search search = search_over(memory, grid_area(grid));
    int32_t ground = 0;
    search_begin(&search, grid, HERO_WAYS, level->entry);
    search_run(&search, NULL, SEARCH_UNBOUNDED, NULL);
    for (int32_t i = 0; i < grid_area(grid); i++)
        ground += grid_has(grid, grid_point(grid, i), HERO_WAYS);
    assert_true(grid_has(grid, level->entry, WAY_WALK));
    assert_int_equal(search.reached, ground);
    free(memory);
}

static void expect_the_way_on(const Level *level)
{
    const RuleNumbers *const rules = &level->catalog->rules;
    const bool last = level->depth == rules->depths;
    int32_t prizes = 0;
    assert_int_equal(level_terrain(level, level->exit)->leads, last ? LEADS_OUT : LEADS_DOWN);
    assert_int_equal(level_terrain(level, level->entry)->leads,
                     level->depth > 1 ? LEADS_UP : LEADS_NOWHERE);
    for (int32_t i = 0; i < level->items.count; i++) {
        assert_true(grid_has(&level->grid, level->items.at[i].at, WAY_WALK));
        prizes += level->items.at[i].item.kind == rules->prize;
    }
    assert_int_equal(prizes, last);
}

static bool has_kind(const Level *level, const MonsterKind *kind)
{
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (level->monsters.at[i]->kind == kind)
            return true;
    return false;
}

static void expect_the_promised_monsters(const Level *level)
{
    const Catalog *const catalog = level->catalog;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        const bool guards = kind->guards_prize && level->depth == catalog->rules.depths;
        if ((guards || kind->certain_at == level->depth) && !has_kind(level, kind))
            fail_msg("depth %d has no %s", level->depth, kind->name);
    }
    if (level->depth > 1)
        return;
    assert_true(has_kind(level, CATALOG_FIND(catalog->monsters, "skeleton")));
    for (int32_t bucket = 0; bucket < BUCKET_COUNT; bucket++)
        assert_true(level->population[bucket] > 0);
}

static void every_level_is_connected_and_holds_what_it_must(void **state)
{
    (void)state;
    Catalog *const catalog = built_in();
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World world;
        world_init(&world, catalog, seed, catalog->rules.default_class);
        for (int32_t depth = 1; depth <= catalog->rules.depths; depth++) {
            Level *const level = mapgen_level(&world, depth);
            expect_connected(level);
            expect_the_way_on(level);
            expect_the_promised_monsters(level);
            level_free(level);
        }
    }
    catalog_free(catalog);
}

static void expect_alike(const Level *one, const Level *other)
{
    assert_memory_equal(one->tiles, other->tiles, (size_t)grid_area(&one->grid));
    assert_int_equal(one->monsters.count, other->monsters.count);
    for (int32_t i = 0; i < one->monsters.count; i++) {
        const Actor *const twin = other->monsters.at[i];
        assert_ptr_equal(one->monsters.at[i]->kind, twin->kind);
        assert_int_equal(one->monsters.at[i]->asleep, twin->asleep);
        assert_at(one->monsters.at[i], twin->at.x, twin->at.y);
    }
    assert_int_equal(one->items.count, other->items.count);
    for (int32_t i = 0; i < one->items.count; i++) {
        const FloorItem *const twin = &other->items.at[i];
        assert_ptr_equal(one->items.at[i].item.kind, twin->item.kind);
        assert_at(&one->items.at[i], twin->at.x, twin->at.y);
    }
}

static void a_level_does_not_depend_on_earlier_play(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){.seed = 9});
    Level *const before = mapgen_level(scene.world, 6);
    level_free(mapgen_level(scene.world, 3));
    scene_wait(&scene, 100);
    rng_next(&scene.world->rng);
    Level *const after = mapgen_level(scene.world, 6);
    expect_alike(before, after);
    level_free(before);
    level_free(after);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_connected_and_holds_what_it_must),
        cmocka_unit_test(a_level_does_not_depend_on_earlier_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
