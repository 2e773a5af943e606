/* A honeycomb of six-sided rooms with thin walls. Some are merged, and some are left solid. */
#include "mapgen/builder.h"

enum {
    PITCH_X = 10,
    PITCH_Y = 5,
    CAPPED_PERCENT = 12,
    FILLED_PERCENT = 18,
    MERGED_PERCENT = 9,
    PIERCED_PERCENT = 30,
};

/* Odd rows are set half a cell along. */
static Point centre_of(Point cell)
{
    return point(cell.x * PITCH_X + (cell.y & 1) * PITCH_X / 2, cell.y * PITCH_Y + 3);
}

static void dig_cell(Builder *builder, Point centre, const TerrainKind *terrain)
{
    static const int32_t reaches[] = {2, 4, 4, 2};
    for (int32_t y = 0; y < COUNT_OF(reaches); y++)
        builder_lay_rect(builder,
                         (Rect){centre.x - reaches[y], centre.y - 2 + y, 2 * reaches[y] + 1, 1},
                         terrain);
}

static bool is_dug(const Builder *builder, Point centre)
{
    return builder_can_change(builder, centre) &&
           !builder_is_terrain(builder, centre, builder->region->wall);
}

static void join_cells(Builder *builder, Point from, Point to)
{
    const int32_t roll = rng_below(&builder->rng, 100);
    if (!is_dug(builder, from) || !is_dug(builder, to))
        return;
    if (roll < MERGED_PERCENT)
        dig_cell(builder, point((from.x + to.x) / 2, (from.y + to.y) / 2), builder->region->floor);
    if (roll < MERGED_PERCENT + PIERCED_PERCENT)
        builder_tunnel(builder, from, to, 0);
}

static void fill_cell(Builder *builder, Point centre)
{
    if (is_dug(builder, centre) && rng_percent(&builder->rng, FILLED_PERCENT)) {
        dig_cell(builder, centre, builder->layout->fringe);
        builder_lay_rect(builder, (Rect){centre.x - 1, centre.y - 1, 3, 2},
                         builder->layout->feature);
    }
}

void dig_comb(Builder *builder)
{
    const Rect cells = {0, 0, builder->interior.width / PITCH_X + 1,
                        builder->interior.height / PITCH_Y};
    FOR_EACH_CELL (cell, cells) {
        const Point centre = centre_of(cell);
        if (!rng_percent(&builder->rng, CAPPED_PERCENT) &&
            !builder_overlaps_vault(builder, rect_around(centre, 2)) &&
            rect_contains(rect_grown(builder->interior, -1), centre))
            dig_cell(builder, centre, builder->region->floor);
    }
    FOR_EACH_CELL (cell, cells) {
        const Point from = centre_of(cell);
        join_cells(builder, from, point(from.x + PITCH_X, from.y));
        join_cells(builder, from, point(from.x - PITCH_X / 2, from.y + PITCH_Y));
        join_cells(builder, from, point(from.x + PITCH_X / 2, from.y + PITCH_Y));
    }
    FOR_EACH_CELL (cell, cells)
        fill_cell(builder, centre_of(cell));
}
