/* Using, throwing and enchanting what is in the pack. */
#include "rules/act.h"

enum { CHARGES_AN_ENCHANT = 3, OVERSHOOT_STEPS = 1 };

static void toggle_equipped(GameState *state, int32_t slot)
{
    static const char *const verbs[2][2] = {{"ready", "put on"}, {"put away", "take off"}};
    Hero *const hero = &state->world.hero;
    const Item *const item = &hero->pack.slots[slot];
    const bool removes = pack_is_equipped(&hero->pack, slot);
    const bool worn = item->kind->type >= ITEM_ARMOUR;
    hero->pack.equipped[item->kind->type] = removes ? NO_SLOT : slot;
    world_refresh_hero(hero);
    appearance_identify(state, item->kind);
    state->sight_stale = true;
    message_add(state, TONE_PLAIN, "You %s %s.", verbs[removes][worn], item_name(item).text);
}

static int32_t zap(GameState *state, const Command *command)
{
    Item *const wand = &state->world.hero.pack.slots[command->slot];
    const ItemKind *const kind = wand->kind;
    const Cause cause = cause_of(hero_of(state));
    const int32_t took = turn_time(state);
    if (wand->charges == 0)
        return message_refuse(state, "It has no charge left.");
    if (!hero_can_aim(state, command->target, appearance_item(state, wand).kind->range))
        return 0;
    wand->charges--;
    appearance_identify(state, kind);
    message_add(state, TONE_PLAIN, "You zap %s.", item_name(wand).text);
    message_cue(state, (Cue){CUE_BOLT, cause.at, command->target, 0, kind->color});
    effect_apply_all(state, kind->effects, &cause, aim_at_cell(state, command->target));
    return took;
}

static int32_t consume(GameState *state, int32_t slot, const char *verb)
{
    Actor *const hero = hero_of(state);
    const Cause cause = cause_of(hero);
    const int32_t took = turn_time(state);
    const Item used = hero_take_from_pack(state, slot, 1);
    const Phrase seemed = appearance_name(state, &used);
    if (appearance_identify(state, used.kind))
        message_add(state, TONE_STORY, "You %s %s: it is %s.", verb, seemed.text,
                    item_name(&used).text);
    else
        message_add(state, TONE_PLAIN, "You %s %s.", verb, seemed.text);
    effect_apply_all(state, used.kind->effects, &cause, aim_at(hero));
    return took;
}

int32_t hero_use(GameState *state, const Command *command)
{
    static const char *const verbs[ITEM_TYPE_COUNT] = {
        [ITEM_POTION] = "drink", [ITEM_SCROLL] = "read", [ITEM_FOOD] = "eat"};
    static const char *const purposes[ITEM_TYPE_COUNT] = {[ITEM_MISSILE] = "throwing or shooting",
                                                          [ITEM_LURE] = "throwing",
                                                          [ITEM_KEY] = "a lock: walk into one",
                                                          [ITEM_GOLD] = "spending",
                                                          [ITEM_RELIC] = "carrying out"};
    const Item *const item = hero_chosen_item(state, command);
    if (!item)
        return 0;
    const ItemType type = item->kind->type;
    const int32_t took = turn_time(state);
    if (item_is_equipment(item->kind)) {
        toggle_equipped(state, command->slot);
        return took;
    }
    if (type == ITEM_WAND)
        return zap(state, command);
    if (!verbs[type])
        return message_refuse(state, "That is for %s.", purposes[type]);
    if (type == ITEM_SCROLL && actor_has(hero_of(state), CONDITION_BLIND))
        return message_refuse(state, "You cannot read while blind.");
    if (type == ITEM_SCROLL && actor_has(hero_of(state), CONDITION_SILENCED))
        return message_refuse(state, "You cannot read aloud while silenced.");
    return consume(state, command->slot, verbs[type]);
}

/* What is thrown comes down where it was aimed, so a stone can be placed. */
int32_t hero_throw(GameState *state, const Command *command)
{
    World *const world = &state->world;
    const Pack *const pack = &world->hero.pack;
    const Point from = world->hero.body.at;
    const Item *const item = hero_chosen_item(state, command);
    if (!item)
        return 0;
    if (!rect_contains(grid_bounds(&world->level->grid), command->target) ||
        point_equal(command->target, from))
        return message_refuse(state, "Aim at something else.");
    if (world->level->transients.missile_count == MISSILES_MAX)
        return message_refuse(state, "The air is too thick with missiles.");
    const Item *const bow = pack_launcher(pack, command->slot);
    const Item *const thrown = item->kind->type == ITEM_MISSILE ? item : NULL;
    const int32_t range = pack_range(pack, command->slot, world->catalog);
    const int32_t steps = point_steps(from, command->target);
    const Actor *const mark = level_occupant(world->level, command->target);
    const bool at_someone = thrown && mark && hero_sees(state, mark);
    Missile missile = missile_of_hero(state, bow ? bow : thrown);
    missile.item = hero_take_from_pack(state, command->slot, 1);
    missile_send(state, missile, from, command->target,
                 min_i32(range, steps + (at_someone ? OVERSHOOT_STEPS : 0)));
    return missile.fighter.attack_ms;
}

int32_t hero_enchant(GameState *state, const Command *command)
{
    Hero *const hero = &state->world.hero;
    if (hero->enchants == 0)
        return message_refuse(state, "You have no enchantment to bestow.");
    if (!hero_chosen_item(state, command))
        return 0;
    Item *const item = &hero->pack.slots[command->slot];
    if (!item_takes_enchant(item))
        return message_refuse(state, item->enchant
                                         ? "It can take no more."
                                         : "Only a weapon, bow, armour, ring or wand can take it.");
    hero->enchants--;
    if (item->kind->type == ITEM_WAND)
        item->charges = min_i32(item->charges + CHARGES_AN_ENCHANT, STACK_MAX);
    else
        item->enchant++;
    appearance_identify(state, item->kind);
    world_refresh_hero(hero);
    state->sight_stale = true;
    message_add(state, TONE_GOOD, "You now have %s.", item_name(item).text);
    return FREE_ACTION;
}
