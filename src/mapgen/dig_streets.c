/* A walled town. Streets divide it into blocks, and alleys of `fringe` divide those into houses
 * with floors of `indoors`. The roomiest blocks have squares, with a basin of `feature`. */
#include "mapgen/builder.h"

#include <stdlib.h>

enum { SQUARES = 2, SQUARE_WIDTH = 11, SQUARE_HEIGHT = 7, SQUARE_WIDTH_MAX = 15 };
enum { CUT_TRIES = 8, TERRACED_PERCENT = 40, LAMP_COLUMNS = 10, LAMP_ROWS = 6 };
enum { HOUSE_SIDE_MIN = 4, HOUSE_DOORS = 2 };

/* How an area is cut in two: the least size of each part, and the width of the way between them. */
typedef struct {
    int32_t width, height;
    int32_t way_columns, way_rows;
} Division;

typedef struct {
    Rect first, way, second;
} Cut;

typedef VEC_OF(Rect) Plots;

static const Division STREETS = {15, 7, 3, 3};
static const Division ALLEYS = {6, 4, 1, 1};

static bool can_cut_columns(Rect area, const Division *division)
{
    return area.width >= 2 * division->width + division->way_columns;
}

static bool can_cut_rows(Rect area, const Division *division)
{
    return area.height >= 2 * division->height + division->way_rows;
}

/* Cuts across the side that looks longer on the screen, where a row is as tall as two columns. */
static Cut random_cut(Rng *rng, Rect area, const Division *division)
{
    Cut cut = {area, area, area};
    if (can_cut_columns(area, division) &&
        (!can_cut_rows(area, division) || 2 * area.width > 5 * area.height)) {
        cut.way.width = division->way_columns;
        cut.first.width =
            rng_between(rng, division->width, area.width - cut.way.width - division->width);
        cut.way.x += cut.first.width;
        cut.second.x = cut.way.x + cut.way.width;
        cut.second.width -= cut.second.x - area.x;
    } else {
        cut.way.height = division->way_rows;
        cut.first.height =
            rng_between(rng, division->height, area.height - cut.way.height - division->height);
        cut.way.y += cut.first.height;
        cut.second.y = cut.way.y + cut.way.height;
        cut.second.height -= cut.second.y - area.y;
    }
    return cut;
}

/* Returns false if the area is too small. Prefers a way that no vault stands in. */
static bool find_cut(Builder *builder, Rect area, const Division *division, Cut *cut)
{
    if (!can_cut_columns(area, division) && !can_cut_rows(area, division))
        return false;
    int32_t tries = 0;
    do
        *cut = random_cut(&builder->rng, area, division);
    while (++tries < CUT_TRIES && builder_overlaps_vault(builder, cut->way));
    return true;
}

static void stand_lamp(Builder *builder, Point at)
{
    if (!builder_overlaps_vault(builder, rect_around(at, 1)))
        builder_lay(builder, at, builder->region->pillar);
}

static void pave_street(Builder *builder, Rect street)
{
    const Point middle = rect_centre(street);
    builder_lay_rect(builder, street, builder->region->floor);
    for (int32_t x = LAMP_COLUMNS / 2; x < street.width - 2; x += LAMP_COLUMNS)
        stand_lamp(builder, point(street.x + x, middle.y));
    for (int32_t y = LAMP_ROWS / 2; y < street.height - 1; y += LAMP_ROWS)
        stand_lamp(builder, point(middle.x, street.y + y));
}

static void lay_streets(Builder *builder, Rect area, Plots *blocks)
{
    Cut cut;
    if (!find_cut(builder, area, &STREETS, &cut)) {
        VEC_PUSH(blocks, area);
        return;
    }
    pave_street(builder, cut.way);
    lay_streets(builder, cut.first, blocks);
    lay_streets(builder, cut.second, blocks);
}

static void lay_square(Builder *builder, Rect square)
{
    const Point centre = rect_centre(square);
    builder_lay_rect(builder, square, builder->region->floor);
    builder_lay_oval(builder, (Rect){centre.x - 2, centre.y - 1, 5, 3}, builder->layout->feature);
    stand_lamp(builder, centre);
}

/* Takes a square out of the block that has most room for one. */
static void open_square(Builder *builder, Plots *blocks)
{
    Rect *best = NULL;
    int32_t most = 0;
    for (int32_t i = 0; i < blocks->count; i++) {
        const Rect room = builder_clear_of_vaults(builder, blocks->at[i], 0);
        if (room.width >= SQUARE_WIDTH && room.height >= SQUARE_HEIGHT && rect_area(room) > most) {
            best = &blocks->at[i];
            most = rect_area(room);
        }
    }
    if (!best)
        return;
    Rect square = builder_clear_of_vaults(builder, *best, 0);
    if (square.width > SQUARE_WIDTH_MAX + HOUSE_SIDE_MIN)
        square.width = SQUARE_WIDTH_MAX;
    lay_square(builder, square);
    *best = builder_beside(*best, square);
}

/* Two terraced houses share a wall where the alley would have been. */
static void build_houses(Builder *builder, Rect plot, Plots *houses)
{
    Cut cut;
    if (find_cut(builder, plot, &ALLEYS, &cut)) {
        if (cut.way.height == plot.height && rng_percent(&builder->rng, TERRACED_PERCENT)) {
            cut.first.width++;
            cut.second.x--;
            cut.second.width++;
        }
        build_houses(builder, cut.first, houses);
        build_houses(builder, cut.second, houses);
        return;
    }
    const TerrainKind *const indoors = builder->layout->indoors;
    builder_lay_rect(builder, plot, builder->region->wall);
    builder_lay_rect(builder, rect_grown(plot, -1), indoors ? indoors : builder->region->floor);
    VEC_PUSH(houses, plot);
}

/* Builds on each part of a block that the vaults leave, with an alley between. */
static void build_block(Builder *builder, Rect block, Plots *houses)
{
    Rect plot = builder_clear_of_vaults(builder, block, 1);
    while (rect_area(plot) > 0) {
        if (plot.width >= HOUSE_SIDE_MIN && plot.height >= HOUSE_SIDE_MIN)
            build_houses(builder, plot, houses);
        block = builder_beside(block, rect_grown(plot, 1));
        plot = builder_clear_of_vaults(builder, block, 1);
    }
}

/* Each door is in another wall, so that a chase can go in at one and out at the next. */
static void cut_doors(Builder *builder, Rect house)
{
    Rng *const rng = &builder->rng;
    const int32_t first = rng_below(rng, DIR_STRAIGHT_COUNT);
    for (int32_t i = 0, doors = 0; i < DIR_STRAIGHT_COUNT && doors < HOUSE_DOORS; i++) {
        const Dir out = (Dir)((first + i) % DIR_STRAIGHT_COUNT);
        Point at = rng_point(rng, rect_grown(house, -1));
        while (rect_contains(rect_grown(house, -1), at))
            at = point_step(at, out);
        if (!is_passable(builder, point_step(at, out)))
            continue;
        const bool hung = rng_percent(rng, builder->layout->doors);
        builder_lay(builder, at, hung ? builder->region->door : builder->region->floor);
        doors++;
    }
}

void dig_streets(Builder *builder)
{
    Plots blocks = {0};
    Plots houses = {0};
    builder_lay_rect(builder, builder->interior, builder->region->floor);
    builder_lay_rect(builder, builder->interior, builder->layout->fringe);
    lay_streets(builder, rect_grown(builder->interior, -1), &blocks);
    for (int32_t i = 0; i < SQUARES; i++)
        open_square(builder, &blocks);
    for (int32_t i = 0; i < blocks.count; i++)
        build_block(builder, blocks.at[i], &houses);
    for (int32_t i = 0; i < houses.count; i++)
        cut_doors(builder, houses.at[i]);
    free(blocks.at);
    free(houses.at);
}
