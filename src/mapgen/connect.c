/* Joins whatever a generator left apart, then adds second ways round, and doors. Vaults count as
 * rock here, so no way across a level has to lead through one. */
#include "mapgen/site.h"

#include <stdlib.h>

enum {
    POCKET_CELLS = 6, /* smaller ones are filled in */
    LOOP_LENGTH_MAX = 11,
    LOOP_DETOUR_STEPS = 14,
    LOOP_TRIES = 120,
    DOOR_SPACING = 2,
};

/* All the parts grow through the rock at once, and are joined where they first meet. */
typedef struct {
    Site *site;
    int32_t *part;   /* by cell: the part that it is in or nearest to, from 1 */
    int32_t *merged; /* by part: one that it has been joined to, or itself */
    uint8_t *back;   /* by cell: the Dir toward its part */
    Point *queue;
    int32_t queued, parts;
} Growth;

static bool is_outdoors(const Site *site, Point at)
{
    return rect_contains(site->interior, at) && !(*cell_flags(site, at) & CELL_VAULT);
}

static int32_t *part_at(const Growth *growth, Point at)
{
    return &growth->part[grid_index(&growth->site->level->grid, at)];
}

static void claim(Growth *growth, Point at, int32_t part, Dir back)
{
    *part_at(growth, at) = part;
    growth->back[grid_index(&growth->site->level->grid, at)] = (uint8_t)back;
    growth->queue[growth->queued++] = at;
}

/* With water or whatever else lies beside it, so that no lone wall stands in a lake. */
static void fill_in(Growth *growth, int32_t first)
{
    Site *const site = growth->site;
    for (int32_t i = first; i < growth->queued; i++) {
        const TerrainKind *filling = site->region->wall;
        for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
            const Point next = point_step(growth->queue[i], dir);
            if (!is_passable(site, next) && terrain_is_open(level_terrain(site->level, next)))
                filling = level_terrain(site->level, next);
        }
        lay(site, growth->queue[i], filling);
        *part_at(growth, growth->queue[i]) = 0;
    }
    growth->queued = first;
}

static void find_part(Growth *growth, Point start)
{
    const Site *const site = growth->site;
    const int32_t first = growth->queued;
    const int32_t part = ++growth->parts;
    bool needed = false;
    growth->merged[part] = part;
    claim(growth, start, part, DIR_NONE);
    for (int32_t i = first; i < growth->queued; i++) {
        needed = needed || (*cell_flags(site, growth->queue[i]) & CELL_KEPT);
        for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
            const Point next = point_step(growth->queue[i], dir);
            if (is_outdoors(site, next) && is_passable(site, next) && !*part_at(growth, next))
                claim(growth, next, part, DIR_NONE);
        }
    }
    if (!needed && growth->queued - first < POCKET_CELLS)
        fill_in(growth, first);
}

static void find_parts(Growth *growth)
{
    const Site *const site = growth->site;
    for (int32_t i = 0; i < rect_area(site->interior); i++) {
        const Point at = rect_cell(site->interior, i);
        if (is_outdoors(site, at) && is_passable(site, at) && !*part_at(growth, at))
            find_part(growth, at);
    }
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
    const Grid *const grid = &growth->site->level->grid;
    for (Point at = from; growth->back[grid_index(grid, at)] != DIR_NONE;
         at = point_step(at, (Dir)growth->back[grid_index(grid, at)]))
        open_up(growth->site, at);
}

static void grow_from(Growth *growth, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Point next = point_step(at, dir);
        if (!is_outdoors(growth->site, next))
            continue;
        if (!*part_at(growth, next)) {
            claim(growth, next, *part_at(growth, at), dir_toward(next, at));
        } else if (root_of(growth, at) != root_of(growth, next)) {
            const int32_t root = root_of(growth, at);
            growth->merged[root_of(growth, next)] = root;
            dig_back(growth, at);
            dig_back(growth, next);
        }
    }
}

/* Or every corridor would leave from a room's first corner. */
static void shuffle_queue(Growth *growth)
{
    for (int32_t i = growth->queued - 1; i > 0; i--) {
        const int32_t other = rng_below(&growth->site->rng, i + 1);
        const Point kept = growth->queue[i];
        growth->queue[i] = growth->queue[other];
        growth->queue[other] = kept;
    }
}

/* Returns how much ground there was to join. */
static int32_t join_parts(Site *site)
{
    const int32_t area = grid_area(&site->level->grid);
    Growth growth = {site, MEM_NEW(int32_t, area), MEM_NEW(int32_t, area), MEM_NEW(uint8_t, area),
                     MEM_NEW(Point, area)};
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

void join_up(Site *site)
{
    if (join_parts(site) >= site->interior.width)
        return;
    /* A mod's lakes or vaults have left no room for stairs. No vault lies on the top row. */
    lay_rect(site, (Rect){1, 1, site->interior.width, 1}, site->region->floor);
    join_parts(site);
}

static Dir turned(Dir dir, int32_t quarters)
{
    return (Dir)(((int32_t)dir + quarters) % DIR_STRAIGHT_COUNT);
}

static bool is_hemmed_in(const Site *site, Point at, Dir along)
{
    return !is_passable(site, point_step(at, turned(along, 1))) &&
           !is_passable(site, point_step(at, turned(along, 3)));
}

static bool is_long_way_round(Site *site, Point from, Point to)
{
    const int32_t steps = LOOP_DETOUR_STEPS + point_steps(from, to);
    Search *const search = &site->level->search;
    search_begin(search, &site->level->grid, HERO_WAYS, from);
    return search_run(search, &to, 4 * steps * steps, NULL) != SEARCH_FOUND ||
           search_distance(search, to) > steps;
}

/* Straight through a little rock, or over a little water, where that saves a long walk. */
static bool try_loop(Site *site)
{
    Point from = rng_point(&site->rng, site->interior);
    const Dir dir = (Dir)rng_below(&site->rng, DIR_STRAIGHT_COUNT);
    while (is_passable(site, from) && is_passable(site, point_step(from, dir)))
        from = point_step(from, dir);
    if (!is_outdoors(site, from) || !is_passable(site, from))
        return false;
    Point to = point_step(from, dir);
    while (is_workable(site, to) && !is_passable(site, to) && is_hemmed_in(site, to, dir) &&
           point_steps(from, to) <= LOOP_LENGTH_MAX)
        to = point_step(to, dir);
    if (!is_outdoors(site, to) || !is_passable(site, to) || !is_long_way_round(site, from, to))
        return false;
    tunnel(site, from, to, 0);
    return true;
}

void add_loops(Site *site)
{
    int32_t left = site->layout->loops;
    for (int32_t tries = LOOP_TRIES * left; tries > 0 && left > 0; tries--)
        left -= try_loop(site);
}

static bool opens_on_room(const Site *site, Point at, Dir dir)
{
    const Point inside = point_step(at, dir);
    const Point further = point_step(inside, dir);
    for (int32_t side = 1; side <= 3; side += 2)
        if (is_passable(site, further) &&
            is_passable(site, point_step(inside, turned(dir, side))) &&
            is_passable(site, point_step(further, turned(dir, side))))
            return true;
    return false;
}

/* A wall, and not a pillar. */
static bool is_doorpost(const Site *site, Point at, Dir side)
{
    const Point post = point_step(at, side);
    return is_terrain(site, post, site->region->wall) &&
           (!rect_contains(site->interior, post) ||
            count_neighbours(site, post, site->region->wall) > 0);
}

static bool is_doorway(const Site *site, Point at, Dir along)
{
    return is_doorpost(site, at, turned(along, 1)) && is_doorpost(site, at, turned(along, 3)) &&
           is_passable(site, point_step(at, along)) &&
           is_passable(site, point_step(at, turned(along, 2))) &&
           (opens_on_room(site, at, along) || opens_on_room(site, at, turned(along, 2)));
}

static bool has_door_near(const Site *site, Point at)
{
    const Rect near = rect_overlap(rect_around(at, DOOR_SPACING), site->interior);
    for (int32_t i = 0; i < rect_area(near); i++)
        if (level_terrain(site->level, rect_cell(near, i))->opens_to)
            return true;
    return false;
}

void hang_doors(Site *site)
{
    for (int32_t i = 0; i < rect_area(site->interior) && site->layout->doors; i++) {
        const Point at = rect_cell(site->interior, i);
        if (is_workable(site, at) && is_terrain(site, at, site->region->floor) &&
            (is_doorway(site, at, DIR_N) || is_doorway(site, at, DIR_E)) &&
            !has_door_near(site, at) && rng_percent(&site->rng, site->layout->doors))
            lay(site, at, site->region->door);
    }
}
