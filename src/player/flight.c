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

typedef enum { WAY_IS_BLOCKED, WAY_IS_UNKNOWN, WAY_IS_CLEAR } Clearness;

static Clearness clearness_at(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    const Cloud *const cloud = view_cloud(view, at);
    if (!terrain)
        return WAY_IS_UNKNOWN;
    return terrain->clear && (!cloud || cloud->kind->clear) ? WAY_IS_CLEAR : WAY_IS_BLOCKED;
}

bool flight_is_screened(const View *view, Point at)
{
    return clearness_at(view, at) == WAY_IS_BLOCKED;
}

static Clearness clearness_of(const View *view, const Line *line)
{
    Clearness least = WAY_IS_CLEAR;
    for (int32_t step = 1; step < line->length && least != WAY_IS_BLOCKED; step++) {
        const Clearness here = clearness_at(view, sight_line_cell(line, step));
        least = here < least ? here : least;
    }
    return least;
}

bool flight_line(const View *view, Point from, Point to, Line *line)
{
    const Line out = {from, to, point_steps(from, to), true};
    *line = (Line){from, to, out.length, false};
    const Clearness inward = clearness_of(view, line);
    const Clearness outward = inward == WAY_IS_CLEAR ? WAY_IS_BLOCKED : clearness_of(view, &out);
    line->leans_out = inward == WAY_IS_BLOCKED || outward > inward;
    return inward != WAY_IS_BLOCKED || outward != WAY_IS_BLOCKED;
}

static int32_t steps_sent(const View *view, int32_t slot, Point from, Point target)
{
    const Pack *const pack = &view->hero.pack;
    const SeenMonster *const mark = view_monster_at(view, target);
    const int32_t steps = point_steps(from, target);
    if (slot == NO_SLOT)
        return steps + FLIGHT_OVERSHOOT;
    const bool flies_on = pack->slots[slot].kind->type == ITEM_MISSILE && mark && !mark->unseen;
    return min_i32(pack_range(pack, slot, view->catalog),
                   steps + (flies_on ? FLIGHT_OVERSHOOT : 0));
}

/* The line to a cell in sight is clear, though it may cross cells that have not been seen. */
int32_t flight_path(const View *view, int32_t slot, Point from, Point target, Line *line)
{
    const Grid *const grid = &view->known_map->grid;
    const int32_t last = point_equal(from, target) ? 0 : steps_sent(view, slot, from, target);
    flight_line(view, from, target, line);
    int32_t step = 0;
    for (; step < last; step++) {
        const Point next = sight_line_cell(line, step + 1);
        const bool enters = view_terrain(view, next)
                                ? grid_has(grid, next, ENTERED)
                                : step < line->length && fov_has_line(&view->fov, target);
        if (!grid_is_inside(grid, next) || !enters ||
            (step > 0 && flight_is_screened(view, sight_line_cell(line, step))))
            break;
    }
    return step;
}

int32_t flight_foresee(const View *view, int32_t slot, Point target, Line *line)
{
    const bool shatters = flight_shatters(view->hero.pack.slots[slot].kind);
    const int32_t last = flight_path(view, slot, view->hero.at, target, line);
    int32_t step = 0;
    while (step < min_i32(last, line->length)) {
        const SeenMonster *const met = view_monster_at(view, sight_line_cell(line, ++step));
        if (met && (met->attitude != ATTITUDE_ALLY || shatters))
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
