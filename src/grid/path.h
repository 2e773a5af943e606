/* The first steps of a route, small enough to copy into every plan. Pure. */
#ifndef GRID_PATH_H
#define GRID_PATH_H

#include "grid/grid.h"

#include <assert.h>

/* Two periods of the slowest bucket, at the fastest pace that the catalog allows. */
enum { PATH_STEPS_MAX = 32 };

/* A Dir has three bits, and step i has bit i of each word. */
typedef struct {
    Point start;
    uint8_t length;
    uint32_t dir_bits[3];
} Path;

static inline Dir path_dir(const Path *path, int32_t step)
{
    const uint32_t *const bits = path->dir_bits;
    return (Dir)((bits[0] >> step & 1) | (bits[1] >> step & 1) << 1 | (bits[2] >> step & 1) << 2);
}

/* Adds from 1 to PATH_STEPS_MAX steps in one direction. There must be room. */
static inline void path_append(Path *path, Dir dir, int32_t steps)
{
    const uint32_t run = UINT32_MAX >> (PATH_STEPS_MAX - steps) << path->length;
    path->dir_bits[0] |= run * ((uint32_t)dir & 1);
    path->dir_bits[1] |= run * ((uint32_t)dir >> 1 & 1);
    path->dir_bits[2] |= run * ((uint32_t)dir >> 2 & 1);
    path->length = (uint8_t)(path->length + steps);
}

/* The same, before the others, of which the last may be lost. It does not move the start. */
static inline void path_prepend(Path *path, Dir dir, int32_t steps)
{
    const int32_t length = min_i32(path->length + steps, PATH_STEPS_MAX);
    for (int32_t i = 0; i < 3; i++)
        path->dir_bits[i] = (uint32_t)((uint64_t)path->dir_bits[i] << steps);
    path->length = 0;
    path_append(path, dir, steps);
    path->length = (uint8_t)length;
}

/* Drops the first `steps` steps, so that the path starts where they led. */
void path_advance(Path *path, int32_t steps);

/* Heads straight for `to`, with no search and no step that fails to gain. If that gets there, the
 * route is a shortest one and `path` has its first steps. */
bool path_beeline(const Grid *grid, Ways ways, Point from, Point to, Path *path);

/* The cell after `steps` steps. */
static inline Point path_cell(const Path *path, int32_t steps)
{
    assert(steps <= path->length);
    Point at = path->start;
    for (int32_t i = 0; i < steps; i++)
        at = point_step(at, path_dir(path, i));
    return at;
}

#endif
