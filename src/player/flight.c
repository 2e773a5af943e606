#include "player/flight.h"

enum { ENTERED = GRID_CLEAR | GRID_OPEN };

int32_t flight_aim(const Grid *grid, Point from, Point target, int32_t steps, Line *line)
{
    sight_line(grid, from, target, line);
    while (steps > 0 && !grid_is_inside(grid, sight_line_cell(line, steps)))
        steps--;
    return steps;
}

bool flight_goes_on(const Grid *grid, const Line *line, int32_t step)
{
    const Point next = sight_line_cell(line, step + 1);
    return (step == 0 || grid_has(grid, sight_line_cell(line, step), GRID_CLEAR)) &&
           grid_is_inside(grid, next) && grid_has(grid, next, ENTERED);
}

bool flight_shatters(const ItemKind *kind)
{
    return kind && (kind->type == ITEM_POTION || kind->type == ITEM_LURE);
}

int32_t flight_foresee(const View *view, int32_t slot, Point target, Line *line)
{
    const Grid *const grid = &view->known_map->grid;
    const Pack *const pack = &view->hero.pack;
    const int32_t steps =
        min_i32(pack_range(pack, slot, view->catalog), point_steps(view->hero.at, target));
    const int32_t last = flight_aim(grid, view->hero.at, target, steps, line);
    /* The line to a cell in sight is clear, though it may cross cells that have not been seen. */
    const bool clear = fov_has_line(&view->fov, target) && grid_has(grid, target, ENTERED);
    int32_t step = 0;
    while (step < last && (clear || flight_goes_on(grid, line, step))) {
        const SeenMonster *const met = view_monster_at(view, sight_line_cell(line, ++step));
        if (met && (met->attitude != ATTITUDE_ALLY || flight_shatters(pack->slots[slot].kind)))
            break;
    }
    return step;
}

bool flight_reaches(const View *view, int32_t slot, Point target)
{
    Line line;
    const int32_t flown = flight_foresee(view, slot, target, &line);
    return flown > 0 && flown == line.length;
}
