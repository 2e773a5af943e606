/* Six-sided cells with thin walls. Some have been knocked together, and some are still capped. */
#include "mapgen/site.h"

enum {
    PITCH_X = 10,
    PITCH_Y = 5,
    CAPPED_PERCENT = 12,
    FILLED_PERCENT = 18,
    MERGED_PERCENT = 9,
    PIERCED_PERCENT = 30,
};

/* Odd rows are set half a cell along. */
static Point centre_of(Point cell)
{
    return point(cell.x * PITCH_X + (cell.y & 1) * PITCH_X / 2, cell.y * PITCH_Y + 3);
}

static void dig_cell(Site *site, Point centre, const TerrainKind *terrain)
{
    static const int32_t reaches[] = {2, 4, 4, 2};
    for (int32_t y = 0; y < COUNT_OF(reaches); y++)
        lay_rect(site, (Rect){centre.x - reaches[y], centre.y - 2 + y, 2 * reaches[y] + 1, 1},
                 terrain);
}

static bool is_dug(const Site *site, Point centre)
{
    return is_workable(site, centre) && !is_terrain(site, centre, site->region->wall);
}

static void join_cells(Site *site, Point from, Point to)
{
    const int32_t roll = rng_below(&site->rng, 100);
    if (!is_dug(site, from) || !is_dug(site, to))
        return;
    if (roll < MERGED_PERCENT)
        dig_cell(site, point((from.x + to.x) / 2, (from.y + to.y) / 2), site->region->floor);
    if (roll < MERGED_PERCENT + PIERCED_PERCENT)
        tunnel(site, from, to, 0);
}

static void fill_cell(Site *site, Point centre)
{
    if (is_dug(site, centre) && rng_percent(&site->rng, FILLED_PERCENT)) {
        dig_cell(site, centre, site->layout->fringe);
        lay_rect(site, (Rect){centre.x - 1, centre.y - 1, 3, 2}, site->layout->feature);
    }
}

void dig_comb(Site *site)
{
    const Rect cells = {0, 0, site->interior.width / PITCH_X + 1, site->interior.height / PITCH_Y};
    for (int32_t i = 0; i < rect_area(cells); i++) {
        const Point centre = centre_of(rect_cell(cells, i));
        if (!rng_percent(&site->rng, CAPPED_PERCENT) &&
            !overlaps_vault(site, rect_around(centre, 2)) &&
            rect_contains(rect_grown(site->interior, -1), centre))
            dig_cell(site, centre, site->region->floor);
    }
    for (int32_t i = 0; i < rect_area(cells); i++) {
        const Point from = centre_of(rect_cell(cells, i));
        join_cells(site, from, point(from.x + PITCH_X, from.y));
        join_cells(site, from, point(from.x - PITCH_X / 2, from.y + PITCH_Y));
        join_cells(site, from, point(from.x + PITCH_X / 2, from.y + PITCH_Y));
    }
    for (int32_t i = 0; i < rect_area(cells); i++)
        fill_cell(site, centre_of(rect_cell(cells, i)));
}
