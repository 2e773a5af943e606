/* Wires: a reaction that one named thing has to another, after a delay. Private to rules/. */
#ifndef RULES_WIRING_H
#define RULES_WIRING_H

#include "rules/action.h"

typedef struct {
    Trigger trigger;
    const Actor *subject; /* to whom it happened; NULL for a trigger of a place */
    const Actor *by;      /* the other party; may be NULL */
    Point at;             /* the place, or the waypoint */
} Occurrence;

/* Starts a signal down each wire that is waiting for this. */
void wiring_notice(GameState *state, Occurrence occurrence);
/* Brings each signal a turn nearer. */
void wiring_tick(GameState *state);
/* Carries out the signals that have arrived. A wire that is set off again meanwhile waits for the
 * next turn, so a loop does one round of work a turn. */
void wiring_deliver(GameState *state);

#endif
