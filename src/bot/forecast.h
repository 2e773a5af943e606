/* A forecast of the fight that the hero is in. Health and damage are in tenths. It borrows from the
 * View. Pure. */
#ifndef BOT_FORECAST_H
#define BOT_FORECAST_H

#include "player/view.h"

enum { THREATS_MAX = 24 };

/* A foe that is after the hero, or near enough to be. */
typedef struct {
    const SeenMonster *seen;
    Fighter fighter;
    int32_t steps;
    bool in_reach, ranged;
    int32_t harm;  /* that it does in a turn */
    int32_t taken; /* from the hero in a turn */
    int32_t turns; /* that it will last, if the nearest are killed first */
} Threat;

typedef struct {
    Fighter hero;
    Threat threats[THREATS_MAX];
    int32_t count, in_reach, ranged;
    int32_t missile; /* the slot of the best thing to shoot or throw, or NO_SLOT */
    Fighter shot;    /* with that */
    bool marksman;   /* the hero shoots better than it strikes */
    int32_t hp;
    int32_t pressure;    /* a turn, from all who can get at the hero at once */
    int32_t next_turn;   /* at worst */
    int32_t whole_fight; /* on average */
    int32_t turns;       /* that it will take */
    int32_t festering;   /* yet to come from poison and the like */
} Forecast;

void forecast_weigh(Forecast *forecast, const View *view);
Threat forecast_threat(const Forecast *forecast, const View *view, const SeenMonster *monster);
/* How many neighbours of a cell it could be struck from. */
int32_t forecast_exposure(const View *view, Point at);

#endif
