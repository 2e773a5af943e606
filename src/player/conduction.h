/* How far water carries a conducted effect. The rules ask it of the level, and the prediction of
 * the known map. Pure. */
#ifndef PLAYER_CONDUCTION_H
#define PLAYER_CONDUCTION_H

#include "base/geom.h"
#include "catalog/effect.h"

typedef bool WetTest(const void *map, Point at);

/* Whether wet cells join `from` to `to`, all within `radius` of `from`, and both ends wet. */
bool conduction_joins(WetTest *is_wet, const void *map, Point from, Point to, int32_t radius);

#endif
