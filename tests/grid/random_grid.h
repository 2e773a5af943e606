/* Seeded maps for property tests. The caller frees `cells`. */
#ifndef GRID_RANDOM_GRID_H
#define GRID_RANDOM_GRID_H

#include "base/mem.h"
#include "base/rng.h"
#include "grid/grid.h"

enum { FLOOR = WAY_WALK | WAY_FLY | GRID_CLEAR, WATER = WAY_SWIM | WAY_FLY | GRID_CLEAR };

static inline Grid open_grid(int32_t width, int32_t height)
{
    const Grid grid = {width, height, MEM_NEW(uint8_t, width * height)};
    const Rect inside = grid_interior(&grid);
    for (int32_t i = 0; i < rect_area(inside); i++)
        grid.cells[grid_index(&grid, rect_cell(inside, i))] = FLOOR;
    return grid;
}

/* From open ground to rubble that falls into pockets. */
static inline Grid random_grid(Rng *rng, int32_t side_max)
{
    const uint8_t obstacles[] = {0, 0, WATER, WAY_DOORS};
    const int32_t width = rng_between(rng, 3, side_max);
    const int32_t height = rng_between(rng, 3, side_max);
    const int32_t density = rng_below(rng, 50);
    const Grid grid = open_grid(width, height);
    for (int32_t i = 0; i < grid_area(&grid); i++)
        if (grid.cells[i] && rng_percent(rng, density))
            grid.cells[i] = obstacles[rng_below(rng, COUNT_OF(obstacles))];
    return grid;
}

#endif
