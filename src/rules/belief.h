/* What moves a monster's belief between its thoughts, and what comes of a false one. Private to
 * rules/. */
#ifndef RULES_BELIEF_H
#define RULES_BELIEF_H

#include "rules/action.h"

/* Gives a monster a target and a belief, and turns it that way. */
void belief_set(GameState *state, Actor *monster, ActorId foe, Belief belief);
/* The same, as news that its next thought will take in and that no plan in flight can undo. */
void belief_tell(GameState *state, Actor *monster, ActorId foe, Belief belief, PerceptKind how);
/* Keeps it from attacking a hero who has yet to see its new belief. */
void belief_hold_back(GameState *state, Actor *monster);
/* Its blow has fallen on an empty belief. */
void belief_fail(GameState *state, Actor *monster);
/* It has thought, and knows that it was fooled. */
void belief_grow_wary(GameState *state, Actor *monster);
/* A leader passes its belief to those of its squad in earshot who believe otherwise. */
void belief_call_squad(GameState *state, Actor *leader);
bool belief_sees_through(const GameState *state, const Actor *monster, const Actor *foe);
/* A feint. It also turns aside an attack that is being wound up. */
void belief_plant(GameState *state, Actor *hunter, const Actor *liar, Point at);

static inline void belief_drop(Actor *monster)
{
    monster->orders.belief = NO_BELIEF;
    monster->orders.path = (Path){.start = monster->at};
}

#endif
