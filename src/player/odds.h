/* The odds of one attack between the hero and a monster in view, for look and the aiming line. They
 * are worked out by catalog/fighter.h, as the rules' own damage is. Pure. */
#ifndef PLAYER_ODDS_H
#define PLAYER_ODDS_H

#include "player/view.h"

typedef struct {
    Odds next;       /* of the next attack: an ambush, if the monster is unaware */
    int32_t attacks; /* that it takes to kill, on average, misses and all; only the first can be an
                      * ambush */
} AttackOdds;

/* The damage includes what the weapon's or the monster's effects add at once, and the hero's
 * reactions to a hit. A further blow or shot that one sets off is an attack of its own. */
AttackOdds odds_of_blow(const View *view, const SeenMonster *monster);
AttackOdds odds_of_lunge(const View *view, const SeenMonster *monster);
AttackOdds odds_of_shot(const View *view, int32_t slot, const SeenMonster *monster);
/* The monster's blow, or its shot, at the hero. */
AttackOdds odds_against_hero(const View *view, const SeenMonster *monster, bool shoots);

#endif
