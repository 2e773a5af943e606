/* Questions about any of the heroes, and the end of their run. */
#include "rules/party_of_heroes.h"

#include <assert.h>

Player *party_player(GameState *state, const Actor *actor)
{
    const Player *const found = party_find(state, actor);
    assert(found);
    return &state->party.players[found - state->party.players];
}

bool party_sees(const GameState *state, const Actor *actor)
{
    for (int32_t i = 0; i < state->party.count; i++)
        if (hero_sees(state, state->party.players[i].hero, actor))
            return true;
    return false;
}

bool party_sees_cell(const GameState *state, Point at)
{
    for (int32_t i = 0; i < state->party.count; i++)
        if (hero_sees_cell(state, state->party.players[i].hero, at))
            return true;
    return false;
}

int32_t party_count_standing(const GameState *state)
{
    int32_t count = 0;
    for (int32_t i = 0; i < state->party.count; i++)
        count += state->party.players[i].hero->body.hp > 0;
    return count;
}

const Hero *party_carrier(const GameState *state, const ItemKind *kind)
{
    for (int32_t i = 0; i < state->party.count; i++)
        if (pack_find(&state->party.players[i].hero->pack, kind) != NO_SLOT)
            return state->party.players[i].hero;
    return NULL;
}

bool party_spares(const GameState *state, Blame blame, const Actor *victim)
{
    return blame.source == BLAME_HERO && actor_is_hero(victim) &&
           world_sheet(victim) - state->world.heroes != blame.index;
}

bool party_has_wizard(const GameState *state)
{
    for (int32_t i = 0; i < state->party.count; i++)
        if (state->party.players[i].summary.wizard)
            return true;
    return false;
}

GameMs party_ready_ms(const GameState *state)
{
    GameMs latest = 0;
    for (int32_t i = 0; i < state->party.count; i++)
        latest = max_i64(latest, state->party.players[i].hero->body.ready_ms);
    return latest;
}

void party_end_run(GameState *state, Outcome outcome, Phrase cause)
{
    assert(outcome != OUTCOME_NONE);
    for (int32_t i = 0; i < state->party.count; i++) {
        Summary *const summary = &state->party.players[i].summary;
        if (summary->outcome == OUTCOME_NONE) {
            summary->outcome = outcome;
            summary->cause = cause;
        }
    }
    appearance_reveal_all(state);
}
