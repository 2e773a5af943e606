/* Who can see whom. THINK and ACT must agree on it, so both ask here. Pure. */
#ifndef MIND_VISION_H
#define MIND_VISION_H

#include "catalog/catalog.h"
#include "grid/sight.h"

typedef struct {
    Point at;
    int32_t sight, dark_sight;
} Eyes;

/* `light` is how far it would see into the dark without a condition that helps. */
static inline Eyes eyes_of(Point at, int32_t sight, int32_t light, Conditions conditions)
{
    sight = conditions & CONDITION_BLIND ? 1 : sight;
    return (Eyes){at, sight,
                  conditions & CONDITION_DARK_SIGHT ? sight : clamp_i32(light, 1, sight)};
}

static inline bool eyes_see(const Eyes *eyes, const Grid *grid, Point at, bool concealed)
{
    if (!point_within(eyes->at, at, concealed ? 1 : eyes->sight))
        return false;
    return sight_between(grid, eyes->at, at,
                         grid_has(grid, at, GRID_DARK) ? eyes->dark_sight : eyes->sight);
}

#endif
