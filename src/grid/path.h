/* The first steps of a route, small enough to copy into every plan. Pure. */
#ifndef GRID_PATH_H
#define GRID_PATH_H

#include "grid/grid.h"

/* Two periods of the slowest bucket, at the fastest pace that the catalog allows. */
enum { PATH_STEPS_MAX = 32 };

typedef struct {
    Point start;
    uint8_t length;
    uint8_t dirs[PATH_STEPS_MAX];
} Path;

/* Drops the first `steps` steps, so that the path starts where they led. */
void path_advance(Path *path, int32_t steps);

/* Heads straight for `to`, with no search and no step that fails to gain. If that gets there, the
 * route is a shortest one and `path` has its first steps. */
bool path_beeline(const Grid *grid, Ways ways, Point from, Point to, Path *path);

/* The cell after `steps` steps. */
Point path_cell(const Path *path, int32_t steps);

#endif
