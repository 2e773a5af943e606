/* Passes that give a level its character: lakes, rivers, patches of other ground, daylight and
 * furniture. */
#include "mapgen/builder.h"

enum { PATCH_CELLS_MAX = 400, SEED_TRIES = 30, DAYLIGHT_BLUR_STEPS = 12 };
enum { FURNITURE_TRIES = 60, FURNITURE_SPACING = 4 };

static bool is_bare_floor(const Builder *builder, Point at)
{
    return builder_can_change(builder, at) &&
           builder_is_terrain(builder, at, builder->region->floor);
}

static bool lay_on_floor(Builder *builder, Point at, const TerrainKind *terrain)
{
    if (!is_bare_floor(builder, at))
        return false;
    if (!(terrain->passes & HERO_WAYS) &&
        (!builder_can_block(builder, at) ||
         builder_count_neighbours(builder, at, builder->region->door)))
        return false;
    builder_lay(builder, at, terrain);
    return terrain != builder->region->floor;
}

static void add_fringe(Builder *builder, const Patch *patch, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NE && patch->fringe; dir++)
        lay_on_floor(builder, point_step(at, dir), patch->fringe);
}

static void grow_patch(Builder *builder, const Patch *patch, int32_t size)
{
    Rng *const rng = &builder->rng;
    Point cells[PATCH_CELLS_MAX];
    int32_t count = 0;
    for (int32_t tries = 0; tries < SEED_TRIES && count == 0; tries++) {
        cells[0] = rng_point(rng, builder->interior);
        count = lay_on_floor(builder, cells[0], patch->terrain);
    }
    for (int32_t tries = 0; count > 0 && count < size && tries < 16 * size; tries++) {
        const Point from = cells[rng_below(rng, count)];
        const Point next = point_step(from, (Dir)rng_below(rng, DIR_STRAIGHT_COUNT));
        if (lay_on_floor(builder, next, patch->terrain))
            cells[count++] = next;
    }
    for (int32_t i = 0; i < count; i++)
        add_fringe(builder, patch, cells[i]);
}

static void flood(Builder *builder, const Patch *patch, Rect area)
{
    const Rect shore = rect_overlap(rect_grown(area, 1), builder->interior);
    builder_lay_oval(builder, area, patch->terrain);
    FOR_EACH_CELL (at, shore)
        if (builder_is_terrain(builder, at, patch->terrain))
            add_fringe(builder, patch, at);
}

/* Lays a lake as three overlapping ovals, each of about half of `size` cells. */
static void flood_lake(Builder *builder, const Patch *patch, int32_t size)
{
    const Point centre = rng_point(&builder->rng, rect_grown(builder->interior, -4));
    int32_t height = 1;
    while (3 * height * height < size)
        height++;
    for (int32_t i = 0; i < 3; i++) {
        const Point at = rng_point(&builder->rng, rect_around(centre, height / 2));
        flood(builder, patch, (Rect){at.x - height, at.y - height / 2, 2 * height, height});
    }
}

/* Lays a winding river from the north edge to the south. */
static void flood_river(Builder *builder, const Patch *patch, int32_t size)
{
    const Rect interior = builder->interior;
    const int32_t width = min_i32(size, RIVER_WIDTH_MAX);
    int32_t x = rng_between(&builder->rng, interior.width / 4, 3 * interior.width / 4);
    int32_t drift = 0;
    for (int32_t y = 1; y <= interior.height; y++) {
        drift = clamp_i32(drift + rng_between(&builder->rng, -1, 1), -2, 2);
        flood(builder, patch, (Rect){min_i32(x, x + drift), y, width + abs_i32(drift), 1});
        x += drift;
    }
}

static void lay_patches(Builder *builder, Patches patches, bool through_walls)
{
    static void (*const shapes[])(Builder *, const Patch *, int32_t) = {
        [SHAPE_PATCH] = grow_patch, [SHAPE_LAKE] = flood_lake, [SHAPE_RIVER] = flood_river};
    const bool bottom = builder->level->depth >= catalog_prize_depth(builder->catalog);
    for (int32_t i = 0; i < patches.count; i++) {
        const Patch *const patch = &patches.at[i];
        if ((patch->shape != SHAPE_PATCH) != through_walls || (bottom && patch->terrain->falls))
            continue;
        for (int32_t left = rng_roll(&builder->rng, patch->count); left > 0; left--)
            shapes[patch->shape](builder, patch, rng_roll(&builder->rng, patch->size));
    }
}

void decorate_lakes(Builder *builder)
{
    lay_patches(builder, builder->layout->patches, true);
    lay_patches(builder, builder->region->patches, true);
}

void decorate_patches(Builder *builder)
{
    lay_patches(builder, builder->layout->patches, false);
    lay_patches(builder, builder->region->patches, false);
}

/* Lays brighter floor in bands by walking distance to the exit, so that it shows the way out. */
void decorate_daylight(Builder *builder)
{
    const int32_t bands = builder->region->daylight.count;
    if (bands == 0)
        return;
    const Search *const search = builder_flood(builder, builder->level->exit);
    const int32_t whole = max_i32(1, search_distance(search, builder->level->entry));
    for (int32_t i = 0; i < builder->spots.count; i++) {
        const Point at = builder->spots.at[i];
        const int32_t steps =
            search_distance(search, at) + rng_below(&builder->rng, DAYLIGHT_BLUR_STEPS);
        const int32_t band = steps * (bands + 1) / whole;
        if (band < bands && is_bare_floor(builder, at))
            builder_lay(builder, at, builder->region->daylight.at[band]);
    }
}

static bool can_furnish(const Builder *builder, const Furniture *furniture, Point at)
{
    if (!builder_can_change(builder, at) || !builder_is_terrain(builder, at, furniture->on))
        return false;
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const TerrainKind *const next = level_terrain(builder->level, point_step(at, dir));
        if (furniture->beside ? next == furniture->beside : terrain_is_open(next))
            return true;
    }
    return false;
}

static bool has_terrain_near(const Builder *builder, Point at, const TerrainKind *terrain)
{
    const Rect near = rect_around(at, FURNITURE_SPACING);
    FOR_EACH_CELL (cell, near)
        if (builder_is_terrain(builder, cell, terrain))
            return true;
    return false;
}

/* Tries a random place for a row, which runs east if it can and otherwise south. */
static bool try_furniture(Builder *builder, const Furniture *furniture)
{
    Point at = rng_point(&builder->rng, builder->interior);
    if (!can_furnish(builder, furniture, at) || has_terrain_near(builder, at, furniture->terrain))
        return false;
    const Dir along = can_furnish(builder, furniture, point_step(at, DIR_E)) ? DIR_E : DIR_S;
    for (int32_t left = rng_roll(&builder->rng, furniture->size);
         left > 0 && can_furnish(builder, furniture, at); left--, at = point_step(at, along))
        builder_lay(builder, at, furniture->terrain);
    return true;
}

void decorate_furniture(Builder *builder)
{
    for (int32_t i = 0; i < builder->region->furniture.count; i++) {
        const Furniture *const furniture = &builder->region->furniture.at[i];
        if (terrain_flags(furniture->terrain) != terrain_flags(furniture->on))
            continue;
        int32_t left = rng_roll(&builder->rng, furniture->count);
        for (int32_t tries = FURNITURE_TRIES * left; tries > 0 && left > 0; tries--)
            left -= try_furniture(builder, furniture);
    }
}
