/* The hunters that the hero has got away from, so that exploring does not lead back to them. Main
 * thread only. */
#ifndef PLAYER_FLED_H
#define PLAYER_FLED_H

#include "player/view.h"

enum { FLED_MAX = 16 };

typedef struct {
    ActorId id;
    const char *name;
    Point met_at, last_at;
    int32_t seen_turn;
    bool in_view; /* at the last look */
} FledHunter;

/* All zeroes is none. */
typedef struct {
    FledHunter at[FLED_MAX];
    int32_t count;
    int32_t depth, kills; /* at the last look */
} Fled;

/* To be called after each of the hero's actions. A hunter is forgotten when it dies in view, or
 * has long been out of it. */
void fled_observe(Fled *fled, const View *view);

#endif
