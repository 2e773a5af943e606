/* What searches and sight know of a map: one byte of flags a cell.
 *
 * The outermost cells are always closed, so a neighbour of an open cell needs no bounds check.
 * A Grid borrows its cells. Everything here is pure. */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include "base/geom.h"

enum { GRID_SIDE_MAX = 4098 }; /* 4096 cells and a border */

/* Ways of moving (walk, swim, fly...) as bits. A mover can enter a cell that shares any of them. */
typedef uint32_t Ways;
enum {
    WAY_WALK = 1 << 0,
    WAY_DOORS = 1 << 1,
    WAY_SWIM = 1 << 2,
    WAY_FLY = 1 << 3,
    WAY_FIRE = 1 << 4,
    WAYS_UNBARRED = WAY_WALK | WAY_SWIM | WAY_FLY | WAY_FIRE,
    WAYS_ALL = WAYS_UNBARRED | WAY_DOORS,
    GRID_OPEN = 1 << 5,  /* neither a wall nor a shut door, though it may be deadly */
    GRID_DARK = 1 << 6,  /* seen only from near */
    GRID_CLEAR = 1 << 7, /* sight and missiles pass */
};

typedef struct {
    int32_t width, height;
    uint8_t *cells;
} Grid;

static inline Rect grid_bounds(const Grid *grid)
{
    return (Rect){0, 0, grid->width, grid->height};
}

/* All but the border. */
static inline Rect grid_interior(const Grid *grid)
{
    return rect_grown(grid_bounds(grid), -1);
}

static inline bool grid_is_inside(const Grid *grid, Point at)
{
    return rect_contains(grid_interior(grid), at);
}

/* The cells inside the border that are at most `radius` steps from `centre`. */
static inline Rect grid_around(const Grid *grid, Point centre, int32_t radius)
{
    return rect_overlap(rect_around(centre, radius), grid_interior(grid));
}

static inline int32_t grid_area(const Grid *grid)
{
    return grid->width * grid->height;
}

static inline int32_t grid_index(const Grid *grid, Point at)
{
    return at.y * grid->width + at.x;
}

static inline Point grid_point(const Grid *grid, int32_t index)
{
    return rect_cell(grid_bounds(grid), index);
}

static inline bool grid_has(const Grid *grid, Point at, uint32_t flags)
{
    return (grid->cells[grid_index(grid, at)] & flags) != 0;
}

/* A diagonal step needs both cells beside it to be open as well. */
static inline bool grid_can_step(const Grid *grid, Point from, Dir dir, Ways ways)
{
    const Point to = point_step(from, dir);
    if (!grid_has(grid, to, ways))
        return false;
    return dir < DIR_NE ||
           (grid_has(grid, point(from.x, to.y), ways) && grid_has(grid, point(to.x, from.y), ways));
}

/* Whether a melee attack can reach: to a neighbour, and not round a wall's corner. Symmetric. */
static inline bool grid_in_reach(const Grid *grid, Point from, Point to)
{
    const uint32_t open = WAYS_UNBARRED | GRID_OPEN;
    return point_steps(from, to) == 1 && grid_has(grid, point(from.x, to.y), open) &&
           grid_has(grid, point(to.x, from.y), open);
}

/* Whether a body could pass between two neighbours: not where two walls or bars touch corners. */
static inline bool grid_has_gap(const Grid *grid, Point from, Point to)
{
    return grid_has(grid, point(from.x, to.y), GRID_OPEN) ||
           grid_has(grid, point(to.x, from.y), GRID_OPEN);
}

#endif
