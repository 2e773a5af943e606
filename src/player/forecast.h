/* What a monster does next if the hero stays where it is and leaves it alone. The side list, look
 * and outside players are all told the same. Pure. */
#ifndef PLAYER_FORECAST_H
#define PLAYER_FORECAST_H

#include "player/view.h"

typedef enum {
    FORECAST_TACTIC, /* it goes on with what view_activity() says */
    FORECAST_FIGHTS_OTHER,
    FORECAST_STUNNED,
    FORECAST_WRONG_FOOTED,
    FORECAST_ANNOUNCED, /* the attack that it has announced falls */
    FORECAST_STRIKES_HERO,
    FORECAST_WINDS_UP, /* it announces a heavy blow at the hero */
    FORECAST_MAY_STRIKE,
    FORECAST_MAY_SHOOT, /* or cast */
    FORECAST_STRIKES_EMPTY,
    FORECAST_STRIKES_OTHER, /* whoever stands on its belief */
    FORECAST_STRIKES_MARK,  /* its belief is empty, but another may step there first */
    FORECAST_MAY_BE_TOLD,   /* its leader believes otherwise, and may call first */
    FORECAST_PAUSES,        /* it is within reach, but makes no attack before the hero acts again */
    FORECAST_RETHINKS,      /* its belief is wrong, but it thinks before it acts */
    FORECAST_CLOSES_IN,
    FORECAST_ROOTED, /* it would have to move to attack, and cannot */
    FORECAST_ASTRAY, /* it goes for a belief from which it will not find the hero */
    FORECAST_LOST,   /* it has no belief */
    FORECAST_COUNT
} Forecast;

enum { FORECAST_WIDTH = 13 };

Forecast forecast_of(const View *view, const SeenMonster *monster);
/* In FORECAST_WIDTH columns at most. */
const char *forecast_words(const View *view, const SeenMonster *monster);
/* How many times it acts before the hero, who waits or steps now, can act again. */
int32_t forecast_actions(const View *view, const SeenMonster *monster);
/* Its statuses with the turns that they have left. The rules count them down only as it acts.
 * A stun that wears off first is left out. */
Statuses forecast_statuses(const SeenMonster *monster);
/* Whether it is stunned, but will be so no longer when it next acts. */
bool forecast_stun_wears_off(const SeenMonster *monster);
/* Whether a hunter in reach, whose forecast is harmless, may answer a blow of the hero's before the
 * hero acts again. A blow tells it where the hero is, whatever it believed. */
bool forecast_hits_back(const View *view, const SeenMonster *monster);

#endif
