/* Uses items and abilities in a fight. Each is appraised at each target, and the best is used if it
 * beats a plain attack by more than it costs. */
#include "bot/appraise.h"
#include "bot/decision.h"
#include "bot/valuation.h"

enum { TARGETS_MAX = 6, RUNNING_TURNS = 8 };

typedef struct {
    Decision *decision;
    int32_t best; /* what the command so far would save, less its price */
    bool found;
} Choice;

static void offer(Choice *choice, Command command, int32_t saved)
{
    if (saved <= choice->best || decision_backfires(choice->decision->view, command) ||
        !decision_do(choice->decision, command))
        return;
    choice->best = saved;
    choice->found = true;
}

static void offer_at(Choice *choice, Command command, Effects effects, Point target, int32_t price)
{
    const Decision *const decision = choice->decision;
    command.target = target;
    offer(choice, command,
          appraise_effects(decision->view, &decision->forecast, effects, target) - price);
}

static void offer_at_foes(Choice *choice, Command command, Effects effects, int32_t price)
{
    const Decision *const decision = choice->decision;
    for (int32_t i = 0; i < min_i32(decision->forecast.count, TARGETS_MAX); i++) {
        command.target = decision->forecast.threats[i].seen->at;
        if (decision_reaches(decision->view, command))
            offer_at(choice, command, effects, command.target, price);
    }
}

/* The free cell within range that is furthest from the nearest threat, if any is further than the
 * hero is. */
static bool find_refuge(const Decision *decision, Command leap, int32_t range, Point *refuge)
{
    const View *const view = decision->view;
    const Rect area = grid_around(&view->known_map->grid, view->hero.at, range);
    int32_t best = 2;
    FOR_EACH_CELL (at, area) {
        int32_t nearest = HERO_SIGHT_MAX;
        leap.target = at;
        for (int32_t j = 0; j < decision->forecast.count; j++)
            nearest = min_i32(nearest, point_steps(at, decision->forecast.threats[j].seen->at));
        if (nearest > best && grid_has(&view->known_map->grid, at, WAY_WALK) &&
            !view_monster_at(view, at) && !view_cloud(view, at) && decision_reaches(view, leap)) {
            best = nearest;
            *refuge = at;
        }
    }
    return best > 2;
}

static void offer_at_cells(Choice *choice, Command command, const Ability *ability, int32_t price)
{
    const Decision *const decision = choice->decision;
    const Point here = decision->view->hero.at;
    const Dir ahead = dir_toward(here, decision->forecast.threats[0].seen->at);
    Point refuge = here;
    if (!effect_list_has(ability->effects, EFFECT_LEAP)) {
        if (safe_path_is_clear(decision->view, ahead))
            offer_at(choice, command, ability->effects, point_step(here, ahead), price);
    } else if (decision->forecast.in_reach &&
               find_refuge(decision, command, ability->range, &refuge)) {
        offer_at(choice, command, ability->effects, refuge, price);
    }
}

/* Offers each ready ability. A longer cooldown raises its price, which saves it for hard fights. */
static void offer_abilities(Choice *choice)
{
    const View *const view = choice->decision->view;
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        const Command command = {.kind = COMMAND_ABILITY, .index = i};
        if (!ability || ability->at == ABILITY_AT_BELIEF || view_ability_wait(view, i) ||
            decision_has(choice->decision, CONDITION_SILENCED))
            continue;
        const int32_t price =
            min_i32(ability->cooldown, 100) * choice->decision->forecast.hp / 1500;
        if (ability->at == ABILITY_AT_SELF)
            offer_at(choice, command, ability->effects, view->hero.at, price);
        else
            offer_at_foes(choice, command, ability->effects, price);
        if (ability->at == ABILITY_AT_CELL && choice->decision->forecast.count > 0)
            offer_at_cells(choice, command, ability, price);
    }
}

static void offer_wand(Choice *choice, int32_t slot, int32_t price)
{
    static const Effect guess = {.does = EFFECT_STRIKE, .chance = 100, .amount = {.bonus = 250}};
    const Item *const wand = &choice->decision->view->hero.pack.slots[slot];
    const Command zap = {.kind = COMMAND_USE, .slot = slot};
    if (wand->kind->guise)
        offer_at_foes(choice, zap, (Effects){&guess, 1}, 0);
    else if (wand->charges > 0)
        offer_at_foes(choice, zap, wand->kind->effects, price);
}

/* Healing is kept for item_use_rescue(). An unknown wand is tried whatever the price. */
static void offer_items(Choice *choice, int32_t price)
{
    const View *const view = choice->decision->view;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = view->hero.pack.slots[slot].kind;
        if (!kind || effect_list_has(kind->effects, EFFECT_HEAL))
            continue;
        if (kind->type == ITEM_WAND)
            offer_wand(choice, slot, price / 2);
        if (price == AMOUNT_MAX)
            continue;
        if (inventory_can_consume(choice->decision, kind))
            offer_at(choice, (Command){.kind = COMMAND_USE, .slot = slot}, kind->effects,
                     view->hero.at, price);
        if (kind->type == ITEM_POTION || kind->type == ITEM_LURE)
            offer_at_foes(choice, (Command){.kind = COMMAND_THROW, .slot = slot}, kind->effects,
                          price);
    }
}

/* What the turn would be worth if it went on a blow, a shot, or a step toward the way out. */
static int32_t plain_worth(const Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    const Threat *const nearest = &forecast->threats[0];
    if (decision->has_prize)
        return forecast->pressure;
    if (!forecast->in_reach && forecast->missile == NO_SLOT)
        return 0;
    const Fighter *const attack =
        forecast->in_reach && !forecast->marksman ? &forecast->hero : &forecast->shot;
    return appraise_damage(forecast, nearest, valuation_damage_a_turn(attack, &nearest->fighter));
}

/* When escaping with the prize, leaps as far along the path as it can. */
bool item_use_leap(Decision *decision)
{
    const View *const view = decision->view;
    const SafePath *const path = &decision->bot->path;
    if (!decision->has_prize || decision->forecast.count == 0 ||
        decision->visit->purpose != PURPOSE_LEAVE ||
        decision_has(decision, CONDITION_SILENCED | CONDITION_ROOTED))
        return false;
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        if (!ability || ability->at != ABILITY_AT_CELL || view_ability_wait(view, i) ||
            !effect_list_has(ability->effects, EFFECT_LEAP))
            continue;
        for (int32_t ahead = min_i32(ability->range + 1, path->steps.count - 1); ahead > 3;
             ahead--) {
            const Point at = path->steps.at[path->steps.count - 1 - ahead];
            const Command leap = {COMMAND_ABILITY, .index = i, .target = at};
            if (grid_has(&view->known_map->grid, at, WAY_WALK) && !view_monster_at(view, at) &&
                !view_cloud(view, at) && decision_reaches(view, leap) &&
                !decision_backfires(view, leap))
                return decision_do(decision, leap);
        }
    }
    return false;
}

bool item_use_best(Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    if (forecast->count == 0 || decision->frantic)
        return false;
    Choice choice = {decision, plain_worth(decision)};
    const int32_t at_stake =
        decision->has_prize ? forecast->pressure * RUNNING_TURNS : forecast->whole_fight;
    const bool joined = forecast->threats[0].steps <= 4 || forecast->ranged > 0;
    offer_abilities(&choice);
    const bool hard = joined && at_stake + forecast->lingering_harm > forecast->hp * 2 / 3;
    offer_items(&choice, hard ? forecast->hp / (at_stake > forecast->hp ? 8 : 4) : AMOUNT_MAX);
    return choice.found && choice.best > outwit_turn_worth(decision);
}

static int32_t rescue_worth(const Decision *decision, Effects effects)
{
    const Forecast *const forecast = &decision->forecast;
    const bool escapes =
        effects.count > 0 && effects.at[0].on <= ON_SELF &&
        (effects.at[0].does == EFFECT_TELEPORT || effects.at[0].does == EFFECT_FALL);
    if (escapes)
        return forecast->count
                   ? min_i32(forecast->whole_fight / 2, 10 * decision->view->hero.max_hp)
                   : 0;
    if (!effect_list_has(effects, EFFECT_HEAL) && !effect_list_has(effects, EFFECT_CURE))
        return 0;
    return appraise_effects(decision->view, forecast, effects, decision->view->hero.at);
}

static bool is_desperate(const Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    const int32_t full = 10 * decision->view->hero.max_hp;
    const bool losing = forecast->whole_fight + forecast->lingering_harm > forecast->hp / 2;
    return forecast->hp * 5 < full * 3 &&
           (forecast->hp <= forecast->next_turn * 9 / 8 ||
            forecast->lingering_harm >= forecast->hp || (losing && forecast->hp * 3 <= full));
}

/* When near death, heals or escapes; failing that, tries an unidentified potion or scroll. */
bool item_use_rescue(Decision *decision)
{
    const Pack *const pack = &decision->view->hero.pack;
    Choice choice = {decision, decision->forecast.pressure / 2};
    if (!is_desperate(decision))
        return false;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = pack->slots[slot].kind;
        if (kind && inventory_can_consume(decision, kind))
            offer(&choice, (Command){.kind = COMMAND_USE, .slot = slot},
                  kind->guise ? decision->forecast.pressure / 2 +
                                    (decision->forecast.whole_fight > decision->forecast.hp)
                              : rescue_worth(decision, kind->effects));
    }
    if (choice.found)
        offer_abilities(&choice);
    return choice.found;
}
