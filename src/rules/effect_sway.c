/* The sway: one false belief, planted in every foe around, that lasts through their thoughts. */
#include "rules/belief.h"
#include "rules/effect.h"
#include "rules/event.h"

/* What it has sensed so far is dropped, since an earlier wound would end the sway at once. */
static void sway(GameState *state, Actor *monster, const Actor *liar, Point at, int32_t turns)
{
    actor_cancel_plan(monster, ORDERS_NONE);
    actor_forget(monster, monster->senses.last_number);
    monster->winding_up = false;
    monster->memory = memory_at_peace(&monster->memory);
    monster->memory.foe = liar->id;
    monster->memory.goal = monster->memory.post = at;
    monster->memory.goal_ms = state->world.now_ms;
    monster->memory.has_goal = true;
    monster->memory.resolve = TACTIC_SWAYED;
    monster->memory.resolve_until_turn = (int32_t)(state->world.now_ms / TURN_MS) + turns;
    belief_set(state, monster, liar->id, (Belief){at, true, true});
    monster->orders.tactic = TACTIC_SWAYED;
}

void effect_sway(const EffectContext *it)
{
    GameState *const state = it->state;
    const Actor *const liar = it->cause->actor;
    const int32_t range = state->world.catalog->rules.sway_range;
    if (!liar || !is_alive(liar) || !grid_is_inside(&state->world.level->grid, it->at))
        return;
    const Rect area = area_around(state, liar->at, range);
    int32_t swayed = 0;
    FOR_EACH_CELL (at, area) {
        Actor *const monster = level_occupant(state->world.level, at);
        if (!monster || actor_is_hero(monster) || monster->asleep || monster->lurking ||
            !are_enemies(state, liar, monster) || belief_sees_through(state, monster, liar))
            continue;
        sway(state, monster, liar, it->at, it->amount);
        swayed++;
    }
    if (actor_is_hero(liar) && state->world.level->region->tide > 0 && swayed > 1)
        EMIT(state, EVENT_SWAYS, liar, .amount = swayed);
}
