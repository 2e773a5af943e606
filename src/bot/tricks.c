/* Items and abilities in a fight. Each is tried in thought at each target, and the best is used if
 * it beats a plain attack by more than it costs. */
#include "bot/appraise.h"
#include "bot/turn.h"
#include "bot/worth.h"

enum { TARGETS_MAX = 6, RUNNING_TURNS = 8 };

typedef struct {
    Turn *turn;
    int32_t best; /* what the command so far would save, less its price */
    bool found;
} Choice;

static void offer(Choice *choice, Command command, int32_t saved)
{
    if (saved <= choice->best)
        return;
    choice->best = saved;
    choice->found = turn_do(choice->turn, command);
}

static void offer_at(Choice *choice, Command command, Effects effects, Point target, int32_t price)
{
    const Turn *const turn = choice->turn;
    command.target = target;
    offer(choice, command, appraise_effects(turn->view, &turn->odds, effects, target) - price);
}

static void offer_at_foes(Choice *choice, Command command, Effects effects, int32_t range,
                          int32_t price)
{
    const Turn *const turn = choice->turn;
    for (int32_t i = 0; i < min_i32(turn->odds.count, TARGETS_MAX); i++) {
        const Point at = turn->odds.threats[i].seen->at;
        if (view_has_shot(turn->view, at, range))
            offer_at(choice, command, effects, at, price);
    }
}

/* The free cell within range that is furthest from the nearest threat, if any is further than the
 * hero is. */
static bool find_refuge(const Turn *turn, int32_t range, Point *refuge)
{
    const View *const view = turn->view;
    const Rect area =
        rect_overlap(rect_around(view->hero.at, range), grid_interior(&view->chart->grid));
    int32_t best = 2;
    for (int32_t i = 0; i < rect_area(area); i++) {
        const Point at = rect_cell(area, i);
        int32_t nearest = HERO_SIGHT_MAX;
        for (int32_t j = 0; j < turn->odds.count; j++)
            nearest = min_i32(nearest, point_steps(at, turn->odds.threats[j].seen->at));
        if (nearest > best && grid_has(&view->chart->grid, at, WAY_WALK) &&
            view_has_shot(view, at, range) && !view_monster_at(view, at) && !view_cloud(view, at)) {
            best = nearest;
            *refuge = at;
        }
    }
    return best > 2;
}

static void offer_at_cells(Choice *choice, Command command, const Ability *ability, int32_t price)
{
    const Turn *const turn = choice->turn;
    const Point here = turn->view->hero.at;
    const Dir ahead = dir_toward(here, turn->odds.threats[0].seen->at);
    Point refuge = here;
    if (!effects_include(ability->effects, EFFECT_LEAP)) {
        if (course_is_clear(turn->view, ahead))
            offer_at(choice, command, ability->effects, point_step(here, ahead), price);
    } else if (turn->odds.in_reach && find_refuge(turn, ability->range, &refuge)) {
        offer_at(choice, command, ability->effects, refuge, price);
    }
}

/* The longer its wait, the more an ability is kept for a fight that matters. */
static void offer_abilities(Choice *choice)
{
    const View *const view = choice->turn->view;
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        const Command command = {.kind = COMMAND_ABILITY, .slot = i};
        if (!ability || view_ability_wait(view, i) || turn_has(choice->turn, CONDITION_SILENCED))
            continue;
        const int32_t price = min_i32(ability->cooldown, 100) * choice->turn->odds.hp / 1500;
        if (ability->at == ABILITY_AT_SELF)
            offer_at(choice, command, ability->effects, view->hero.at, price);
        else
            offer_at_foes(choice, command, ability->effects, ability->range, price);
        if (ability->at == ABILITY_AT_CELL && choice->turn->odds.count > 0)
            offer_at_cells(choice, command, ability, price);
    }
}

static void offer_wand(Choice *choice, int32_t slot, int32_t price)
{
    static const Effect guess = {.does = EFFECT_STRIKE, .chance = 100, .amount = {.bonus = 250}};
    const Item *const wand = &choice->turn->view->hero.pack.slots[slot];
    const Command zap = {.kind = COMMAND_USE, .slot = slot};
    if (wand->kind->guise)
        offer_at_foes(choice, zap, (Effects){&guess, 1}, wand->kind->range, 0);
    else if (wand->charges > 0)
        offer_at_foes(choice, zap, wand->kind->effects, wand->kind->range, price);
}

/* Healing is kept for tricks_rescue(). An unknown wand is tried whatever the price. */
static void offer_items(Choice *choice, int32_t price)
{
    const View *const view = choice->turn->view;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = view->hero.pack.slots[slot].kind;
        if (!kind || effects_include(kind->effects, EFFECT_HEAL))
            continue;
        if (kind->type == ITEM_WAND)
            offer_wand(choice, slot, price / 2);
        if (price == AMOUNT_MAX)
            continue;
        if (kit_can_consume(choice->turn, kind))
            offer_at(choice, (Command){.kind = COMMAND_USE, .slot = slot}, kind->effects,
                     view->hero.at, price);
        if (kind->type == ITEM_POTION || kind->type == ITEM_LURE)
            offer_at_foes(choice, (Command){.kind = COMMAND_THROW, .slot = slot}, kind->effects,
                          view->catalog->rules.throw_range, price);
    }
}

/* What the turn would be worth if it went on a blow, a shot, or a step toward the way out. */
static int32_t plain_worth(const Turn *turn)
{
    const Odds *const odds = &turn->odds;
    const Threat *const nearest = &odds->threats[0];
    if (turn->running)
        return odds->pressure;
    if (!odds->in_reach && odds->missile == NO_SLOT)
        return 0;
    const Fighter *const attack = odds->in_reach && !odds->marksman ? &odds->hero : &odds->shot;
    return appraise_damage(odds, nearest, damage_a_turn(attack, &nearest->fighter));
}

/* On the run, a leap goes as far along the course as it can. */
bool tricks_bound(Turn *turn)
{
    const View *const view = turn->view;
    const Course *const course = &turn->bot->course;
    if (!turn->running || turn->odds.count == 0 || turn->stay->purpose != PURPOSE_LEAVE ||
        turn_has(turn, CONDITION_SILENCED | CONDITION_ROOTED))
        return false;
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        if (!ability || ability->at != ABILITY_AT_CELL || view_ability_wait(view, i) ||
            !effects_include(ability->effects, EFFECT_LEAP))
            continue;
        for (int32_t ahead = min_i32(ability->range + 1, course->steps.count - 1); ahead > 3;
             ahead--) {
            const Point at = course->steps.at[course->steps.count - 1 - ahead];
            if (fov_has_line(&view->fov, at) && point_within(view->hero.at, at, ability->range) &&
                grid_has(&view->chart->grid, at, WAY_WALK) && !view_monster_at(view, at) &&
                !view_cloud(view, at))
                return turn_do(turn, (Command){.kind = COMMAND_ABILITY, .slot = i, .target = at});
        }
    }
    return false;
}

bool tricks_play(Turn *turn)
{
    const Odds *const odds = &turn->odds;
    if (odds->count == 0 || turn->frantic)
        return false;
    Choice choice = {turn, plain_worth(turn)};
    const int32_t at_stake = turn->running ? odds->pressure * RUNNING_TURNS : odds->whole_fight;
    const bool joined = odds->threats[0].steps <= 4 || odds->ranged > 0;
    offer_abilities(&choice);
    const bool hard = joined && at_stake + odds->festering > odds->hp * 2 / 3;
    offer_items(&choice, hard ? odds->hp / (at_stake > odds->hp ? 8 : 4) : AMOUNT_MAX);
    return choice.found;
}

static int32_t rescue_worth(const Turn *turn, Effects effects)
{
    const Odds *const odds = &turn->odds;
    const bool escapes =
        effects.count > 0 && effects.at[0].on <= ON_SELF &&
        (effects.at[0].does == EFFECT_TELEPORT || effects.at[0].does == EFFECT_FALL);
    if (escapes)
        return odds->count ? min_i32(odds->whole_fight / 2, 10 * turn->view->hero.max_hp) : 0;
    if (!effects_include(effects, EFFECT_HEAL) && !effects_include(effects, EFFECT_CURE))
        return 0;
    return appraise_effects(turn->view, odds, effects, turn->view->hero.at);
}

static bool is_desperate(const Turn *turn)
{
    const Odds *const odds = &turn->odds;
    const int32_t full = 10 * turn->view->hero.max_hp;
    const bool losing = odds->whole_fight + odds->festering > odds->hp / 2;
    return odds->hp * 5 < full * 3 &&
           (odds->hp <= odds->next_turn * 9 / 8 || odds->festering >= odds->hp ||
            (losing && odds->hp * 3 <= full));
}

/* With nothing better, an unknown potion or scroll is a chance. */
bool tricks_rescue(Turn *turn)
{
    const Pack *const pack = &turn->view->hero.pack;
    Choice choice = {turn, turn->odds.pressure / 2};
    if (!is_desperate(turn))
        return false;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = pack->slots[slot].kind;
        if (kind && kit_can_consume(turn, kind))
            offer(&choice, (Command){.kind = COMMAND_USE, .slot = slot},
                  kind->guise ? turn->odds.pressure / 2 + (turn->odds.whole_fight > turn->odds.hp)
                              : rescue_worth(turn, kind->effects));
    }
    if (choice.found)
        offer_abilities(&choice);
    return choice.found;
}
