/* The monsters, items and traps that lie outside vaults. */
#include "grid/sight.h"
#include "mapgen/builder.h"

#include <stdlib.h>

enum { SPOT_TRIES = 200, GROUP_SPREAD_CELLS = 60 };

void populate_gather_spots(Builder *builder)
{
    for (int32_t i = 0; i < rect_area(builder->interior); i++) {
        const Point at = rect_cell(builder->interior, i);
        if (grid_has(&builder->level->grid, at, WAY_WALK) &&
            !(*cell_flags(builder, at) & CELL_VAULT))
            VEC_PUSH(&builder->spots, at);
    }
    /* Only a mod's ground of nothing but doors could leave none. */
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

static bool suits_monster(const Builder *builder, Point at, const MonsterKind *kind)
{
    const Level *const level = builder->level;
    const TerrainKind *const terrain = level_terrain(level, at);
    return level_is_free(level, at, kind->moves) && !(*cell_flags(builder, at) & CELL_TRAP) &&
           (is_harmless(terrain) || !(terrain->passes & WAY_WALK)) &&
           !populate_threatens_arrival(level, level->entry, at);
}

/* On the cells nearest `centre`, leaving out the first `skipped` of them. A group sleeps, and
 * patrols, as its first member does. */
static void place_group_at(Builder *builder, const Marker *mark, const MonsterKind *kind,
                           Point centre, int32_t skipped)
{
    Level *const level = builder->level;
    Search *const search = &level->search;
    const Actor *first = NULL;
    int32_t left = rng_roll(&builder->rng, kind->group);
    search_begin(search, &level->grid, kind->moves & WAYS_UNBARRED, centre);
    search_run(search, NULL, GROUP_SPREAD_CELLS, NULL);
    for (int32_t i = skipped; i < search->reached && left > 0; i++) {
        if (!suits_monster(builder, search_cell(search, i), kind))
            continue;
        Actor *const member =
            spawn_monster(builder, first ? &PLAIN_MARK : mark, kind, search_cell(search, i));
        first = first ? first : member;
        member->asleep = first->asleep;
        member->route = first->route;
        level_set_role(level, member, first->role);
        left--;
    }
}

/* Anywhere that it can be, so a swimmer finds water; but a flier starts over ground. */
static bool place_group(Builder *builder, const Marker *mark, const MonsterKind *kind)
{
    const bool on_ground = (kind->moves & (WAY_WALK | WAY_FLY)) != 0;
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at =
            on_ground ? populate_random_spot(builder) : rng_point(&builder->rng, builder->interior);
        if (!(*cell_flags(builder, at) & CELL_VAULT) && suits_monster(builder, at, kind)) {
            place_group_at(builder, mark, kind, at, 0);
            return true;
        }
    }
    return false;
}

/* One that finds no ground of its own gives its turn to a walker. */
static void scatter_group(Builder *builder, const Marker *mark)
{
    const MonsterKind *kind = pick_monster(builder, mark, WAYS_UNBARRED);
    if (kind && !place_group(builder, mark, kind) && (kind = pick_monster(builder, mark, WAY_WALK)))
        place_group(builder, mark, kind);
}

/* Loot there could never be had. */
static bool is_in_horde_nest(const Builder *builder, Point at)
{
    return builder->region->horde.count > 0 && (*cell_flags(builder, at) & CELL_NEST);
}

static bool is_vacant(const Builder *builder, Point at)
{
    return !(*cell_flags(builder, at) & (CELL_KEPT | CELL_TRAP | CELL_ITEM)) &&
           !is_in_horde_nest(builder, at) && is_harmless(level_terrain(builder->level, at));
}

void populate_scatter_item(Builder *builder, const Marker *mark, const ItemKind *kind)
{
    Point at = populate_random_spot(builder);
    for (int32_t i = 0; i < SPOT_TRIES && !is_vacant(builder, at); i++)
        at = populate_random_spot(builder);
    spawn_item(builder, mark, kind, at);
}

static void scatter_trap(Builder *builder, const Marker *mark)
{
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at = populate_random_spot(builder);
        if (is_vacant(builder, at) && !level_occupant(builder->level, at) &&
            !level_terrain(builder->level, at)->wet && builder_can_block(builder, at) &&
            point_steps(at, builder->level->entry) > ARRIVAL_CLEAR_STEPS) {
            spawn_trap(builder, pick_trap(builder, mark), at);
            return;
        }
    }
}

static void place_extra(Builder *builder, const Marker *mark)
{
    for (int32_t left = rng_roll(&builder->rng, mark->count); left > 0; left--) {
        if (!rng_percent(&builder->rng, mark->chance))
            continue;
        if (mark_has_monster(mark))
            scatter_group(builder, mark);
        if (mark_has_item(mark))
            populate_scatter_item(builder, mark, pick_item(builder, mark));
        if (mark_has_trap(mark))
            scatter_trap(builder, mark);
    }
}

static void place_what_is_certain(Builder *builder)
{
    const Catalog *const catalog = builder->catalog;
    const Level *const level = builder->level;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        if (kind->guards_prize && level->depth == catalog_prize_depth(catalog) &&
            !mapgen_has_monster(level, kind))
            place_group_at(builder, &PLAIN_MARK, kind, builder->prize_at, 1);
        if (kind->certain_at == level->depth && !mapgen_has_monster(level, kind))
            place_group(builder, &PLAIN_MARK, kind);
    }
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (catalog->items.at[i].every && level->depth % catalog->items.at[i].every == 0)
            populate_scatter_item(builder, &PLAIN_MARK, &catalog->items.at[i]);
}

/* Each takes a nest cell out of the bag, and once that is empty any other ground. */
static void fill_nests(Builder *builder, Markers marks)
{
    VEC_OF(Point) nests = {0};
    for (int32_t i = 0; i < builder->spots.count; i++)
        if (*cell_flags(builder, builder->spots.at[i]) & CELL_NEST)
            VEC_PUSH(&nests, builder->spots.at[i]);
    for (int32_t i = 0; i < marks.count; i++) {
        const Marker *const mark = &marks.at[i];
        int32_t left = rng_roll(&builder->rng, mark->count);
        for (int32_t tries = 4 * left; tries > 0 && left > 0; tries--) {
            const MonsterKind *const kind = pick_monster(builder, mark, WAY_WALK | WAY_FLY);
            Point at = populate_random_spot(builder);
            if (nests.count > 0) {
                Point *const taken = &nests.at[rng_below(&builder->rng, nests.count)];
                at = *taken;
                *taken = nests.at[--nests.count];
            }
            if (kind && suits_monster(builder, at, kind))
                left -= spawn_monster(builder, mark, kind, at) != NULL;
        }
    }
    free(nests.at);
}

void populate(Builder *builder)
{
    const Region *const region = builder->region;
    for (int32_t left = rng_roll(&builder->rng, region->traps); left > 0; left--)
        scatter_trap(builder, &PLAIN_MARK);
    place_what_is_certain(builder);
    for (int32_t left = rng_roll(&builder->rng, region->monsters); left > 0; left--)
        scatter_group(builder, &PLAIN_MARK);
    for (int32_t left = rng_roll(&builder->rng, region->items); left > 0; left--)
        populate_scatter_item(builder, &PLAIN_MARK, pick_item(builder, &PLAIN_MARK));
    for (int32_t i = 0; i < region->extras.count; i++)
        place_extra(builder, &region->extras.at[i]);
    fill_nests(builder, builder->layout->garrison);
    fill_nests(builder, region->horde);
}
