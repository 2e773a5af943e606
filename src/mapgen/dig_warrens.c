/* Warrens: small dens joined to their neighbours by crooked tunnels, with no long views. */
#include "mapgen/builder.h"

#include <stdlib.h>

enum {
    CELLS_PER_TRY = 10,
    DEN_SPACING = 12,
    RUN_PERCENT = 70,
    RUN_STRAY_PERCENT = 15,
    BEDDING_PERCENT = 40
};

typedef VEC_OF(Point) Dens;

/* The squared distance as it looks on screen, where a cell is twice as high as it is wide. */
static int32_t apparent_gap(Point a, Point b)
{
    return point_distance_squared(point(a.x, 2 * a.y), point(b.x, 2 * b.y));
}

static bool is_crowded(const Dens *dens, Point at)
{
    for (int32_t i = 0; i < dens->count; i++)
        if (apparent_gap(dens->at[i], at) <= DEN_SPACING * DEN_SPACING)
            return true;
    return false;
}

/* Whether two dens are near, with no third in the circle between them. Such tunnels seldom
 * cross. */
static bool are_neighbours(const Dens *dens, Point a, Point b)
{
    if (apparent_gap(a, b) > 4 * DEN_SPACING * DEN_SPACING)
        return false;
    for (int32_t i = 0; i < dens->count; i++)
        if (apparent_gap(a, dens->at[i]) + apparent_gap(dens->at[i], b) < apparent_gap(a, b))
            return false;
    return true;
}

static void dig_den(Builder *builder, Point centre)
{
    Rect den;
    den.width = rng_between(&builder->rng, 4, 8);
    den.height = rng_between(&builder->rng, 3, 5);
    den.x = centre.x - den.width / 2;
    den.y = centre.y - den.height / 2;
    builder_lay_oval(builder, den, builder->region->floor);
    if (rng_percent(&builder->rng, BEDDING_PERCENT))
        builder_lay_oval(builder, rect_grown(den, -1), builder->layout->feature);
}

void dig_warrens(Builder *builder)
{
    Dens dens = {0};
    for (int32_t i = 0; i < rect_area(builder->interior) / CELLS_PER_TRY; i++) {
        const Point at = rng_point(&builder->rng, rect_grown(builder->interior, -2));
        if (!builder_overlaps_vault(builder, rect_around(at, 2)) && !is_crowded(&dens, at)) {
            VEC_PUSH(&dens, at);
            dig_den(builder, at);
        }
    }
    for (int32_t i = 0; i < dens.count; i++)
        for (int32_t j = 0; j < i; j++)
            if (are_neighbours(&dens, dens.at[i], dens.at[j]) &&
                rng_percent(&builder->rng, RUN_PERCENT))
                builder_tunnel(builder, dens.at[i], dens.at[j], RUN_STRAY_PERCENT);
    free(dens.at);
}
