/* Builds trial levels, to warn of vaults, squads and monsters with `certain_at` that do not always
 * fit. */
#include "mapgen/builder.h"

#include <stdlib.h>

enum { TRIAL_SEEDS = 12 };

static bool is_certain_at(const Catalog *catalog, const MonsterKind *kind, int32_t depth)
{
    return catalog_stands_for(catalog, depth, kind->certain_at) ||
           (kind->guards_prize && depth == catalog_prize_depth(catalog));
}

static bool has_certainties(const Catalog *catalog, int32_t depth)
{
    bool any = false;
    for (int32_t i = 0; i < catalog->vaults.count; i++)
        any |= catalog_stands_for(catalog, depth, catalog->vaults.at[i].certain_at);
    for (int32_t i = 0; i < catalog->monsters.count; i++)
        any |= is_certain_at(catalog, &catalog->monsters.at[i], depth);
    for (int32_t i = 0; i < catalog->squads.count; i++)
        any |= catalog_stands_for(catalog, depth, catalog->squads.at[i].certain_at);
    return any;
}

static bool has_vault(const Blueprint *blueprint, const Vault *vault)
{
    for (int32_t i = 0; i < blueprint->vault_count; i++)
        if (blueprint->vaults[i].vault == vault)
            return true;
    return false;
}

/* For each vault, squad and monster, by catalog index: how many trial levels lacked it. */
typedef struct {
    int32_t *vaults, *squads, *monsters;
} Misses;

static void count_misses(const Catalog *catalog, int32_t depth, uint64_t seed, Misses misses)
{
    const Region *const way = fork_at(catalog, depth).ways[seed % FORK_WAYS];
    const Region *const region = way ? way : catalog_region(catalog, depth);
    World *const world = MEM_NEW(World, 1);
    Blueprint blueprint;
    world_init(world, catalog, seed, catalog->rules.default_class);
    Level *const level = mapgen_level_in(world, depth, region, &blueprint);
    for (int32_t i = 0; i < catalog->vaults.count; i++) {
        const Vault *const vault = &catalog->vaults.at[i];
        misses.vaults[i] += catalog_stands_for(catalog, depth, vault->certain_at) &&
                            fork_admits(region, &vault->habitat) && !has_vault(&blueprint, vault);
    }
    for (int32_t i = 0; i < catalog->squads.count; i++) {
        const Squad *const squad = &catalog->squads.at[i];
        misses.squads[i] += catalog_stands_for(catalog, depth, squad->certain_at) &&
                            fork_admits(region, &squad->habitat) &&
                            !mapgen_has_squad(&blueprint, squad);
    }
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        misses.monsters[i] += is_certain_at(catalog, kind, depth) &&
                              fork_admits(region, &kind->habitat) &&
                              !mapgen_has_monster(level, kind);
    }
    level_free(level);
    world_free(world);
    free(world);
}

static void report(Diagnostics *diagnostics, const char *section, const char *id, int32_t depth,
                   int32_t misses)
{
    if (misses > 0)
        diagnostics_warn(
            diagnostics, (Place){section},
            "\"%s\" is certain at depth %d, but found no room on %d of %d trial levels", id, depth,
            misses, TRIAL_SEEDS);
}

void mapgen_try_certainties(const Catalog *catalog, Diagnostics *diagnostics)
{
    for (int32_t depth = 1; depth <= catalog->rules.depths; depth++) {
        if (!has_certainties(catalog, depth))
            continue;
        const Misses misses = {MEM_NEW(int32_t, catalog->vaults.count + 1),
                               MEM_NEW(int32_t, catalog->squads.count + 1),
                               MEM_NEW(int32_t, catalog->monsters.count + 1)};
        for (uint64_t seed = 1; seed <= TRIAL_SEEDS; seed++)
            count_misses(catalog, depth, seed, misses);
        for (int32_t i = 0; i < catalog->vaults.count; i++)
            report(diagnostics, "vaults", catalog->vaults.at[i].id, depth, misses.vaults[i]);
        for (int32_t i = 0; i < catalog->squads.count; i++)
            report(diagnostics, "squads", catalog->squads.at[i].id, depth, misses.squads[i]);
        for (int32_t i = 0; i < catalog->monsters.count; i++)
            report(diagnostics, "monsters", catalog->monsters.at[i].id, depth, misses.monsters[i]);
        free(misses.vaults);
        free(misses.squads);
        free(misses.monsters);
    }
}
