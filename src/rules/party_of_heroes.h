/* What the rules ask of the party: who is controlled, who is near, who sees what, and what has been
 * identified. Private to rules/. */
#ifndef RULES_PARTY_OF_HEROES_H
#define RULES_PARTY_OF_HEROES_H

#include "rules/rules.h"

/* party_of_heroes.c */

/* The player who controls an actor, which somebody must. */
Player *party_player(GameState *state, const Actor *actor);
bool party_sees(const GameState *state, const Actor *actor);
bool party_sees_cell(const GameState *state, Point at);
int32_t party_count_standing(const GameState *state);
/* The hero who carries an item of that kind, or NULL. */
const Hero *party_carrier(const GameState *state, const ItemKind *kind);
/* Heroes do not hurt each other: whether the blame is one hero's and the victim another. */
bool party_spares(const GameState *state, Blame blame, const Actor *victim);
bool party_has_wizard(const GameState *state);
/* The time by which every hero will have been able to act. */
GameMs party_ready_ms(const GameState *state);
/* Does nothing if the run has ended already. */
void party_end_run(GameState *state, Outcome outcome, Phrase cause);

/* The step in which a run ends is played out, but no wound or effect follows the ending. */
static inline bool party_run_is_over(const GameState *state)
{
    return state->party.players[0].summary.outcome != OUTCOME_NONE;
}

/* The player who controls an actor, or NULL. */
static inline const Player *party_find(const GameState *state, const Actor *actor)
{
    for (int32_t i = 0; i < state->party.count; i++)
        if (state->party.players[i].body.value == actor->id.value)
            return &state->party.players[i];
    return NULL;
}

/* Whether a player chooses its actions. actor_is_hero() asks whether it has a character sheet. */
static inline bool party_controls(const GameState *state, const Actor *actor)
{
    return party_find(state, actor) != NULL;
}

/* The body of the hero nearest a cell. The fallen count only once all have fallen. */
static inline Actor *party_nearest(const GameState *state, Point at)
{
    Actor *nearest = &state->party.players[0].hero->body;
    for (int32_t i = 1; i < state->party.count; i++) {
        Actor *const body = &state->party.players[i].hero->body;
        if (body->hp > 0 &&
            (nearest->hp == 0 || point_steps(at, body->at) < point_steps(at, nearest->at)))
            nearest = body;
    }
    return nearest;
}

/* hero_sight.c */
bool rules_can_see(const GameState *state, const Actor *viewer, const Actor *other);
bool hero_sees(const GameState *state, const Hero *hero, const Actor *actor);
bool hero_sees_cell(const GameState *state, const Hero *hero, Point at);
/* Whether the hero, were it in that cell, would see the actor. */
bool hero_sees_from(const GameState *state, const Hero *hero, Point from, const Actor *actor);
/* Puts what the hero would see from that cell on the known map. */
void hero_look_from(GameState *state, const Hero *hero, Point from);
/* Has the heroes look again at the end of the step, if that cell could be in sight. */
void hero_note_change(GameState *state, Point at);
/* Puts a stain on the known map, if a hero sees its cell. */
void hero_note_stain(GameState *state, Stain stain);
/* Puts the level's layout and traps on the known map. */
void hero_reveal_level(GameState *state, const Hero *hero);

/* appearance.c */
void appearance_deal(GameState *state);
void appearance_archive(Archive *archive, GameState *state);
/* The item as the party knows it. */
Item appearance_item(const GameState *state, const Item *item);
Pack appearance_pack(const GameState *state, const Pack *pack);
Phrase appearance_name(const GameState *state, const Item *item);
/* Returns whether the kind was unknown until now. */
bool appearance_identify(GameState *state, const ItemKind *kind);
/* Shows every item as what it is, without counting any as discovered. */
void appearance_reveal_all(GameState *state);

#endif
