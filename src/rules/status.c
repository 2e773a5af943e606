/* Statuses, which work alike on the hero and on monsters. */
#include "player/peril.h"
#include "rules/combat.h"
#include "rules/event.h"
#include "rules/ground.h"

enum { AURA_RADIUS = 6, AURA_TURNS = 3, FADING_TURNS = 8 };

static void statuses_changed(GameState *state, Actor *actor)
{
    ground_refresh(state, actor);
    state->sight_stale |= actor_is_hero(actor);
    actor->winding_up = actor->winding_up && !actor_has(actor, CONDITION_STUNNED);
}

/* A slow monster's statuses tick only when it next acts, so a new one is lengthened by the overdue
 * turns. A status that changes health is not, as that would raise its total. */
static bool add(const GameState *state, Actor *actor, const StatusKind *kind, int32_t turns)
{
    const GameMs overdue_ms = kind->bonus.health ? 0 : state->world.now_ms - actor->upkeep_ms;
    const int32_t overdue = (int32_t)((max_i64(overdue_ms, 0) + TURN_MS - 1) / TURN_MS);
    return !actor_has(actor, kind->unless) &&
           actor_put_status(actor, (Status){kind, turns + overdue, state->acting});
}

static bool is_dulled(const Actor *monster)
{
    for (int32_t i = 0; i < monster->statuses.count; i++)
        if (monster->statuses.at[i].kind->bonus.iq < 0)
            return true;
    return false;
}

void status_give(GameState *state, Actor *actor, const StatusKind *kind, int32_t turns)
{
    const uint8_t daze =
        kind->harmful && (kind->bonus.conditions & CONDITION_STUNNED) ? DAZED_BY_STUN : 0;
    const bool dulls = kind->bonus.iq < 0 && !actor_is_hero(actor);
    if ((dulls && is_dulled(actor)) || peril_blinds_the_blind(kind, actor->kind))
        return;
    if (dulls && state->world.now_ms < actor->extras->dull_proof_ms) {
        EMIT(state, EVENT_RESISTS_DULLING, actor);
        return;
    }
    if (actor->statuses.count == STATUSES_MAX && !actor_find_status(actor, kind))
        EMIT(state, EVENT_BEARS_NO_MORE, actor, .thing = kind->name);
    if (turns <= 0 || (actor->dazed & daze) || !add(state, actor, kind, turns))
        return;
    actor->dazed |= daze;
    if (dulls)
        actor_edit_extras(actor)->dull_proof_ms =
            state->world.now_ms +
            (GameMs)(turns + state->world.catalog->rules.dull_proof_turns) * TURN_MS;
    EMIT(state, kind->harmful ? EVENT_AFFLICTED : EVENT_BLESSED, actor, .thing = kind->name);
    statuses_changed(state, actor);
}

void status_end(GameState *state, Actor *actor, int32_t index)
{
    assert(index >= 0 && index < actor->statuses.count);
    EMIT(state, EVENT_STATUS_ENDS, actor, .thing = actor->statuses.at[index].kind->name);
    const Blame giver = actor->statuses.at[index].blame;
    VEC_REMOVE(&actor->statuses, index);
    statuses_changed(state, actor);
    if (actor->footing && !actor_is_hero(actor)) /* the status had held it up */
        actor->blame = blame_or(actor->blame, giver);
}

void status_break(GameState *state, Actor *actor, uint32_t ends)
{
    for (int32_t i = actor->statuses.count - 1; i >= 0; i--)
        if (actor->statuses.at[i].kind->ends & ends)
            status_end(state, actor, i);
}

/* Ends each status that one of the actor's conditions would have prevented. */
static void shake_off(GameState *state, Actor *actor)
{
    for (int32_t i = actor->statuses.count - 1; i >= 0; i--) {
        const StatusKind *const kind = actor->statuses.at[i].kind;
        if (actor_has(actor, kind->unless & ~kind->bonus.conditions))
            status_end(state, actor, i);
    }
}

/* The status that costs the most health; with none, the loss is from equipment or a perk. */
static Cause cause_of_drain(const Actor *actor)
{
    Cause cause = cause_named(KILLER_CURSE, actor->at);
    for (int32_t i = 0, worst = 0; i < actor->statuses.count; i++) {
        const Status *const status = &actor->statuses.at[i];
        if (status->kind->bonus.health < worst) {
            worst = status->kind->bonus.health;
            cause = cause_blamed(status->kind->cause, actor->at, status->blame);
        }
    }
    return cause;
}

/* A hero is told in good time that a status is ending which lets it be where others cannot. */
static void warn_of_fading(GameState *state, const Actor *actor)
{
    for (int32_t i = 0; i < actor->statuses.count && actor_is_hero(actor); i++) {
        const Status *const status = &actor->statuses.at[i];
        if (status->turns == FADING_TURNS &&
            (status->kind->bonus.conditions & (CONDITION_FLYING | CONDITION_FIREPROOF)))
            EMIT(state, EVENT_STATUS_FADES, actor, .thing = status->kind->name,
                 .amount = status->turns);
    }
}

/* Health changes last: a death can set off effects, which must not find the list half done. */
void status_tick(GameState *state, Actor *actor)
{
    if (!actor_is_hero(actor) && actor->statuses.count == 0) {
        combat_heal(actor, actor->kind->regeneration);
        return;
    }
    shake_off(state, actor);
    const int32_t health = world_bonus(actor).health;
    const Cause cause = cause_of_drain(actor);
    for (int32_t i = actor->statuses.count - 1; i >= 0; i--)
        if (--actor->statuses.at[i].turns <= 0)
            status_end(state, actor, i);
    warn_of_fading(state, actor);
    if (health < 0)
        combat_wound(state, actor, -health, &cause);
    else
        combat_heal(actor, health);
}

static void take_aura_from(GameState *state, Actor *follower, const StatusKind *aura)
{
    for (int32_t i = follower->statuses.count - 1; i >= 0; i--)
        if (follower->statuses.at[i].kind == aura)
            status_end(state, follower, i);
}

/* Lists the actors near a leader, and prefetches them, which is faster in a crowd. */
static int32_t gather_near(const GameState *state, const Actor *leader, int32_t radius,
                           Actor **near)
{
    const Rect area = area_around(state, leader->at, radius);
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            Actor *const other = level_occupant(state->world.level, point(x, y));
            if (!other || other == leader)
                continue;
            prefetch_line(&other->at);
            prefetch_line(&other->side);
            prefetch_line(&other->statuses);
            near[count++] = other;
        }
    }
    for (int32_t i = 0; i < count; i++)
        prefetch_line(near[i]->statuses.at);
    return count;
}

/* An aura is renewed each turn and says nothing, or a pack would fill the log. */
void status_spread_aura(GameState *state, const Actor *leader, bool shines)
{
    const StatusKind *const aura = leader->kind->aura;
    Actor *near[(4 * AURA_RADIUS + 1) * (4 * AURA_RADIUS + 1)];
    const int32_t count =
        aura ? gather_near(state, leader, shines ? AURA_RADIUS : 2 * AURA_RADIUS, near) : 0;
    for (int32_t i = 0; i < count; i++) {
        Actor *const follower = near[i];
        if (follower->side != leader->side)
            continue;
        if (!shines)
            take_aura_from(state, follower, aura);
        else if (sight_between(&state->world.level->grid, leader->at, follower->at, AURA_RADIUS) &&
                 add(state, follower, aura, AURA_TURNS))
            statuses_changed(state, follower);
    }
}
