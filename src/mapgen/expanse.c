/* A country of caverns with narrow necks between them, crossed from south to north. Many are nests,
 * which hold the horde. One winding chain of them never is, and a trail is strewn along it; but
 * the horde has spilled into a few of those, and the walls of others have fallen in. */
#include "mapgen/site.h"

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
    PICKET_EVERY = 4,    /* caverns of the trail */
    PICKET_PERCENT = 30, /* of a nest's density */
    LOBES = 7,
    COLUMNS = 7,
};

typedef struct {
    Point centre;
    bool on_trail, picketed;
} Cavern;

typedef struct {
    Site *site;
    Rect places;
    Cavern *caverns;
    VEC_OF(Point) trail; /* places, from the south */
} Country;

static Cavern *cavern_at(const Country *country, Point place)
{
    return &country->caverns[place.y * country->places.width + place.x];
}

/* Where a cavern may be dug, with rock left between it and the next. */
static Rect plot_of(const Country *country, Point place)
{
    const Rect interior = country->site->interior;
    const int32_t width = interior.width / country->places.width;
    const int32_t height = interior.height / country->places.height;
    return rect_grown((Rect){1 + place.x * width, 1 + place.y * height, width, height}, -1);
}

static void plan_trail(Country *country)
{
    Rng *const rng = &country->site->rng;
    Point place = point(rng_below(rng, country->places.width), country->places.height - 1);
    do {
        VEC_PUSH(&country->trail, place);
        const Point aside = point_step(place, rng_percent(rng, 50) ? DIR_E : DIR_W);
        if (rng_percent(rng, SIDESTEP_PERCENT) && rect_contains(country->places, aside)) {
            place = aside;
            VEC_PUSH(&country->trail, place);
        }
    } while (--place.y >= 0);
    for (int32_t i = 0; i < country->trail.count; i++) {
        Cavern *const cavern = cavern_at(country, country->trail.at[i]);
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

static void dig_cavern(Site *site, Rect plot, const TerrainKind *floor)
{
    for (int32_t i = 0; i < LOBES; i++)
        lay_oval(site, part_of(&site->rng, plot, 40, 80), floor);
    for (int32_t i = 0; i < COLUMNS; i++)
        lay_oval(site, part_of(&site->rng, rect_grown(plot, -2), 8, 22), site->region->wall);
}

static void dig_nest(Site *site, Rect plot, const TerrainKind *floor, int32_t percent)
{
    dig_cavern(site, plot, floor ? floor : site->region->floor);
    make_nest(site, plot, percent);
}

/* A ring of small dens, where a crowd can come only one at a time. */
static void dig_gallery(Site *site, Rect plot, Point centre)
{
    Point last = centre;
    for (int32_t i = 0; i < 4; i++) {
        const Rect quarter = {plot.x + (i == 1 || i == 2) * plot.width / 2,
                              plot.y + i / 2 * plot.height / 2, plot.width / 2, plot.height / 2};
        const Rect den = part_of(&site->rng, quarter, 40, 60);
        lay_oval(site, den, site->region->floor);
        tunnel(site, last, rect_centre(den), NECK_STRAY_PERCENT);
        last = rect_centre(den);
    }
    tunnel(site, last, centre, NECK_STRAY_PERCENT);
}

static void dig_place(Country *country, Point place)
{
    Site *const site = country->site;
    Cavern *const cavern = cavern_at(country, place);
    const Rect plot = plot_of(country, place);
    const bool by_entry = point_steps(place, country->trail.at[0]) <= 1;
    cavern->centre = rng_point(&site->rng, rect_around(rect_centre(plot), JITTER));
    if (!cavern->on_trail && !by_entry && rng_percent(&site->rng, NEST_PERCENT))
        dig_nest(site, plot, site->layout->feature, 100);
    else if (cavern->picketed)
        dig_nest(site, plot, NULL, PICKET_PERCENT);
    else if (rng_percent(&site->rng, GALLERY_PERCENT))
        dig_gallery(site, plot, cavern->centre);
    else
        dig_cavern(site, plot, site->region->floor);
}

static void dig_neck(Country *country, Point from, Point to)
{
    Site *const site = country->site;
    const Point start = cavern_at(country, from)->centre;
    const Point end = cavern_at(country, to)->centre;
    const Rect breach = {(start.x + end.x) / 2 - 7, (start.y + end.y) / 2 - 5, 15, 11};
    tunnel(site, start, end, NECK_STRAY_PERCENT);
    if (rng_percent(&site->rng, BREACH_PERCENT))
        for (int32_t i = 0; i < 3; i++)
            lay_oval(site, part_of(&site->rng, breach, 50, 90), site->region->floor);
}

/* Along the shortest way, which is not always the neck that was dug for it. It has no gaps, so no
 * grass can grow over it. */
static void strew_trail(Site *site, const Grid *ground, Point from, Point to)
{
    Search *const search = &site->level->search;
    search_begin(search, ground, HERO_WAYS, to);
    if (search_run(search, &from, 4 * PITCH_X * PITCH_X, NULL) != SEARCH_FOUND)
        return;
    for (Point at = from; !point_equal(at, to); at = point_step(at, search_downhill(search, at)))
        lay(site, at, site->layout->fringe);
}

static void mark_trail(Country *country)
{
    Site *const site = country->site;
    Grid ground = site->level->grid; /* less the nests */
    ground.cells = MEM_NEW(uint8_t, grid_area(&ground));
    for (int32_t i = 0; i < grid_area(&ground); i++)
        if (!is_terrain(site, grid_point(&ground, i), site->layout->feature))
            ground.cells[i] = site->level->grid.cells[i];
    site->entry_near = site->exit_near = cavern_at(country, country->trail.at[0])->centre;
    for (int32_t i = 1; i < country->trail.count; i++) {
        const Point next = cavern_at(country, country->trail.at[i])->centre;
        strew_trail(site, &ground, site->exit_near, next);
        site->exit_near = next;
    }
    free(ground.cells);
}

static void join_places(Country *country)
{
    Site *const site = country->site;
    for (int32_t i = 0; i < rect_area(country->places); i++) {
        const Point place = rect_cell(country->places, i);
        for (Dir dir = DIR_E; dir <= DIR_S; dir++) {
            const Point next = point_step(place, dir);
            if (rect_contains(country->places, next) &&
                ((cavern_at(country, place)->on_trail && cavern_at(country, next)->on_trail) ||
                 rng_percent(&site->rng, NECK_PERCENT)))
                dig_neck(country, place, next);
        }
    }
}

void dig_expanse(Site *site)
{
    const Rect places = {0, 0, site->interior.width / PITCH_X, site->interior.height / PITCH_Y};
    Country country = {site, places, MEM_NEW(Cavern, rect_area(places))};
    plan_trail(&country);
    for (int32_t i = 0; i < rect_area(places); i++)
        dig_place(&country, rect_cell(places, i));
    join_places(&country);
    mark_trail(&country);
    free(country.caverns);
    free(country.trail.at);
}
