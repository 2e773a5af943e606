#include "player/known_line.h"

bool known_line_stops_at(const View *view, Point at, uint32_t flag)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    const Cloud *const cloud = flag == GRID_CLEAR ? view_cloud(view, at) : NULL;
    return (terrain && !(terrain_flags(terrain) & flag)) || (cloud && !cloud->kind->clear);
}

static bool may_be_clear(const View *view, const Line *line, uint32_t flags)
{
    for (int32_t step = 1; step < line->length; step++) {
        const Point at = sight_line_cell(line, step);
        if (known_line_stops_at(view, at, GRID_CLEAR) ||
            ((flags & GRID_OPEN) && known_line_stops_at(view, at, GRID_OPEN)))
            return false;
    }
    return true;
}

bool known_line_may_join(const View *view, Point from, Point to, uint32_t flags)
{
    const int32_t steps = point_steps(from, to);
    return may_be_clear(view, &(Line){from, to, steps, false}, flags) ||
           may_be_clear(view, &(Line){from, to, steps, true}, flags);
}

bool known_line_may_see(const View *view, Point at)
{
    return fov_has_line(&view->fov, at) || known_line_may_join(view, view->hero.at, at, GRID_CLEAR);
}

bool known_line_is_squeezed(const View *view, Point at)
{
    return point_steps(view->hero.at, at) == 1 &&
           !grid_has_gap(&view->known_map->grid, view->hero.at, at);
}

bool known_line_is_barred(const View *view, Point at)
{
    return known_line_is_squeezed(view, at) ||
           (known_line_may_join(view, view->hero.at, at, GRID_CLEAR) &&
            !known_line_may_join(view, view->hero.at, at, GRID_CLEAR | GRID_OPEN));
}
