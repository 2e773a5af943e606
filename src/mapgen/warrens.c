/* Small dens, and crooked runs between neighbours: all corners, and no long views. */
#include "mapgen/site.h"

#include <stdlib.h>

enum {
    CELLS_PER_TRY = 10,
    DEN_SPACING = 12,
    RUN_PERCENT = 70,
    RUN_STRAY_PERCENT = 15,
    BEDDING_PERCENT = 40
};

typedef VEC_OF(Point) Dens;

/* A cell is about twice as high as it is wide. */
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

/* Near, and with no third den inside the circle that they span; so runs seldom cross. */
static bool are_neighbours(const Dens *dens, Point a, Point b)
{
    if (apparent_gap(a, b) > 4 * DEN_SPACING * DEN_SPACING)
        return false;
    for (int32_t i = 0; i < dens->count; i++)
        if (apparent_gap(a, dens->at[i]) + apparent_gap(dens->at[i], b) < apparent_gap(a, b))
            return false;
    return true;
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
        if (!overlaps_vault(site, rect_around(at, 2)) && !is_crowded(&dens, at)) {
            VEC_PUSH(&dens, at);
            dig_den(site, at);
        }
    }
    for (int32_t i = 0; i < dens.count; i++)
        for (int32_t j = 0; j < i; j++)
            if (are_neighbours(&dens, dens.at[i], dens.at[j]) &&
                rng_percent(&site->rng, RUN_PERCENT))
                tunnel(site, dens.at[i], dens.at[j], RUN_STRAY_PERCENT);
    free(dens.at);
}
