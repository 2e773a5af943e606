/* Traces a cause back to whoever is behind it. action.h declares these. */
#include "rules/action.h"

/* The dead act for their killer, and the maddened for whoever maddened them. */
static Side side_served(const GameState *state, const Actor *monster)
{
    const Blame behind =
        is_alive(monster) ? actor_blame_for(monster, CONDITION_MADDENED) : monster->blame;
    return blame_credits(behind, state->party.side) ? behind.side : monster->side;
}

Blame cause_blame(const GameState *state, const Cause *cause)
{
    if (cause->kind)
        return blame_monster(state->world.catalog, cause->kind,
                             cause->actor ? side_served(state, cause->actor) : cause->side);
    return cause->actor ? (Blame){(uint16_t)(world_sheet(cause->actor) - state->world.heroes),
                                  BLAME_HERO, cause->side}
                        : cause->blame;
}
