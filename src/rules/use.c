/* Using, throwing and enchanting what is in the pack. */
#include "rules/act.h"

enum { CHARGES_AN_ENCHANT = 3, OVERSHOOT_STEPS = 1 };

static void toggle_equipped(Play *play, int32_t slot)
{
    static const char *const verbs[2][2] = {{"ready", "put on"}, {"put away", "take off"}};
    Hero *const hero = &play->world.hero;
    const Item *const item = &hero->pack.slots[slot];
    const bool removes = pack_is_equipped(&hero->pack, slot);
    const bool worn = item->kind->type >= ITEM_ARMOUR;
    hero->pack.equipped[item->kind->type] = removes ? NO_SLOT : slot;
    hero_refresh(hero);
    identify(play, item->kind);
    play->sight_stale = true;
    tell(play, TONE_PLAIN, "You %s %s.", verbs[removes][worn], item_name(item).text);
}

static int32_t zap(Play *play, const Command *command)
{
    Item *const wand = &play->world.hero.pack.slots[command->slot];
    const ItemKind *const kind = wand->kind;
    const Doer doer = doer_of(hero_of(play));
    const int32_t took = turn_time(play);
    if (wand->charges == 0)
        return refuse(play, "It has no charge left.");
    if (!can_aim(play, command->target, seeming(play, wand).kind->range))
        return 0;
    wand->charges--;
    identify(play, kind);
    tell(play, TONE_PLAIN, "You zap %s.", item_name(wand).text);
    cue(play, (Cue){CUE_BOLT, doer.at, command->target, 0, kind->color});
    effects_apply(play, kind->effects, &doer, aim_at_cell(play, command->target));
    return took;
}

static int32_t consume(Play *play, int32_t slot, const char *verb)
{
    Actor *const hero = hero_of(play);
    const Doer doer = doer_of(hero);
    const int32_t took = turn_time(play);
    const Item used = take_from_pack(play, slot, 1);
    const Phrase seemed = seeming_name(play, &used);
    if (identify(play, used.kind))
        tell(play, TONE_STORY, "You %s %s: it is %s.", verb, seemed.text, item_name(&used).text);
    else
        tell(play, TONE_PLAIN, "You %s %s.", verb, seemed.text);
    effects_apply(play, used.kind->effects, &doer, aim_at(hero));
    return took;
}

int32_t command_use(Play *play, const Command *command)
{
    static const char *const verbs[ITEM_TYPE_COUNT] = {
        [ITEM_POTION] = "drink", [ITEM_SCROLL] = "read", [ITEM_FOOD] = "eat"};
    static const char *const purposes[ITEM_TYPE_COUNT] = {[ITEM_MISSILE] = "throwing or shooting",
                                                          [ITEM_LURE] = "throwing",
                                                          [ITEM_KEY] = "a lock: walk into one",
                                                          [ITEM_GOLD] = "spending",
                                                          [ITEM_RELIC] = "carrying out"};
    const Item *const item = chosen_item(play, command);
    if (!item)
        return 0;
    const ItemType type = item->kind->type;
    const int32_t took = turn_time(play);
    if (item_is_equipment(item->kind)) {
        toggle_equipped(play, command->slot);
        return took;
    }
    if (type == ITEM_WAND)
        return zap(play, command);
    if (!verbs[type])
        return refuse(play, "That is for %s.", purposes[type]);
    if (type == ITEM_SCROLL && actor_has(hero_of(play), CONDITION_BLIND))
        return refuse(play, "You cannot read while blind.");
    if (type == ITEM_SCROLL && actor_has(hero_of(play), CONDITION_SILENCED))
        return refuse(play, "You cannot read aloud while silenced.");
    return consume(play, command->slot, verbs[type]);
}

/* What is thrown comes down where it was aimed, so a stone can be placed. */
int32_t command_throw(Play *play, const Command *command)
{
    World *const world = &play->world;
    const Pack *const pack = &world->hero.pack;
    const Point from = world->hero.body.at;
    const Item *const item = chosen_item(play, command);
    if (!item)
        return 0;
    if (!rect_contains(grid_bounds(&world->level->grid), command->target) ||
        point_equal(command->target, from))
        return refuse(play, "Aim at something else.");
    if (world->level->air.missile_count == MISSILES_MAX)
        return refuse(play, "The air is too thick with missiles.");
    const Item *const bow = pack_launcher(pack, command->slot);
    const Item *const thrown = item->kind->type == ITEM_MISSILE ? item : NULL;
    const int32_t range = pack_range(pack, command->slot, world->catalog);
    const int32_t steps = point_steps(from, command->target);
    const Actor *const mark = level_occupant(world->level, command->target);
    const bool at_someone = thrown && mark && hero_sees(play, mark);
    Missile missile = shot_of_hero(play, bow ? bow : thrown);
    missile.item = take_from_pack(play, command->slot, 1);
    missile_send(play, missile, from, command->target,
                 min_i32(range, steps + (at_someone ? OVERSHOOT_STEPS : 0)));
    return missile.fighter.attack_ms;
}

int32_t command_enchant(Play *play, const Command *command)
{
    Hero *const hero = &play->world.hero;
    if (hero->enchants == 0)
        return refuse(play, "You have no enchantment to bestow.");
    if (!chosen_item(play, command))
        return 0;
    Item *const item = &hero->pack.slots[command->slot];
    if (!item_takes_enchant(item))
        return refuse(play, item->enchant
                                ? "It can take no more."
                                : "Only a weapon, bow, armour, ring or wand can take it.");
    hero->enchants--;
    if (item->kind->type == ITEM_WAND)
        item->charges = min_i32(item->charges + CHARGES_AN_ENCHANT, STACK_MAX);
    else
        item->enchant++;
    identify(play, item->kind);
    hero_refresh(hero);
    play->sight_stale = true;
    tell(play, TONE_GOOD, "You now have %s.", item_name(item).text);
    return FREE_ACTION;
}
