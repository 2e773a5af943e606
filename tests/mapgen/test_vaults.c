/* A vault's map and legend: what they make, and how a bad one is refused. */
#include "mapgen/mapgen.h"
#include "support/scene.h"

#include <string.h>

enum { SEEDS = 80, TURNS = 8 };

static Catalog *try_vault(const char *fields, Diagnostics *diagnostics)
{
    char mod[2048];
    text_format(mod, sizeof mod,
                "vaults: {x: {certain_at: 1, %s}}\n"
                "monsters: {mob: {name: mob, glyph: m, iq: 50, frequency: 0}}\n"
                "items: {rod: {name: rod, glyph: r, type: weapon, price: 100, frequency: 0}}\n"
                "regions: {cellars: {vaults: 0, enchanted: 0}}\n",
                fields);
    const Source source = {"mod.yaml", (const uint8_t *)mod, (int32_t)strlen(mod)};
    return catalog_load_with((Sources){&source, 1}, diagnostics);
}

static void a_bad_vault_is_refused_with_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"map: ''", "the map is empty"},
        {"map: '### #.## #+#'", "row 2 of the map has 4 marks, but the first has 3"},
        {"map: '.................................................'", "at most 48 by 48"},
        {"map: '### #q# #+#'", "\"q\" at row 2, column 2 of the map is not in the legend"},
        {"map: '### #.# ###'", "\".\" at row 2, column 2 of the map cannot be reached"},
        {"map: '### #$# #^# #+#'", "\"$\" at row 2, column 2 of the map cannot be reached"},
        {"map: '#### #.## ##.# ##+#'", "row 2, column 2 of the map cannot be reached"},
        {"map: '### #_# #+#'", "is for the outside, but is enclosed"},
        {"map: '### #># #G#'", "must not lie behind a lock or gate"},
        {"map: '>>'", "column 2 of the map may be drawn only once"},
        {"map: '### #k# #I#', legend: {mark: k, item: iron_key}", "is a key"},
        {"map: 'k', legend: {mark: k, item: iron_key, chance: 50}", "is a key"},
        {"map: 'a1', legend: {mark: a, monster: mob, route: '12'}", "has 2, which is not on"},
        {"map: 'a', legend: {mark: a, monster: mob, route: 'x'}", "route must be digits"},
        {"map: 'a', legend: {mark: a, monster: mob, hunts: b}", "hunts \"b\", which is not on"},
        {"map: 'a', legend: [{mark: a}, {mark: a}]", "\"a\" is in the legend twice"},
        {"map: '.', legend: {mark: '#'}", "\"#\" has a fixed meaning"},
        {"map: '.', legend: {item: rod}", "needs \"mark\""},
        {"map: 'a', legend: {mark: a, stays: true}", "need a monster"},
        {"map: 'a', legend: {mark: a, for_sale: true}", "for_sale needs an item"},
        {"map: 'a', legend: {mark: a, terrain: stairs_down}", "must not lead anywhere"},
        {"map: 'a', legend: {mark: a, terrain: lava, monster: mob}", "cannot be on that terrain"},
        {"map: 'a', legend: {mark: a, terrain: lava, item: rod}", "needs terrain that passes walk"},
        {"map: '.', floor: lava", "floor must name"},
        {"map: '.', wall: earth", "wall must name"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {0};
        assert_null(try_vault(cases[i][0], &diagnostics));
        const char *const said = diagnostics.kept.at[0].text;
        if (!strstr(said, "mod.yaml:1:") || !strstr(said, cases[i][1]))
            fail_msg("%s gave: %s", cases[i][0], said);
        diagnostics_free(&diagnostics);
    }
}

static const Actor *find_mob(const Level *level, bool asleep)
{
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (text_same(level->monsters.at[i]->kind->id, "mob") &&
            level->monsters.at[i]->asleep == asleep)
            return level->monsters.at[i];
    return NULL;
}

static const FloorItem *find_item(const Level *level, const char *id, int32_t *count)
{
    const FloorItem *found = NULL;
    *count = 0;
    for (int32_t i = 0; i < level->items.count; i++) {
        if (text_same(level->items.at[i].item.kind->id, id)) {
            found = &level->items.at[i];
            *count += found->item.count;
        }
    }
    return found;
}

/* By distances, which turning and mirroring keep. Returns a number for the way that it faces. */
static int32_t expect_as_drawn(const Level *level)
{
    const Actor *const guard = find_mob(level, false);
    const Actor *const sleeper = find_mob(level, true);
    int32_t count = 0;
    const FloorItem *const rod = find_item(level, "rod", &count);
    assert_true(guard && sleeper && rod);
    const Route *const route = &level->routes.at[guard->route - 1];
    assert_int_equal(route->count, 2);
    assert_int_equal(point_distance_squared(guard->at, route->at[0]), 9);
    assert_int_equal(point_distance_squared(guard->at, route->at[1]), 1);
    assert_int_equal(point_distance_squared(guard->at, level->exit), 4);
    assert_string_equal(guard->extras->role->id, "sentry");
    assert_string_equal(guard->extras->loot.kind->id, "iron_key");
    assert_int_equal(guard->extras->quarry.value, sleeper->id.value);
    assert_true(point_equal(level_waypoint(level, sleeper), sleeper->at));
    assert_int_equal(rod->item.enchant, 2);
    assert_int_equal(rod->price, 170);
    find_item(level, "iron_key", &count);
    assert_int_equal(count, 1); /* two locks, and the guard has one key */
    const Dir along = dir_toward(guard->at, level->exit);
    const Dir aside = dir_toward(guard->at, sleeper->at);
    return 2 * (int32_t)along + (aside >= DIR_S);
}

static void a_vault_is_built_as_drawn_in_all_eight_ways(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    Catalog *const catalog =
        try_vault("map: '###### #a1>2+ #b...# #II### #r.#__ ####__', legend: ["
                  "{mark: a, monster: mob, role: sentry, route: '21', carries: iron_key, hunts: b},"
                  "{mark: b, monster: mob, found: asleep, stays: true},"
                  "{mark: r, item: rod, enchant: 2, for_sale: true}]",
                  &diagnostics);
    uint32_t ways = 0;
    assert_non_null(catalog);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World world;
        world_init(&world, catalog, seed, catalog->rules.default_class);
        Level *const level = mapgen_level(&world, 1);
        ways |= 1U << expect_as_drawn(level);
        level_free(level);
        world_free(&world);
    }
    assert_int_equal(ways, (1U << TURNS) - 1);
    catalog_free(catalog);
}

static void a_region_can_known_map_its_exit(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){"regions: {cellars: {charts_exit: true}}", 1});
    assert_ptr_equal(known_map_terrain(&scene.game->state.party.known_maps[1], scene.catalog,
                                       scene.world->level->exit),
                     scene.catalog->rules.stairs_down);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_vault_is_refused_with_the_cause),
        cmocka_unit_test(a_vault_is_built_as_drawn_in_all_eight_ways),
        cmocka_unit_test(a_region_can_known_map_its_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
