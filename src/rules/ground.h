/* What a level does to those in it: terrain, traps, noises and clouds. Private to rules/. */
#ifndef RULES_GROUND_H
#define RULES_GROUND_H

#include "rules/action.h"

/* ground.c */
bool ground_has_depth_below(const GameState *state);
void ground_fall(GameState *state, Actor *actor);
void ground_enter(GameState *state, Actor *actor, bool by_choice);
void ground_change_terrain(GameState *state, Point at, const TerrainKind *terrain);
/* Applies a turn of the terrain that an actor stands on. */
void ground_stay(GameState *state, Actor *actor);
/* Works out an actor's bonus and conditions after a change of its statuses, equipment or perks. If
 * the ground no longer spares it, it lands. */
void ground_refresh(GameState *state, Actor *actor);
/* Has the ground and any trap act, at the end of the step, on one that came there without moving.
 */
void ground_note_landing(GameState *state, Actor *actor);
/* Lets the ground act on all whose footing has changed. */
void ground_settle(GameState *state);

/* ground_items.c */
/* Puts down what was dropped or thrown. It is lost where nobody can walk, unless it is a relic, a
 * key or unique. */
void ground_drop(GameState *state, FloorItem lying);
/* Puts down a reward, which is never lost. `from` may be NULL. */
void ground_award(GameState *state, FloorItem lying, const MonsterKind *from);
/* Takes a monster off the level, and leaves what it carried. */
void ground_remove_monster(GameState *state, Actor *monster);

/* trap.c */
/* Sets off the trap under an actor, if there is one that would catch it. */
void trap_spring(GameState *state, Actor *actor, bool by_choice);
/* An item has landed on the cell, which sets off a touchy trap. */
void trap_jolt(GameState *state, Point at, Blame blame);
void trap_notice(GameState *state, const Hero *hero);

/* noise.c */
void noise_make(GameState *state, NoiseKind kind, Point at, int32_t loudness, Side side);
void noise_shout(GameState *state, Actor *crier, Point about, int32_t loudness);
void noise_door(GameState *state, const Actor *opener, Point at);
void noise_fight(GameState *state, const Cause *attacker, Point at);
void noise_footstep(GameState *state, const Actor *actor, const TerrainKind *terrain);

/* cloud.c */
/* Returns false, and changes nothing, if the level has CLOUDS_MAX cells of cloud already. */
bool cloud_release(GameState *state, Cloud cloud);
/* Sets light to a cell, if anything there will burn. */
void cloud_ignite(GameState *state, Point at, Blame blame);
void cloud_tick_all(GameState *state);

#endif
