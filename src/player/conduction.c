#include "player/conduction.h"

enum { SIDE = 2 * EFFECT_RADIUS_MAX + 1 };

bool conduction_joins(WetTest *is_wet, const void *map, Point from, Point to, int32_t radius)
{
    bool reached[SIDE][SIDE] = {{false}};
    Point queue[SIDE * SIDE] = {from};
    if (!is_wet(map, from) || !is_wet(map, to))
        return false;
    reached[radius][radius] = true;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        if (point_equal(queue[head], to))
            return true;
        for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
            const Point next = point_step(queue[head], dir);
            if (!point_within(from, next, radius))
                continue;
            bool *const seen = &reached[next.y - from.y + radius][next.x - from.x + radius];
            if (!*seen && is_wet(map, next))
                queue[tail++] = next;
            *seen = true;
        }
    }
    return false;
}
