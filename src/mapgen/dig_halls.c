/* Great halls, wall to wall, with colonnades and pools: long views, and few places to hide. */
#include "mapgen/builder.h"

enum { HALL_WIDTH_LEAST = 12 };

static void colonnade(Builder *builder, Rect hall)
{
    for (int32_t x = 1 + (hall.width % 3 == 2); x < hall.width - 1; x += 3) {
        builder_lay(builder, point(hall.x + x, hall.y + 1), builder->region->wall);
        builder_lay(builder, point(hall.x + x, hall.y + hall.height - 2), builder->region->wall);
    }
}

static void basin(Builder *builder, Rect hall)
{
    builder_lay_oval(builder, rect_grown(hall, -1), builder->layout->fringe);
    builder_lay_oval(builder, rect_grown(hall, -2), builder->layout->feature);
}

static void awash(Builder *builder, Rect hall)
{
    builder_lay_rect(builder, rect_grown(hall, -1), builder->layout->fringe);
    colonnade(builder, hall);
}

static void twin_tanks(Builder *builder, Rect hall)
{
    const Rect tanks = rect_grown(hall, -2);
    builder_lay_rect(builder, tanks, builder->layout->feature);
    for (int32_t y = 0; y < tanks.height; y++)
        builder_open(builder, point(rect_centre(hall).x, tanks.y + y));
}

static void nave(Builder *builder, Rect hall)
{
    colonnade(builder, hall);
    builder_lay_rect(builder, rect_grown(hall, -3), builder->layout->feature);
}

/* An oval room inside rock, so that paths between its neighbours must be tunnelled. */
static void chapel(Builder *builder, Rect hall)
{
    builder_lay_rect(builder, hall, builder->region->wall);
    builder_lay_oval(builder, rect_grown(hall, -1), builder->region->floor);
}

static void furnish_hall(Builder *builder, Rect hall)
{
    static void (*const styles[])(Builder *, Rect) = {basin, awash,  twin_tanks,
                                                      nave,  chapel, chapel};
    builder_lay_rect(builder, hall, builder->region->floor);
    styles[rng_below(&builder->rng, COUNT_OF(styles))](builder, hall);
}

void dig_halls(Builder *builder)
{
    partition(builder, builder->interior, HALL_WIDTH_LEAST, furnish_hall);
}
