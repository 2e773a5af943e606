#include "grid/path.h"

void path_advance(Path *path, int32_t steps)
{
    path->start = path_cell(path, steps);
    path->length = (uint8_t)(path->length - steps);
    for (int32_t i = 0; i < 3; i++)
        path->dir_bits[i] = (uint32_t)((uint64_t)path->dir_bits[i] >> steps);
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
            path_set_dir(&line, line.length++, dir);
        from = point_step(from, dir);
    }
    *path = line;
    return true;
}
