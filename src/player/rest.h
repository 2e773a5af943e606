/* What a rest would cost, for the screen and the bot. Main thread only. */
#ifndef PLAYER_REST_H
#define PLAYER_REST_H

#include "player/view.h"

typedef struct {
    int32_t turns; /* until the hero is whole and no harmful status is left; 0 if that is now */
    int32_t alarm; /* after them, if only time raises it */
} RestCost;

/* It supposes that no hunter comes near. */
RestCost rest_cost(const View *view);
/* Why the hero cannot rest here and now; empty if they can. */
Phrase rest_obstacle(const View *view);
/* The alarm after that many more turns on this level. */
int32_t rest_alarm_after(const View *view, int32_t turns);

#endif
