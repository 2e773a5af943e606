/* A forecast of the fight that the hero is in. Health and damage are in tenths. It borrows from the
 * View. Pure. */
#ifndef BOT_FORECAST_H
#define BOT_FORECAST_H

#include "player/peril.h"

enum { THREATS_MAX = 24 };

/* A foe that is after the hero, or near enough to be. */
typedef struct {
    const SeenMonster *seen;
    Fighter fighter;
    int32_t steps;
    bool in_reach, ranged;
    int32_t harm;  /* damage that it deals in a turn */
    int32_t taken; /* damage that it takes from the hero in a turn */
    int32_t turns; /* turns until it dies, if the nearest are killed first */
} Threat;

typedef struct {
    Fighter hero;
    Threat threats[THREATS_MAX];
    int32_t count, in_reach, ranged;
    int32_t missile; /* the slot of the best thing to shoot or throw, or NO_SLOT */
    Fighter shot;    /* the hero's numbers with that missile */
    bool marksman;   /* the hero shoots better than it strikes */
    int32_t hp;
    int32_t pressure;       /* damage in a turn from all who can attack at once */
    int32_t next_turn;      /* the worst damage that the next turn can bring */
    int32_t whole_fight;    /* the mean damage over the whole fight */
    int32_t turns;          /* the length of the fight */
    int32_t lingering_harm; /* damage still to come from poison and the like */
} Forecast;

void forecast_weigh(Forecast *forecast, const View *view);
Threat forecast_threat(const Forecast *forecast, const View *view, const SeenMonster *monster);
/* The damage that it deals in a turn: by its shots, if it has any and is not in reach. */
int32_t forecast_harm(const Threat *threat, const Fighter *hero);
/* The worst that the blow or spell that it is winding up could do. */
int32_t forecast_announced_harm(const Threat *threat, const Fighter *hero);
/* The number of neighbouring cells from which the hero could be struck at `at`. */
int32_t forecast_exposure(const View *view, Point at);

#endif
