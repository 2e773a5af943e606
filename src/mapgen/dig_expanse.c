/* A grid of caverns joined by narrow necks, crossed from south to north. Many are nests, which hold
 * the horde. A marked trail winds through caverns that are not nests, though every few of those
 * holds a picket: a thin part of the horde. */
#include "mapgen/builder.h"

#include <stdlib.h>

enum {
    PITCH_X = 25,
    PITCH_Y = 18,
    JITTER = 3,
    NEST_PERCENT = 62,
    GALLERY_PERCENT = 30, /* of the rest */
    NECK_PERCENT = 55,
    NECK_STRAY_PERCENT = 20,
    SIDESTEP_PERCENT = 45,
    BREACH_PERCENT = 35,
    PICKET_EVERY = 4,    /* every fourth cavern of the trail has a picket */
    PICKET_PERCENT = 30, /* of a nest's density */
    LOBES = 7,
    COLUMNS = 7,
};

typedef struct {
    Point centre;
    bool on_trail, picketed;
} Cavern;

typedef struct {
    Builder *builder;
    Rect places;
    Cavern *caverns;
    VEC_OF(Point) trail; /* places, from the south */
} CavernGrid;

static Cavern *cavern_at(const CavernGrid *grid, Point place)
{
    return &grid->caverns[place.y * grid->places.width + place.x];
}

/* Where a cavern may be dug, with rock left between it and the next. */
static Rect plot_of(const CavernGrid *grid, Point place)
{
    const Rect interior = grid->builder->interior;
    const int32_t width = interior.width / grid->places.width;
    const int32_t height = interior.height / grid->places.height;
    return rect_grown((Rect){1 + place.x * width, 1 + place.y * height, width, height}, -1);
}

static void plan_trail(CavernGrid *grid)
{
    Rng *const rng = &grid->builder->rng;
    Point place = point(rng_below(rng, grid->places.width), grid->places.height - 1);
    do {
        VEC_PUSH(&grid->trail, place);
        const Point aside = point_step(place, rng_percent(rng, 50) ? DIR_E : DIR_W);
        if (rng_percent(rng, SIDESTEP_PERCENT) && rect_contains(grid->places, aside)) {
            place = aside;
            VEC_PUSH(&grid->trail, place);
        }
    } while (--place.y >= 0);
    for (int32_t i = 0; i < grid->trail.count; i++) {
        Cavern *const cavern = cavern_at(grid, grid->trail.at[i]);
        cavern->on_trail = true;
        cavern->picketed = i % PICKET_EVERY == PICKET_EVERY - 1;
    }
}

static Rect part_of(Rng *rng, Rect plot, int32_t least_percent, int32_t most_percent)
{
    Rect part;
    part.width = max_i32(1, plot.width * rng_between(rng, least_percent, most_percent) / 100);
    part.height = max_i32(1, plot.height * rng_between(rng, least_percent, most_percent) / 100);
    part.x = plot.x + rng_between(rng, 0, plot.width - part.width);
    part.y = plot.y + rng_between(rng, 0, plot.height - part.height);
    return part;
}

static void dig_cavern(Builder *builder, Rect plot, const TerrainKind *floor)
{
    for (int32_t i = 0; i < LOBES; i++)
        builder_lay_oval(builder, part_of(&builder->rng, plot, 40, 80), floor);
    for (int32_t i = 0; i < COLUMNS; i++)
        builder_lay_oval(builder, part_of(&builder->rng, rect_grown(plot, -2), 8, 22),
                         builder->region->wall);
}

static void dig_nest(Builder *builder, Rect plot, const TerrainKind *floor, int32_t percent)
{
    dig_cavern(builder, plot, floor ? floor : builder->region->floor);
    builder_make_nest(builder, plot, percent);
}

/* A ring of small dens, where a crowd can come only one at a time. */
static void dig_gallery(Builder *builder, Rect plot, Point centre)
{
    Point last = centre;
    for (int32_t i = 0; i < 4; i++) {
        const Rect quarter = {plot.x + (i == 1 || i == 2) * plot.width / 2,
                              plot.y + i / 2 * plot.height / 2, plot.width / 2, plot.height / 2};
        const Rect den = part_of(&builder->rng, quarter, 40, 60);
        builder_lay_oval(builder, den, builder->region->floor);
        builder_tunnel(builder, last, rect_centre(den), NECK_STRAY_PERCENT);
        last = rect_centre(den);
    }
    builder_tunnel(builder, last, centre, NECK_STRAY_PERCENT);
}

static void dig_place(CavernGrid *grid, Point place)
{
    Builder *const builder = grid->builder;
    Cavern *const cavern = cavern_at(grid, place);
    const Rect plot = plot_of(grid, place);
    const bool by_entry = point_steps(place, grid->trail.at[0]) <= 1;
    cavern->centre = rng_point(&builder->rng, rect_around(rect_centre(plot), JITTER));
    if (!cavern->on_trail && !by_entry && rng_percent(&builder->rng, NEST_PERCENT))
        dig_nest(builder, plot, builder->layout->feature, 100);
    else if (cavern->picketed)
        dig_nest(builder, plot, NULL, PICKET_PERCENT);
    else if (rng_percent(&builder->rng, GALLERY_PERCENT))
        dig_gallery(builder, plot, cavern->centre);
    else
        dig_cavern(builder, plot, builder->region->floor);
}

static void dig_neck(CavernGrid *grid, Point from, Point to)
{
    Builder *const builder = grid->builder;
    const Point start = cavern_at(grid, from)->centre;
    const Point end = cavern_at(grid, to)->centre;
    const Rect breach = {(start.x + end.x) / 2 - 7, (start.y + end.y) / 2 - 5, 15, 11};
    builder_tunnel(builder, start, end, NECK_STRAY_PERCENT);
    if (rng_percent(&builder->rng, BREACH_PERCENT))
        for (int32_t i = 0; i < 3; i++)
            builder_lay_oval(builder, part_of(&builder->rng, breach, 50, 90),
                             builder->region->floor);
}

/* Marks the shortest path between two caverns, which may not be the neck that was dug. The marks
 * are unbroken, so that no patch of grass can grow across them. */
static void strew_trail(Builder *builder, const Grid *ground, Point from, Point to)
{
    Search *const search = &builder->level->search;
    search_begin(search, ground, HERO_WAYS, to);
    if (search_run(search, &from, 4 * PITCH_X * PITCH_X, NULL) != SEARCH_FOUND)
        return;
    for (Point at = from; !point_equal(at, to); at = point_step(at, search_downhill(search, at)))
        builder_lay(builder, at, builder->layout->fringe);
}

static void mark_trail(CavernGrid *grid)
{
    Builder *const builder = grid->builder;
    Grid ground = builder->level->grid; /* a copy in which the nests are closed */
    ground.cells = MEM_NEW(uint8_t, grid_area(&ground));
    for (int32_t i = 0; i < grid_area(&ground); i++)
        if (!builder_is_terrain(builder, grid_point(&ground, i), builder->layout->feature))
            ground.cells[i] = builder->level->grid.cells[i];
    builder->entry_near = builder->exit_near = cavern_at(grid, grid->trail.at[0])->centre;
    for (int32_t i = 1; i < grid->trail.count; i++) {
        const Point next = cavern_at(grid, grid->trail.at[i])->centre;
        strew_trail(builder, &ground, builder->exit_near, next);
        builder->exit_near = next;
    }
    free(ground.cells);
}

static void join_places(CavernGrid *grid)
{
    Builder *const builder = grid->builder;
    FOR_EACH_CELL (place, grid->places) {
        for (Dir dir = DIR_E; dir <= DIR_S; dir++) {
            const Point next = point_step(place, dir);
            if (rect_contains(grid->places, next) &&
                ((cavern_at(grid, place)->on_trail && cavern_at(grid, next)->on_trail) ||
                 rng_percent(&builder->rng, NECK_PERCENT)))
                dig_neck(grid, place, next);
        }
    }
}

void dig_expanse(Builder *builder)
{
    const Rect places = {0, 0, builder->interior.width / PITCH_X,
                         builder->interior.height / PITCH_Y};
    CavernGrid grid = {builder, places, MEM_NEW(Cavern, rect_area(places))};
    plan_trail(&grid);
    FOR_EACH_CELL (at, places)
        dig_place(&grid, at);
    join_places(&grid);
    mark_trail(&grid);
    free(grid.caverns);
    free(grid.trail.at);
}
