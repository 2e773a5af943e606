/* What the monsters in view can do to the hero before the hero's next action. The map, the side
 * list, Tab, the bot and outside players all ask here. Pure. */
#ifndef PLAYER_THREAT_H
#define PLAYER_THREAT_H

#include "player/peril.h"

/* Game time for the hero to step to a cell, or to wait if it is the hero's own. */
int32_t threat_step_ms(const View *view, Point to);
/* How many times it acts within that much game time. */
int32_t threat_actions(const SeenMonster *monster, int32_t within_ms);
/* Whether it will have a new plan, and so a new belief, for one of those actions. */
bool threat_rethinks(const View *view, const SeenMonster *monster, int32_t within_ms);
/* Whether it may strike, shoot or cast at a hero who stands at `cell` for that long. If not, it
 * will not, unless the hero attacks it. Announced attacks are apart: see view_threatens(). */
bool threat_reaches(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms);
/* The same, of its blows alone. */
bool threat_strikes(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms);
/* Whether the hero can be in that neighbouring cell after one action. DIR_NONE is its own cell. */
bool threat_can_step(const View *view, Dir dir);
/* Whether any foe, or `only` if that is not NULL, reaches the hero after that step or a wait. */
bool threat_after_step(const View *view, const SeenMonster *only, Dir dir);
/* Whether another monster may step into that cell before this one next acts. */
bool threat_is_contested(const View *view, const SeenMonster *monster, Point cell);
/* Whether, with the hero at `cell`, its next action is a blow on an empty belief. */
bool threat_is_fooled(const View *view, const SeenMonster *monster, Point cell, int32_t within_ms);

#endif
