/* Passes that give a level its character: lakes, rivers, patches of other ground, and daylight. */
#include "mapgen/site.h"

enum { PATCH_CELLS_MAX = 400, SEED_TRIES = 30, DAYLIGHT_BLUR_STEPS = 12 };

static bool is_bare_floor(const Site *site, Point at)
{
    return is_workable(site, at) && is_terrain(site, at, site->region->floor);
}

static bool cover(Site *site, Point at, const TerrainKind *terrain)
{
    if (!is_bare_floor(site, at))
        return false;
    if (!(terrain->passes & HERO_WAYS) &&
        (!can_be_blocked(site, at) || count_neighbours(site, at, site->region->door)))
        return false;
    lay(site, at, terrain);
    return terrain != site->region->floor;
}

static void add_fringe(Site *site, const Patch *patch, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NE && patch->fringe; dir++)
        cover(site, point_step(at, dir), patch->fringe);
}

static void grow_patch(Site *site, const Patch *patch, int32_t size)
{
    Rng *const rng = &site->rng;
    Point cells[PATCH_CELLS_MAX];
    int32_t count = 0;
    for (int32_t tries = 0; tries < SEED_TRIES && count == 0; tries++) {
        cells[0] = rng_point(rng, site->interior);
        count = cover(site, cells[0], patch->terrain);
    }
    for (int32_t tries = 0; count > 0 && count < size && tries < 16 * size; tries++) {
        const Point from = cells[rng_below(rng, count)];
        const Point next = point_step(from, (Dir)rng_below(rng, DIR_STRAIGHT_COUNT));
        if (cover(site, next, patch->terrain))
            cells[count++] = next;
    }
    for (int32_t i = 0; i < count; i++)
        add_fringe(site, patch, cells[i]);
}

static void flood(Site *site, const Patch *patch, Rect area)
{
    const Rect shore = rect_overlap(rect_grown(area, 1), site->interior);
    lay_oval(site, area, patch->terrain);
    for (int32_t i = 0; i < rect_area(shore); i++)
        if (is_terrain(site, rect_cell(shore, i), patch->terrain))
            add_fringe(site, patch, rect_cell(shore, i));
}

/* Three ovals, each of about half its cells. */
static void flood_lake(Site *site, const Patch *patch, int32_t size)
{
    const Point centre = rng_point(&site->rng, rect_grown(site->interior, -4));
    int32_t height = 1;
    while (3 * height * height < size)
        height++;
    for (int32_t i = 0; i < 3; i++) {
        const Point at = rng_point(&site->rng, rect_around(centre, height / 2));
        flood(site, patch, (Rect){at.x - height, at.y - height / 2, 2 * height, height});
    }
}

/* From the north edge to the south, drifting as it goes. */
static void flood_river(Site *site, const Patch *patch, int32_t size)
{
    const Rect interior = site->interior;
    const int32_t width = min_i32(size, RIVER_WIDTH_MAX);
    int32_t x = rng_between(&site->rng, interior.width / 4, 3 * interior.width / 4);
    int32_t drift = 0;
    for (int32_t y = 1; y <= interior.height; y++) {
        drift = clamp_i32(drift + rng_between(&site->rng, -1, 1), -2, 2);
        flood(site, patch, (Rect){min_i32(x, x + drift), y, width + abs_i32(drift), 1});
        x += drift;
    }
}

static void lay_patches(Site *site, Patches patches, bool through_walls)
{
    static void (*const shapes[])(Site *, const Patch *, int32_t) = {
        [SHAPE_PATCH] = grow_patch, [SHAPE_LAKE] = flood_lake, [SHAPE_RIVER] = flood_river};
    const bool bottom = site->level->depth >= catalog_prize_depth(site->catalog);
    for (int32_t i = 0; i < patches.count; i++) {
        const Patch *const patch = &patches.at[i];
        if ((patch->shape != SHAPE_PATCH) != through_walls || (bottom && patch->terrain->falls))
            continue;
        for (int32_t left = rng_roll(&site->rng, patch->count); left > 0; left--)
            shapes[patch->shape](site, patch, rng_roll(&site->rng, patch->size));
    }
}

void flood_lakes(Site *site)
{
    lay_patches(site, site->layout->patches, true);
    lay_patches(site, site->region->patches, true);
}

void grow_patches(Site *site)
{
    lay_patches(site, site->layout->patches, false);
    lay_patches(site, site->region->patches, false);
}

/* In bands by the length of the walk to the exit, so a brighter floor is always the right way. */
void let_in_daylight(Site *site)
{
    const int32_t bands = site->region->daylight.count;
    if (bands == 0)
        return;
    const Search *const search = survey(site, site->level->exit);
    const int32_t whole = max_i32(1, search_distance(search, site->level->entry));
    for (int32_t i = 0; i < site->spots.count; i++) {
        const Point at = site->spots.at[i];
        const int32_t steps =
            search_distance(search, at) + rng_below(&site->rng, DAYLIGHT_BLUR_STEPS);
        const int32_t band = steps * (bands + 1) / whole;
        if (band < bands && is_bare_floor(site, at))
            lay(site, at, site->region->daylight.at[band]);
    }
}
