/* Moving actors about, and finding where they can be put. Private to rules/. */
#ifndef RULES_MOVE_H
#define RULES_MOVE_H

#include "rules/action.h"

/* move.c */
/* Puts an actor down on a free cell, where the ground and any trap then act on it. */
void move_place(GameState *state, Actor *actor, Point to);
void move_swap(GameState *state, Actor *a, Actor *b);

/* Whether it can take that step by choice. */
bool move_can_step(const GameState *state, const Actor *actor, Dir dir);
/* Whether its body could be there, however unwisely. Says nothing of who is there now. */
bool move_can_occupy(const GameState *state, const Actor *actor, Point at);
/* Whether it could be pushed or stagger that way. */
bool move_can_blunder(const GameState *state, const Actor *actor, Dir dir);
/* Steps, or opens the door that is in the way. Returns how long that took. */
int32_t move_step(GameState *state, Actor *actor, Dir dir, int32_t usual_ms);
/* With a chance in percent, turns a step aside to anywhere that it can go. */
Dir move_stray(GameState *state, const Actor *actor, Dir dir, int32_t percent);

/* reachable.c */
/* Floods every cell that a hero could walk or wade to from the stairs. Valid until the terrain
 * changes. */
const Search *reachable_flood(GameState *state);
/* Whether a cell can be walked on, and has no trap that would keep a hero from what lies there. */
bool reachable_is_firm(const Level *level, Point at);
/* Finds the nearest firm cell of that flood, with nobody there if `vacant`. False if none. */
bool reachable_near_shore(GameState *state, Point near, bool vacant, Point *found);
/* A free cell from which the stairs can be reached, from `least` to `most` steps from `away`, or
 * else the furthest that is nearer. Returns whether there is any. */
bool reachable_far_spot(GameState *state, Ways ways, Point away, int32_t least, int32_t most,
                        Point *found);

#endif
