/* Fields of view, which sight.h describes. */
#include "grid/sight.h"

#include <assert.h>
#include <string.h>

static void set_mark(Fov *fov, Point at, uint8_t mark)
{
    fov->cells[at.y - fov->origin.y + SIGHT_RADIUS_MAX][at.x - fov->origin.x + SIGHT_RADIUS_MAX] =
        mark;
}

/* Whether a wall borders seen ground on the viewer's side. Without that, its back would show. */
static bool faces_seen_ground(const Fov *fov, const Grid *grid, Point wall)
{
    const Point inward = point_step(wall, dir_toward(wall, fov->origin));
    const Point sides[] = {inward, point(inward.x, wall.y), point(wall.x, inward.y)};
    for (int32_t i = 0; i < 3; i++)
        if (fov_mark(fov, sides[i]) == FOV_LINE && grid_has(grid, sides[i], GRID_CLEAR))
            return true;
    return false;
}

void fov_compute(Fov *fov, const Grid *grid, Point origin, int32_t radius)
{
    assert(radius <= SIGHT_RADIUS_MAX);
    memset(fov->cells, FOV_HIDDEN, sizeof fov->cells);
    fov->origin = origin;
    fov->radius = radius;
    const Rect area = fov_area(fov, grid);
    FOR_EACH_CELL (cell, area)
        if (sight_between(grid, origin, cell, radius))
            set_mark(fov, cell, FOV_LINE);
    FOR_EACH_CELL (at, area)
        if (fov_mark(fov, at) == FOV_HIDDEN && !grid_has(grid, at, GRID_CLEAR) &&
            point_within(origin, at, radius) && faces_seen_ground(fov, grid, at))
            set_mark(fov, at, FOV_WALL_FACE);
}

void fov_darken(Fov *fov, const Grid *grid, int32_t light)
{
    const Rect area = fov_area(fov, grid);
    bool darkened = false;
    FOR_EACH_CELL (at, area) {
        if (grid_has(grid, at, GRID_DARK) && !point_within(fov->origin, at, light)) {
            set_mark(fov, at, FOV_HIDDEN);
            darkened = true;
        }
    }
    for (int32_t i = 0; i < rect_area(area) && darkened; i++) {
        const Point at = rect_cell(area, i);
        if (!grid_has(grid, at, GRID_CLEAR | GRID_OPEN) && !point_within(fov->origin, at, light) &&
            !faces_seen_ground(fov, grid, at))
            set_mark(fov, at, FOV_HIDDEN);
    }
}

void fov_reveal(Fov *fov, Point at)
{
    set_mark(fov, at, FOV_LINE);
}

bool fov_has_line(const Fov *fov, Point at)
{
    return fov_mark(fov, at) == FOV_LINE;
}
