#include "grid/sight.h"

#include <assert.h>

static int32_t offset_at(const Line *line, int32_t span, int32_t step)
{
    const int32_t half = line->leans_out ? line->length : line->length - 1;
    return sign_i32(span) * ((2 * abs_i32(span) * step + half) / (2 * line->length));
}

Point sight_line_cell(const Line *line, int32_t step)
{
    assert(line->length > 0);
    return point(line->from.x + offset_at(line, line->to.x - line->from.x, step),
                 line->from.y + offset_at(line, line->to.y - line->from.y, step));
}

/* Visits the cells of sight_line_cell(), but carries remainders along in place of dividing. */
static bool is_clear(const Grid *grid, const Line *line)
{
    const int32_t dx = line->to.x - line->from.x;
    const int32_t dy = line->to.y - line->from.y;
    const bool wide = abs_i32(dx) >= abs_i32(dy);
    const int32_t onward = wide ? sign_i32(dx) : sign_i32(dy) * grid->width;
    const int32_t aside = wide ? sign_i32(dy) * grid->width : sign_i32(dx);
    const int32_t gain = 2 * abs_i32(wide ? dy : dx);
    int32_t remainder = line->leans_out ? line->length : line->length - 1;
    int32_t cell = grid_index(grid, line->from);
    for (int32_t step = 1; step < line->length; step++) {
        const int32_t carries = remainder + gain >= 2 * line->length;
        remainder += gain - carries * 2 * line->length;
        cell += onward + carries * aside;
        if (!(grid->cells[cell] & GRID_CLEAR))
            return false;
    }
    return true;
}

bool sight_line(const Grid *grid, Point from, Point to, Line *line)
{
    *line = (Line){from, to, point_steps(from, to), false};
    if (is_clear(grid, line))
        return true;
    line->leans_out = true;
    return is_clear(grid, line);
}

bool sight_between(const Grid *grid, Point from, Point to, int32_t radius)
{
    Line line;
    return point_within(from, to, radius) && sight_line(grid, from, to, &line);
}

/* How many steps of the line something gets along. */
static int32_t steps_along(const Grid *grid, const Line *line, bool body)
{
    Point at = line->from;
    int32_t furthest = 0;
    for (int32_t step = 1; step <= line->length; step++) {
        const Point next = sight_line_cell(line, step);
        if (body && !(grid_has(grid, next, GRID_OPEN) && grid_has_gap(grid, at, next)))
            break;
        if (grid_has(grid, next, GRID_OPEN | WAY_DOORS))
            furthest = step;
        if (!grid_has(grid, next, GRID_CLEAR))
            break;
        at = next;
    }
    return furthest;
}

Point sight_furthest(const Grid *grid, Point from, Point to, bool body)
{
    const Line in = {from, to, point_steps(from, to), false};
    const Line out = {from, to, in.length, true};
    const int32_t in_steps = steps_along(grid, &in, body);
    const int32_t out_steps = steps_along(grid, &out, body);
    if (out_steps > in_steps)
        return sight_line_cell(&out, out_steps);
    return in_steps > 0 ? sight_line_cell(&in, in_steps) : from;
}

bool sight_is_open(const Grid *grid, Point from, Point to)
{
    return point_equal(sight_furthest(grid, from, to, true), to);
}
