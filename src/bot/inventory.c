/* How the bot manages its pack and chooses perks outside a fight. */
#include "bot/decision.h"
#include "bot/valuation.h"

enum { FREE_SLOTS = 2, SWAP_GAIN_MIN = 5, UNKNOWNS_TO_IDENTIFY = 2, LOST_TURNS = 300, PLENTY = 40 };

static bool use(Decision *decision, int32_t slot)
{
    return decision_do(decision, (Command){.kind = COMMAND_USE, .slot = slot});
}

bool inventory_take_first_perk(Decision *decision)
{
    return view_offers(decision->view).count > 0 &&
           decision_do(decision, (Command){.kind = COMMAND_PERK});
}

bool inventory_take_best_perk(Decision *decision)
{
    const Offers offers = view_offers(decision->view);
    int32_t best = 0;
    for (int32_t i = 1; i < offers.count; i++)
        if (valuation_of_perk(decision->view, offers.at[i]) >
            valuation_of_perk(decision->view, offers.at[best]))
            best = i;
    return offers.count > 0 &&
           decision_do(decision, (Command){.kind = COMMAND_PERK, .index = best});
}

bool inventory_enchant(Decision *decision)
{
    const View *const view = decision->view;
    int32_t best = NO_SLOT;
    for (int32_t type = 0; type < EQUIPMENT_COUNT && view->hero.enchants > 0; type++) {
        const int32_t slot = view->hero.pack.equipped[type];
        if (slot != NO_SLOT && item_takes_enchant(&view->hero.pack.slots[slot]) &&
            (best == NO_SLOT ||
             valuation_of_enchanting(view, slot) > valuation_of_enchanting(view, best)))
            best = slot;
    }
    return best != NO_SLOT &&
           decision_do(decision, (Command){.kind = COMMAND_ENCHANT, .slot = best});
}

bool inventory_can_consume(const Decision *decision, const ItemKind *kind)
{
    return kind->type == ITEM_POTION || kind->type == ITEM_FOOD ||
           (kind->type == ITEM_SCROLL &&
            !decision_has(decision, CONDITION_BLIND | CONDITION_SILENCED));
}

/* Eats when hungry, choosing the food with the fewest other effects. */
bool inventory_eat(Decision *decision)
{
    const SeenHero *const hero = &decision->view->hero;
    int32_t best = NO_SLOT;
    if (hero->food > (decision->forecast.count ? 0 : decision->view->catalog->rules.hungry_below))
        return false;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = hero->pack.slots[slot].kind;
        if (kind && inventory_can_consume(decision, kind) &&
            effect_list_has(kind->effects, EFFECT_FEED) &&
            (best == NO_SLOT || kind->effects.count < hero->pack.slots[best].kind->effects.count))
            best = slot;
    }
    return best != NO_SLOT && use(decision, best);
}

/* Equips anything better, and anything unidentified, since wearing an item identifies it. */
bool inventory_equip(Decision *decision)
{
    const Pack *const pack = &decision->view->hero.pack;
    for (int32_t slot = 0; slot < PACK_SLOTS && decision->forecast.count == 0; slot++) {
        const Item *const item = &pack->slots[slot];
        if (item->kind && item_is_equipment(item->kind) && !pack_is_equipped(pack, slot) &&
            (item->kind->guise || valuation_of_equipping(decision->view, item) >= SWAP_GAIN_MIN))
            return use(decision, slot);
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

static bool is_safe_to_experiment(const Decision *decision)
{
    const View *const view = decision->view;
    return view->monster_count == 0 && view->hero.statuses.count == 0 && !decision->has_prize &&
           view->hero.hp * 10 >= view->hero.max_hp * 8 &&
           decision->now > decision->visit->no_rest_until;
}

/* One map is kept for the way out, and any others are read when a level drags on. */
static bool wants_map(const Decision *decision, const Item *item)
{
    const bool last = decision->view->depth == decision->view->catalog->rules.depths;
    return !decision->visit->mapped &&
           (last ? decision->has_prize
                 : item->count > 1 && decision->now - decision->visit->since_turn > LOST_TURNS);
}

bool inventory_consume(Decision *decision)
{
    const Pack *const pack = &decision->view->hero.pack;
    for (int32_t slot = 0; slot < PACK_SLOTS && decision->forecast.in_reach == 0; slot++) {
        const ItemKind *const kind = pack->slots[slot].kind;
        if (!kind || !inventory_can_consume(decision, kind))
            continue;
        if (effect_list_has(kind->effects, EFFECT_REVEAL) &&
            wants_map(decision, &pack->slots[slot])) {
            decision->visit->mapped = true;
            decision->visit->purpose = PURPOSE_NONE;
            return use(decision, slot);
        }
        const bool wanted = kind->guise || valuation_is_lasting(kind->effects) ||
                            (effect_list_has(kind->effects, EFFECT_IDENTIFY) &&
                             count_unknown(pack) >= UNKNOWNS_TO_IDENTIFY);
        if (wanted && is_safe_to_experiment(decision))
            return use(decision, slot);
    }
    return false;
}

/* An ability that makes something is used for as long as more of it is wanted. */
bool inventory_craft(Decision *decision)
{
    const View *const view = decision->view;
    if (view->monster_count > 0 || decision->hurried || decision_has(decision, CONDITION_SILENCED))
        return false;
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        if (!ability || ability->at != ABILITY_AT_SELF || view_ability_wait(view, i) ||
            ability->effects.count == 0 || ability->effects.at[0].does != EFFECT_GIVE)
            continue;
        const int32_t slot = pack_find(&view->hero.pack, ability->effects.at[0].item);
        if (slot == NO_SLOT || view->hero.pack.slots[slot].count < PLENTY)
            return decision_do(decision, (Command){.kind = COMMAND_ABILITY, .index = i});
    }
    return false;
}

/* Drops junk at once, and the least valuable item when the pack is nearly full. */
bool inventory_make_room(Decision *decision)
{
    const Pack *const pack = &decision->view->hero.pack;
    int32_t free_slots = 0;
    int32_t least = NO_SLOT;
    int32_t least_worth = WORTH_PRICELESS;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        free_slots += !pack->slots[slot].kind;
        if (!pack->slots[slot].kind || pack_is_equipped(pack, slot))
            continue;
        const int32_t worth = valuation_of_carrying(decision->view, &pack->slots[slot]);
        least = worth < least_worth ? slot : least;
        least_worth = min_i32(worth, least_worth);
    }
    return least != NO_SLOT &&
           (free_slots < FREE_SLOTS || (least_worth == 0 && !decision->forecast.count)) &&
           decision_do(decision, (Command){.kind = COMMAND_DROP, .slot = least});
}
