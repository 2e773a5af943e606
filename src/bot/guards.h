/* The foes that the bot has seen and not killed, remembered so that it can keep away from them
 * after they drop out of view. Pure. */
#ifndef BOT_GUARDS_H
#define BOT_GUARDS_H

#include "bot/forecast.h"

enum { GUARDS_MAX = 32, GUARDED_STEPS = 4 };

typedef struct {
    ActorId id;
    Point at;
    bool asleep;
    int32_t seen_turn;
    int32_t harm, turns; /* the damage that it deals in a turn, and how long it takes to kill */
} Guard;

/* All zeroes is an empty list. */
typedef struct {
    int32_t count;
    Guard at[GUARDS_MAX];
} Guards;

void guards_update(Guards *guards, const View *view, const Forecast *forecast);
bool guards_are_near(const Guards *guards, Point at, int32_t steps);
/* The health, in tenths, that fighting all those near a cell would cost; 0 if none is near. */
int32_t guards_cost_at(const Guards *guards, Point at);

#endif
