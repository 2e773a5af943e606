/* Caves, grown from noise: each cell in turn becomes what most of its neighbours are. */
#include "mapgen/builder.h"

#include <stdlib.h>

enum { CAVE_ROCK_PERCENT = 50, SMOOTHINGS = 4, ROCK_MAJORITY = 5 };

static void smooth(const Grid *grid, const bool *rock, bool *next)
{
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Point at = grid_point(grid, i);
        const bool inside = rect_contains(grid_interior(grid), at);
        int32_t count = 0;
        for (Dir dir = DIR_N; dir <= DIR_NONE && inside; dir++)
            count += rock[grid_index(grid, point_step(at, dir))];
        next[i] = !inside || count >= ROCK_MAJORITY;
    }
}

void dig_cave_cells(Builder *builder, int32_t rock)
{
    const Grid *const grid = &builder->level->grid;
    const int32_t area = grid_area(grid);
    bool *const rocks = MEM_NEW(bool, 2 * area);
    for (int32_t i = 0; i < area; i++)
        rocks[i] = rng_percent(&builder->rng, rock) || (builder->cells[i] & CELL_VAULT);
    for (int32_t i = 0; i < SMOOTHINGS; i += 2) {
        smooth(grid, rocks, rocks + area);
        smooth(grid, rocks + area, rocks);
    }
    for (int32_t i = 0; i < area; i++)
        if (!rocks[i])
            builder_lay(builder, grid_point(grid, i), builder->region->floor);
    free(rocks);
}

/* Wide caverns get columns, so that there is always a corner to turn. */
void dig_caves(Builder *builder)
{
    const TerrainKind *const floor = builder->region->floor;
    dig_cave_cells(builder, CAVE_ROCK_PERCENT);
    for (int32_t i = 0; i < rect_area(builder->interior) / 20; i++) {
        const Point at = rng_point(&builder->rng, rect_grown(builder->interior, -1));
        bool wide = true;
        for (Dir dir = DIR_N; dir < DIR_NE; dir++)
            wide =
                wide && builder_count_neighbours(builder, point_step(at, dir), floor) == DIR_COUNT;
        if (wide)
            builder_lay(builder, at,
                        builder->layout->feature ? builder->layout->feature
                                                 : builder->region->wall);
    }
}
