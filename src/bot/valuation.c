#include "bot/valuation.h"

enum { TYPICAL_FOE_KINDS = 8, WORTH_OF_ABILITY = 200, WORTH_OF_REACTION = 60 };

bool valuation_is_harmful(Effects effects)
{
    static const bool harmful[EFFECT_COUNT] = {
        [EFFECT_HARM] = true, [EFFECT_DRAIN] = true, [EFFECT_DIE] = true,
        [EFFECT_FALL] = true, [EFFECT_ALARM] = true, [EFFECT_STAGGER] = true};
    for (int32_t i = 0; i < effects.count; i++) {
        const Effect *const effect = &effects.at[i];
        if (effect->on != ON_FOES &&
            (harmful[effect->does] || (effect->does == EFFECT_STATUS && effect->status->harmful) ||
             (effect->does == EFFECT_CLOUD && effect->cloud->harmful)))
            return true;
    }
    return false;
}

bool valuation_is_lasting(Effects effects)
{
    return effect_list_has(effects, EFFECT_VIGOUR) || effect_list_has(effects, EFFECT_TEACH) ||
           effect_list_has(effects, EFFECT_ENCHANT);
}

int32_t valuation_mean_tenths(Dice dice)
{
    return 5 * (dice_min(dice) + dice_max(dice));
}

int32_t valuation_damage_a_turn(const Fighter *attacker, const Fighter *defender)
{
    const int64_t blow =
        (int64_t)fighter_mean_damage(attacker, defender) * fighter_hit_percent(attacker, defender);
    return (int32_t)max_i64(1, min_i64(blow * TURN_MS / 100 / attacker->attack_ms, AMOUNT_MAX));
}

/* A typical foe: the mean of the kinds met most recently, with a little more damage. */
static Fighter typical_foe(const View *view)
{
    const Summary *const summary = view->summary;
    const int32_t count = min_i32(summary->met_count, TYPICAL_FOE_KINDS);
    Fighter sum = {80, 5, 0, {.bonus = 4}, TURN_MS};
    for (int32_t i = summary->met_count - count; i < summary->met_count; i++) {
        sum.accuracy += summary->met[i]->accuracy;
        sum.evasion += summary->met[i]->evasion;
        sum.armour += summary->met[i]->armour;
        sum.damage.bonus += dice_max(summary->met[i]->damage);
    }
    return (Fighter){sum.accuracy / (count + 1),
                     sum.evasion / (count + 1),
                     sum.armour / (count + 1),
                     {.bonus = sum.damage.bonus / (count + 1) + 2},
                     TURN_MS};
}

/* Whether it stirs the level, helps a foe or ails the hero. */
static bool is_drawback(const Effect *effect)
{
    if (effect->does == EFFECT_STATUS)
        return effect->status->harmful == (effect->on == ON_SELF);
    return effect->does == EFFECT_NOISE || effect->does == EFFECT_ALARM ||
           effect->does == EFFECT_UNREST;
}

static int32_t count_gains(Effects effects)
{
    int32_t gains = 0;
    for (int32_t i = 0; i < effects.count; i++)
        gains += !is_drawback(&effects.at[i]);
    return gains;
}

/* The hero's damage in a turn, in hundredths so that small gains show. */
static int64_t offence(const View *view, const Bonus *bonus, const Item *weapon, const Fighter *foe)
{
    const Fighter hero = fighter_of_hero(view->hero.hero_class, view->hero.level, bonus, weapon);
    int64_t percent = 100;
    if (weapon)
        percent += (weapon->kind->style ? 12 : 0) + 10 * count_gains(weapon->kind->effects) +
                   (weapon->kind->ambush - 1) * (2 + clamp_i32(bonus->stealth, 0, 100) / 6);
    return percent * fighter_mean_damage(&hero, foe) * fighter_hit_percent(&hero, foe) * TURN_MS /
           1000 / hero.attack_ms;
}

/* A multiplier, in percent, for the bonuses that damage dealt and taken do not reflect. */
static int32_t other_bonuses(const Bonus *bonus)
{
    const Conditions handicaps = CONDITION_CONFUSED | CONDITION_BLIND | CONDITION_ROOTED |
                                 CONDITION_AFRAID | CONDITION_STUNNED | CONDITION_CHARMED |
                                 CONDITION_MADDENED | CONDITION_SILENCED | CONDITION_BURNING;
    int32_t percent = 100 + 25 * bonus->health + 4 * bonus->thorns + bonus->leech +
                      4 * bonus->backstab + bonus->stealth / 6 + bonus->focus / 3 + bonus->iq / 10 +
                      bonus->light - bonus->noise;
    for (Conditions bit = 1; bit <= bonus->conditions; bit <<= 1)
        if (bonus->conditions & bit)
            percent += bit & handicaps ? -30 : 4;
    return clamp_i32(percent, 10, 1000);
}

/* The damage that the hero could deal before dying, on no particular scale. */
static int64_t combat_strength(const View *view, const Pack *pack, const Bonus *more)
{
    const Fighter foe = typical_foe(view);
    Bonus bonus = bonus_of_hero(pack, &view->hero.talents, &(Statuses){0});
    bonus_add(&bonus, more, 1);
    const Item *const bow = pack_equipped(pack, ITEM_BOW);
    const bool shoots = bow && pack_find(pack, bow->kind->ammo) != NO_SLOT;
    const int64_t near = offence(view, &bonus, pack_equipped(pack, ITEM_WEAPON), &foe);
    const int64_t far = shoots ? offence(view, &bonus, bow, &foe) : 0;
    const Fighter hero = fighter_of_hero(view->hero.hero_class, view->hero.level, &bonus, NULL);
    /* The second term stands for harm that ignores armour and evasion. */
    const int64_t taken =
        (int64_t)fighter_mean_damage(&foe, &hero) * fighter_hit_percent(&foe, &hero) +
        (int64_t)valuation_mean_tenths(foe.damage) * 20;
    int32_t percent = other_bonuses(&bonus);
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++)
        if (pack_equipped(pack, (ItemType)type))
            percent += 6 * pack_equipped(pack, (ItemType)type)->kind->reactions.count;
    return 1 + (4 * max_i64(near, far) + min_i64(near, far)) * percent * 1000 / max_i64(taken, 1);
}

static int32_t gain(const View *view, const Pack *pack, const Bonus *more)
{
    const int64_t now = combat_strength(view, &view->hero.pack, &BONUS_NONE);
    return (int32_t)min_i64((combat_strength(view, pack, more) - now) * 1000 / now, AMOUNT_MAX);
}

int32_t valuation_of_equipping(const View *view, const Item *item)
{
    Pack pack = view->hero.pack;
    int32_t slot = pack.equipped[item->kind->type];
    slot = slot == NO_SLOT ? pack_find(&pack, NULL) : slot;
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        slot = pack.slots[i].kind && pack.slots[i].id.value == item->id.value ? i : slot;
    if (slot == NO_SLOT)
        return 0;
    pack.slots[slot] = *item;
    pack.equipped[item->kind->type] = slot;
    return gain(view, &pack, &BONUS_NONE);
}

int32_t valuation_of_enchanting(const View *view, int32_t slot)
{
    Pack pack = view->hero.pack;
    pack.slots[slot].enchant++;
    return gain(view, &pack, &BONUS_NONE);
}

int32_t valuation_of_bonus(const View *view, const Bonus *more)
{
    return gain(view, &view->hero.pack, more);
}

int32_t valuation_of_perk(const View *view, const Perk *perk)
{
    return valuation_of_bonus(view, &perk->bonus) + perk->hp * 700 / view->hero.max_hp +
           (perk->ability ? WORTH_OF_ABILITY : 0) + WORTH_OF_REACTION * perk->reactions.count;
}

int32_t valuation_of_talisman(const View *view, const ItemKind *kind)
{
    bool helps = false;
    bool costs = false;
    for (int32_t i = 0; i < kind->reactions.count; i++) {
        const Reaction *const rule = &kind->reactions.at[i];
        helps |= count_gains(rule->effects) > 0;
        costs |= rule->gold > 0 || count_gains(rule->effects) < rule->effects.count;
    }
    return valuation_of_bonus(view, &kind->bonus) + WORTH_OF_REACTION * (2 * helps - costs);
}

static int32_t worth_of_effects(Effects effects)
{
    static const int8_t worths[EFFECT_COUNT] = {
        [EFFECT_VIGOUR] = 100, [EFFECT_ENCHANT] = 100, [EFFECT_TEACH] = 90,  [EFFECT_FEED] = 80,
        [EFFECT_HEAL] = 80,    [EFFECT_TELEPORT] = 60, [EFFECT_HARM] = 35,   [EFFECT_DRAIN] = 35,
        [EFFECT_SUMMON] = 35,  [EFFECT_LULL] = 35,     [EFFECT_STATUS] = 30, [EFFECT_REVEAL] = 30,
        [EFFECT_FLEE] = 25,    [EFFECT_IDENTIFY] = 20, [EFFECT_CLOUD] = 15};
    int32_t best = 5;
    for (int32_t i = 0; i < effects.count; i++)
        best = max_i32(best, worths[effects.at[i].does]);
    return best;
}

int32_t valuation_of_carrying(const View *view, const Item *item)
{
    const ItemKind *const kind = item->kind;
    const Item *const bow = pack_equipped(&view->hero.pack, ITEM_BOW);
    if (kind->type >= ITEM_KEY)
        return kind->type == ITEM_KEY ? 50 : WORTH_PRICELESS;
    if (kind->guise)
        return 40;
    if (item_is_equipment(kind))
        return clamp_i32(valuation_of_equipping(view, item) / 2, 0, 200);
    if (kind->type == ITEM_MISSILE)
        return bow && bow->kind->ammo == kind ? 70 : min_i32(dice_max(kind->damage), 25);
    return kind->type == ITEM_WAND && item->charges == 0 ? 0 : worth_of_effects(kind->effects);
}
