/* Places the monsters, items and traps that lie outside vaults. */
#include "grid/sight.h"
#include "mapgen/builder.h"

#include <stdlib.h>

enum { SPOT_TRIES = 200, GROUP_SPREAD_CELLS = 60, REARGUARD_ROWS = 18 };

void populate_gather_spots(Builder *builder)
{
    builder->spots.count = 0;
    FOR_EACH_CELL (at, builder->interior)
        if (grid_has(&builder->level->grid, at, WAY_WALK) &&
            !(*cell_flags(builder, at) & CELL_VAULT))
            VEC_PUSH(&builder->spots, at);
    /* Stairs and the prize need three spots. A mod whose floor is all doors could leave fewer. */
    for (int32_t x = 1; builder->spots.count < 3; x++) {
        level_set_terrain(builder->level, point(x, 1), builder->region->floor);
        VEC_PUSH(&builder->spots, point(x, 1));
    }
}

Point populate_random_spot(Builder *builder)
{
    return builder->spots.at[rng_below(&builder->rng, builder->spots.count)];
}

bool populate_threatens_arrival(const Level *level, Point entry, Point at)
{
    return point_steps(at, entry) <= ARRIVAL_CLEAR_STEPS ||
           sight_between(&level->grid, entry, at, ARRIVAL_SIGHT_STEPS);
}

static bool is_harmless(const TerrainKind *terrain)
{
    return !terrain->on_enter.count && !terrain->each_turn.count && terrain->leads == LEADS_NOWHERE;
}

bool populate_suits_monster(const Builder *builder, Point at, const MonsterKind *kind)
{
    const Level *const level = builder->level;
    const TerrainKind *const terrain = level_terrain(level, at);
    return level_is_free(level, at, kind->moves) && !(*cell_flags(builder, at) & CELL_TRAP) &&
           (is_harmless(terrain) || !(terrain->passes & WAY_WALK)) &&
           !populate_threatens_arrival(level, level->entry, at);
}

/* Places a group on the cells nearest `centre`, leaving out the first `skipped`. The members sleep
 * and patrol as the first does. */
static void place_group_at(Builder *builder, const Marker *marker, const MonsterKind *kind,
                           Point centre, int32_t skipped)
{
    Level *const level = builder->level;
    Search *const search = &level->search;
    const Actor *first = NULL;
    int32_t left = rng_roll(&builder->rng, kind->group);
    search_begin(search, &level->grid, kind->moves & WAYS_UNBARRED, centre);
    search_run(search, NULL, GROUP_SPREAD_CELLS, NULL);
    for (int32_t i = skipped; i < search->reached && left > 0; i++) {
        if (!populate_suits_monster(builder, search_cell(search, i), kind))
            continue;
        Actor *const member =
            spawn_monster(builder, first ? &PLAIN_MARKER : marker, kind, search_cell(search, i));
        first = first ? first : member;
        member->asleep = first->asleep;
        member->route = first->route;
        level_set_role(level, member, first->extras->role);
        left--;
    }
}

/* Places a group at a random spot that suits it: swimmers in water, walkers and fliers on
 * ground. */
static bool place_group(Builder *builder, const Marker *marker, const MonsterKind *kind)
{
    const bool on_ground = (kind->moves & (WAY_WALK | WAY_FLY)) != 0;
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at =
            on_ground ? populate_random_spot(builder) : rng_point(&builder->rng, builder->interior);
        if (!(*cell_flags(builder, at) & (CELL_VAULT | CELL_CLEARING)) &&
            populate_suits_monster(builder, at, kind)) {
            place_group_at(builder, marker, kind, at, 0);
            return true;
        }
    }
    return false;
}

/* Places a random group. If no ground suits its kind, a walking kind is picked instead. */
static void scatter_group(Builder *builder, const Marker *marker)
{
    const MonsterKind *kind = pick_monster(builder, marker, WAYS_UNBARRED);
    if (kind && !place_group(builder, marker, kind) &&
        (kind = pick_monster(builder, marker, WAY_WALK)))
        place_group(builder, marker, kind);
}

/* No item or trap goes in the horde's nests, where the hero could never get to it. */
static bool is_in_horde_nest(const Builder *builder, Point at)
{
    return builder->region->horde.count > 0 && (*cell_flags(builder, at) & CELL_NEST);
}

static bool is_vacant(const Builder *builder, Point at)
{
    return !(*cell_flags(builder, at) & (CELL_KEPT | CELL_TRAP | CELL_ITEM)) &&
           !is_in_horde_nest(builder, at) && is_harmless(level_terrain(builder->level, at));
}

void populate_scatter_item(Builder *builder, const Marker *marker, const ItemKind *kind)
{
    Point at = populate_random_spot(builder);
    for (int32_t i = 0; i < SPOT_TRIES && !is_vacant(builder, at); i++)
        at = populate_random_spot(builder);
    spawn_item(builder, marker, kind, at);
}

/* On the nearest free ground to the way in, so that all can be seen before one is chosen. */
static void offer_talismans(Builder *builder)
{
    Level *const level = builder->level;
    const ItemKind *offered[TALISMANS_OFFERED_MAX];
    int32_t left = pick_talismans(builder, offered);
    if (left == 0)
        return;
    const Search *const search = builder_flood(builder, level->entry);
    for (int32_t i = 1; i < search->reached && left > 0; i++) {
        const Point at = search_cell(search, i);
        if (!is_vacant(builder, at) || !terrain_is_plain(level_terrain(level, at)) ||
            !grid_has(&level->grid, at, WAY_WALK))
            continue;
        const Item item = world_new_item(builder->world, offered[--left], 1);
        level_put_item(level, (FloorItem){item, at, .offered = true});
        *cell_flags(builder, at) |= CELL_ITEM;
    }
}

static void scatter_trap(Builder *builder, const Marker *marker)
{
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at = populate_random_spot(builder);
        if (is_vacant(builder, at) && !level_occupant(builder->level, at) &&
            !level_terrain(builder->level, at)->wet && builder_can_block(builder, at) &&
            point_steps(at, builder->level->entry) > ARRIVAL_CLEAR_STEPS) {
            spawn_trap(builder, pick_trap(builder, marker), at);
            return;
        }
    }
}

static void place_extra(Builder *builder, const Marker *marker)
{
    for (int32_t left = rng_roll(&builder->rng, marker->count); left > 0; left--) {
        if (!rng_percent(&builder->rng, marker->chance))
            continue;
        if (mark_has_monster(marker))
            scatter_group(builder, marker);
        if (mark_has_item(marker))
            populate_scatter_item(builder, marker, pick_item(builder, marker));
        if (mark_has_trap(marker))
            scatter_trap(builder, marker);
    }
}

static void place_what_is_certain(Builder *builder)
{
    const Catalog *const catalog = builder->catalog;
    const Level *const level = builder->level;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        if (!fork_admits(builder->region, &kind->habitat))
            continue;
        if (kind->guards_prize && level->depth == catalog_prize_depth(catalog) &&
            !mapgen_has_monster(level, kind))
            place_group_at(builder, &PLAIN_MARKER, kind, builder->prize_at, 1);
        if (catalog_stands_for(catalog, level->depth, kind->certain_at) &&
            !mapgen_has_monster(level, kind))
            place_group(builder, &PLAIN_MARKER, kind);
    }
    for (int32_t i = 0; i < catalog->items.count; i++) {
        const ItemKind *const kind = &catalog->items.at[i];
        for (int32_t left = catalog_times_due(catalog, level->depth, kind->every);
             left > 0 && fork_admits(builder->region, &kind->habitat); left--)
            populate_scatter_item(builder, &PLAIN_MARKER, kind);
    }
}

/* Puts each monster on an unused nest cell, or on any open ground once those run out. */
static void fill_nests(Builder *builder, Markers markers)
{
    VEC_OF(Point) nests = {0};
    for (int32_t i = 0; i < builder->spots.count; i++)
        if (*cell_flags(builder, builder->spots.at[i]) & CELL_NEST)
            VEC_PUSH(&nests, builder->spots.at[i]);
    for (int32_t i = 0; i < markers.count; i++) {
        const Marker *const marker = &markers.at[i];
        int32_t left = rng_roll(&builder->rng, marker->count);
        for (int32_t tries = 4 * left; tries > 0 && left > 0; tries--) {
            const MonsterKind *const kind = pick_monster(builder, marker, WAY_WALK | WAY_FLY);
            Point at = populate_random_spot(builder);
            if (nests.count > 0) {
                Point *const taken = &nests.at[rng_below(&builder->rng, nests.count)];
                at = *taken;
                *taken = nests.at[--nests.count];
            }
            if (kind && populate_suits_monster(builder, at, kind))
                left -= spawn_monster(builder, marker, kind, at) != NULL;
        }
    }
    free(nests.at);
}

/* The free spot that is nearest to a cell some way south of the entry. */
static void place_in_rear(Builder *builder, const Marker *marker, const MonsterKind *kind)
{
    const Point wanted = point(builder->level->entry.x, builder->level->entry.y + REARGUARD_ROWS);
    const Point *best = NULL;
    for (const Point *it = builder->spots.at; it < builder->spots.at + builder->spots.count; it++)
        if ((!best ||
             point_distance_squared(*it, wanted) < point_distance_squared(*best, wanted)) &&
            populate_suits_monster(builder, *it, kind))
            best = it;
    if (best)
        spawn_monster(builder, marker, kind, *best);
}

static void place_rearguard(Builder *builder, const Marker *marker)
{
    for (int32_t left = rng_roll(&builder->rng, marker->count); left > 0; left--) {
        const MonsterKind *const kind = pick_monster(builder, marker, WAY_WALK | WAY_FLY);
        if (kind)
            place_in_rear(builder, marker, kind);
    }
}

/* Those who are behind the entry feel the hero from the start. */
static void raise_tide(Level *level)
{
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (level->monsters.at[i]->at.y > level->entry.y)
            level->monsters.at[i]->errand = ERRAND_TIDE;
}

void populate(Builder *builder)
{
    const Region *const region = builder->region;
    offer_talismans(builder);
    for (int32_t left = rng_roll(&builder->rng, region->traps); left > 0; left--)
        scatter_trap(builder, &PLAIN_MARKER);
    place_what_is_certain(builder);
    for (int32_t left = rng_roll(&builder->rng, region->monsters); left > 0; left--)
        scatter_group(builder, &PLAIN_MARKER);
    for (int32_t left = rng_roll(&builder->rng, region->items); left > 0; left--)
        populate_scatter_item(builder, &PLAIN_MARKER, pick_item(builder, &PLAIN_MARKER));
    for (int32_t i = 0; i < region->extras.count; i++)
        place_extra(builder, &region->extras.at[i]);
    for (int32_t i = 0; i < region->rearguard.count; i++)
        place_rearguard(builder, &region->rearguard.at[i]);
    fill_nests(builder, builder->layout->garrison);
    fill_nests(builder, region->horde);
    if (region->tide > 0)
        raise_tide(builder->level);
}
