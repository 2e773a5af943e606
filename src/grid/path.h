/* The first steps of a route, small enough to copy into every plan. Pure. */
#ifndef GRID_PATH_H
#define GRID_PATH_H

#include "base/geom.h"

/* Two periods of the slowest bucket, at the fastest pace that the catalog allows. */
enum { PATH_STEPS_MAX = 32 };

typedef struct {
    Point start;
    uint8_t length;
    uint8_t dirs[PATH_STEPS_MAX];
} Path;

/* Drops the first `steps` steps, so that the path starts where they led. */
void path_advance(Path *path, int32_t steps);

/* The cell after `steps` steps. */
Point path_cell(const Path *path, int32_t steps);

#endif
