/* What time does for monsters that are left alone, on the party's level or on one that it left.
 * Private to rules/. */
#ifndef RULES_RECOVERY_H
#define RULES_RECOVERY_H

#include "rules/action.h"

/* The turn of a wounded monster's healing that ends at its `upkeep_ms`. */
void recovery_heal(const GameState *state, Actor *monster);
/* Whether it is a summoned ally whose time is up. That time runs from when this is first asked. */
bool recovery_has_faded(GameState *state, Actor *monster);
/* Brings a level that the party has just returned to up to date: its alarm, clouds, statuses and
 * wounds. Those who were after the hero are found waiting. */
void recovery_catch_up(GameState *state, const Actor *hero);

#endif
