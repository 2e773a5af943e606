/* The alarm of the party's level: what raises it, the searchers that it brings, and the bosses that
 * follow the party down. Private to rules/. */
#ifndef RULES_ALARM_H
#define RULES_ALARM_H

#include "rules/action.h"

/* Puts the alarm forward by that many turns, and announces any rise. */
void alarm_raise(GameState *state, int32_t turns);
void alarm_note_fetch(GameState *state);
/* Leaves a corpse to be found. `witnesses` are the friends who saw it die. */
void alarm_note_death(GameState *state, const Actor *dead, const ActorId *witnesses, int32_t count);
void alarm_tick(GameState *state);

#endif
