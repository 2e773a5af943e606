/* The things that a monster can do with one action. Private to rules/. */
#ifndef RULES_MONSTER_H
#define RULES_MONSTER_H

#include "rules/action.h"

/* Where a monster would attack at this moment. */
typedef struct {
    Actor *foe; /* its target, if that is still an enemy; may be NULL */
    bool aims;  /* it has a foe, and a belief */
    bool found; /* the foe is where it believes, or near enough to correct to */
    Point at;   /* the foe's cell if it is found, and else the belief */
} FoeContact;

FoeContact monster_contact(GameState *state, const Actor *monster);
bool monster_would_fight(const GameState *state, const Actor *monster, const Actor *other);

/* monster_plan.c */
void monster_wake(GameState *state, Actor *monster, Actor *cause);

/* steer.c: the path to follow once the plan is adopted. */
Path steer_choose_path(const Actor *monster, const Plan *plan);
/* Each returns a step that can be taken now, or DIR_NONE. */
Dir steer_along_path(const GameState *state, Actor *monster);
/* Along its path, if `by_path` and it can; or else straight on, if that would bring it within
 * reach. */
Dir steer_toward(const GameState *state, Actor *monster, Point target, bool by_path);
Dir steer_away(const GameState *state, Actor *monster, Point foe);
/* For one that stands in fire, gas or worse. */
Dir steer_to_safety(const GameState *state, const Actor *monster);

/* Each of the rest returns the time that it takes, or 0 if the monster cannot do that now. */

/* monster_fight.c */
int32_t monster_try_blow(GameState *state, Actor *monster, const FoeContact *contact);
int32_t monster_finish_wind_up(GameState *state, Actor *monster, const FoeContact *contact);
/* Casts, or begins to if the spell gives warning. */
int32_t monster_cast(GameState *state, Actor *monster, int32_t spell, Aim aim);
/* Its orders must hold a spell. */
int32_t monster_try_spell(GameState *state, Actor *monster, const FoeContact *contact);
int32_t monster_try_shot(GameState *state, Actor *monster, const FoeContact *contact);

/* monster_door.c: strikes a shut door that is in a hunter's way. `step` is the one that it has
 * chosen, or DIR_NONE. */
int32_t monster_try_door(GameState *state, Actor *monster, const FoeContact *contact, Dir step);

/* monster_walk.c */
/* If it stands in fire, gas or worse. */
int32_t monster_leave_hazard(GameState *state, Actor *monster);
/* Steps, or stands, or fights if it is cornered. */
int32_t monster_walk(GameState *state, Actor *monster, const FoeContact *contact);

#endif
