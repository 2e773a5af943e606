/* A keep of many rooms, with towers, a moat and two gates, standing in a cave. */
#include "mapgen/site.h"

enum { YARD_ROCK_PERCENT = 53, KEEP_WIDTH_MAX = 45, KEEP_HEIGHT_MAX = 19, CHAMBER_LEAST = 5 };

/* From the keep's floor outward: its wall, the towers, the moat, a path. */
enum { OUTWORKS = 5 };

/* The largest part of `area` that lies to one side of `obstacle`. */
static Rect beside(Rect area, Rect obstacle)
{
    const int32_t far = GRID_SIDE_MAX;
    const Rect sides[] = {{0, 0, obstacle.x, far},
                          {0, 0, far, obstacle.y},
                          {obstacle.x + obstacle.width, 0, far, far},
                          {0, obstacle.y + obstacle.height, far, far}};
    Rect best = {area.x, area.y, 0, 0};
    for (int32_t i = 0; i < COUNT_OF(sides); i++)
        if (rect_area(rect_overlap(area, sides[i])) > rect_area(best))
            best = rect_overlap(area, sides[i]);
    return best;
}

static Rect find_plot(const Site *site)
{
    Rect area = site->interior;
    for (int32_t i = 0; i < site->blueprint->vault_count; i++)
        area = beside(area, site->blueprint->vaults[i].area);
    const int32_t width = min_i32(area.width - 2 * OUTWORKS, KEEP_WIDTH_MAX);
    const int32_t height = min_i32(area.height - 2 * OUTWORKS, KEEP_HEIGHT_MAX);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

static const TerrainKind *paving(const Site *site)
{
    return site->layout->fringe ? site->layout->fringe : site->region->floor;
}

static void furnish_chamber(Site *site, Rect chamber)
{
    lay_rect(site, chamber, paving(site));
    if (chamber.width >= 7 && chamber.height >= 5)
        lay(site, rect_centre(chamber), site->region->wall);
}

/* Fills the outline of the keep and its corner towers, `margin` cells out from their floors. */
static void lay_outline(Site *site, Rect keep, int32_t margin, const TerrainKind *terrain)
{
    lay_rect(site, rect_grown(keep, margin), terrain);
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = i & 1 ? keep.x + keep.width - 1 : keep.x;
        const int32_t y = i & 2 ? keep.y + keep.height - 1 : keep.y;
        lay_rect(site, rect_around(point(x, y), margin + 1), terrain);
    }
}

/* From the middle of a side, across the moat, and in as far as the first room. */
static void make_gate(Site *site, Rect keep, Dir side, Dir inward)
{
    Point at = rect_centre(keep);
    while (rect_contains(rect_grown(keep, OUTWORKS - 1), at))
        at = point_step(at, side);
    for (int32_t i = 0; i <= OUTWORKS; i++, at = point_step(at, inward))
        open_up(site, at);
}

void dig_fortress(Site *site)
{
    const Rect keep = find_plot(site);
    grow_caves(site, YARD_ROCK_PERCENT);
    if (keep.width < 2 * CHAMBER_LEAST || keep.height < CHAMBER_LEAST)
        return;
    lay_outline(site, keep, OUTWORKS - 1, site->region->floor);
    lay_outline(site, keep, OUTWORKS - 2, site->layout->feature);
    lay_outline(site, keep, 1, site->region->wall);
    lay_outline(site, keep, 0, paving(site));
    lay_rect(site, keep, site->region->wall);
    partition(site, keep, CHAMBER_LEAST, furnish_chamber);
    make_nest(site, keep, 100);
    make_gate(site, keep, DIR_W, DIR_E);
    make_gate(site, keep, DIR_E, DIR_W);
}
