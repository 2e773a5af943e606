/* One action against a foe: for the fight key, a click on a monster, and the agent's `fight`. */
#ifndef PLAYER_FIGHT_H
#define PLAYER_FIGHT_H

#include "player/route.h"

typedef enum {
    FIGHT_DIRECT,   /* never shoots, and takes the shortest way */
    FIGHT_ASSISTED, /* shoots if the bow is the better weapon, and takes the most cautious way */
} FightStyle;

/* A blow, a shot or a step at the nearest foe that the hero can get at, or at `only` if that is not
 * NULL. FIGHT_ASSISTED puts a wrong-footed foe that it can hit first. False if there is none. It
 * surveys.
 */
bool fight_nearest(Router *router, const View *view, FightStyle style, const SeenMonster *only,
                   Command *command);

/* A blow or a shot at a foe, with no step. False if neither can be made. */
bool fight_attack(const View *view, const SeenMonster *foe, Command *command);

/* A wrong-footed foe within the hero's reach, else one that the hero would shoot, else NULL. */
const SeenMonster *fight_wrong_footed(const View *view);
/* The health that the hero would lose, on average, by standing and killing the nearest foe and then
 * every hunter in view, nearest first. */
int32_t fight_expected_loss(const View *view);
/* The foe that would take most of that health. NULL if none is in view. */
const SeenMonster *fight_costliest_foe(const View *view);

#endif
