/* What must hold of every generated level. UNDERBROOD_SEEDS=1000 makes it a long run. */
#include "catalog/fork.h"
#include "grid/sight.h"
#include "mapgen/mapgen.h"
#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_SEEDS = 6, HORDE_LEAST = 2000, HORDE_WALK_LEAST = 200 };

typedef struct {
    Level *level;
    Blueprint blueprint;
    uint64_t seed;
    Grid grid; /* a copy, to be closed and opened */
} Sample;

static uint64_t seed_count(void)
{
    const char *const text = getenv("UNDERBROOD_SEEDS");
    uint64_t count = USUAL_SEEDS;
    assert_true(!text || text_to_u64(text, &count));
    return count;
}

static Catalog *load(const char *mod)
{
    Diagnostics diagnostics = {0};
    const Source source = {"mod.yaml", (const uint8_t *)mod, (int32_t)strlen(mod)};
    Catalog *const catalog = catalog_load_with((Sources){&source, 1}, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    assert_non_null(catalog);
    return catalog;
}

static void require(const Sample *sample, bool holds, const char *what, Point at)
{
    if (!holds)
        fail_msg("seed %d, depth %d, at %d,%d: %s", (int)sample->seed, sample->level->depth, at.x,
                 at.y, what);
}

typedef enum { AS_BUILT, ALL_BURNT, ALL_OPENED } State;

static void walk_from_entry(Sample *sample, State state)
{
    Level *const level = sample->level;
    for (int32_t i = 0; i < grid_area(&level->grid); i++) {
        const TerrainKind *const terrain = catalog_terrain(level->catalog, level->tiles[i]);
        const TerrainKind *const changed =
            state == ALL_BURNT ? terrain->burns_to : terrain->opens_to;
        sample->grid.cells[i] = terrain_flags(state != AS_BUILT && changed ? changed : terrain);
        if (terrain->gives_way_to) /* no way may depend on it */
            sample->grid.cells[i] = terrain_flags(terrain->gives_way_to);
    }
    for (int32_t i = 0; i < level->traps.count; i++)
        sample->grid.cells[grid_index(&sample->grid, level->traps.at[i].at)] = 0;
    search_begin(&level->search, &sample->grid, HERO_WAYS, level->entry);
    search_run(&level->search, NULL, SEARCH_UNBOUNDED, NULL);
}

static bool is_reached(const Sample *sample, Point at)
{
    return search_distance(&sample->level->search, at) != SEARCH_UNREACHED;
}

static bool is_in_a_vault(const Sample *sample, Point at)
{
    for (int32_t i = 0; i < sample->blueprint.vault_count; i++)
        if (rect_contains(sample->blueprint.vaults[i].area, at))
            return true;
    return false;
}

static void expect_nothing_cut_off(Sample *sample, State state)
{
    walk_from_entry(sample, state);
    require(sample, is_reached(sample, sample->level->exit), "no way on", sample->level->exit);
    for (int32_t i = 0; i < grid_area(&sample->grid); i++) {
        const Point at = grid_point(&sample->grid, i);
        if (grid_has(&sample->grid, at, HERO_WAYS) && !is_reached(sample, at))
            require(sample, state != ALL_OPENED && is_in_a_vault(sample, at), "cut off", at);
    }
}

static int32_t count_within_reach(const Sample *sample, const ItemKind *kind)
{
    const Level *const level = sample->level;
    int32_t count = 0;
    for (int32_t i = 0; i < level->items.count; i++) {
        const FloorItem *const lying = &level->items.at[i];
        if (lying->item.kind == kind && !lying->price && is_reached(sample, lying->at))
            count += lying->item.count;
    }
    for (int32_t i = 0; i < level->monsters.count; i++)
        count += level->monsters.at[i]->extras->loot.kind == kind &&
                 is_reached(sample, level->monsters.at[i]->at);
    return count;
}

static void expect_keys_before_locks(const Sample *sample)
{
    const Level *const level = sample->level;
    int32_t *const locks = MEM_NEW(int32_t, level->catalog->items.count);
    for (int32_t i = 0; i < grid_area(&level->grid); i++) {
        const ItemKind *const key = catalog_terrain(level->catalog, level->tiles[i])->key;
        if (key)
            require(sample,
                    count_within_reach(sample, key) >= ++locks[key - level->catalog->items.at],
                    "a lock with no key before it", grid_point(&level->grid, i));
    }
    free(locks);
}

static void expect_the_stairs_and_prize(const Sample *sample)
{
    const Level *const level = sample->level;
    const RuleNumbers *const rules = &level->catalog->rules;
    const int32_t prize_depth = min_i32(rules->prize_depth, rules->depths);
    const Region *const main_way = fork_below(level->catalog, level->depth).ways[0];
    const TerrainKind *const plain =
        main_way ? fork_stairs(level->catalog, main_way) : rules->stairs_down;
    const TerrainKind *const down = level->depth == prize_depth ? rules->stairs_last : plain;
    assert_ptr_equal(level_terrain(level, level->exit),
                     level->depth == rules->depths ? rules->way_out : down);
    int32_t ways_down = 0;
    for (int32_t i = 0; i < grid_area(&level->grid); i++)
        ways_down += fork_way_down(level->catalog, level->depth,
                                   catalog_terrain(level->catalog, level->tiles[i])) != NULL;
    assert_int_equal(ways_down, main_way ? FORK_WAYS : 0);
    assert_int_equal(level_terrain(level, level->entry)->leads,
                     level->depth > 1 && level->depth <= prize_depth ? LEADS_UP : LEADS_NOWHERE);
    assert_int_equal(count_within_reach(sample, rules->prize), level->depth == prize_depth);
    for (int32_t i = 0; i < grid_area(&level->grid) && level->depth >= prize_depth; i++)
        require(sample, !catalog_terrain(level->catalog, level->tiles[i])->falls,
                "a chasm with no depth below", grid_point(&level->grid, i));
}

static void expect_a_safe_arrival(const Sample *sample)
{
    const Level *const level = sample->level;
    const TerrainKind *const ground = level_terrain(level, level->entry);
    assert_true((ground->passes & PASSES_WALK) && !ground->on_enter.count);
    for (int32_t i = 0; i < level->monsters.count; i++) {
        const Point at = level->monsters.at[i]->at;
        require(sample,
                point_steps(at, level->entry) > ARRIVAL_CLEAR_STEPS &&
                    !sight_between(&level->grid, at, level->entry, ARRIVAL_SIGHT_STEPS),
                "a monster by the way in", at);
    }
    for (int32_t i = 0; i < level->traps.count; i++)
        require(sample, point_steps(level->traps.at[i].at, level->entry) > ARRIVAL_CLEAR_STEPS,
                "a trap by the way in", level->traps.at[i].at);
}

static void expect_things_on_fit_ground(const Sample *sample)
{
    const Level *const level = sample->level;
    for (int32_t i = 0; i < level->monsters.count; i++) {
        const Actor *const monster = level->monsters.at[i];
        require(sample, grid_has(&level->grid, monster->at, monster->kind->moves & WAYS_UNBARRED),
                "a monster out of its element", monster->at);
    }
    for (int32_t i = 0; i < level->items.count; i++)
        require(sample, grid_has(&level->grid, level->items.at[i].at, WAY_WALK),
                "an item off the ground", level->items.at[i].at);
}

static void expect_the_guarantees(Sample *sample)
{
    expect_nothing_cut_off(sample, ALL_OPENED);
    expect_nothing_cut_off(sample, ALL_BURNT);
    expect_nothing_cut_off(sample, AS_BUILT);
    expect_keys_before_locks(sample);
    expect_the_stairs_and_prize(sample);
    expect_a_safe_arrival(sample);
    expect_things_on_fit_ground(sample);
}

static void for_each_level(const Catalog *catalog, uint64_t seeds, void (*expect)(Sample *))
{
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        World world;
        world_init(&world, catalog, seed, catalog->rules.default_class);
        for (int32_t depth = 1; depth <= catalog->rules.depths; depth++) {
            Sample sample = {.seed = seed};
            const Region *const way = fork_at(catalog, depth).ways[seed % FORK_WAYS];
            sample.level = mapgen_level_in(
                &world, depth, way ? way : catalog_region(catalog, depth), &sample.blueprint);
            sample.grid = sample.level->grid;
            sample.grid.cells = MEM_NEW(uint8_t, grid_area(&sample.grid));
            expect(&sample);
            free(sample.grid.cells);
            level_free(sample.level);
        }
        world_free(&world);
    }
}

static bool has_kind(const Level *level, const MonsterKind *kind)
{
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (level->monsters.at[i]->kind == kind)
            return true;
    return false;
}

static void expect_the_vault_and_its_monsters(const Sample *sample, const Vault *vault)
{
    require(sample, sample->blueprint.vault_count > 0 && sample->blueprint.vaults[0].vault == vault,
            vault->id, point(0, 0));
    for (int32_t i = 0; i < vault->legend.count; i++) {
        const MonsterKind *const kind = vault->legend.at[i].monster;
        require(sample, !kind || has_kind(sample->level, kind), vault->id, point(0, 0));
    }
}

static void expect_a_way_round_the_feature(Sample *sample)
{
    Level *const level = sample->level;
    const Region *const region = level->region;
    for (int32_t i = 0; i < grid_area(&level->grid); i++)
        if (level->tiles[i] == catalog_tile(level->catalog, region->layouts.at[0].feature))
            sample->grid.cells[i] = 0;
    search_begin(&level->search, &sample->grid, HERO_WAYS, level->entry);
    require(sample,
            search_run(&level->search, &level->exit, SEARCH_UNBOUNDED, NULL) == SEARCH_FOUND,
            "no way round the rivers or nests", level->exit);
}

static void expect_the_emergence(Sample *sample)
{
    const Level *const level = sample->level;
    assert_true(level->monsters.count >= HORDE_LEAST);
    for (int32_t i = 0; i < level->monsters.count; i++)
        assert_false(level->monsters.at[i]->asleep);
    assert_true(search_distance(&level->search, level->exit) >= HORDE_WALK_LEAST);
    assert_true(level->entry.y - level->exit.y >= HORDE_WALK_LEAST); /* "far to the north" */
    expect_a_way_round_the_feature(sample);
}

static void expect_what_the_data_promises(Sample *sample)
{
    const Level *const level = sample->level;
    const Catalog *const catalog = level->catalog;
    expect_the_guarantees(sample);
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        if (kind->certain_at == level->depth && fork_admits(level->region, &kind->habitat))
            require(sample, has_kind(level, kind), kind->id, point(0, 0));
    }
    for (int32_t i = 0; i < catalog->vaults.count; i++)
        if (catalog->vaults.at[i].certain_at == level->depth &&
            fork_admits(level->region, &catalog->vaults.at[i].habitat))
            expect_the_vault_and_its_monsters(sample, &catalog->vaults.at[i]);
    for (int32_t bucket = 0; bucket < BUCKET_COUNT && level->depth == 1; bucket++)
        assert_true(level->population[bucket] > 0);
    if (level->depth == catalog->rules.depths)
        expect_the_emergence(sample);
}

static void every_level_keeps_the_guarantees(void **state)
{
    (void)state;
    Catalog *const catalog = load("");
    for_each_level(catalog, seed_count(), expect_what_the_data_promises);
    catalog_free(catalog);
}

static void expect_a_way_through_the_last(Sample *sample)
{
    if (sample->level->depth < sample->level->catalog->rules.depths)
        return;
    expect_the_guarantees(sample);
    expect_a_way_round_the_feature(sample);
}

/* Runs from the first release still end in one. */
static void an_expanse_has_a_way_round_its_nests(void **state)
{
    (void)state;
    Catalog *const catalog =
        load("regions: {emergence: {width: 256, tide: 0,\n"
             "  layouts: [{generator: expanse, loops: 60, feature: nest, fringe: leaves}]}}");
    for_each_level(catalog, seed_count(), expect_a_way_through_the_last);
    catalog_free(catalog);
}

/* The smallest levels, cut up by lakes and crowded with vaults and traps. */
static void so_does_every_generator_under_a_harsh_mod(void **state)
{
    (void)state;
#define LAYOUT(upper, lower) "{generator: " #lower ", doors: 100, feature: lava, fringe: bars},"
    Catalog *const catalog = load(
        "rules: {depths: 8, prize_depth: 7}\n"
        "regions:\n"
        "  harsh: {like: cellars, from_depth: 1, width: 41, height: 21, vaults: 2, traps: 60,\n"
        "    patches: [{terrain: chasm, shape: river, count: 2, size: 3},\n"
        "      {terrain: lava, shape: lake, size: 90}, {terrain: bars, count: 9, size: 30}],\n"
        "    layouts: [" GENERATOR_LIST(
            LAYOUT) "]}\n"
                    "  cisterns: {from_depth: 40}\n"
                    "vaults: {chieftains_hall: {certain_at: 40}, great_cistern: {certain_at: 40},\n"
                    "  ledge: {to_depth: 6}}\n");
    for_each_level(catalog, 4 * seed_count(), expect_the_guarantees);
    catalog_free(catalog);
}

/* The vault is all guards and open air, and leaves only a rim of the level. */
static void arrival_is_safe_even_where_no_spot_was(void **state)
{
    (void)state;
    char mod[2048] = "rules: {depths: 1}\n"
                     "regions: {cellars: {width: 41, height: 21, vaults: 0}}\n"
                     "vaults: {crowd: {certain_at: 1, map: '";
    for (int32_t row = 0; row < 17; row++)
        text_append(mod, sizeof mod, "%s ",
                    row % 4 ? "....................................."
                            : "m.^.m.^.m.^.m.^.m.^.m.^.m.^.m.^.m.^.m");
    text_append(mod, sizeof mod, "'}}\n");
    Catalog *const catalog = load(mod);
    for_each_level(catalog, USUAL_SEEDS, expect_the_guarantees);
    catalog_free(catalog);
}

static void expect_alike(const Level *one, const Level *other)
{
    assert_memory_equal(one->tiles, other->tiles, (size_t)grid_area(&one->grid));
    assert_int_equal(one->monsters.count, other->monsters.count);
    for (int32_t i = 0; i < one->monsters.count; i++) {
        const Actor *const monster = one->monsters.at[i];
        const Actor *const twin = other->monsters.at[i];
        assert_true(monster->kind == twin->kind && monster->extras->role == twin->extras->role);
        assert_true(monster->asleep == twin->asleep && monster->route == twin->route);
        assert_at(monster, twin->at.x, twin->at.y);
    }
    assert_int_equal(one->items.count, other->items.count);
    for (int32_t i = 0; i < one->items.count; i++) {
        const FloorItem *const lying = &one->items.at[i];
        const FloorItem *const twin = &other->items.at[i];
        assert_string_equal(item_name(&lying->item).text, item_name(&twin->item).text);
        assert_true(lying->item.charges == twin->item.charges && lying->price == twin->price);
        assert_at(lying, twin->at.x, twin->at.y);
    }
    assert_int_equal(one->traps.count, other->traps.count);
    for (int32_t i = 0; i < one->traps.count; i++) {
        assert_ptr_equal(one->traps.at[i].kind, other->traps.at[i].kind);
        assert_at(&one->traps.at[i], other->traps.at[i].at.x, other->traps.at[i].at.y);
    }
}

/* Lava plays otherwise than earth, so it is never laid as furniture. */
static void furniture_changes_no_play(void **state)
{
    (void)state;
    Catalog *const catalogs[] = {
        load("regions: {cellars: {furniture: []}}"),
        load("regions: {cellars: {furniture: [{terrain: torch, on: earth_wall, count: 9},\n"
             "  {terrain: lava, on: earth, count: 9}]}}")};
    Level *levels[COUNT_OF(catalogs)];
    World worlds[COUNT_OF(catalogs)];
    for (int32_t i = 0; i < COUNT_OF(catalogs); i++) {
        world_init(&worlds[i], catalogs[i], 1, catalogs[i]->rules.default_class);
        levels[i] = mapgen_level(&worlds[i], 1);
    }
    const size_t area = (size_t)grid_area(&levels[0]->grid);
    assert_memory_not_equal(levels[0]->tiles, levels[1]->tiles, area);
    assert_memory_equal(levels[0]->grid.cells, levels[1]->grid.cells, area);
    assert_int_equal(levels[0]->monsters.count, levels[1]->monsters.count);
    for (int32_t i = 0; i < COUNT_OF(catalogs); i++) {
        level_free(levels[i]);
        world_free(&worlds[i]);
        catalog_free(catalogs[i]);
    }
}

/* One world is fresh and goes down; the other has another hero, has been played, and goes up. */
static void a_level_does_not_depend_on_earlier_play(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 1 + seed_count() / 10; seed++) {
        Scene played = scene_open_dungeon((SceneSetup){.mod = SCENE_STURDY, .seed = seed});
        const int32_t depths = played.catalog->rules.depths;
        Level *levels[DEPTH_MAX + 1] = {0};
        World fresh;
        world_init(&fresh, played.catalog, seed, &played.catalog->classes.at[0]);
        for (int32_t depth = 1; depth <= depths; depth++)
            levels[depth] = mapgen_level(&fresh, depth);
        scene_wait(&played, 30);
        for (int32_t depth = depths; depth >= 1; depth--) {
            Level *const again = mapgen_level(played.world, depth);
            expect_alike(levels[depth], again);
            level_free(again);
            level_free(levels[depth]);
        }
        world_free(&fresh);
        scene_close(&played);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_keeps_the_guarantees),
        cmocka_unit_test(an_expanse_has_a_way_round_its_nests),
        cmocka_unit_test(so_does_every_generator_under_a_harsh_mod),
        cmocka_unit_test(arrival_is_safe_even_where_no_spot_was),
        cmocka_unit_test(furniture_changes_no_play),
        cmocka_unit_test(a_level_does_not_depend_on_earlier_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
