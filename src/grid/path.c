#include "grid/path.h"

#include <stddef.h>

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
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (point_steps(point_step(from, dir), to) < point_steps(from, to) &&
            grid_can_step(grid, from, dir, ways))
            return dir;
    return DIR_NONE;
}

/* How far the direct way is open before it bends or ends. */
static int32_t open_run(const Grid *grid, Ways ways, Point from, Point to)
{
    const int32_t across = abs_i32(to.x - from.x);
    const int32_t down = abs_i32(to.y - from.y);
    const int32_t most = across && down ? min_i32(across, down) : across + down;
    const ptrdiff_t dx = sign_i32(to.x - from.x);
    const ptrdiff_t dy = (ptrdiff_t)sign_i32(to.y - from.y) * grid->width;
    /* A straight step has no corners to pass, so it looks at its own cell three times. */
    const ptrdiff_t corner = dx ? dx : dy;
    const ptrdiff_t other_corner = dy ? dy : dx;
    int32_t steps = 0;
    for (const uint8_t *cell = &grid->cells[grid_index(grid, from)];
         steps < most && cell[dx + dy] & ways && cell[corner] & ways && cell[other_corner] & ways;
         cell += dx + dy)
        steps++;
    return steps;
}

bool path_beeline(const Grid *grid, Ways ways, Point from, Point to, Path *path)
{
    Path line = {.start = from};
    while (!point_equal(from, to)) {
        const int32_t run = open_run(grid, ways, from, to);
        const Dir dir = run > 0 ? dir_toward(from, to) : gaining_step(grid, ways, from, to);
        if (dir == DIR_NONE)
            return false;
        const int32_t steps = max_i32(run, 1);
        const Point step = point_step(point(0, 0), dir);
        for (int32_t i = min_i32(steps, PATH_STEPS_MAX - line.length); i > 0; i--)
            path_append(&line, dir, 1);
        from = point(from.x + steps * step.x, from.y + steps * step.y);
    }
    *path = line;
    return true;
}
