/* Lines and fields of view. Pure.
 *
 * Two cells see each other when a straight line between their centres crosses only clear cells.
 * Where the line runs exactly between two cells it may lean either way, but the same way along
 * its whole length. Reversed, those are the same two lines, so sight is symmetric; and a missile
 * follows the line that was clear, so whatever can be seen can be shot at. */
#ifndef GRID_SIGHT_H
#define GRID_SIGHT_H

#include "grid/grid.h"

enum { SIGHT_RADIUS_MAX = 15, SIGHT_SIDE = 2 * SIGHT_RADIUS_MAX + 1 };

typedef struct {
    Point from, to;
    int32_t length; /* in steps */
    bool leans_out; /* which way ties go */
} Line;

/* The cell `step` steps along a line of at least one step. It goes on past `to`. */
Point sight_line_cell(const Line *line, int32_t step);

/* Sets `line` to a clear line if there is one, and to a blocked one if not. */
bool sight_line(const Grid *grid, Point from, Point to, Line *line);
bool sight_between(const Grid *grid, Point from, Point to, int32_t radius);
/* Whether a body could cross that line in the air. Bars can be seen through, but not passed. */
bool sight_is_open(const Grid *grid, Point from, Point to);
/* The furthest cell toward `to` that something sent from `from` gets to, which may be `from`. It is
 * never in a wall. A `body` is also stopped by bars and shut doors. */
Point sight_furthest(const Grid *grid, Point from, Point to, bool body);

typedef struct {
    Point origin;
    int32_t radius;
    uint8_t cells[SIGHT_SIDE][SIGHT_SIDE];
} Fov;

/* The square of the map outside which nothing is seen. */
static inline Rect fov_area(const Fov *fov, const Grid *grid)
{
    return rect_overlap(rect_around(fov->origin, fov->radius), grid_bounds(grid));
}

enum { FOV_HIDDEN, FOV_WALL_FACE, FOV_LINE };

static inline uint8_t fov_mark(const Fov *fov, Point at)
{
    if (point_steps(fov->origin, at) > fov->radius)
        return FOV_HIDDEN;
    return fov
        ->cells[at.y - fov->origin.y + SIGHT_RADIUS_MAX][at.x - fov->origin.x + SIGHT_RADIUS_MAX];
}

void fov_compute(Fov *fov, const Grid *grid, Point origin, int32_t radius);
/* Hides the dark cells beyond `light`, and the walls that only they would have shown. */
void fov_darken(Fov *fov, const Grid *grid, int32_t light);
/* Marks a cell within the radius as seen, to rebuild a view that was recorded. */
void fov_reveal(Fov *fov, Point at);
/* The same answer as sight_between(). */
bool fov_has_line(const Fov *fov, Point at);
/* As fov_has_line(), and also the walls that bound what is seen, so that rooms look whole. */
static inline bool fov_shows(const Fov *fov, Point at)
{
    return fov_mark(fov, at) != FOV_HIDDEN;
}

#endif
