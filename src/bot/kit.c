#include "bot/kit.h"

typedef bool EffectTest(const View *view, const Effect *effect);

static bool has_status(const Statuses *statuses, const StatusKind *kind)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind == kind)
            return true;
    return false;
}

/* A potion, scroll or food whose first effect passes the test. */
static int32_t find_usable(const View *view, EffectTest *test)
{
    const bool blind = statuses_have(&view->hero.statuses, CONDITION_BLIND);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = view->hero.pack.slots[slot].kind;
        const bool usable = kind && (kind->type == ITEM_POTION || kind->type == ITEM_FOOD ||
                                     (kind->type == ITEM_SCROLL && !blind));
        if (usable && kind->effects.count > 0 && test(view, &kind->effects.at[0]))
            return slot;
    }
    return NO_SLOT;
}

static bool use(const View *view, EffectTest *test, Command *command)
{
    *command = (Command){.kind = COMMAND_USE, .slot = find_usable(view, test)};
    return command->slot != NO_SLOT;
}

static bool feeds(const View *view, const Effect *effect)
{
    return effect->does == EFFECT_FEED && view->hero.food <= view->catalog->rules.hungry_below;
}

static bool heals(const View *view, const Effect *effect)
{
    return effect->does == EFFECT_HEAL && view->hero.hp < view->hero.max_hp;
}

static bool escapes(const View *view, const Effect *effect)
{
    (void)view;
    return effect->does == EFFECT_TELEPORT;
}

static bool lasts(const View *view, const Effect *effect)
{
    (void)view;
    return effect->does == EFFECT_VIGOUR;
}

static bool boosts(const View *view, const Effect *effect)
{
    return effect->does == EFFECT_STATUS && effect->on == ON_TARGET && !effect->status->harmful &&
           !has_status(&view->hero.statuses, effect->status);
}

static bool strikes_crowd(const View *view, const Effect *effect)
{
    const SeenMonster *const nearest = &view->monsters[0];
    return effect->on == ON_FOES && point_within(view->hero.at, nearest->at, effect->radius) &&
           (effect->does != EFFECT_STATUS || !has_status(&nearest->statuses, effect->status));
}

static bool afflicts(const View *view, const Effect *effect)
{
    (void)view;
    return effect->does == EFFECT_STATUS && effect->on == ON_TARGET && effect->status->harmful;
}

bool kit_eat(const View *view, Command *command)
{
    return use(view, feeds, command);
}

static int32_t merit(const Item *item)
{
    const ItemKind *const kind = item->kind;
    if (kind->type == ITEM_ARMOUR)
        return 6 * (kind->bonus.armour + item->enchant) + kind->bonus.evasion;
    const int32_t damage = dice_min(kind->damage) + dice_max(kind->damage) + 2 * item->enchant;
    return damage * (100 + kind->bonus.accuracy) * TURN_MS / kind->attack_ms +
           20 * kind->bonus.evasion;
}

/* Lower goes first; -1 for what must be kept. */
static int32_t keep_rank(const View *view, int32_t slot)
{
    const Pack *const pack = &view->hero.pack;
    const ItemKind *const kind = pack->slots[slot].kind;
    if (!kind || kind->type == ITEM_RELIC || pack_is_equipped(pack, slot))
        return -1;
    if (item_is_equipment(kind))
        return 0;
    return kind->type == ITEM_FOOD ||
                   (kind->effects.count && kind->effects.at[0].does == EFFECT_HEAL)
               ? 2
               : 1;
}

bool kit_make_room(const View *view, int32_t free_slots, Command *command)
{
    int32_t least = NO_SLOT;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        free_slots -= !view->hero.pack.slots[slot].kind;
        if (keep_rank(view, slot) >= 0 &&
            (least == NO_SLOT || keep_rank(view, slot) < keep_rank(view, least)))
            least = slot;
    }
    *command = (Command){.kind = COMMAND_DROP, .slot = least};
    return free_slots > 0 && least != NO_SLOT;
}

bool kit_improve(const View *view, Command *command)
{
    const Pack *const pack = &view->hero.pack;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *const item = &pack->slots[slot];
        if (!item->kind || !item_is_equipment(item->kind))
            continue;
        const Item *const worn = pack_equipped(pack, item->kind->type);
        *command = (Command){.kind = COMMAND_USE, .slot = slot};
        if (!worn || merit(item) > merit(worn))
            return true;
    }
    return use(view, lasts, command) || kit_make_room(view, 2, command);
}

bool kit_rescue(const View *view, bool pressed, Command *command)
{
    return use(view, heals, command) || (pressed && use(view, escapes, command));
}

bool kit_tip_the_odds(const View *view, const SeenMonster *worst, Command *command)
{
    for (int32_t i = 0; i < view->hero.statuses.count; i++)
        if (!view->hero.statuses.at[i].kind->harmful &&
            !view->hero.statuses.at[i].kind->bonus.health)
            return false; /* one edge at a time */
    if (use(view, boosts, command) || use(view, strikes_crowd, command))
        return true;
    *command =
        (Command){.kind = COMMAND_THROW, .slot = find_usable(view, afflicts), .target = worst->at};
    return command->slot != NO_SLOT && worst->statuses.count == 0 &&
           view_has_shot(view, worst->at, view->catalog->rules.throw_range);
}
