/* Great halls, wall to wall, built to hold water: tanks, channels, piers and pillars. A tank has a
 * walk two cells wide all round it, so that there is room to dodge. */
#include "mapgen/builder.h"

enum { HALL_WIDTH_LEAST = 12, WALK_WIDTH = 2, PILLAR_PITCH = 3, PIER_PITCH = 5 };

static void lay_pillar(Builder *builder, Point at)
{
    const Region *const region = builder->region;
    builder_lay(builder, at, region->pillar ? region->pillar : region->wall);
}

/* A row of pillars, centred along the top of `area`. */
static void colonnade(Builder *builder, Rect area)
{
    for (int32_t x = (area.width - 1) % PILLAR_PITCH / 2; x < area.width; x += PILLAR_PITCH)
        lay_pillar(builder, point(area.x + x, area.y));
}

/* Bridges whatever water lies in the area. */
static void walkway(Builder *builder, Rect area)
{
    FOR_EACH_CELL (at, area)
        if (builder_is_terrain(builder, at, builder->layout->feature))
            builder_open(builder, at);
}

static Rect tank_of(Rect hall)
{
    return rect_grown(hall, -WALK_WIDTH);
}

/* A round pool, crossed by a walkway to a pillar on an island. */
static void basin(Builder *builder, Rect hall)
{
    const Point centre = rect_centre(hall);
    builder_lay_oval(builder, rect_grown(hall, -1), builder->layout->fringe);
    builder_lay_oval(builder, tank_of(hall), builder->layout->feature);
    walkway(builder, (Rect){hall.x, centre.y, hall.width, 1});
    builder_lay_rect(builder, rect_around(centre, 1), builder->region->floor);
    lay_pillar(builder, centre);
}

/* Rows of pillars standing in shallows, with a dry causeway between them. */
static void undercroft(Builder *builder, Rect hall)
{
    const Rect tank = tank_of(hall);
    builder_lay_oval(builder, rect_grown(hall, -1), builder->layout->fringe);
    builder_lay_rect(builder, (Rect){hall.x, rect_centre(hall).y, hall.width, 1},
                     builder->region->floor);
    for (int32_t away = 1; away <= tank.height / 2; away += 2)
        for (int32_t side = -1; side <= 1; side += 2)
            colonnade(builder, (Rect){tank.x, rect_centre(hall).y + side * away, tank.width, 1});
}

/* A tank with piers that reach into it from the north and the south in turn. */
static void wharf(Builder *builder, Rect hall)
{
    const Rect tank = tank_of(hall);
    const int32_t length = (2 * tank.height + 1) / 3;
    builder_lay_rect(builder, tank, builder->layout->feature);
    for (int32_t x = 2, i = 0; x + 2 < tank.width; x += PIER_PITCH, i++) {
        const int32_t y = i % 2 ? tank.y + tank.height - length : tank.y;
        walkway(builder, (Rect){tank.x + x, y, 2, length});
    }
}

/* A tank under a vault on pillars, with walkways that cross in the middle. */
static void reservoir(Builder *builder, Rect hall)
{
    const Rect tank = tank_of(hall);
    const Point centre = rect_centre(hall);
    builder_lay_rect(builder, tank, builder->layout->feature);
    colonnade(builder, tank);
    colonnade(builder, (Rect){tank.x, tank.y + tank.height - 1, tank.width, 1});
    walkway(builder, (Rect){tank.x, centre.y, tank.width, 1});
    walkway(builder, (Rect){centre.x, tank.y, 1, tank.height});
}

/* A channel from wall to wall, with a bridge near each end and a shallow drain that crosses it. */
static void channel(Builder *builder, Rect hall)
{
    const Point centre = rect_centre(hall);
    const Rect water = {hall.x, centre.y, hall.width, 1 + (hall.height > 8)};
    builder_lay_rect(builder, (Rect){centre.x, hall.y, 1, hall.height}, builder->layout->fringe);
    builder_lay_rect(builder, water, builder->layout->feature);
    walkway(builder, (Rect){hall.x + 2, water.y, 2, water.height});
    walkway(builder, (Rect){hall.x + hall.width - 4, water.y, 2, water.height});
}

/* An oval room inside rock, so that paths between its neighbours must be tunnelled. */
static void well_room(Builder *builder, Rect hall)
{
    const Point centre = rect_centre(hall);
    builder_lay_rect(builder, hall, builder->region->wall);
    builder_lay_oval(builder, rect_grown(hall, -1), builder->region->floor);
    builder_lay_rect(builder, (Rect){centre.x - 1, centre.y, 2, 1}, builder->layout->feature);
}

static void furnish_hall(Builder *builder, Rect hall)
{
    static void (*const styles[])(Builder *, Rect) = {basin,   undercroft, wharf,     reservoir,
                                                      channel, channel,    well_room, well_room};
    builder_lay_rect(builder, hall, builder->region->floor);
    styles[rng_below(&builder->rng, COUNT_OF(styles))](builder, hall);
}

void dig_halls(Builder *builder)
{
    partition(builder, builder->interior, HALL_WIDTH_LEAST, furnish_hall);
}
