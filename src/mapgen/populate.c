/* Stairs, monsters and items. */
#include "grid/sight.h"
#include "mapgen/site.h"

enum { SPOT_TRIES = 200, SAFE_STEPS = 9, GROUP_SPREAD_CELLS = 60 };

/* The furthest plain floor from the last survey's start: a room's centre, if one is left. */
static Point furthest_spot(const Site *site)
{
    const Search *const search = &site->search;
    Point best = search_cell(search, 0);
    for (int32_t i = 0; i < site->room_count; i++) {
        const Point centre = rect_centre(site->rooms[i]);
        if (!point_equal(centre, site->level->entry) &&
            search_distance(search, centre) > search_distance(search, best))
            best = centre;
    }
    for (int32_t i = search->reached - 1; i > 0 && search_distance(search, best) == 0; i--)
        if (!point_equal(search_cell(search, i), site->level->entry) &&
            level_is_free(site->level, search_cell(search, i), WAY_WALK))
            best = search_cell(search, i);
    return best;
}

void place_stairs(Site *site)
{
    Level *const level = site->level;
    const RuleNumbers *const rules = &level->catalog->rules;
    const bool last = level->depth == rules->depths;
    level->entry = rect_centre(site->rooms[rng_below(&site->rng, site->room_count)]);
    survey(site, level->entry);
    level->exit = furthest_spot(site);
    if (last) {
        site->prize_at = level->exit;
        survey(site, site->prize_at);
        level->exit = furthest_spot(site);
    }
    if (level->depth > 1)
        level_set_terrain(level, level->entry, rules->stairs_up);
    level_set_terrain(level, level->exit, last ? rules->way_out : rules->stairs_down);
}

/* Arriving must be safe: nothing starts near the way in, or in sight of it. */
static bool suits_monster(const Site *site, Point at, const MonsterKind *kind)
{
    const Level *const level = site->level;
    return level_is_free(level, at, kind->moves) &&
           level_terrain(level, at)->leads == LEADS_NOWHERE &&
           point_steps(at, level->entry) > SAFE_STEPS / 2 &&
           !sight_between(&level->grid, level->entry, at, SAFE_STEPS);
}

static Point spot_in_a_room(Site *site)
{
    const Rect room = site->rooms[rng_below(&site->rng, site->room_count)];
    return rng_point(&site->rng, room);
}

/* On the cells nearest `centre`, leaving out the first `skipped` of them. */
static void place_group_at(Site *site, const MonsterKind *kind, Point centre, int32_t skipped)
{
    const bool asleep = rng_percent(&site->rng, kind->sleeps);
    int32_t left = rng_roll(&site->rng, kind->group);
    search_begin(&site->search, &site->level->grid, kind->moves & WAYS_UNBARRED, centre);
    search_run(&site->search, NULL, GROUP_SPREAD_CELLS, NULL);
    for (int32_t i = skipped; i < site->search.reached && left > 0; i++) {
        const Point at = search_cell(&site->search, i);
        if (suits_monster(site, at, kind)) {
            world_spawn(site->world, site->level, kind, at)->asleep = asleep;
            left--;
        }
    }
}

static void place_group(Site *site, const MonsterKind *kind)
{
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at = spot_in_a_room(site);
        if (suits_monster(site, at, kind)) {
            place_group_at(site, kind, at, 0);
            return;
        }
    }
}

static void place_item(Site *site, const ItemKind *kind)
{
    Level *const level = site->level;
    const int32_t count = rng_roll(&site->rng, kind->stack);
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        const Point at = spot_in_a_room(site);
        const bool open = grid_has(&level->grid, at, WAY_WALK) &&
                          level_terrain(level, at)->leads == LEADS_NOWHERE;
        if (open && !point_equal(at, level->entry) && !point_equal(at, site->prize_at)) {
            level_put_item(level, (FloorItem){world_new_item(site->world, kind, count), at, false});
            return;
        }
    }
}

/* Chooses among entries in one pass: each replaces the choice so far by its share of `total`. */
static bool takes_the_draw(Site *site, const Habitat *habitat, int32_t *total)
{
    const int32_t depth = site->level->depth;
    if (depth < habitat->from_depth || depth > habitat->to_depth || habitat->frequency == 0)
        return false;
    *total += habitat->frequency;
    return rng_below(&site->rng, *total) < habitat->frequency;
}

static void place_monsters(Site *site, bool last)
{
    const Catalog *const catalog = site->level->catalog;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        if (last && kind->guards_prize)
            place_group_at(site, kind, site->prize_at, 1);
        if (kind->certain_at == site->level->depth)
            place_group(site, kind);
    }
    for (int32_t left = rng_roll(&site->rng, site->region->monsters); left > 0; left--) {
        const MonsterKind *chosen = NULL;
        for (int32_t i = 0, total = 0; i < catalog->monsters.count; i++)
            chosen = takes_the_draw(site, &catalog->monsters.at[i].habitat, &total)
                         ? &catalog->monsters.at[i]
                         : chosen;
        if (chosen)
            place_group(site, chosen);
    }
}

static void place_items(Site *site)
{
    const Catalog *const catalog = site->level->catalog;
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (catalog->items.at[i].every && site->level->depth % catalog->items.at[i].every == 0)
            place_item(site, &catalog->items.at[i]);
    for (int32_t left = rng_roll(&site->rng, site->region->items); left > 0; left--) {
        const ItemKind *chosen = NULL;
        for (int32_t i = 0, total = 0; i < catalog->items.count; i++)
            chosen = takes_the_draw(site, &catalog->items.at[i].habitat, &total)
                         ? &catalog->items.at[i]
                         : chosen;
        if (chosen)
            place_item(site, chosen);
    }
}

void populate(Site *site)
{
    const RuleNumbers *const rules = &site->level->catalog->rules;
    const bool last = site->level->depth == rules->depths;
    if (last)
        level_put_item(site->level, (FloorItem){world_new_item(site->world, rules->prize, 1),
                                                site->prize_at, false});
    place_monsters(site, last);
    place_items(site);
}
