/* Each squad's clearing has something to use. */
#include "mapgen/mapgen.h"
#include "support/scene.h"

enum { SEEDS = 12, GROUND_STEPS = 3 };

typedef struct {
    int32_t squads, fuses, pools, cracks;
} Tally;

static bool has_flaring_cell(const Level *level, Rect area)
{
    for (int32_t i = 0; i < rect_area(area); i++)
        if (level_terrain(level, rect_cell(area, i))->flares)
            return true;
    return false;
}

/* Counts the site under the first chain that it has the makings of. */
static void tally_site(const Level *level, Point site, Tally *tally)
{
    const Rect area = grid_around(&level->grid, site, GROUND_STEPS);
    tally->squads++;
    for (int32_t i = 0; i < rect_area(area); i++) {
        const TerrainKind *const terrain = level_terrain(level, rect_cell(area, i));
        const Trap *const trap = ground_find_trap(&level->traps, rect_cell(area, i));
        const bool trigger = trap && trap->known && trap->kind->touchy;
        int32_t *const count = terrain->gives_way_to     ? &tally->cracks
                               : trigger && terrain->wet ? &tally->pools
                               : trigger && terrain->burns_to && has_flaring_cell(level, area)
                                   ? &tally->fuses
                                   : NULL;
        if (count) {
            ++*count;
            return;
        }
    }
}

static Tally tally_runs(const char *mod)
{
    Scene scene = scene_open_dungeon((SceneSetup){mod});
    const Catalog *const catalog = scene.catalog;
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World world;
        world_init(&world, catalog, seed, catalog->rules.default_class);
        for (int32_t depth = 1; depth <= catalog_prize_depth(catalog); depth++) {
            Blueprint blueprint;
            Level *const level = mapgen_level_with_blueprint(&world, depth, &blueprint);
            for (int32_t i = 0; i < blueprint.squad_count; i++)
                if (!blueprint.squads[i].squad->early)
                    tally_site(level, blueprint.squads[i].site, &tally);
            level_free(level);
        }
        world_free(&world);
    }
    scene_close(&scene);
    return tally;
}

static void every_squad_has_ground_to_use(void **state)
{
    (void)state;
    const Tally tally = tally_runs(NULL);
    assert_int_equal(tally.fuses + tally.pools + tally.cracks, tally.squads);
    assert_true(tally.fuses > 0 && tally.pools > 0 && tally.cracks > 0);
}

static void without_grounds_the_clearings_are_bare(void **state)
{
    (void)state;
    const Tally tally =
        tally_runs("grounds: {tinder: {frequency: 0}, deep_tinder: {frequency: 0},\n"
                   "  pool: {frequency: 0}, deep_pool: {frequency: 0}, cracks: {frequency: 0}}");
    assert_true(tally.squads > 0);
    assert_int_equal(tally.fuses + tally.pools + tally.cracks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_squad_has_ground_to_use),
        cmocka_unit_test(without_grounds_the_clearings_are_bare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
