/* What the bot makes of its pack and its perks while nothing threatens. */
#include "bot/decision.h"
#include "bot/valuation.h"

enum { FREE_SLOTS = 2, SWAP_GAIN_MIN = 5, UNKNOWNS_TO_IDENTIFY = 2, LOST_TURNS = 300, PLENTY = 40 };

static bool use(Decision *turn, int32_t slot)
{
    return turn_do(turn, (Command){.kind = COMMAND_USE, .slot = slot});
}

bool inventory_take_first_perk(Decision *turn)
{
    return view_offers(turn->view).count > 0 && turn_do(turn, (Command){.kind = COMMAND_PERK});
}

bool inventory_take_best_perk(Decision *turn)
{
    const Offers offers = view_offers(turn->view);
    int32_t best = 0;
    for (int32_t i = 1; i < offers.count; i++)
        if (valuation_of_perk(turn->view, offers.at[i]) >
            valuation_of_perk(turn->view, offers.at[best]))
            best = i;
    return offers.count > 0 && turn_do(turn, (Command){.kind = COMMAND_PERK, .slot = best});
}

bool inventory_enchant(Decision *turn)
{
    const View *const view = turn->view;
    int32_t best = NO_SLOT;
    for (int32_t type = 0; type < EQUIPMENT_COUNT && view->hero.enchants > 0; type++) {
        const int32_t slot = view->hero.pack.equipped[type];
        if (slot != NO_SLOT && item_takes_enchant(&view->hero.pack.slots[slot]) &&
            (best == NO_SLOT ||
             valuation_of_enchanting(view, slot) > valuation_of_enchanting(view, best)))
            best = slot;
    }
    return best != NO_SLOT && turn_do(turn, (Command){.kind = COMMAND_ENCHANT, .slot = best});
}

bool inventory_can_consume(const Decision *turn, const ItemKind *kind)
{
    return kind->type == ITEM_POTION || kind->type == ITEM_FOOD ||
           (kind->type == ITEM_SCROLL && !turn_has(turn, CONDITION_BLIND | CONDITION_SILENCED));
}

/* What does nothing but feed goes first. */
bool inventory_eat(Decision *turn)
{
    const SeenHero *const hero = &turn->view->hero;
    int32_t best = NO_SLOT;
    if (hero->food > (turn->forecast.count ? 0 : turn->view->catalog->rules.hungry_below))
        return false;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = hero->pack.slots[slot].kind;
        if (kind && inventory_can_consume(turn, kind) &&
            valuation_has_effect(kind->effects, EFFECT_FEED) &&
            (best == NO_SLOT || kind->effects.count < hero->pack.slots[best].kind->effects.count))
            best = slot;
    }
    return best != NO_SLOT && use(turn, best);
}

/* What is unknown is tried on, which tells what it is. */
bool inventory_equip(Decision *turn)
{
    const Pack *const pack = &turn->view->hero.pack;
    for (int32_t slot = 0; slot < PACK_SLOTS && turn->forecast.count == 0; slot++) {
        const Item *const item = &pack->slots[slot];
        if (item->kind && item_is_equipment(item->kind) && !pack_is_equipped(pack, slot) &&
            (item->kind->guise || valuation_of_equipping(turn->view, item) >= SWAP_GAIN_MIN))
            return use(turn, slot);
    }
    return false;
}

static int32_t count_unknown(const Pack *pack)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        count += pack->slots[slot].kind && pack->slots[slot].kind->guise;
    return count;
}

static bool is_safe_to_experiment(const Decision *turn)
{
    const View *const view = turn->view;
    return view->monster_count == 0 && view->hero.statuses.count == 0 && !turn->running &&
           view->hero.hp * 10 >= view->hero.max_hp * 8 && turn->now > turn->visit->restless_until;
}

/* One map is kept for the way out, and any others are read when a level drags on. */
static bool wants_map(const Decision *turn, const Item *item)
{
    const bool last = turn->view->depth == turn->view->catalog->rules.depths;
    return !turn->visit->mapped &&
           (last ? turn->running
                 : item->count > 1 && turn->now - turn->visit->since_turn > LOST_TURNS);
}

bool inventory_consume(Decision *turn)
{
    const Pack *const pack = &turn->view->hero.pack;
    for (int32_t slot = 0; slot < PACK_SLOTS && turn->forecast.in_reach == 0; slot++) {
        const ItemKind *const kind = pack->slots[slot].kind;
        if (!kind || !inventory_can_consume(turn, kind))
            continue;
        if (valuation_has_effect(kind->effects, EFFECT_REVEAL) &&
            wants_map(turn, &pack->slots[slot])) {
            turn->visit->mapped = true;
            turn->visit->purpose = PURPOSE_NONE;
            return use(turn, slot);
        }
        const bool wanted = kind->guise || valuation_is_lasting(kind->effects) ||
                            (valuation_has_effect(kind->effects, EFFECT_IDENTIFY) &&
                             count_unknown(pack) >= UNKNOWNS_TO_IDENTIFY);
        if (wanted && is_safe_to_experiment(turn))
            return use(turn, slot);
    }
    return false;
}

/* An ability that makes something is used for as long as more of it is wanted. */
bool inventory_craft(Decision *turn)
{
    const View *const view = turn->view;
    if (view->monster_count > 0 || turn->hurried || turn_has(turn, CONDITION_SILENCED))
        return false;
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        if (!ability || ability->at != ABILITY_AT_SELF || view_ability_wait(view, i) ||
            ability->effects.count == 0 || ability->effects.at[0].does != EFFECT_GIVE)
            continue;
        const int32_t slot = pack_find(&view->hero.pack, ability->effects.at[0].item);
        if (slot == NO_SLOT || view->hero.pack.slots[slot].count < PLENTY)
            return turn_do(turn, (Command){.kind = COMMAND_ABILITY, .slot = i});
    }
    return false;
}

/* Junk goes at once, and the least of the rest when the pack is nearly full. */
bool inventory_make_room(Decision *turn)
{
    const Pack *const pack = &turn->view->hero.pack;
    int32_t free_slots = 0;
    int32_t least = NO_SLOT;
    int32_t least_worth = WORTH_PRICELESS;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        free_slots += !pack->slots[slot].kind;
        if (!pack->slots[slot].kind || pack_is_equipped(pack, slot))
            continue;
        const int32_t worth = valuation_of_carrying(turn->view, &pack->slots[slot]);
        least = worth < least_worth ? slot : least;
        least_worth = min_i32(worth, least_worth);
    }
    return least != NO_SLOT &&
           (free_slots < FREE_SLOTS || (least_worth == 0 && !turn->forecast.count)) &&
           turn_do(turn, (Command){.kind = COMMAND_DROP, .slot = least});
}
