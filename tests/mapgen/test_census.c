/* Every entry of the catalog turns up: on a level, or by the doing of something that does. */
#include "base/idmap.h"
#include "catalog/fork.h"
#include "mapgen/mapgen.h"
#include "support/test.h"

#include <stdlib.h>

enum { SEEDS_MAX = 1000, HORDE_SEEDS = 2 };

typedef struct {
    const Catalog *catalog;
    IdMap met; /* by address */
    bool generators[GENERATOR_COUNT];
} Census;

static bool was_met(const Census *census, const void *entry)
{
    return idmap_get(&census->met, (uint64_t)(uintptr_t)entry) != NULL;
}

/* Returns whether it is new. */
static bool meet(Census *census, const void *entry)
{
    if (!entry || was_met(census, entry))
        return false;
    idmap_put(&census->met, (uint64_t)(uintptr_t)entry, census);
    return true;
}

static void meet_effects(Census *census, Effects effects);

static void meet_reactions(Census *census, Reactions reactions)
{
    for (int32_t i = 0; i < reactions.count; i++)
        meet_effects(census, reactions.at[i].effects);
}

static void meet_item(Census *census, const ItemKind *kind)
{
    if (!meet(census, kind))
        return;
    meet_effects(census, kind->effects);
    meet_reactions(census, kind->reactions);
}

static void meet_monster(Census *census, const MonsterKind *kind)
{
    if (!meet(census, kind))
        return;
    meet_effects(census, kind->on_hit);
    meet_effects(census, kind->on_shot);
    meet_effects(census, kind->on_death);
    meet_reactions(census, kind->reactions);
    for (int32_t i = 0; i < kind->spells.count; i++)
        meet_effects(census, kind->spells.at[i].effects);
}

static void meet_terrain(Census *census, const TerrainKind *kind)
{
    if (!meet(census, kind))
        return;
    meet_terrain(census, kind->opens_to);
    meet_terrain(census, kind->burns_to);
    meet_terrain(census, kind->trodden_to);
    meet_effects(census, kind->on_enter);
}

static void meet_trap(Census *census, const TrapKind *kind)
{
    if (meet(census, kind))
        meet_effects(census, kind->effects);
}

static void meet_effects(Census *census, Effects effects)
{
    for (int32_t i = 0; i < effects.count; i++) {
        meet_monster(census, effects.at[i].monster);
        meet_item(census, effects.at[i].item);
        meet_terrain(census, effects.at[i].terrain);
        meet_trap(census, effects.at[i].trap);
    }
}

static void meet_perk(Census *census, const Perk *perk)
{
    meet_reactions(census, perk->reactions);
    if (perk->ability)
        meet_effects(census, perk->ability->effects);
}

static void meet_class(Census *census, const HeroClass *hero_class)
{
    for (int32_t i = 0; i < hero_class->kit.count; i++)
        meet_item(census, hero_class->kit.at[i].item);
    for (int32_t i = 0; i < hero_class->gifts.count; i++)
        meet_perk(census, hero_class->gifts.at[i]);
    for (int32_t i = 0; i < hero_class->perks.count; i++)
        meet_perk(census, hero_class->perks.at[i]);
}

static void meet_level(Census *census, World *world, int32_t depth)
{
    Blueprint blueprint;
    const Region *const way = fork_at(census->catalog, depth).ways[world->seed % FORK_WAYS];
    Level *const level = mapgen_level_in(
        world, depth, way ? way : catalog_region(census->catalog, depth), &blueprint);
    meet_terrain(census, level->region->stairs);
    census->generators[blueprint.generator] = true;
    for (int32_t i = 0; i < blueprint.vault_count; i++)
        meet(census, blueprint.vaults[i].vault);
    for (int32_t i = 0; i < blueprint.squad_count; i++)
        meet(census, blueprint.squads[i].squad);
    for (int32_t i = 0; i < grid_area(&level->grid); i++)
        if (i == 0 || level->tiles[i] != level->tiles[i - 1])
            meet_terrain(census, catalog_terrain(census->catalog, level->tiles[i]));
    for (int32_t i = 0; i < level->monsters.count; i++) {
        const Actor *const monster = level->monsters.at[i];
        meet_monster(census, monster->kind);
        meet_item(census, monster->extras->loot.kind);
        if (meet(census, monster->extras->role))
            meet_reactions(census, monster->extras->role->reactions);
    }
    for (int32_t i = 0; i < level->items.count; i++)
        meet_item(census, level->items.at[i].item.kind);
    for (int32_t i = 0; i < level->traps.count; i++)
        meet_trap(census, level->traps.at[i].kind);
    level_free(level);
}

static void note_missing(const Census *census, const void *entries, int32_t count, size_t size,
                         Error *missing)
{
    for (int32_t i = 0; i < count; i++) {
        const void *const entry = (const char *)entries + (size_t)i * size;
        if (!was_met(census, entry))
            text_append(missing->text, sizeof missing->text, " %s", *(const char *const *)entry);
    }
}

#define NOTE_MISSING(list) \
    note_missing(census, (list).at, (list).count, sizeof *(list).at, &missing)

static Error list_missing(const Census *census)
{
    Error missing = {""};
    NOTE_MISSING(census->catalog->monsters);
    NOTE_MISSING(census->catalog->items);
    NOTE_MISSING(census->catalog->traps);
    NOTE_MISSING(census->catalog->terrain);
    NOTE_MISSING(census->catalog->roles);
    NOTE_MISSING(census->catalog->vaults);
    NOTE_MISSING(census->catalog->squads);
    for (int32_t i = 0; i < GENERATOR_COUNT; i++)
        if (!census->generators[i])
            text_append(missing.text, sizeof missing.text, " (generator %d)", i);
    return missing;
}

static void every_entry_turns_up(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    Census census = {catalog};
    census.generators[GENERATOR_EXPANSE] = true; /* only the data of older runs names it */
    meet_terrain(&census, catalog->rules.stairs_closed);
    for (int32_t i = 0; i < catalog->classes.count; i++)
        meet_class(&census, &catalog->classes.at[i]);
    for (int32_t i = 0; i < catalog->items.count; i++)
        meet(&census, catalog->items.at[i].guise ? &catalog->items.at[i] : NULL);
    for (uint64_t seed = 1; seed <= SEEDS_MAX && *list_missing(&census).text; seed++) {
        World world;
        world_init(&world, catalog, seed, catalog->rules.default_class);
        for (int32_t depth = 1; depth <= catalog->rules.depths; depth++)
            if (seed <= HORDE_SEEDS || !catalog_region(catalog, depth)->horde.count)
                meet_level(&census, &world, depth);
        world_free(&world);
    }
    assert_string_equal(list_missing(&census).text, "");
    idmap_free(&census.met);
    catalog_free(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_entry_turns_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
