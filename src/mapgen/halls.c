/* Great halls, wall to wall, with colonnades and pools: long views, and few places to hide. */
#include "mapgen/site.h"

enum { HALL_WIDTH_LEAST = 12 };

static void colonnade(Site *site, Rect hall)
{
    for (int32_t x = 1 + (hall.width % 3 == 2); x < hall.width - 1; x += 3) {
        lay(site, point(hall.x + x, hall.y + 1), site->region->wall);
        lay(site, point(hall.x + x, hall.y + hall.height - 2), site->region->wall);
    }
}

static void basin(Site *site, Rect hall)
{
    lay_oval(site, rect_grown(hall, -1), site->layout->fringe);
    lay_oval(site, rect_grown(hall, -2), site->layout->feature);
}

static void awash(Site *site, Rect hall)
{
    lay_rect(site, rect_grown(hall, -1), site->layout->fringe);
    colonnade(site, hall);
}

static void twin_tanks(Site *site, Rect hall)
{
    const Rect tanks = rect_grown(hall, -2);
    lay_rect(site, tanks, site->layout->feature);
    for (int32_t y = 0; y < tanks.height; y++)
        open_up(site, point(rect_centre(hall).x, tanks.y + y));
}

static void nave(Site *site, Rect hall)
{
    colonnade(site, hall);
    lay_rect(site, rect_grown(hall, -3), site->layout->feature);
}

/* Left mostly as rock, which the ways between its neighbours must then go through. */
static void chapel(Site *site, Rect hall)
{
    lay_rect(site, hall, site->region->wall);
    lay_oval(site, rect_grown(hall, -1), site->region->floor);
}

static void furnish_hall(Site *site, Rect hall)
{
    static void (*const styles[])(Site *, Rect) = {basin, awash, twin_tanks, nave, chapel, chapel};
    lay_rect(site, hall, site->region->floor);
    styles[rng_below(&site->rng, COUNT_OF(styles))](site, hall);
}

void dig_halls(Site *site)
{
    partition(site, site->interior, HALL_WIDTH_LEAST, furnish_hall);
}
