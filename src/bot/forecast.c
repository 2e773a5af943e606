#include "bot/forecast.h"

#include "bot/valuation.h"

enum { FIGHT_TURNS_MAX = 200, CROWD_MAX = 4, NOTICE_STEPS = 3 };

/* What effects do to their victim at once, or by a status that they leave. */
static int32_t harm_of(Effects effects)
{
    int64_t harm = 0;
    for (int32_t i = 0; i < effects.count; i++) {
        const Effect *const effect = &effects.at[i];
        const int64_t amount =
            (int64_t)valuation_mean_tenths(effect->amount) * effect->chance / 100;
        if (effect->does == EFFECT_HARM || effect->does == EFFECT_DRAIN)
            harm += amount;
        else if (effect->does == EFFECT_STATUS && effect->status->harmful)
            harm += max_i32(1, -effect->status->bonus.health) * min_i64(amount, 20) / 2;
    }
    return (int32_t)min_i64(harm, AMOUNT_MAX);
}

int32_t forecast_harm(const Threat *threat, const Fighter *hero)
{
    const MonsterKind *const kind = threat->seen->kind;
    Fighter attack = threat->fighter;
    if (kind->range && !threat->in_reach) {
        attack = fighter_of_monster(kind, &threat->seen->statuses, true);
        attack.attack_ms = max_i32(attack.attack_ms, kind->reload_ms);
    }
    int32_t harm =
        valuation_damage_a_turn(&attack, hero) / (kind->winds_up ? 4 : 1) + harm_of(kind->on_hit);
    for (int32_t i = 0; i < kind->spells.count; i++) {
        const Spell *const spell = &kind->spells.at[i];
        harm += (*spell->warns ? 20 : 20 + harm_of(spell->effects)) / max_i32(spell->cooldown, 2);
    }
    return min_i32(harm + 7 * kind->thorns, AMOUNT_MAX / FIGHT_TURNS_MAX);
}

Threat forecast_threat(const Forecast *forecast, const View *view, const SeenMonster *monster)
{
    Threat threat = {monster, view_monster_fighter(monster),
                     point_steps(view->hero.at, monster->at), view_in_reach(view, monster->at),
                     monster->kind->range > 0 || monster->kind->keeps_range > 0};
    threat.harm = forecast_harm(&threat, &forecast->hero);
    threat.taken = valuation_damage_a_turn(forecast->marksman ? &forecast->shot : &forecast->hero,
                                           &threat.fighter);
    const int32_t net = max_i32(1, threat.taken - 10 * monster->kind->regeneration);
    threat.turns = min_i32(10 * monster->hp / net + 1, FIGHT_TURNS_MAX);
    return threat;
}

static void choose_missile(Forecast *forecast, const View *view)
{
    const SeenHero *const hero = &view->hero;
    const Fighter dummy = {.evasion = 10, .armour = view->depth / 4};
    const int32_t blow = valuation_damage_a_turn(&forecast->hero, &dummy);
    int32_t best = blow / 4;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *const item = &hero->pack.slots[slot];
        if (!item->kind || item->kind->type != ITEM_MISSILE)
            continue;
        const Fighter shot = view_shot(view, slot).fighter;
        if (valuation_damage_a_turn(&shot, &dummy) > best) {
            best = valuation_damage_a_turn(&shot, &dummy);
            forecast->missile = slot;
            forecast->shot = shot;
        }
    }
    forecast->marksman = best > blow;
}

static bool is_threat(const View *view, const SeenMonster *monster)
{
    if (!view_is_foe(monster) || monster->asleep || monster->swayed_turns > 1)
        return false;
    const bool about_to_notice = monster->intent == INTENT_IDLE && monster->sees_hero &&
                                 point_steps(view->hero.at, monster->at) <= NOTICE_STEPS;
    return view_is_hunting(monster) || about_to_notice ||
           (monster->intent != INTENT_FLEE && view_in_reach(view, monster->at));
}

int32_t forecast_announced_harm(const Threat *threat, const Fighter *hero)
{
    const SeenMonster *const seen = threat->seen;
    return seen->warned_spell < 0
               ? 10 * fighter_worst_damage(&threat->fighter, hero)
               : harm_of(seen->kind->spells.at[seen->warned_spell].effects) * 4 / 3;
}

static void add_threat(Forecast *forecast, Threat threat, Point hero_at, int32_t room)
{
    const SeenMonster *const seen = threat.seen;
    const bool held = statuses_have(&seen->statuses, CONDITION_STUNNED);
    const bool queues =
        !threat.ranged && !threat.in_reach && forecast->count - forecast->ranged >= room;
    const int32_t own_turns = threat.turns;
    forecast->turns = threat.turns = min_i32(forecast->turns + own_turns, FIGHT_TURNS_MAX);
    const int32_t active = threat.ranged ? threat.turns : threat.turns - threat.steps / 2;
    forecast->whole_fight += threat.harm * (queues ? own_turns : max_i32(1, active));
    forecast->pressure += queues ? 0 : threat.harm;
    if (!held && !seen->kind->winds_up && (threat.ranged || (threat.steps <= 2 && !queues))) {
        const int32_t worst = 10 * fighter_worst_damage(&threat.fighter, &forecast->hero) *
                              max_i32(TURN_MS, forecast->hero.attack_ms) /
                              min_i32(TURN_MS, threat.fighter.attack_ms);
        forecast->next_turn += threat.in_reach ? max_i32(worst, threat.harm) : threat.harm;
    }
    if (view_threatens(seen, hero_at))
        forecast->next_turn += forecast_announced_harm(&threat, &forecast->hero);
    forecast->in_reach += threat.in_reach;
    forecast->ranged += threat.ranged;
    forecast->threats[forecast->count++] = threat;
}

void forecast_weigh(Forecast *forecast, const View *view)
{
    const Statuses *const statuses = &view->hero.statuses;
    *forecast = (Forecast){view_hero_fighter(view), .missile = NO_SLOT, .hp = 10 * view->hero.hp};
    for (int32_t i = 0; i < statuses->count; i++) {
        const int32_t drain = -10 * min_i32(statuses->at[i].kind->bonus.health, 0);
        forecast->next_turn += drain;
        forecast->lingering_harm += drain * min_i32(statuses->at[i].turns, FIGHT_TURNS_MAX);
    }
    if (view->monster_count == 0)
        return;
    choose_missile(forecast, view);
    const int32_t room = min_i32(forecast_exposure(view, view->hero.at) - 1, CROWD_MAX);
    for (int32_t i = 0; i < view->monster_count && forecast->count < THREATS_MAX; i++)
        if (is_threat(view, &view->monsters[i]))
            add_threat(forecast, forecast_threat(forecast, view, &view->monsters[i]), view->hero.at,
                       max_i32(1, room));
}

int32_t forecast_exposure(const View *view, Point at)
{
    const Grid *const grid = &view->known_map->grid;
    int32_t open = 0;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        open += grid_can_step(grid, at, dir, GRID_OPEN) || !view_terrain(view, point_step(at, dir));
    return open;
}
