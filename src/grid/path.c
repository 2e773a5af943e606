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
