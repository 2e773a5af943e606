/* The things that a monster can do with one action. Private to rules/. */
#ifndef RULES_MONSTER_H
#define RULES_MONSTER_H

#include "rules/act.h"

/* Where a monster would attack at this moment. */
typedef struct {
    Actor *foe; /* its target, if that is still an enemy; may be NULL */
    bool aims;  /* it has a foe, and a belief */
    bool found; /* the foe is where it believes, or near enough to correct to */
    Point at;   /* the foe's cell if it is found, and else the belief */
} FoeContact;

FoeContact monster_contact(GameState *state, const Actor *monster);
bool monster_would_fight(const GameState *state, const Actor *monster, const Actor *other);

/* Each returns the time that it takes, or 0 if the monster cannot do that now. */

/* monster_fight.c */
int32_t monster_try_blow(GameState *state, Actor *monster, const FoeContact *contact);
int32_t monster_finish_wind_up(GameState *state, Actor *monster, const FoeContact *contact);
/* Its orders must hold a spell. */
int32_t monster_try_spell(GameState *state, Actor *monster, const FoeContact *contact);
int32_t monster_try_shot(GameState *state, Actor *monster, const FoeContact *contact);

/* monster_walk.c */
/* If it stands in fire, gas or worse. */
int32_t monster_leave_hazard(GameState *state, Actor *monster);
/* Steps, or stands, or fights if it is cornered. */
int32_t monster_walk(GameState *state, Actor *monster, const FoeContact *contact);

#endif
