/* Open ground that is crossed from south to north. Rivers of the layout's feature cut it into
 * terraces, and each has one ford, on the other side from the last. The horde stands in a band
 * across each terrace, and the rest of it is behind the entry. */
#include "grid/sight.h"
#include "mapgen/builder.h"

enum {
    TERRACE_ROWS = 28,
    REAR_ROWS = 28, /* south of the first terrace */
    REAR_GAP_ROWS = 7,
    REAR_COLUMNS = 44,
    REAR_PERCENT = 65,
    RIVER_ROWS = 3,
    RIVER_WANDER = 2,
    FORD_COLUMNS = 13,
    FORD_PERCENT_MIN = 21, /* of the level's width, from the side to the middle of the ford */
    FORD_PERCENT_MAX = 30,
    BAND_COLUMNS = 24,
    FIRST_BAND_PERCENT = 30, /* of its cells; the bands thicken toward the exit */
    LAST_BAND_PERCENT = 70,
    CELLS_A_ROCK = 260,
};

static void dig_open_ground(Builder *builder)
{
    Rng *const rng = &builder->rng;
    const Rect interior = builder->interior;
    int32_t west = 0;
    int32_t east = 0;
    for (int32_t y = interior.y; y < interior.y + interior.height; y++) {
        west = clamp_i32(west + rng_between(rng, -1, 1), 0, 4);
        east = clamp_i32(east + rng_between(rng, -1, 1), 0, 4);
        builder_lay_rect(builder, (Rect){interior.x + west, y, interior.width - west - east, 1},
                         builder->region->floor);
    }
    for (int32_t left = rect_area(interior) / CELLS_A_ROCK; left > 0; left--) {
        const Point at = rng_point(rng, interior);
        const int32_t height = rng_between(rng, 1, 2);
        builder_lay_oval(builder, (Rect){at.x, at.y, height + rng_between(rng, 1, 2), height},
                         builder->region->wall);
    }
}

static void lay_river(Builder *builder, Point ford)
{
    const Rect interior = builder->interior;
    const TerrainKind *const feature = builder->layout->feature;
    int32_t wander = 0;
    for (int32_t x = interior.x; x < interior.x + interior.width; x++) {
        if (x % 3 == 0)
            wander =
                clamp_i32(wander + rng_between(&builder->rng, -1, 1), -RIVER_WANDER, RIVER_WANDER);
        const bool fordable = abs_i32(x - ford.x) <= FORD_COLUMNS / 2;
        builder_lay_rect(builder, (Rect){x, ford.y + wander - RIVER_ROWS / 2, 1, RIVER_ROWS},
                         fordable  ? builder->region->floor
                         : feature ? feature
                                   : builder->region->wall);
    }
}

/* A straight trail, over whatever rocks are in its way. */
static void strew_trail(Builder *builder, Point from, Point to)
{
    const Line line = {from, to, point_steps(from, to)};
    for (int32_t step = 0; step <= line.length && line.length > 0; step++)
        builder_lay(builder, sight_line_cell(&line, step), builder->layout->fringe);
}

/* The terrace between the hero's way in and its way out, which is TERRACE_ROWS further north. */
static void dig_terrace(Builder *builder, Point in, Point out, int32_t band_percent)
{
    const int32_t bank = RIVER_WANDER + RIVER_ROWS;
    const Point corners[] = {in, point(in.x, in.y - bank), point(out.x, out.y + bank), out};
    const int32_t middle = in.x + (out.x - in.x) * rng_between(&builder->rng, 55, 80) / 100;
    for (int32_t i = 1; i < COUNT_OF(corners); i++)
        strew_trail(builder, corners[i - 1], corners[i]);
    builder_make_nest(builder,
                      (Rect){middle - BAND_COLUMNS / 2, out.y + 1, BAND_COLUMNS, in.y - out.y - 1},
                      band_percent);
}

static Point choose_ford(Builder *builder, bool east, int32_t y)
{
    const int32_t width = builder->interior.width;
    const int32_t in = width * rng_between(&builder->rng, FORD_PERCENT_MIN, FORD_PERCENT_MAX) / 100;
    return point(east ? width - in : in, y);
}

void dig_terraces(Builder *builder)
{
    const int32_t height = builder->interior.height;
    const int32_t south = height - min_i32(REAR_ROWS, height / 4);
    const int32_t count = max_i32(1, south / TERRACE_ROWS);
    bool east = rng_percent(&builder->rng, 50);
    Point in = builder->entry_near = choose_ford(builder, east, south);
    dig_open_ground(builder);
    builder_make_nest(builder,
                      (Rect){in.x - REAR_COLUMNS / 2, south + REAR_GAP_ROWS, REAR_COLUMNS, height},
                      REAR_PERCENT);
    for (int32_t i = 1; i <= count; i++) {
        east = !east;
        const Point out = choose_ford(builder, east, south - (south - 3) * i / count);
        if (i < count)
            lay_river(builder, out);
        dig_terrace(builder, in, out,
                    FIRST_BAND_PERCENT + (LAST_BAND_PERCENT - FIRST_BAND_PERCENT) * i / count);
        in = out;
    }
    builder->exit_near = in;
}
