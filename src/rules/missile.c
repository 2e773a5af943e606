/* Things in flight. Each crosses one cell at a time, so whoever steps aside is not hit. */
#include "player/flight.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"

Missile missile_of_monster(Actor *monster)
{
    return (Missile){.step_ms = monster->kind->shot_ms,
                     .sender = monster->id,
                     .side = monster->side,
                     .shooter = monster->kind,
                     .fighter = actor_fighter(monster, true),
                     .ambush = 1,
                     .percent = 100};
}

Missile missile_of_hero(const GameState *state, const Hero *hero, const Item *means)
{
    const Strike shot = fighter_hero_shot(hero->hero_class, hero->level, &hero->bonus, means);
    return (Missile){.step_ms = state->world.catalog->rules.missile_ms,
                     .sender = hero->body.id,
                     .side = hero->body.side,
                     .fighter = shot.fighter,
                     .ambush = shot.ambush,
                     .percent = 100};
}

bool missile_send(GameState *state, Missile missile, Point from, Point target, int32_t steps)
{
    Transients *const transients = &state->world.level->transients;
    const Grid *const grid = &state->world.level->grid;
    if (transients->missile_count == MISSILES_MAX || point_equal(from, target))
        return false;
    missile.last_step =
        flight_aim(grid, from, target, min_i32(steps, MISSILE_STEPS_MAX), &missile.line);
    missile.next_ms = state->world.now_ms;
    missile.spent = true;
    transients_add_missile(transients, &missile);
    return true;
}

/* A missile can fly through bars, but cannot come to rest in them. */
static Point landing_of(const GameState *state, const Missile *missile)
{
    int32_t step = missile->step;
    while (step > 0 &&
           !grid_has(&state->world.level->grid, sight_line_cell(&missile->line, step), GRID_OPEN))
        step--;
    return sight_line_cell(&missile->line, step);
}

/* Only ammunition is picked up again unasked. */
static void lay_down(GameState *state, const Missile *missile)
{
    ground_drop(state, (FloorItem){missile->item, landing_of(state, missile),
                                   missile->item.kind->type != ITEM_MISSILE});
}

static Cause sender_of(GameState *state, const Missile *missile)
{
    return (Cause){world_find(&state->world, missile->sender), missile->line.from, missile->side,
                   NULL, missile->shooter};
}

static void burst(GameState *state, const Missile *missile, Aim aim)
{
    const Item *const item = &missile->item;
    Cause cause = sender_of(state, missile);
    cause.item = item->kind;
    if (party_sees_cell(state, aim.at))
        appearance_identify(state, item->kind);
    if (item->kind->type == ITEM_POTION)
        EMIT(state, EVENT_SHATTERS, .object = aim.target, .item = item,
             .extra = aim.target != NULL);
    else
        EMIT(state, EVENT_LANDS, .item = item);
    effect_apply_all(state, item->kind->effects, &cause, aim);
}

/* Removes the missile first, because the effects of its landing may send others. */
static void come_down(GameState *state, const Missile *flying, Actor *victim, bool whole)
{
    const Missile missile = *flying;
    const Point at = landing_of(state, &missile);
    transients_remove_missile(&state->world.level->transients, flying);
    /* A hero's missile that ends out of sight is shown as it was aimed, or it would map the dark.
     */
    const bool seen = party_sees_cell(state, at);
    const Point shown = seen ? at : sight_line_cell(&missile.line, missile.last_step);
    if (!missile.shooter || seen)
        event_cue(state, (Cue){CUE_BOLT, missile.line.from, shown, 0,
                               missile.shooter ? missile.shooter->color : NULL});
    if (!missile.item.kind)
        return;
    if (flight_shatters(missile.item.kind))
        burst(state, &missile, (Aim){victim, at});
    else if (whole)
        lay_down(state, &missile);
    const Cause sender = sender_of(state, &missile);
    trap_jolt(state, at, cause_blame(state, &sender));
    if (!victim)
        noise_make(state, NOISE_THROWN, at, state->world.catalog->rules.thrown_noise, missile.side);
}

static Attack attack_of(const Missile *missile, const Actor *sender)
{
    const ItemKind *const kind = missile->item.kind;
    const Item *const bow = sender && actor_is_hero(sender)
                                ? pack_equipped(&world_sheet(sender)->pack, ITEM_BOW)
                                : NULL;
    const bool launched = !kind || (bow && bow->kind->ammo == kind);
    Attack attack = {missile->fighter, .from_bow = launched && !missile->shooter,
                     .ambush = missile->ambush, .percent = missile->percent, .is_shot = true};
    if (missile->shooter) {
        attack.verb = missile->shooter->shot;
        attack.effects = missile->shooter->on_shot;
    } else if (kind && kind->type == ITEM_MISSILE && kind->effects.count) {
        attack.effects = kind->effects;
    } else if (launched && bow) {
        attack.effects = bow->kind->effects;
    }
    return attack;
}

static bool is_fellow_hero(const Missile *missile, const Actor *actor)
{
    return !missile->shooter && actor_is_hero(actor) && actor->id.value != missile->sender.value;
}

/* Attacks whoever is in the missile's cell, unless an ally. Returns whether it flies on. */
static bool meet(GameState *state, Missile *missile)
{
    Actor *const victim = level_occupant(state->world.level, missile_cell(missile));
    const bool spared = victim &&
                        (!flight_shatters(missile->item.kind) || is_fellow_hero(missile, victim)) &&
                        victim->side == missile->side &&
                        (victim->side != SIDE_NOBODY || victim->id.value == missile->sender.value);
    if (!victim || spared || missile->spent)
        return true;
    missile->spent = true;
    if (flight_shatters(missile->item.kind)) {
        come_down(state, missile, victim, false);
        return false;
    }
    /* A hit may send more missiles, but those go on the end, and leave this one where it is. */
    const Cause sender = sender_of(state, missile);
    const Attack attack = attack_of(missile, sender.actor);
    if (!combat_strike(state, &sender, victim, &attack))
        return true;
    const bool whole = !missile->item.kind || missile->item.kind->type != ITEM_MISSILE ||
                       rng_percent(&state->world.rng, state->world.catalog->rules.missile_survival);
    come_down(state, missile, victim, whole);
    return false;
}

/* The missile looks in its own cell first, for anyone who has walked into it. */
void rules_missile_move(GameState *state)
{
    Missile *const missile = transients_next_missile(&state->world.level->transients);
    assert(missile && missile->next_ms <= state->world.now_ms);
    if (!meet(state, missile))
        return;
    if (missile->step >= missile->last_step ||
        !flight_goes_on(&state->world.level->grid, &missile->line, missile->step)) {
        come_down(state, missile, NULL, true);
        return;
    }
    missile->step++;
    missile->spent = false;
    transients_delay_missile(&state->world.level->transients, missile);
    meet(state, missile);
}

void missile_drop_all(GameState *state)
{
    Transients *const transients = &state->world.level->transients;
    for (int32_t i = 0; i < transients->missile_count; i++)
        if (transients->missiles[i].item.kind)
            lay_down(state, &transients->missiles[i]);
    transients->missile_count = 0;
}
