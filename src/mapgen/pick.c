/* Chooses monsters, items, traps, squads and vaults by chance, to suit a depth. */
#include "mapgen/builder.h"

#include <stdlib.h>

/* A vault that the run has not had yet, or a squad that the level has not, is this many times
 * likelier. */
enum { FRESH_WEIGHT = 32 };
enum { STRANGER_DEPTHS = DEPTH_MAX / 2 };

/* A weighted random choice made in one pass. Only the candidates whose habitat is nearest the depth
 * count, so that a narrow request is met even where no kind is native. */
typedef struct {
    Rng *rng;
    int32_t depth;
    const Region *region;
    int32_t distance_max; /* the furthest from its habitat that the choice may be */
    bool natives_first;   /* what does not name the region counts as far from its habitat */
    int32_t total;
    const void *chosen;
} WeightedPick;

static int32_t distance_from_habitat(const Habitat *habitat, int32_t depth)
{
    return abs_i32(depth - clamp_i32(depth, habitat->from_depth, habitat->to_depth));
}

static void offer(WeightedPick *pick, const void *entry, const Habitat *habitat, int32_t weight)
{
    const bool stranger = pick->natives_first && !fork_is_native(habitat, pick->region);
    const int32_t distance =
        distance_from_habitat(habitat, pick->depth) + stranger * STRANGER_DEPTHS;
    if (weight == 0 || !fork_admits(pick->region, habitat) || distance > pick->distance_max)
        return;
    pick->total = distance < pick->distance_max ? weight : pick->total + weight;
    pick->distance_max = distance;
    if (rng_below(pick->rng, pick->total) < weight)
        pick->chosen = entry;
}

static WeightedPick begin_pick(Builder *builder, const Marker *marker)
{
    const int32_t depth = clamp_i32(
        catalog_span(builder->catalog, builder->level->depth).to + marker->deeper, 1, DEPTH_MAX);
    return (WeightedPick){&builder->rng, depth, builder->region,
                          marker == &PLAIN_MARKER ? 0 : DEPTH_MAX};
}

/* Levels are generated independently, so the seed assigns each unique thing one depth. There it has
 * the summed weight of all its depths. */
static int32_t unique_weight(const Builder *builder, const char *id, const Habitat *habitat)
{
    const int32_t last =
        min_i32(habitat->to_depth,
                catalog_span(builder->catalog, catalog_prize_depth(builder->catalog)).to);
    const int32_t depths = max_i32(1, last - habitat->from_depth + 1);
    Rng rng = rng_stream(builder->world->seed, STREAM_LEVEL, text_hash(id), 2);
    const bool here = catalog_stands_for(builder->catalog, builder->level->depth,
                                         habitat->from_depth + rng_below(&rng, depths));
    return here ? habitat->frequency * depths : 0;
}

bool mapgen_has_monster(const Level *level, const MonsterKind *kind)
{
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (level->monsters.at[i]->kind == kind)
            return true;
    return false;
}

static bool has_item(const Level *level, const ItemKind *kind)
{
    for (int32_t i = 0; i < level->items.count; i++)
        if (level->items.at[i].item.kind == kind)
            return true;
    return false;
}

static int32_t monster_weight(const Builder *builder, const Marker *marker, const MonsterKind *kind)
{
    const bool peaceful = kind->faction && kind->faction->peaceful;
    if ((marker->faction ? kind->faction != marker->faction
                         : peaceful && marker != &PLAIN_MARKER) ||
        (marker->bucket != ANY_BUCKET &&
         catalog_bucket(builder->catalog, kind->iq) != marker->bucket))
        return 0;
    if ((*marker->route || marker->rounds || marker->hunts) && (kind->lurks || !kind->roams))
        return 0;
    if (!kind->unique)
        return kind->habitat.frequency;
    return mapgen_has_monster(builder->level, kind)
               ? 0
               : unique_weight(builder, kind->id, &kind->habitat);
}

const MonsterKind *pick_monster(Builder *builder, const Marker *marker, Ways ground)
{
    WeightedPick pick = begin_pick(builder, marker);
    pick.natives_first = builder->region->exclusive;
    for (int32_t i = 0; i < builder->catalog->monsters.count && !marker->monster; i++) {
        const MonsterKind *const kind = &builder->catalog->monsters.at[i];
        if (kind->moves & ground & WAYS_UNBARRED)
            offer(&pick, kind, &kind->habitat, monster_weight(builder, marker, kind));
    }
    return marker->monster ? marker->monster : pick.chosen;
}

/* A region makes its offer on its first depth, but for the first of all, where there is enough to
 * learn. */
static bool offers_talismans(const Catalog *catalog, int32_t depth)
{
    return depth == max_i32(2, catalog_region(catalog, depth)->from_depth);
}

/* Deals the whole run's offers from the seed, so that no talisman comes twice. Returns the depth at
 * which each kind of item is offered, or 0. The caller frees it. */
static int32_t *deal_talismans(const Builder *builder)
{
    const Catalog *const catalog = builder->catalog;
    int32_t *const depths = MEM_NEW(int32_t, catalog->items.count + 1);
    Rng rng = rng_stream(builder->world->seed, STREAM_LEVEL, 0, 18);
    for (int32_t depth = 1; depth <= catalog_prize_depth(catalog); depth++) {
        const Region *const main_way = catalog_region(catalog, depth);
        const Region *const way = main_way == builder->region->fork_of ? builder->region : main_way;
        for (int32_t left = catalog->rules.talismans_offered;
             left > 0 && offers_talismans(catalog, depth); left--) {
            WeightedPick pick = {&rng, catalog_span(catalog, depth).to, way};
            for (int32_t i = 0; i < catalog->items.count; i++) {
                const ItemKind *const kind = &catalog->items.at[i];
                if (kind->type == ITEM_TALISMAN && !depths[i])
                    offer(&pick, kind, &kind->habitat, kind->habitat.frequency);
            }
            if (pick.chosen)
                depths[(const ItemKind *)pick.chosen - catalog->items.at] = depth;
        }
    }
    return depths;
}

int32_t pick_talismans(const Builder *builder, const ItemKind *offered[TALISMANS_OFFERED_MAX])
{
    int32_t *const depths = deal_talismans(builder);
    int32_t count = 0;
    for (int32_t i = 0; i < builder->catalog->items.count; i++)
        if (depths[i] == builder->level->depth)
            offered[count++] = &builder->catalog->items.at[i];
    free(depths);
    return count;
}

/* A talisman turns up only where one is asked for. */
static int32_t item_weight(const Builder *builder, const Marker *marker, const ItemKind *kind)
{
    if (marker->types
            ? !(marker->types >> kind->type & 1)
            : kind->type == ITEM_TALISMAN || (marker->for_sale && kind->type == ITEM_GOLD))
        return 0;
    if (!kind->unique)
        return kind->habitat.frequency;
    return has_item(builder->level, kind) ? 0 : unique_weight(builder, kind->id, &kind->habitat);
}

const ItemKind *pick_item(Builder *builder, const Marker *marker)
{
    WeightedPick pick = begin_pick(builder, marker);
    int32_t *const dealt = marker->types >> ITEM_TALISMAN & 1 ? deal_talismans(builder) : NULL;
    for (int32_t i = 0; i < builder->catalog->items.count && !marker->item; i++) {
        const ItemKind *const kind = &builder->catalog->items.at[i];
        if (!dealt || !dealt[i])
            offer(&pick, kind, &kind->habitat, item_weight(builder, marker, kind));
    }
    free(dealt);
    return marker->item ? marker->item : pick.chosen;
}

const TrapKind *pick_trap(Builder *builder, const Marker *marker)
{
    WeightedPick pick = begin_pick(builder, marker);
    for (int32_t i = 0; i < builder->catalog->traps.count && !marker->trap; i++) {
        const TrapKind *const kind = &builder->catalog->traps.at[i];
        offer(&pick, kind, &kind->habitat, kind->habitat.frequency);
    }
    return marker->trap ? marker->trap : pick.chosen;
}

bool mapgen_has_squad(const Blueprint *blueprint, const Squad *squad)
{
    for (int32_t i = 0; i < blueprint->squad_count; i++)
        if (blueprint->squads[i].squad == squad)
            return true;
    return false;
}

/* A floor that gives way needs a member to give way under, and a depth below. */
static bool suits_squad(const Builder *builder, const Ground *ground, const Squad *squad)
{
    const TerrainKind *const floor = ground->scattered;
    if (!floor || !floor->gives_way_to)
        return true;
    bool heavy = terrain_gives_way(floor, squad->leader);
    for (int32_t i = 0; i < squad->members.count; i++)
        heavy |= terrain_gives_way(floor, squad->members.at[i].monster);
    return heavy && builder->level->depth < catalog_prize_depth(builder->catalog);
}

const Ground *pick_ground(Builder *builder, const Squad *squad)
{
    WeightedPick pick = begin_pick(builder, &PLAIN_MARKER);
    for (int32_t i = 0; i < builder->catalog->grounds.count; i++) {
        const Ground *const ground = &builder->catalog->grounds.at[i];
        if (suits_squad(builder, ground, squad))
            offer(&pick, ground, &ground->habitat, ground->habitat.frequency);
    }
    return pick.chosen;
}

const Squad *pick_squad(Builder *builder)
{
    WeightedPick pick = begin_pick(builder, &PLAIN_MARKER);
    pick.natives_first = builder->region->exclusive;
    for (int32_t i = 0; i < builder->catalog->squads.count; i++) {
        const Squad *const squad = &builder->catalog->squads.at[i];
        const int32_t freshness = mapgen_has_squad(builder->blueprint, squad) ? 1 : FRESH_WEIGHT;
        if (!squad->certain_at)
            offer(&pick, squad, &squad->habitat, squad->habitat.frequency * freshness);
    }
    return pick.chosen;
}

typedef struct {
    const Catalog *catalog;
    Rng rng;
    bool *used; /* by vault, in the depths so far */
    const Vault **drawn;
    int32_t count;
    const Region *region; /* of the depth being picked for */
} VaultPicks;

static void add_vault(VaultPicks *picks, const Vault *vault)
{
    if (!vault || picks->count == LEVEL_VAULTS_MAX)
        return;
    picks->used[vault - picks->catalog->vaults.at] = true;
    picks->drawn[picks->count++] = vault;
}

/* A level draws one hoard, one regular vault such as a shop, and then ordinary ones. */
typedef enum { DRAW_HOARD, DRAW_REGULAR, DRAW_ORDINARY } VaultDraw;

static VaultDraw draw_of(const Vault *vault)
{
    if (vault->hoard)
        return DRAW_HOARD;
    return vault->every ? DRAW_REGULAR : DRAW_ORDINARY;
}

static const Vault *draw_vault(VaultPicks *picks, int32_t depth, VaultDraw draw)
{
    WeightedPick pick = {&picks->rng, catalog_span(picks->catalog, depth).to, picks->region};
    for (int32_t i = 0; i < picks->catalog->vaults.count; i++) {
        const Vault *const vault = &picks->catalog->vaults.at[i];
        const bool due = draw_of(vault) == draw &&
                         (!vault->every || catalog_times_due(picks->catalog, depth, vault->every));
        if (due && !vault->certain_at)
            offer(&pick, vault, &vault->habitat,
                  vault->habitat.frequency * (picks->used[i] ? 1 : FRESH_WEIGHT));
    }
    return pick.chosen;
}

static void pick_for_depth(VaultPicks *picks, int32_t depth)
{
    const Catalog *const catalog = picks->catalog;
    picks->count = 0;
    for (int32_t i = 0; i < catalog->vaults.count; i++)
        if (catalog_stands_for(catalog, depth, catalog->vaults.at[i].certain_at) &&
            fork_admits(picks->region, &catalog->vaults.at[i].habitat))
            add_vault(picks, &catalog->vaults.at[i]);
    const Vault *const hoard = draw_vault(picks, depth, DRAW_HOARD);
    add_vault(picks, hoard);
    add_vault(picks, draw_vault(picks, depth, DRAW_REGULAR));
    /* The certain ones take the place of others, so that a level is not all vaults. */
    const int32_t wanted = rng_roll(&picks->rng, picks->region->vaults);
    for (int32_t i = picks->count - (hoard != NULL); i < wanted; i++)
        add_vault(picks, draw_vault(picks, depth, DRAW_ORDINARY));
}

/* Picks for the depths above as well, to know which vaults the run has already had. */
int32_t pick_vaults(const Builder *builder, const Vault *drawn[LEVEL_VAULTS_MAX])
{
    VaultPicks picks = {builder->catalog, rng_stream(builder->world->seed, STREAM_LEVEL, 0, 3),
                        MEM_NEW(bool, builder->catalog->vaults.count + 1), drawn};
    for (int32_t depth = 1; depth <= builder->level->depth; depth++) {
        const Region *const main_way = catalog_region(builder->catalog, depth);
        picks.region = main_way == builder->region->fork_of ? builder->region : main_way;
        pick_for_depth(&picks, depth);
    }
    free(picks.used);
    return picks.count;
}
