/* Effects on what monsters know and mean to do. Those that overrule a mind drop its plan in
 * flight; those that only inform it wait for its next thought. */
#include "rules/alarm.h"
#include "rules/belief.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/monster.h"

enum { RUN_TURNS = 60 };

void effect_noise(const EffectContext *it)
{
    const bool by_hero = it->cause->side == it->state->party.side;
    noise_make(it->state, by_hero ? NOISE_LURE : NOISE_DIN, it->at, it->amount, it->cause->side);
}

void effect_shout(const EffectContext *it)
{
    const Actor *const about = it->aim.target;
    if (it->cause->actor)
        noise_shout(it->state, it->cause->actor,
                    about && actor_is_hero(about) ? about->at : cause_at(it->cause), it->amount);
}

void effect_alarm(const EffectContext *it)
{
    const Point from = cause_at(it->cause);
    const Actor *const hero = party_nearest(it->state, from);
    const Rect area = area_around(it->state, from, it->amount);
    FOR_EACH_CELL (at, area) {
        Actor *const hearer = level_occupant(it->state->world.level, at);
        if (hearer && !party_controls(it->state, hearer) && point_within(from, at, it->amount))
            actor_perceive(hearer, (Percept){hero->id, hero->at, .kind = PERCEPT_ALARM});
    }
}

void effect_wipe_mind(const GameState *state, Actor *monster)
{
    const uint32_t last_noise = state->world.level->transients.last_noise;
    actor_cancel_plan(monster, ORDERS_NONE);
    monster->memory = (Memory){.heard = last_noise, .fooled = monster->memory.fooled};
    actor_drop_quarry(monster);
    monster->winding_up = false;
    actor_forget(monster, monster->senses.last_number);
}

/* A player is never put to sleep, and is staggered instead. */
void effect_lull(const EffectContext *it)
{
    if (party_controls(it->state, it->target)) {
        effect_stagger(&(EffectContext){it->state, .target = it->target, .amount = 2 * TURN_MS});
        return;
    }
    EMIT(it->state, EVENT_SLEEPS, it->target);
    effect_wipe_mind(it->state, it->target);
    it->target->asleep = true;
}

void effect_forget(const EffectContext *it)
{
    if (party_controls(it->state, it->target))
        return;
    if (it->target->memory.foe.value)
        EMIT(it->state, EVENT_FORGETS, it->target);
    effect_wipe_mind(it->state, it->target);
}

/* Whom one that is put to flight runs from: the cause, unless it frightened itself. */
static const Actor *dread_of(const EffectContext *it)
{
    const Actor *const dread = it->cause->actor == it->target ? it->aim.target : it->cause->actor;
    return dread && dread != it->target && is_alive(dread) ? dread
                                                           : party_nearest(it->state, it->at);
}

static void set_on(GameState *state, Actor *monster, const Actor *foe, Intent intent, Tactic tactic)
{
    Orders orders = ORDERS_NONE;
    orders.intent = (uint8_t)intent;
    orders.tactic = (uint8_t)tactic;
    orders.target = foe->id;
    actor_cancel_plan(monster, orders);
    monster->asleep = monster->lurking = false;
    belief_tell(state, monster, foe->id, (Belief){foe->at, true}, PERCEPT_ALARM);
}

void effect_flee(const EffectContext *it)
{
    if (party_controls(it->state, it->target))
        return;
    if (it->target->orders.intent != INTENT_FLEE)
        EMIT(it->state, EVENT_FLEES, it->target);
    actor_edit_extras(it->target)->routed_until_ms =
        it->state->world.now_ms + (GameMs)it->amount * TURN_MS;
    set_on(it->state, it->target, dread_of(it), INTENT_FLEE, TACTIC_FLEE);
}

/* Sets each monster that the effect covers on whomever it was aimed at. */
void effect_target(const EffectContext *it)
{
    const Actor *const foe = it->aim.target;
    if (party_controls(it->state, it->target) || !foe || !is_alive(foe) || foe == it->target ||
        (actor_is_hero(foe) && foe->side == it->target->side))
        return;
    actor_edit_extras(it->target)->quarry = foe->id;
    set_on(it->state, it->target, foe, INTENT_ENGAGE, TACTIC_CHASE);
}

void effect_feud(const EffectContext *it)
{
    Actor *const target = it->target;
    const Rect area = area_around(it->state, it->at, EFFECT_FEUD_STEPS);
    Actor *rival = NULL;
    for (int32_t i = 0; i < rect_area(area) && !party_controls(it->state, target); i++) {
        Actor *const other = level_occupant(it->state->world.level, rect_cell(area, i));
        if (other && other->side != target->side && other->side != it->state->party.side &&
            (!rival || point_steps(it->at, other->at) < point_steps(it->at, rival->at)))
            rival = other;
    }
    if (!rival || target->side == it->state->party.side) {
        EMIT(it->state, EVENT_NO_QUARREL, target);
        return;
    }
    const Cause blamed = cause_of(rival);
    combat_provoke(it->state, target, &blamed);
}

/* Spells are numbered from 1, in the order listed. */
void effect_cast(const EffectContext *it)
{
    Actor *const caster = it->target;
    if (caster->kind && it->amount >= 1 && it->amount <= caster->kind->spells.count &&
        !caster->winding_up && !actor_has(caster, CONDITION_SILENCED | CONDITION_STUNNED)) {
        const int32_t took = monster_cast(it->state, caster, it->amount - 1, it->aim);
        const GameMs falls_ms = it->state->world.now_ms + took;
        if (is_alive(caster) && caster->winding_up && falls_ms > caster->ready_ms &&
            falls_ms - caster->upkeep_ms <= SLOWEST_ACTION_MS)
            level_schedule(it->state->world.level, caster, falls_ms);
    }
}

void effect_feint(const EffectContext *it)
{
    Actor *const liar = it->cause->actor;
    if (!liar || actor_is_hero(it->target) || it->target->asleep ||
        !are_enemies(it->state, liar, it->target) ||
        belief_sees_through(it->state, it->target, liar))
        return;
    belief_plant(it->state, it->target, liar, it->aim.at);
    reaction_run(it->state, liar, TRIGGER_FEINTED, it->target);
}

/* Unlike a feint, it works only on a hunter, and turns no announced attack aside. */
void effect_mislead(const EffectContext *it)
{
    const Actor *const liar = it->cause->actor;
    Actor *const hunter = it->target;
    if (!liar || actor_is_hero(hunter) || hunter->asleep || hunter->winding_up ||
        hunter->orders.target.value != liar->id.value || point_equal(hunter->at, it->aim.at) ||
        belief_sees_through(it->state, hunter, liar))
        return;
    EMIT(it->state, EVENT_MISLED, hunter);
    belief_plant(it->state, hunter, liar, it->aim.at);
}

void effect_unrest(const EffectContext *it)
{
    alarm_raise(it->state, it->amount);
}

void effect_calm(const EffectContext *it)
{
    Level *const level = it->state->world.level;
    const int32_t before = level_alarm(level);
    level_add_unrest(level, -it->amount);
    if (level_alarm(level) < before)
        EMIT(it->state, EVENT_ALARM_FALLS, .amount = level_alarm(level));
}

void effect_wake(const EffectContext *it)
{
    if (!it->target->asleep)
        return;
    EMIT(it->state, EVENT_WAKES, it->target);
    monster_wake(it->state, it->target, it->cause->actor);
}

void effect_patrol(const EffectContext *it)
{
    effect_wake(it);
    it->target->waits = false;
}

/* It stops where it is until its next thought, which finds it a path. */
void effect_run(const EffectContext *it)
{
    Actor *const runner = it->target;
    if (party_controls(it->state, runner) ||
        !grid_is_inside(&it->state->world.level->grid, it->aim.at))
        return;
    effect_wake(it);
    if (!runner->runs)
        EMIT(it->state, EVENT_RUNS, runner);
    actor_cancel_plan(runner, ORDERS_NONE);
    runner->winding_up = false;
    runner->runs = true;
    actor_edit_extras(runner)->runs_to = it->aim.at;
    actor_edit_extras(runner)->runs_until_ms =
        it->state->world.now_ms + (GameMs)RUN_TURNS * TURN_MS;
}
