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

static bool is_clear(const Grid *grid, const Line *line)
{
    for (int32_t step = 1; step < line->length; step++)
        if (!grid_has(grid, sight_line_cell(line, step), GRID_CLEAR))
            return false;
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
