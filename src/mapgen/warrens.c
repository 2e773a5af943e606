/* Small dens, and crooked runs from each to the nearest two: all corners, and no long views. */
#include "mapgen/site.h"

#include <stdlib.h>

enum { CELLS_PER_TRY = 10, DEN_SPACING = 11, RUN_STRAY_PERCENT = 22, BEDDING_PERCENT = 40 };

typedef VEC_OF(Point) Dens;

/* A cell is about twice as high as it is wide. */
static int32_t apparent_gap(Point a, Point b)
{
    return point_distance_squared(point(a.x, 2 * a.y), point(b.x, 2 * b.y));
}

/* The nearest den that is further than `beyond`, or NULL. */
static const Point *nearest_den(const Dens *dens, Point to, int32_t beyond)
{
    const Point *best = NULL;
    for (const Point *den = dens->at; den && den < dens->at + dens->count; den++)
        if (apparent_gap(*den, to) > beyond &&
            (!best || apparent_gap(*den, to) < apparent_gap(*best, to)))
            best = den;
    return best;
}

static void dig_den(Site *site, Point centre)
{
    Rect den;
    den.width = rng_between(&site->rng, 4, 8);
    den.height = rng_between(&site->rng, 3, 5);
    den.x = centre.x - den.width / 2;
    den.y = centre.y - den.height / 2;
    lay_oval(site, den, site->region->floor);
    if (rng_percent(&site->rng, BEDDING_PERCENT))
        lay_oval(site, rect_grown(den, -1), site->layout->feature);
}

void dig_warrens(Site *site)
{
    Dens dens = {0};
    for (int32_t i = 0; i < rect_area(site->interior) / CELLS_PER_TRY; i++) {
        const Point at = rng_point(&site->rng, rect_grown(site->interior, -2));
        const Point *const nearest = nearest_den(&dens, at, -1);
        if (!overlaps_vault(site, rect_around(at, 2)) &&
            (!nearest || apparent_gap(*nearest, at) > DEN_SPACING * DEN_SPACING)) {
            VEC_PUSH(&dens, at);
            dig_den(site, at);
        }
    }
    for (int32_t i = 0; i < dens.count; i++) {
        const Point *const first = nearest_den(&dens, dens.at[i], 0);
        const Point *const second =
            first ? nearest_den(&dens, dens.at[i], apparent_gap(*first, dens.at[i])) : NULL;
        /* Neighbours often choose each other, and two runs side by side would make a cave. */
        if (first && first > &dens.at[i])
            tunnel(site, dens.at[i], *first, RUN_STRAY_PERCENT);
        if (second && second > &dens.at[i])
            tunnel(site, dens.at[i], *second, RUN_STRAY_PERCENT);
    }
    free(dens.at);
}
