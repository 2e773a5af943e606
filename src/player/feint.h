/* What a feint would do, and where it would do most. Pure. */
#ifndef PLAYER_FEINT_H
#define PLAYER_FEINT_H

#include "player/view.h"

enum { NO_FEINT = -1 };

/* The rules refuse those before FEINT_WASTED. */
typedef enum {
    FEINT_SEEN_THROUGH,
    FEINT_NO_PLACE,  /* the hero's cell, the hunter's or a wall */
    FEINT_TOO_FAR,   /* out of range or out of sight */
    FEINT_WASTED,    /* it thinks before it acts */
    FEINT_IGNORED,   /* it is fleeing, and attacks nothing */
    FEINT_LURES,     /* it must walk there first */
    FEINT_SHOT,      /* it shoots at the cell */
    FEINT_CONTESTED, /* it strikes the cell, which another may step into first */
    FEINT_EMPTY,     /* it strikes the empty cell, and is wrong-footed */
    FEINT_VICTIM,    /* it strikes whoever is there */
    FEINT_HAZARD,    /* its blow carries it into the peril that is there */
} FeintResult;

typedef struct {
    const SeenMonster *hunter; /* NULL if there is none */
    Point at;
} Feint;

/* The place of the feint among the hero's talents, or NO_FEINT. */
int32_t feint_talent(const View *view);
/* Whether a feint may be aimed at this monster. */
bool feint_is_hunter(const SeenMonster *monster);
FeintResult feint_result(const View *view, int32_t range, Feint feint);
/* Turns until the hunter's own thought replaces the lie; THINKS_NEVER if none is coming. */
int32_t feint_turns(const View *view, const SeenMonster *hunter);
/* The best cell for that hunter; or, if it is NULL, the best hunter too. */
Feint feint_best(const View *view, int32_t range, const SeenMonster *hunter);

#endif
