#include "grid/path.h"

#include <assert.h>
#include <string.h>

void path_advance(Path *path, int32_t steps)
{
    path->start = path_cell(path, steps);
    path->length = (uint8_t)(path->length - steps);
    memmove(path->dirs, path->dirs + steps, path->length);
}

Point path_cell(const Path *path, int32_t steps)
{
    assert(steps <= path->length);
    Point at = path->start;
    for (int32_t i = 0; i < steps; i++)
        at = point_step(at, (Dir)path->dirs[i]);
    return at;
}

/* A step gains if it shortens the longer side of the gap, and leaves the other shorter too. */
static Dir gaining_step(const Grid *grid, Ways ways, Point from, Point to)
{
    const Dir direct = dir_toward(from, to);
    if (grid_can_step(grid, from, direct, ways))
        return direct;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (point_steps(point_step(from, dir), to) < point_steps(from, to) &&
            grid_can_step(grid, from, dir, ways))
            return dir;
    return DIR_NONE;
}

bool path_beeline(const Grid *grid, Ways ways, Point from, Point to, Path *path)
{
    Path line = {.start = from};
    while (!point_equal(from, to)) {
        const Dir dir = gaining_step(grid, ways, from, to);
        if (dir == DIR_NONE)
            return false;
        if (line.length < PATH_STEPS_MAX)
            line.dirs[line.length++] = (uint8_t)dir;
        from = point_step(from, dir);
    }
    *path = line;
    return true;
}
