/* Whorls: chambers coiled like snail shells, and round ones between them, joined by wide galleries.
 * A coil has `feature` at its heart, and a strip of `fringe` runs along some coils and galleries.
 */
#include "mapgen/builder.h"

/* Lengths are in columns. A row counts as two, so that a coil looks round on the screen. */
enum { LANE = 4, PITCH = 6, STRIP = 2 };
enum { CHAMBERS_MAX = 64, SITE_TRIES = 1000, LINED_PERCENT = 60 };

typedef struct {
    int32_t width, height;
    int32_t turns; /* of its coil; 0 for a round chamber */
    int32_t cells; /* of the level for each one that is tried */
} Shape;

typedef struct {
    Rect area;
    int32_t turns;
} Chamber;

typedef struct {
    Chamber at[CHAMBERS_MAX];
    int32_t count;
} Chambers;

/* The largest come first, while there is room for them. */
static const Shape SHAPES[] = {
    {31, 14, 2, 800}, {19, 8, 1, 1100}, {11, 7, 0, 700}, {19, 8, 1, 700}, {9, 5, 0, 700}};

static bool has_room(const Builder *builder, const Chambers *chambers, Rect area)
{
    for (int32_t i = 0; i < chambers->count; i++)
        if (rect_area(rect_overlap(area, chambers->at[i].area)) > 0)
            return false;
    return rect_area(rect_overlap(area, builder->interior)) == rect_area(area) &&
           !builder_overlaps_vault(builder, rect_grown(area, -1));
}

static void find_site(Builder *builder, Chambers *chambers, const Shape *shape)
{
    for (int32_t i = 0; i < SITE_TRIES && chambers->count < CHAMBERS_MAX; i++) {
        const Point corner = rng_point(&builder->rng, builder->interior);
        const Rect area = {corner.x, corner.y, shape->width, shape->height};
        if (has_room(builder, chambers, area)) {
            chambers->at[chambers->count++] = (Chamber){area, shape->turns};
            return;
        }
    }
}

static int32_t apparent_distance(Point a, Point b)
{
    const int32_t squared = point_distance_squared(point(a.x, 2 * a.y), point(b.x, 2 * b.y));
    int32_t root = 0;
    while (root * (root + 1) < squared)
        root++;
    return root;
}

static void dig_gallery(Builder *builder, Point from, Point to)
{
    const int32_t steps = max_i32(1, point_steps(from, to));
    const bool lined = rng_percent(&builder->rng, LINED_PERCENT);
    for (int32_t i = 0; i <= steps; i++) {
        const Point at =
            point(from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps);
        builder_open(builder, point_step(at, DIR_E));
        builder_open(builder, point_step(at, DIR_S));
        builder_open(builder, at);
        builder_lay(builder, at, lined ? builder->layout->fringe : NULL);
    }
}

/* Joins a chamber to the nearest of those before it. */
static void join_chamber(Builder *builder, const Chambers *chambers, int32_t index)
{
    const Point from = rect_centre(chambers->at[index].area);
    Point nearest = rect_centre(chambers->at[0].area);
    for (int32_t i = 1; i < index; i++) {
        const Point other = rect_centre(chambers->at[i].area);
        if (apparent_distance(from, other) < apparent_distance(from, nearest))
            nearest = other;
    }
    dig_gallery(builder, from, nearest);
}

/* A coil is two sets of half rings. The lower set is half a pitch to one side and half a pitch
 * smaller, so that each ring runs on into the next. */
static void dig_coil(Builder *builder, const Chamber *chamber)
{
    const Rect area = chamber->area;
    const int32_t radius = chamber->turns * PITCH + LANE;
    const Point upper = point(area.x + area.width / 2, area.y + (radius - 1) / 2);
    const Point lower =
        point(upper.x + (rng_percent(&builder->rng, 50) ? PITCH : -PITCH) / 2, upper.y);
    const bool lined = rng_percent(&builder->rng, LINED_PERCENT);
    FOR_EACH_CELL (at, area) {
        const int32_t out = at.y > upper.y ? apparent_distance(at, lower) + PITCH / 2
                                           : apparent_distance(at, upper);
        if (out >= radius)
            continue;
        builder_lay(builder, at,
                    out % PITCH < LANE ? builder->region->floor : builder->region->wall);
        if (out < LANE)
            builder_lay(builder, at, builder->layout->feature);
        else if (lined && out % PITCH < STRIP)
            builder_lay(builder, at, builder->layout->fringe);
    }
}

void dig_whorls(Builder *builder)
{
    Chambers chambers = {0};
    for (int32_t i = 0; i < COUNT_OF(SHAPES); i++)
        for (int32_t left = rect_area(builder->interior) / SHAPES[i].cells; left > 0; left--)
            find_site(builder, &chambers, &SHAPES[i]);
    for (int32_t i = 1; i < chambers.count; i++)
        join_chamber(builder, &chambers, i);
    for (int32_t i = 0; i < chambers.count; i++) {
        if (chambers.at[i].turns)
            dig_coil(builder, &chambers.at[i]);
        else
            builder_lay_oval(builder, chambers.at[i].area, builder->region->floor);
    }
}
