/* Divides an area into rooms, for the halls and for a fortress's keep. */
#include "mapgen/builder.h"

void partition(Builder *builder, Rect area, int32_t least, void (*furnish)(Builder *, Rect))
{
    Rng *const rng = &builder->rng;
    const int32_t least_height = least / 2 + 1;
    const bool wide = area.width > 2 * least;
    const bool high = area.height > 2 * least_height;
    Rect first = area;
    Rect second;
    Rect wall;
    if (wide && (!high || area.width > 2 * area.height)) {
        first.width = rng_between(rng, least, area.width - least - 1);
        wall = (Rect){area.x + first.width, area.y, 1, area.height};
        second = (Rect){wall.x + 1, area.y, area.width - first.width - 1, area.height};
    } else if (high) {
        first.height = rng_between(rng, least_height, area.height - least_height - 1);
        wall = (Rect){area.x, area.y + first.height, area.width, 1};
        second = (Rect){area.x, wall.y + 1, area.width, area.height - first.height - 1};
    } else {
        furnish(builder, area);
        return;
    }
    partition(builder, first, least, furnish);
    partition(builder, second, least, furnish);
    const Point gap = rng_point(rng, wall);
    const Dir through = wall.width == 1 ? DIR_E : DIR_S;
    const Dir back = wall.width == 1 ? DIR_W : DIR_N;
    if (is_passable(builder, point_step(gap, through)) &&
        is_passable(builder, point_step(gap, back)))
        builder_open(builder, gap);
}
