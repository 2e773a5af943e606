/* A textbook breadth-first search, against which plans are held. It reads the terrain, not the
 * grid that THINK reads, and shares no code with grid/search.c. */
#include "stress/harness.h"

#include <stdlib.h>

static bool is_floor(const Level *level, Point at)
{
    return grid_is_inside(&level->grid, at) && (level_terrain(level, at)->passes & WAY_WALK);
}

/* A diagonal step may not cut a wall's corner. */
bool reference_can_step(const Level *level, Point from, Point to)
{
    return point_steps(from, to) == 1 && is_floor(level, to) &&
           is_floor(level, point(from.x, to.y)) && is_floor(level, point(to.x, from.y));
}

void reference_search(const Level *level, Point goal, int32_t *ranks)
{
    const Grid *const grid = &level->grid;
    Points queue = {0};
    ranks[grid_index(grid, goal)] = 1;
    VEC_PUSH(&queue, goal);
    for (int32_t head = 0; head < queue.count; head++) {
        const Point from = queue.at[head];
        for (int32_t i = 0; i < 9; i++) {
            const Point to = point(from.x + i % 3 - 1, from.y + i / 3 - 1);
            if (reference_can_step(level, from, to) &&
                ranks[grid_index(grid, to)] == REFERENCE_UNREACHED) {
                ranks[grid_index(grid, to)] = ranks[grid_index(grid, from)] + 1;
                VEC_PUSH(&queue, to);
            }
        }
    }
    free(queue.at);
}
