/* The hero's commands on items. */
#include "rules/act.h"

/* NULL, after saying so, if the command names an empty slot. */
static const Item *chosen_item(Play *play, const Command *command)
{
    const Pack *const pack = &play->world.hero.pack;
    if (command->slot >= 0 && command->slot < PACK_SLOTS && pack->slots[command->slot].kind)
        return &pack->slots[command->slot];
    refuse(play, "You carry no such thing.");
    return NULL;
}

static bool pick_up(Play *play, int32_t index)
{
    FloorItems *const items = &play->world.level->items;
    const FloorItem lying = items->at[index];
    const int32_t slot = pack_add(&play->world.hero.pack, &lying.item);
    if (slot == NO_SLOT)
        return false;
    VEC_REMOVE(items, index);
    play->sight_stale = true;
    const bool relic = lying.item.kind->type == ITEM_RELIC;
    tell(play, relic ? TONE_STORY : TONE_GOOD, "You take %s (%c).", item_name(&lying.item).text,
         'a' + slot);
    if (relic && !lying.unwanted) {
        note_moment(play, phrase("Took %s", item_name(&lying.item).text));
        effects_apply(play, lying.item.kind->effects, hero_of(play), hero_of(play));
    }
    return true;
}

void gather_underfoot(Play *play)
{
    const FloorItems *const items = &play->world.level->items;
    for (int32_t i = items->count - 1; i >= 0; i--) {
        const FloorItem lying = items->at[i];
        if (!point_equal(lying.at, hero_of(play)->at) ||
            (item_is_wanted(&lying) && pick_up(play, i)))
            continue;
        tell(play, TONE_PLAIN, "You see %s here%s.", item_name(&lying.item).text,
             item_is_wanted(&lying) ? ", but your pack is full" : "");
    }
}

int32_t command_pick_up(Play *play, const Command *command)
{
    (void)command;
    const FloorItems *const items = &play->world.level->items;
    bool found = false;
    bool taken = false;
    for (int32_t i = items->count - 1; i >= 0; i--) {
        if (point_equal(items->at[i].at, hero_of(play)->at)) {
            found = true;
            taken |= pick_up(play, i);
        }
    }
    return taken ? turn_time(play)
                 : refuse(play, found ? "Your pack is full." : "There is nothing here.");
}

int32_t command_drop(Play *play, const Command *command)
{
    const Item *const item = chosen_item(play, command);
    if (!item)
        return 0;
    tell(play, TONE_PLAIN, "You drop %s.", item_name(item).text);
    drop_at(play, (FloorItem){pack_take(&play->world.hero.pack, command->slot, item->count),
                              hero_of(play)->at, true});
    return turn_time(play);
}

static void toggle_equipped(Play *play, int32_t slot)
{
    Pack *const pack = &play->world.hero.pack;
    const Item *const item = &pack->slots[slot];
    const bool removes = pack_is_equipped(pack, slot);
    const bool worn = item->kind->type == ITEM_ARMOUR;
    static const char *const verbs[2][2] = {{"ready", "put on"}, {"put away", "take off"}};
    pack->equipped[item->kind->type] = removes ? NO_SLOT : slot;
    tell(play, TONE_PLAIN, "You %s %s.", verbs[removes][worn], item_name(item).text);
}

/* What would certainly be wasted is kept. NULL if there is no such reason. */
static const char *reason_to_keep(const Play *play, const ItemKind *kind)
{
    const Hero *const hero = &play->world.hero;
    if (kind->type == ITEM_SCROLL && statuses_have(&hero->body.statuses, CONDITION_BLIND))
        return "You cannot read while blind.";
    for (int32_t i = 0; i < kind->effects.count; i++) {
        const Effect *const effect = &kind->effects.at[i];
        if (effect->does == EFFECT_ENCHANT_WEAPON && !pack_equipped(&hero->pack, ITEM_WEAPON))
            return "You have no weapon in hand.";
        if (effect->does == EFFECT_ENCHANT_ARMOUR && !pack_equipped(&hero->pack, ITEM_ARMOUR))
            return "You wear no armour.";
    }
    return NULL;
}

int32_t command_use(Play *play, const Command *command)
{
    static const char *const verbs[ITEM_RELIC + 1] = {
        [ITEM_POTION] = "drink", [ITEM_SCROLL] = "read", [ITEM_FOOD] = "eat"};
    const Item *const item = chosen_item(play, command);
    if (!item)
        return 0;
    const int32_t took = turn_time(play);
    if (item_is_equipment(item->kind)) {
        toggle_equipped(play, command->slot);
        return took;
    }
    if (!verbs[item->kind->type])
        return refuse(play, "That is for %s.",
                      item->kind->type == ITEM_MISSILE ? "throwing or shooting" : "carrying out");
    const char *const reason = reason_to_keep(play, item->kind);
    if (reason)
        return refuse(play, "%s", reason);
    const Item used = pack_take(&play->world.hero.pack, command->slot, 1);
    tell(play, TONE_PLAIN, "You %s %s.", verbs[used.kind->type], item_name(&used).text);
    effects_apply(play, used.kind->effects, hero_of(play), hero_of(play));
    return took;
}

/* Returns whether the thing is still whole. */
static bool land(Play *play, const Item *thrown, Actor *victim, const Attack *shot)
{
    if (thrown->kind->type == ITEM_POTION) {
        tell(play, TONE_PLAIN, "The %s shatters%s%s.", thrown->kind->name, victim ? " on " : "",
             victim ? the(play, victim).text : "");
        if (victim) {
            effects_apply(play, thrown->kind->effects, hero_of(play), victim);
            wound(play, victim, 0, hero_of(play), NULL);
        }
        return false;
    }
    if (!victim) {
        tell(play, TONE_PLAIN, "The %s hits nothing.", thrown->kind->name);
        return true;
    }
    const bool hit = strike(play, hero_of(play), victim, shot);
    return !hit || thrown->kind->type != ITEM_MISSILE ||
           rng_percent(&play->world.rng, play->world.catalog->rules.missile_survival);
}

int32_t command_throw(Play *play, const Command *command)
{
    World *const world = &play->world;
    Hero *const hero = &world->hero;
    const Item *const item = chosen_item(play, command);
    if (!item)
        return 0;
    if (!rect_contains(grid_bounds(&world->level->grid), command->target) ||
        point_equal(command->target, hero->body.at))
        return refuse(play, "Aim at something else.");
    const Item *const bow = pack_launcher(&hero->pack, command->slot);
    const bool is_missile = item->kind->type == ITEM_MISSILE;
    const Item *const means = bow ? bow : is_missile ? item : NULL;
    const Attack shot = {
        fighter_of_hero(hero->calling, hero->level, &hero->pack, &hero->body.statuses, means),
        bow ? "shoot" : "hit", is_missile ? item->kind->effects : (Effects){0},
        means ? means->kind->ambush : 1, false};
    Point end;
    Actor *const victim = missile_fly(play, &hero->body, command->target,
                                      pack_range(&hero->pack, command->slot, world->catalog), &end);
    const bool splits = item->count > 1;
    Item thrown = pack_take(&hero->pack, command->slot, 1);
    if (splits)
        thrown.id = world_new_item(world, thrown.kind, 1).id;
    if (land(play, &thrown, victim, &shot))
        drop_at(play, (FloorItem){thrown, end, !is_missile});
    return shot.fighter.attack_ms;
}
