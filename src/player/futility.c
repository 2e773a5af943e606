/* Why a command could do nothing: its aim, its charge or its price, and then its effects. */
#include "player/futility.h"

#include "player/flight.h"
#include "player/known_line.h"

/* A wall cannot be aimed at, since a blast there would reach both of its sides. */
static Phrase of_aim(const View *view, Point target, int32_t range)
{
    const TerrainKind *const terrain = view_terrain(view, target);
    if (!grid_is_inside(&view->known_map->grid, target) ||
        point_steps(view->hero.at, target) > HERO_SIGHT_MAX || !known_line_may_see(view, target) ||
        (range == 1 && known_line_is_squeezed(view, target)))
        return phrase("You have no line to that.");
    if (terrain && !terrain->passes)
        return phrase("Aim at open ground, not at the %s.", terrain->name);
    return point_within(view->hero.at, target, range) ? FUTILITY_NONE
                                                      : phrase("That is out of range.");
}

static Phrase of_ability(const View *view, const Ability *ability, Point target)
{
    if (ability->needs && pack_find(&view->hero.pack, ability->needs) == NO_SLOT)
        return phrase("You need %s for that.",
                      item_name(&(Item){.kind = ability->needs, .count = 1}).text);
    if (ability->at == ABILITY_AT_SELF)
        return futility_of_effects(view, ability->effects, view->hero.at);
    const Phrase why = of_aim(view, target, ability->range);
    if (futility_holds(why) || ability->at == ABILITY_AT_BELIEF)
        return why;
    if (effect_list_has(ability->effects, EFFECT_SWAY) && point_equal(target, view->hero.at))
        return phrase("Aim it away from you.");
    if (ability->at == ABILITY_AT_MONSTER && !view_seen_at(view, target) &&
        !view_friend_at(view, target))
        return phrase("Aim it at a monster.");
    return futility_of_effects(view, ability->effects, target);
}

static Phrase of_use(const View *view, const Item *item, Point target)
{
    const ItemKind *const kind = item->kind;
    const Effects known = kind->guise ? (Effects){0} : kind->effects;
    if (kind->type == ITEM_POTION || kind->type == ITEM_SCROLL || kind->type == ITEM_FOOD)
        return futility_of_effects(view, known, view->hero.at);
    if (kind->type != ITEM_WAND)
        return FUTILITY_NONE;
    if (!kind->guise && item->charges == 0)
        return phrase("It has no charge left.");
    const Phrase why = of_aim(view, target, kind->range);
    return futility_holds(why) ? why : futility_of_effects(view, known, target);
}

static bool acts_only_on_place(Effects effects)
{
    for (int32_t i = 0; i < effects.count; i++)
        if (!effect_acts_on_place(effects.at[i].does))
            return false;
    return true;
}

/* What is meant for a body may be thrown at nobody, for the noise that it makes where it lands. */
static Phrase of_throw(const View *view, int32_t slot, Point target)
{
    const ItemKind *const kind = view->hero.pack.slots[slot].kind;
    const bool known_to_burst = flight_shatters(kind) && !kind->guise;
    if (view->hero.dares_not_attack && (!known_to_burst || effect_list_attacks(kind->effects)))
        return FUTILITY_DARES_NOT;
    const bool has_mark = view_seen_at(view, target) || acts_only_on_place(kind->effects);
    return known_to_burst && has_mark && flight_reaches(view, slot, target)
               ? futility_of_effects(view, kind->effects, target)
               : FUTILITY_NONE;
}

static Phrase of_paying(const View *view, Point target)
{
    const SeenMonster *const payee = view_seen_at(view, target);
    if (!payee)
        return phrase("You see nobody there to pay.");
    if (payee->price == 0)
        return phrase("The %s will take no gold.", payee->kind->name);
    if (payee->asleep)
        return phrase("The %s is asleep.", payee->kind->name);
    if (payee->price > view->hero.gold)
        return phrase("The %s wants %d gold, and you have %d.", payee->kind->name, payee->price,
                      view->hero.gold);
    return FUTILITY_NONE;
}

Phrase futility_of(const View *view, const Command *command)
{
    const SeenHero *const hero = &view->hero;
    const int32_t slot = command->slot;
    const bool carried = slot >= 0 && slot < PACK_SLOTS && hero->pack.slots[slot].kind;
    if (command->kind == COMMAND_PAY)
        return of_paying(view, command->target);
    if (command->kind == COMMAND_USE && carried)
        return of_use(view, &hero->pack.slots[slot], command->target);
    if (command->kind == COMMAND_THROW && carried)
        return of_throw(view, slot, command->target);
    if (command->kind == COMMAND_ABILITY && command->index >= 0 &&
        command->index < hero->talents.count && hero->talents.at[command->index].perk->ability)
        return of_ability(view, hero->talents.at[command->index].perk->ability, command->target);
    return FUTILITY_NONE;
}
