/* Effects on what monsters know and mean to do. Those that overrule a mind drop its plan in
 * flight; those that only inform it wait for its next thought. */
#include "rules/casting.h"

enum { FEUD_STEPS = 20 };

void effect_noise(const Casting *it)
{
    const bool by_hero = it->doer->side == hero_of(it->play)->side;
    make_noise(it->play, by_hero ? NOISE_LURE : NOISE_DIN, it->at, it->amount, it->doer->side);
}

void effect_shout(const Casting *it)
{
    const Actor *const about = it->aim.target;
    if (it->doer->actor)
        shout(it->play, it->doer->actor,
              about && actor_is_hero(about) ? about->at : doer_at(it->doer), it->amount);
}

void effect_alarm(const Casting *it)
{
    const Actor *const hero = hero_of(it->play);
    const Point from = doer_at(it->doer);
    const Rect area = area_around(it->play, from, it->amount);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            Actor *const hearer = level_occupant(it->play->world.level, point(x, y));
            if (hearer && hearer != hero && point_within(from, point(x, y), it->amount))
                senses_add(&hearer->senses, (Percept){hero->id, hero->at, .kind = PERCEPT_ALARM});
        }
    }
}

static void wipe(Actor *monster, uint32_t last_noise)
{
    actor_countermand(monster, ORDERS_NONE);
    monster->memory = (Memory){.heard = last_noise, .fooled = monster->memory.fooled};
    monster->quarry = (ActorId){0};
    monster->winding_up = false;
    senses_forget(&monster->senses, monster->senses.last_number);
}

/* The hero has no such sleep, and only reels. */
void effect_lull(const Casting *it)
{
    if (actor_is_hero(it->target)) {
        effect_stagger(&(Casting){it->play, .target = it->target, .amount = 2 * TURN_MS});
        return;
    }
    tell_of(it->play, it->target, TONE_PLAIN, "", "falls asleep");
    wipe(it->target, it->play->world.level->air.last_noise);
    it->target->asleep = true;
}

void effect_forget(const Casting *it)
{
    if (actor_is_hero(it->target))
        return;
    if (it->target->memory.foe.value)
        tell_of(it->play, it->target, TONE_PLAIN, "", "forgets what it was doing");
    wipe(it->target, it->play->world.level->air.last_noise);
}

/* Whom one that is put to flight runs from: the doer, unless it frightened itself. */
static const Actor *dread_of(const Casting *it)
{
    const Actor *const dread = it->doer->actor == it->target ? it->aim.target : it->doer->actor;
    return dread && dread != it->target && is_alive(dread) ? dread : hero_of(it->play);
}

static void set_on(Actor *monster, const Actor *foe, Intent intent, Tactic tactic)
{
    Orders orders = ORDERS_NONE;
    orders.intent = intent;
    orders.tactic = (uint8_t)tactic;
    orders.target = foe->id;
    actor_countermand(monster, orders);
    monster->asleep = monster->lurking = false;
    senses_add(&monster->senses, (Percept){foe->id, foe->at, .kind = PERCEPT_ALARM});
}

void effect_flee(const Casting *it)
{
    if (actor_is_hero(it->target))
        return;
    if (it->target->orders.intent != INTENT_FLEE)
        tell_of(it->play, it->target, TONE_PLAIN, "", "turns to flee");
    it->target->routed_until_ms = it->play->world.now_ms + (GameMs)it->amount * TURN_MS;
    set_on(it->target, dread_of(it), INTENT_FLEE, TACTIC_FLEE);
}

/* Those that it covers are set on whomever it was aimed at. */
void effect_target(const Casting *it)
{
    const Actor *const foe = it->aim.target;
    if (actor_is_hero(it->target) || !foe || !is_alive(foe) || foe == it->target ||
        (actor_is_hero(foe) && foe->side == it->target->side))
        return;
    it->target->quarry = foe->id;
    set_on(it->target, foe, INTENT_ENGAGE, TACTIC_CHASE);
}

void effect_feud(const Casting *it)
{
    Actor *const target = it->target;
    const Rect area = area_around(it->play, it->at, FEUD_STEPS);
    Actor *rival = NULL;
    for (int32_t i = 0; i < rect_area(area) && target->kind; i++) {
        Actor *const other = level_occupant(it->play->world.level, rect_cell(area, i));
        if (other && other->side != target->side && other->side != hero_of(it->play)->side &&
            (!rival || point_steps(it->at, other->at) < point_steps(it->at, rival->at)))
            rival = other;
    }
    if (!rival || target->side == hero_of(it->play)->side) {
        tell_of(it->play, target, TONE_PLAIN, "have no quarrel", "has nobody to quarrel with");
        return;
    }
    const Doer blamed = doer_of(rival);
    provoke(it->play, target, &blamed);
}

/* Spells are numbered from 1, in the order listed. */
void effect_cast(const Casting *it)
{
    Actor *const caster = it->target;
    if (caster->kind && it->amount >= 1 && it->amount <= caster->kind->spells.count &&
        !caster->winding_up && !actor_has(caster, CONDITION_SILENCED | CONDITION_STUNNED)) {
        const int32_t took = monster_cast(it->play, caster, it->amount - 1, it->aim);
        const GameMs falls_ms = it->play->world.now_ms + took;
        if (is_alive(caster) && caster->winding_up && falls_ms > caster->ready_ms &&
            falls_ms - caster->upkeep_ms <= SLOWEST_ACTION_MS)
            level_book(it->play->world.level, caster, falls_ms);
    }
}
