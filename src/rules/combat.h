/* Blows, missiles, wounds, statuses and death. Private to rules/. */
#ifndef RULES_COMBAT_H
#define RULES_COMBAT_H

#include "rules/action.h"

/* combat.c */
typedef struct {
    Fighter fighter;
    const char *verb; /* a monster's, from the data; NULL for a hero */
    Effects effects;
    int32_t ambush;  /* multiplies damage to the unaware */
    int32_t percent; /* of the usual damage */
    bool cannot_miss, is_shot;
    bool from_bow; /* a hero shot it */
} Attack;

bool combat_is_unaware(const Actor *actor);
/* A charmed hero, a frightened one who has room to run, or a monster that is fleeing in fright. */
bool combat_dares_not_attack(const GameState *state, const Actor *actor);
/* An actor's ordinary blow. */
Attack combat_blow_of(const Actor *actor);
/* Returns whether it hit. */
bool combat_strike(GameState *state, const Cause *attacker, Actor *defender, const Attack *attack);
/* Lets the victim know that it is under attack, and by whom. */
void combat_provoke(GameState *state, Actor *victim, const Cause *cause);
void combat_wound(GameState *state, Actor *victim, int32_t damage, const Cause *cause);
void combat_heal(Actor *actor, int32_t amount);

/* death.c: the victim's health is already zero. */
void death_resolve(GameState *state, Actor *victim, const Cause *killer);

/* missile.c */
Missile missile_of_monster(Actor *monster);
/* `means` is the bow, or the missile that is thrown, or NULL. */
Missile missile_of_hero(const GameState *state, const Hero *hero, const Item *means);
/* Returns false, and does nothing, if MISSILES_MAX are in flight. */
bool missile_send(GameState *state, Missile missile, Point from, Point target, int32_t steps);
/* Drops all that is in flight, as when the hero leaves. */
void missile_drop_all(GameState *state);

/* status.c */
/* The effect that is being carried out is blamed for it. */
void status_give(GameState *state, Actor *actor, const StatusKind *kind, int32_t turns);
void status_end(GameState *state, Actor *actor, int32_t index);
/* Ends those that end in one of these ways: ENDS_WHEN_HURT and the like. */
void status_break(GameState *state, Actor *actor, uint32_t ends);
void status_tick(GameState *state, Actor *actor);
/* Gives a leader's aura to the allies that it sees, or takes it back. */
void status_spread_aura(GameState *state, const Actor *leader, bool shines);

#endif
