/* Joins the areas that a generator left apart, then adds loops and doors. Vaults count as rock
 * here, so no path across a level has to lead through one. */
#include "mapgen/builder.h"

#include <stdlib.h>

enum {
    POCKET_CELLS = 6, /* smaller ones are filled in */
    LOOP_LENGTH_MAX = 11,
    LOOP_DETOUR_STEPS = 14,
    LOOP_TRIES = 120,
    DOOR_SPACING = 2,
};

/* A part is a connected area. All parts grow through the rock at once, and join where they meet. */
typedef struct {
    Builder *builder;
    int32_t *part;   /* by cell: the part that it is in or nearest to, from 1 */
    int32_t *merged; /* by part: one that it has been joined to, or itself */
    uint8_t *back;   /* by cell: the Dir toward its part */
    Point *queue;
    int32_t queued, parts;
} Growth;

static bool is_outside_vaults(const Builder *builder, Point at)
{
    return rect_contains(builder->interior, at) && !(*cell_flags(builder, at) & CELL_VAULT);
}

static int32_t *part_at(const Growth *growth, Point at)
{
    return &growth->part[grid_index(&growth->builder->level->grid, at)];
}

static void add_to_part(Growth *growth, Point at, int32_t part, Dir back)
{
    *part_at(growth, at) = part;
    growth->back[grid_index(&growth->builder->level->grid, at)] = (uint8_t)back;
    growth->queue[growth->queued++] = at;
}

/* Fills a tiny part with wall, or with the water beside it so that no lone wall stands in a
 * lake. */
static void fill_in(Growth *growth, int32_t first)
{
    Builder *const builder = growth->builder;
    for (int32_t i = first; i < growth->queued; i++) {
        const TerrainKind *filling = builder->region->wall;
        for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
            const Point next = point_step(growth->queue[i], dir);
            if (!is_passable(builder, next) && terrain_is_open(level_terrain(builder->level, next)))
                filling = level_terrain(builder->level, next);
        }
        builder_lay(builder, growth->queue[i], filling);
        *part_at(growth, growth->queue[i]) = 0;
    }
    growth->queued = first;
}

static void find_part(Growth *growth, Point start)
{
    const Builder *const builder = growth->builder;
    const int32_t first = growth->queued;
    const int32_t part = ++growth->parts;
    bool needed = false;
    growth->merged[part] = part;
    add_to_part(growth, start, part, DIR_NONE);
    for (int32_t i = first; i < growth->queued; i++) {
        needed = needed || (*cell_flags(builder, growth->queue[i]) & CELL_KEPT);
        for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
            const Point next = point_step(growth->queue[i], dir);
            if (is_outside_vaults(builder, next) && is_passable(builder, next) &&
                !*part_at(growth, next))
                add_to_part(growth, next, part, DIR_NONE);
        }
    }
    if (!needed && growth->queued - first < POCKET_CELLS)
        fill_in(growth, first);
}

static void find_parts(Growth *growth)
{
    const Builder *const builder = growth->builder;
    FOR_EACH_CELL (at, builder->interior)
        if (is_outside_vaults(builder, at) && is_passable(builder, at) && !*part_at(growth, at))
            find_part(growth, at);
}

static int32_t root_of(Growth *growth, Point at)
{
    int32_t part = *part_at(growth, at);
    while (growth->merged[part] != part)
        part = growth->merged[part] = growth->merged[growth->merged[part]];
    return part;
}

static void dig_back(Growth *growth, Point from)
{
    const Grid *const grid = &growth->builder->level->grid;
    for (Point at = from; growth->back[grid_index(grid, at)] != DIR_NONE;
         at = point_step(at, (Dir)growth->back[grid_index(grid, at)]))
        builder_open(growth->builder, at);
}

static void grow_from(Growth *growth, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Point next = point_step(at, dir);
        if (!is_outside_vaults(growth->builder, next))
            continue;
        if (!*part_at(growth, next)) {
            add_to_part(growth, next, *part_at(growth, at), dir_toward(next, at));
        } else if (root_of(growth, at) != root_of(growth, next)) {
            const int32_t root = root_of(growth, at);
            growth->merged[root_of(growth, next)] = root;
            dig_back(growth, at);
            dig_back(growth, next);
        }
    }
}

/* Without the shuffle, every corridor would start at its room's top left corner. */
static void shuffle_queue(Growth *growth)
{
    for (int32_t i = growth->queued - 1; i > 0; i--) {
        const int32_t other = rng_below(&growth->builder->rng, i + 1);
        const Point kept = growth->queue[i];
        growth->queue[i] = growth->queue[other];
        growth->queue[other] = kept;
    }
}

/* Returns how much ground there was to join. */
static int32_t join_parts(Builder *builder)
{
    const int32_t area = grid_area(&builder->level->grid);
    Growth growth = {builder, MEM_NEW(int32_t, area), MEM_NEW(int32_t, area),
                     MEM_NEW(uint8_t, area), MEM_NEW(Point, area)};
    find_parts(&growth);
    const int32_t ground = growth.queued;
    shuffle_queue(&growth);
    for (int32_t i = 0; i < growth.queued; i++)
        grow_from(&growth, growth.queue[i]);
    free(growth.part);
    free(growth.merged);
    free(growth.back);
    free(growth.queue);
    return ground;
}

void connect_areas(Builder *builder)
{
    if (join_parts(builder) >= builder->interior.width)
        return;
    /* A mod's lakes or vaults have left no room for stairs. No vault lies on the top row. */
    builder_lay_rect(builder, (Rect){1, 1, builder->interior.width, 1}, builder->region->floor);
    join_parts(builder);
}

static Dir turned(Dir dir, int32_t quarters)
{
    return (Dir)(((int32_t)dir + quarters) % DIR_STRAIGHT_COUNT);
}

static bool is_hemmed_in(const Builder *builder, Point at, Dir along)
{
    return !is_passable(builder, point_step(at, turned(along, 1))) &&
           !is_passable(builder, point_step(at, turned(along, 3)));
}

static bool is_long_way_round(Builder *builder, Point from, Point to)
{
    const int32_t steps = LOOP_DETOUR_STEPS + point_steps(from, to);
    Search *const search = &builder->level->search;
    search_begin(search, &builder->level->grid, HERO_WAYS, from);
    return search_run(search, &to, 4 * steps * steps, NULL) != SEARCH_FOUND ||
           search_distance(search, to) > steps;
}

/* Tries to dig a short, straight tunnel or bridge at a random place where it saves a long walk. */
static bool try_loop(Builder *builder)
{
    Point from = rng_point(&builder->rng, builder->interior);
    const Dir dir = (Dir)rng_below(&builder->rng, DIR_STRAIGHT_COUNT);
    while (is_passable(builder, from) && is_passable(builder, point_step(from, dir)))
        from = point_step(from, dir);
    if (!is_outside_vaults(builder, from) || !is_passable(builder, from))
        return false;
    Point to = point_step(from, dir);
    while (builder_can_change(builder, to) && !is_passable(builder, to) &&
           is_hemmed_in(builder, to, dir) && point_steps(from, to) <= LOOP_LENGTH_MAX)
        to = point_step(to, dir);
    if (!is_outside_vaults(builder, to) || !is_passable(builder, to) ||
        !is_long_way_round(builder, from, to))
        return false;
    builder_tunnel(builder, from, to, 0);
    return true;
}

void connect_loops(Builder *builder)
{
    int32_t left = builder->layout->loops;
    for (int32_t tries = LOOP_TRIES * left; tries > 0 && left > 0; tries--)
        left -= try_loop(builder);
}

static bool opens_on_room(const Builder *builder, Point at, Dir dir)
{
    const Point inside = point_step(at, dir);
    const Point further = point_step(inside, dir);
    for (int32_t side = 1; side <= 3; side += 2)
        if (is_passable(builder, further) &&
            is_passable(builder, point_step(inside, turned(dir, side))) &&
            is_passable(builder, point_step(further, turned(dir, side))))
            return true;
    return false;
}

/* Whether the cell on that side is part of a wall, rather than a lone pillar. */
static bool is_doorpost(const Builder *builder, Point at, Dir side)
{
    const Point post = point_step(at, side);
    return builder_is_terrain(builder, post, builder->region->wall) &&
           (!rect_contains(builder->interior, post) ||
            builder_count_neighbours(builder, post, builder->region->wall) > 0);
}

static bool is_doorway(const Builder *builder, Point at, Dir along)
{
    return is_doorpost(builder, at, turned(along, 1)) &&
           is_doorpost(builder, at, turned(along, 3)) &&
           is_passable(builder, point_step(at, along)) &&
           is_passable(builder, point_step(at, turned(along, 2))) &&
           (opens_on_room(builder, at, along) || opens_on_room(builder, at, turned(along, 2)));
}

static bool has_door_near(const Builder *builder, Point at)
{
    const Rect near = grid_around(&builder->level->grid, at, DOOR_SPACING);
    FOR_EACH_CELL (cell, near)
        if (level_terrain(builder->level, cell)->opens_to)
            return true;
    return false;
}

void connect_doors(Builder *builder)
{
    for (int32_t i = 0; i < rect_area(builder->interior) && builder->layout->doors; i++) {
        const Point at = rect_cell(builder->interior, i);
        if (builder_can_change(builder, at) &&
            builder_is_terrain(builder, at, builder->region->floor) &&
            (is_doorway(builder, at, DIR_N) || is_doorway(builder, at, DIR_E)) &&
            !has_door_near(builder, at) && rng_percent(&builder->rng, builder->layout->doors))
            builder_lay(builder, at, builder->region->door);
    }
}
