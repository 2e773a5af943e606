/* The monsters, items and traps that lie outside vaults. */
#include "grid/sight.h"
#include "mapgen/site.h"

#include <stdlib.h>

enum { SPOT_TRIES = 200, GROUP_SPREAD_CELLS = 60 };

void gather_spots(Site *site)
{
    for (int32_t i = 0; i < rect_area(site->interior); i++) {
        const Point at = rect_cell(site->interior, i);
        if (grid_has(&site->level->grid, at, WAY_WALK) && !(*cell_flags(site, at) & CELL_VAULT))
            VEC_PUSH(&site->spots, at);
    }
    /* Only a mod's ground of nothing but doors could leave none. */
    for (int32_t x = 1; site->spots.count < 3; x++) {
        level_set_terrain(site->level, point(x, 1), site->region->floor);
        VEC_PUSH(&site->spots, point(x, 1));
    }
}

Point random_spot(Site *site)
{
    return site->spots.at[rng_below(&site->rng, site->spots.count)];
}

bool threatens_arrival(const Level *level, Point entry, Point at)
{
    return point_steps(at, entry) <= ARRIVAL_CLEAR_STEPS ||
           sight_between(&level->grid, entry, at, ARRIVAL_SIGHT_STEPS);
}

static bool is_harmless(const TerrainKind *terrain)
{
    return !terrain->on_enter.count && !terrain->each_turn.count && terrain->leads == LEADS_NOWHERE;
}

static bool suits_monster(const Site *site, Point at, const MonsterKind *kind)
{
    const Level *const level = site->level;
    const TerrainKind *const terrain = level_terrain(level, at);
    return level_is_free(level, at, kind->moves) && !(*cell_flags(site, at) & CELL_TRAP) &&
           (is_harmless(terrain) || !(terrain->passes & WAY_WALK)) &&
           !threatens_arrival(level, level->entry, at);
}

/* On the cells nearest `centre`, leaving out the first `skipped` of them. A group sleeps, and
 * patrols, as its first member does. */
static void place_group_at(Site *site, const Marker *mark, const MonsterKind *kind, Point centre,
                           int32_t skipped)
{
    Level *const level = site->level;
    Search *const search = &level->search;
    const Actor *first = NULL;
    int32_t left = rng_roll(&site->rng, kind->group);
    search_begin(search, &level->grid, kind->moves & WAYS_UNBARRED, centre);
    search_run(search, NULL, GROUP_SPREAD_CELLS, NULL);
    for (int32_t i = skipped; i < search->reached && left > 0; i++) {
        if (!suits_monster(site, search_cell(search, i), kind))
            continue;
        Actor *const member =
            put_monster(site, first ? &PLAIN_MARK : mark, kind, search_cell(search, i));
        first = first ? first : member;
        member->asleep = first->asleep;
        member->route = first->route;
        level_cast_as(level, member, first->role);
        left--;
    }
}

/* Anywhere that it can be, so a swimmer finds water; but a flier starts over ground. */
static bool place_group(Site *site, const Marker *mark, const MonsterKind *kind)
{
    const bool on_ground = (kind->moves & (WAY_WALK | WAY_FLY)) != 0;
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at = on_ground ? random_spot(site) : rng_point(&site->rng, site->interior);
        if (!(*cell_flags(site, at) & CELL_VAULT) && suits_monster(site, at, kind)) {
            place_group_at(site, mark, kind, at, 0);
            return true;
        }
    }
    return false;
}

/* One that finds no ground of its own gives its turn to a walker. */
static void scatter_group(Site *site, const Marker *mark)
{
    const MonsterKind *kind = draw_monster(site, mark, WAYS_UNBARRED);
    if (kind && !place_group(site, mark, kind) && (kind = draw_monster(site, mark, WAY_WALK)))
        place_group(site, mark, kind);
}

/* Loot there could never be had. */
static bool is_in_horde_nest(const Site *site, Point at)
{
    return site->region->horde.count > 0 && (*cell_flags(site, at) & CELL_NEST);
}

static bool is_vacant(const Site *site, Point at)
{
    return !(*cell_flags(site, at) & (CELL_KEPT | CELL_TRAP | CELL_ITEM)) &&
           !is_in_horde_nest(site, at) && is_harmless(level_terrain(site->level, at));
}

void scatter_item(Site *site, const Marker *mark, const ItemKind *kind)
{
    Point at = random_spot(site);
    for (int32_t i = 0; i < SPOT_TRIES && !is_vacant(site, at); i++)
        at = random_spot(site);
    put_item(site, mark, kind, at);
}

static void scatter_trap(Site *site, const Marker *mark)
{
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at = random_spot(site);
        if (is_vacant(site, at) && !level_occupant(site->level, at) &&
            !level_terrain(site->level, at)->wet && can_be_blocked(site, at) &&
            point_steps(at, site->level->entry) > ARRIVAL_CLEAR_STEPS) {
            put_trap(site, draw_trap(site, mark), at);
            return;
        }
    }
}

static void place_extra(Site *site, const Marker *mark)
{
    for (int32_t left = rng_roll(&site->rng, mark->count); left > 0; left--) {
        if (!rng_percent(&site->rng, mark->chance))
            continue;
        if (mark_has_monster(mark))
            scatter_group(site, mark);
        if (mark_has_item(mark))
            scatter_item(site, mark, draw_item(site, mark));
        if (mark_has_trap(mark))
            scatter_trap(site, mark);
    }
}

static void place_what_is_certain(Site *site)
{
    const Catalog *const catalog = site->catalog;
    const Level *const level = site->level;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        if (kind->guards_prize && level->depth == catalog_prize_depth(catalog) &&
            !has_monster(level, kind))
            place_group_at(site, &PLAIN_MARK, kind, site->prize_at, 1);
        if (kind->certain_at == level->depth && !has_monster(level, kind))
            place_group(site, &PLAIN_MARK, kind);
    }
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (catalog->items.at[i].every && level->depth % catalog->items.at[i].every == 0)
            scatter_item(site, &PLAIN_MARK, &catalog->items.at[i]);
}

/* Each takes a nest cell out of the bag, and once that is empty any other ground. */
static void fill_nests(Site *site, Markers marks)
{
    VEC_OF(Point) nests = {0};
    for (int32_t i = 0; i < site->spots.count; i++)
        if (*cell_flags(site, site->spots.at[i]) & CELL_NEST)
            VEC_PUSH(&nests, site->spots.at[i]);
    for (int32_t i = 0; i < marks.count; i++) {
        const Marker *const mark = &marks.at[i];
        int32_t left = rng_roll(&site->rng, mark->count);
        for (int32_t tries = 4 * left; tries > 0 && left > 0; tries--) {
            const MonsterKind *const kind = draw_monster(site, mark, WAY_WALK | WAY_FLY);
            Point at = random_spot(site);
            if (nests.count > 0) {
                Point *const taken = &nests.at[rng_below(&site->rng, nests.count)];
                at = *taken;
                *taken = nests.at[--nests.count];
            }
            if (kind && suits_monster(site, at, kind))
                left -= put_monster(site, mark, kind, at) != NULL;
        }
    }
    free(nests.at);
}

void populate(Site *site)
{
    const Region *const region = site->region;
    for (int32_t left = rng_roll(&site->rng, region->traps); left > 0; left--)
        scatter_trap(site, &PLAIN_MARK);
    place_what_is_certain(site);
    for (int32_t left = rng_roll(&site->rng, region->monsters); left > 0; left--)
        scatter_group(site, &PLAIN_MARK);
    for (int32_t left = rng_roll(&site->rng, region->items); left > 0; left--)
        scatter_item(site, &PLAIN_MARK, draw_item(site, &PLAIN_MARK));
    for (int32_t i = 0; i < region->extras.count; i++)
        place_extra(site, &region->extras.at[i]);
    fill_nests(site, site->layout->garrison);
    fill_nests(site, region->horde);
}
