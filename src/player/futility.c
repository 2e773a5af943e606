#include "player/futility.h"

#include "player/flight.h"
#include "player/peril.h"

#include <string.h>

#define MAY_WORK ((Phrase){""})
#define DARES_NOT ((Phrase){"You cannot bring yourself to attack."})

/* One effect that the hero would send. */
typedef struct {
    const View *view;
    const Effect *effect;
    Point target;
} Sending;

/* One whom an effect would fall on. */
typedef struct {
    const SeenMonster *monster; /* NULL for the hero */
    Conditions conditions;
    const Statuses *statuses;
    bool unhurt;
} Subject;

static bool is_futile(Phrase why)
{
    return *why.text != '\0';
}

/* ---- Lines, by what the hero knows */

/* Whether a known obstacle lacks `flag`: GRID_CLEAR for sight, or GRID_OPEN for a body. */
static bool is_known_to_stop(const View *view, Point at, uint32_t flag)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    const Cloud *const cloud = flag == GRID_CLEAR ? view_cloud(view, at) : NULL;
    return (terrain && !(terrain_flags(terrain) & flag)) || (cloud && !cloud->kind->clear);
}

static bool may_be_clear(const View *view, const Line *line, uint32_t flags)
{
    for (int32_t step = 1; step < line->length; step++) {
        const Point at = sight_line_cell(line, step);
        if (is_known_to_stop(view, at, GRID_CLEAR) ||
            ((flags & GRID_OPEN) && is_known_to_stop(view, at, GRID_OPEN)))
            return false;
    }
    return true;
}

static bool may_have_line(const View *view, Point from, Point to, uint32_t flags)
{
    const int32_t steps = point_steps(from, to);
    return may_be_clear(view, &(Line){from, to, steps, false}, flags) ||
           may_be_clear(view, &(Line){from, to, steps, true}, flags);
}

static bool may_see(const View *view, Point at)
{
    return fov_has_line(&view->fov, at) || may_have_line(view, view->hero.at, at, GRID_CLEAR);
}

static bool is_squeezed_off(const View *view, Point at)
{
    return point_steps(view->hero.at, at) == 1 &&
           !grid_has_gap(&view->known_map->grid, view->hero.at, at);
}

static bool is_barred_off(const View *view, Point at)
{
    return is_squeezed_off(view, at) ||
           (may_have_line(view, view->hero.at, at, GRID_CLEAR) &&
            !may_have_line(view, view->hero.at, at, GRID_CLEAR | GRID_OPEN));
}

static const SeenMonster *seen_at(const View *view, Point at)
{
    const SeenMonster *const monster = view_monster_at(view, at);
    return monster && !monster->unseen ? monster : NULL;
}

/* ---- One effect on one body */

static Subject subject_of(const View *view, const SeenMonster *monster)
{
    const SeenHero *const hero = &view->hero;
    if (!monster)
        return (Subject){NULL, hero->bonus.conditions, &hero->statuses, hero->hp == hero->max_hp};
    return (Subject){monster, bonus_of_monster(monster->kind, &monster->statuses).conditions,
                     &monster->statuses, monster->hp == monster->max_hp};
}

/* "You are unhurt.", or "The goblin is unhurt." */
static Phrase subject_is(const Subject *subject, const char *what)
{
    return subject->monster ? phrase("The %s is %s.", subject->monster->kind->name, what)
                            : phrase("You are %s.", what);
}

static Phrase subject_is_if(bool holds, const Subject *subject, const char *what)
{
    return holds ? subject_is(subject, what) : MAY_WORK;
}

static Phrase unmoved_if(bool holds, const Subject *subject)
{
    if (!holds)
        return MAY_WORK;
    return subject->monster
               ? phrase("That would do nothing to the %s.", subject->monster->kind->name)
               : phrase("That would do nothing to you.");
}

static bool is_ailing(const Subject *subject)
{
    for (int32_t i = 0; i < subject->statuses->count; i++)
        if (subject->statuses->at[i].kind->harmful)
            return true;
    return false;
}

static bool only_mends(const StatusKind *status)
{
    Bonus rest = status->bonus;
    rest.health = 0;
    return status->bonus.health > 0 && memcmp(&rest, &BONUS_NONE, sizeof rest) == 0;
}

static bool is_in_danger(const View *view)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view->monsters[i].attitude == ATTITUDE_FOE)
            return true;
    return peril_at(view, view->hero.at).level != PERIL_NONE;
}

/* A monster's count of turns can be one behind, so its status must outlast the new one. */
static Phrase of_status(const Sending *it, const Subject *subject)
{
    const StatusKind *const status = it->effect->status;
    const int32_t longest = dice_max(it->effect->amount) + (subject->monster != NULL);
    if (subject->conditions & status->unless)
        return subject_is(subject, phrase("proof against being %s", status->name).text);
    if (subject->monster && status->bonus.iq < 0 && subject->monster->dull_proof_turns > 0)
        return subject_is(subject, "proof against dulling for now");
    for (int32_t i = 0; i < subject->statuses->count; i++)
        if (subject->statuses->at[i].kind == status && subject->statuses->at[i].turns >= longest)
            return subject_is(subject, phrase("already %s", status->name).text);
    return subject_is_if(only_mends(status) && subject->unhurt && !is_ailing(subject) &&
                             !is_in_danger(it->view),
                         subject, "unhurt");
}

static Phrase of_identifying(const Pack *pack)
{
    for (const Item *item = pack->slots; item < pack->slots + PACK_SLOTS; item++)
        if (item->kind && item->kind->guise)
            return MAY_WORK;
    return phrase("You know all that you carry.");
}

static Phrase of_recharging(const Sending *it)
{
    const SeenHero *const hero = &it->view->hero;
    for (int32_t i = 0; i < hero->talents.count; i++)
        if (hero->talents.at[i].ready_ms > it->view->now_ms)
            return MAY_WORK;
    for (const Item *item = hero->pack.slots; item < hero->pack.slots + PACK_SLOTS; item++)
        if (item->kind && item->kind->type == ITEM_WAND && dice_max(it->effect->amount) > 0)
            return MAY_WORK;
    return phrase("You have nothing to recharge.");
}

static Phrase of_falling(const View *view, const Subject *subject)
{
    if (view->scene || view->depth >= catalog_prize_depth(view->catalog))
        return phrase("The floor here will not let anyone through.");
    return subject_is_if((subject->conditions & CONDITION_FLYING) ||
                             (subject->monster && (subject->monster->kind->moves & PASSES_FLY)),
                         subject, "in the air, and cannot fall");
}

/* The effects that need a character sheet. */
static Phrase of_hero_effect(const Sending *it, const Subject *subject)
{
    const View *const view = it->view;
    if (subject->monster)
        return unmoved_if(true, subject);
    if (it->effect->does == EFFECT_IDENTIFY)
        return of_identifying(&view->hero.pack);
    if (it->effect->does == EFFECT_REVEAL && view->known_map->mapped)
        return phrase("This level is mapped already.");
    return subject_is_if(it->effect->does == EFFECT_FEED &&
                             view->hero.food >= view->catalog->rules.food_max,
                         subject, "full");
}

static Phrase of_body(const Sending *it, const SeenMonster *monster)
{
    const Subject subject = subject_of(it->view, monster);
    if (subject.conditions & it->effect->unless)
        return subject_is(&subject, "proof against that");
    switch (it->effect->does) {
    case EFFECT_HEAL:
        return subject_is_if(subject.unhurt, &subject, "unhurt");
    case EFFECT_CURE:
        return subject_is_if(!is_ailing(&subject), &subject, "in need of no cure");
    case EFFECT_STATUS:
        return of_status(it, &subject);
    case EFFECT_FEED:
    case EFFECT_TEACH:
    case EFFECT_REVEAL:
    case EFFECT_IDENTIFY:
    case EFFECT_ENCHANT:
        return of_hero_effect(it, &subject);
    case EFFECT_RECHARGE:
        return monster ? unmoved_if(monster->casts_in_ms == 0, &subject) : of_recharging(it);
    case EFFECT_FALL:
        return of_falling(it->view, &subject);
    case EFFECT_SWAP:
        return subject.conditions & CONDITION_ROOTED ? subject_is(&subject, "held fast")
                                                     : unmoved_if(!monster, &subject);
    case EFFECT_BLINK:
    case EFFECT_SHOVE:
    case EFFECT_PULL:
        return subject_is_if(subject.conditions & CONDITION_ROOTED, &subject, "held fast");
    case EFFECT_LULL:
        return subject_is_if(monster && monster->asleep, &subject, "already asleep");
    case EFFECT_WAKE:
        return subject_is_if(!monster || !monster->asleep, &subject, "awake");
    case EFFECT_TARGET:
        if (monster && point_equal(monster->at, it->target))
            return phrase("No other foe is near the %s.", monster->kind->name);
        return unmoved_if(!monster, &subject);
    case EFFECT_STRIKE:
    case EFFECT_SHOOT:
    case EFFECT_SPLIT:
    case EFFECT_FORGET:
    case EFFECT_FLEE:
    case EFFECT_FEUD:
    case EFFECT_CAST:
    case EFFECT_FEINT:
    case EFFECT_MISLEAD:
    case EFFECT_PATROL:
    case EFFECT_RUN:
        return unmoved_if(!monster, &subject);
    case EFFECT_STEAL:
        return unmoved_if(true, &subject);
    default:
        return MAY_WORK;
    }
}

/* ---- One effect on all that it covers */

static bool is_of_side(EffectAim on, Attitude attitude)
{
    return on == ON_ALL || attitude == (on == ON_FOES ? ATTITUDE_FOE : ATTITUDE_ALLY);
}

static bool may_cover(const Sending *it, Point cell)
{
    const View *const view = it->view;
    const Effect *const effect = it->effect;
    if (!effect_covers(effect, view->hero.at, it->target, cell))
        return false;
    if (effect->around == AROUND_TARGET)
        return may_have_line(view, it->target, cell, GRID_CLEAR);
    return may_see(view, cell) && !(effect_is_by_touch(effect) && is_squeezed_off(view, cell));
}

/* Whether the hero aims at a cell that looks empty, and could hold somebody who is concealed. */
static bool is_a_guess(const Sending *it)
{
    return point_steps(it->view->hero.at, it->target) > 1 && !seen_at(it->view, it->target);
}

/* Whether an effect that spreads from a cell may reach open ground that is out of sight. */
static bool spreads_out_of_sight(const Sending *it, Point centre)
{
    const View *const view = it->view;
    const Rect area = grid_around(&view->known_map->grid, centre, it->effect->radius);
    FOR_EACH_CELL (cell, area)
        if (!fov_shows(&view->fov, cell) && !is_known_to_stop(view, cell, GRID_OPEN) &&
            may_cover(it, cell))
            return true;
    return false;
}

/* What is aimed at a monster is judged by those who are seen around it. */
static bool may_find_the_unseen(const Sending *it)
{
    if (it->effect->around == AROUND_SELF)
        return spreads_out_of_sight(it, it->view->hero.at);
    return is_a_guess(it) ||
           (!seen_at(it->view, it->target) && spreads_out_of_sight(it, it->target));
}

static Phrase of_area(const Sending *it)
{
    const View *const view = it->view;
    const Effect *const effect = it->effect;
    if (may_find_the_unseen(it))
        return MAY_WORK;
    Phrase why = phrase("%s near enough.", effect->on == ON_FOES ? "No foe is" : "Nobody is");
    if (effect->around == AROUND_TARGET && effect->on != ON_FOES && may_cover(it, view->hero.at))
        why = of_body(it, NULL);
    /* The nearest is taken last, so that the reason is about it. */
    for (int32_t i = view->monster_count - 1; i >= 0 && is_futile(why); i--) {
        const SeenMonster *const monster = &view->monsters[i];
        if (is_of_side(effect->on, monster->attitude) && may_cover(it, monster->at))
            why = of_body(it, monster);
    }
    return why;
}

static bool may_be_free(const View *view, Point at, Ways ways)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    return !seen_at(view, at) && !point_equal(at, view->hero.at) &&
           (!terrain || (terrain->passes & ways & WAYS_UNBARRED));
}

static Phrase of_leaping(const View *view, Point to)
{
    const int32_t steps = point_steps(view->hero.at, to);
    const Line in = {view->hero.at, to, steps, false};
    const Line out = {view->hero.at, to, steps, true};
    const Ways ways = peril_ways((Creature){NULL, view->hero.bonus.conditions});
    for (int32_t step = 1; step <= steps; step++)
        if (may_be_free(view, sight_line_cell(&in, step), ways) ||
            may_be_free(view, sight_line_cell(&out, step), ways))
            return MAY_WORK;
    return phrase("There is nowhere to land.");
}

static Phrase of_summoning(const View *view, const MonsterKind *kind, Point centre)
{
    const Rect area = grid_around(&view->known_map->grid, centre, EFFECT_SUMMON_RADIUS);
    FOR_EACH_CELL (at, area)
        if (point_within(centre, at, EFFECT_SUMMON_RADIUS) && may_be_free(view, at, kind->moves) &&
            may_have_line(view, centre, at, GRID_CLEAR | GRID_OPEN))
            return MAY_WORK;
    return phrase("There is no room for the %s.", kind->name);
}

static Phrase of_covering(const Sending *it, Point centre)
{
    const View *const view = it->view;
    const Effect *const effect = it->effect;
    const Rect area = grid_around(&view->known_map->grid, centre,
                                  effect->around == AROUND_LINE ? HERO_SIGHT_MAX : effect->radius);
    FOR_EACH_CELL (at, area) {
        const TerrainKind *const terrain = view_terrain(view, at);
        const bool stays = terrain && (!terrain_is_plain(terrain) ||
                                       (terrain == effect->terrain && fov_shows(&view->fov, at)));
        if (!stays && effect_covers(effect, view->hero.at, it->target, at) &&
            may_have_line(view, centre, at, GRID_CLEAR))
            return MAY_WORK;
    }
    return phrase("There is no ground for the %s to cover.", effect->terrain->name);
}

static Phrase of_setting_trap(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    if (ground_find_trap(&view->known_map->traps, at))
        return phrase("There is a trap there already.");
    return terrain && !terrain_is_plain(terrain)
               ? phrase("No trap can be set in the %s.", terrain->name)
               : MAY_WORK;
}

/* A door that is out of sight may have been opened or shut since it was seen. */
static bool may_hold_door(const View *view, Point at, EffectKind does)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    if (!terrain)
        return !view->known_map->mapped;
    const bool shuts = terrain->shuts_to || terrain->closes_to;
    if (!fov_shows(&view->fov, at))
        return shuts || terrain->opens_to;
    return does == EFFECT_OPEN ? terrain->opens_to != NULL : shuts;
}

static Phrase of_working_doors(const Sending *it, Point centre)
{
    const Effect *const effect = it->effect;
    const Rect area = grid_around(&it->view->known_map->grid, centre, effect->radius);
    FOR_EACH_CELL (at, area)
        if (point_within(centre, at, effect->radius) && may_hold_door(it->view, at, effect->does))
            return MAY_WORK;
    return phrase("There is nothing to %s.", EFFECT_NAMES[effect->does]);
}

static Phrase of_calming(const View *view)
{
    return view->alarm == 0 &&
                   (view->alarm_turns == 0 || view->alarm_turns == view->catalog->rules.alarm_turns)
               ? phrase("The level is calm already.")
               : MAY_WORK;
}

static Phrase of_effect(const Sending *it)
{
    const View *const view = it->view;
    const Effect *const effect = it->effect;
    const Point at = effect->on == ON_SELF ? view->hero.at : it->target;
    if (effect->does == EFFECT_LEAP)
        return of_leaping(view, at);
    if (effect->does == EFFECT_TRAP)
        return of_setting_trap(view, at);
    if (effect->does == EFFECT_SUMMON)
        return of_summoning(view, effect->monster, at);
    if (effect->does == EFFECT_TERRAIN)
        return of_covering(it, effect->around == AROUND_LINE ? view->hero.at : at);
    if (effect->does == EFFECT_OPEN || effect->does == EFFECT_SHUT)
        return of_working_doors(it, at);
    if (effect->does == EFFECT_CALM)
        return of_calming(view);
    if (effect_acts_on_place(effect->does))
        return MAY_WORK;
    if (effect->on > ON_SELF)
        return of_area(it);
    if (point_equal(at, view->hero.at) || seen_at(view, at))
        return of_body(it, seen_at(view, at));
    return is_a_guess(it) ? MAY_WORK : phrase("Nobody is there.");
}

/* ---- Commands */

Phrase futility_of_effects(const View *view, Effects effects, Point target)
{
    const bool moves = effect_list_moves_user(effects);
    if (view->hero.dares_not_attack && effect_list_attacks(effects))
        return DARES_NOT;
    if (moves && (view->hero.bonus.conditions & CONDITION_ROOTED))
        return phrase("You are held fast.");
    if (moves && is_barred_off(view, target))
        return phrase("The way is barred.");
    Phrase first = MAY_WORK;
    for (int32_t i = effects.count - 1; i >= 0; i--) {
        first = of_effect(&(Sending){view, &effects.at[i], target});
        if (!is_futile(first))
            break;
    }
    return first;
}

/* A wall cannot be aimed at, since a blast there would reach both of its sides. */
static Phrase of_aim(const View *view, Point target, int32_t range)
{
    const TerrainKind *const terrain = view_terrain(view, target);
    if (!grid_is_inside(&view->known_map->grid, target) ||
        point_steps(view->hero.at, target) > HERO_SIGHT_MAX || !may_see(view, target) ||
        (range == 1 && is_squeezed_off(view, target)))
        return phrase("You have no line to that.");
    if (terrain && !terrain->passes)
        return phrase("Aim at open ground, not at the %s.", terrain->name);
    return point_within(view->hero.at, target, range) ? MAY_WORK : phrase("That is out of range.");
}

static Phrase of_ability(const View *view, const Ability *ability, Point target)
{
    if (ability->needs && pack_find(&view->hero.pack, ability->needs) == NO_SLOT)
        return phrase("You need %s for that.",
                      item_name(&(Item){.kind = ability->needs, .count = 1}).text);
    if (ability->at == ABILITY_AT_SELF)
        return futility_of_effects(view, ability->effects, view->hero.at);
    const Phrase why = of_aim(view, target, ability->range);
    if (is_futile(why) || ability->at == ABILITY_AT_BELIEF)
        return why;
    if (effect_list_has(ability->effects, EFFECT_SWAY) && point_equal(target, view->hero.at))
        return phrase("Aim it away from you.");
    if (ability->at == ABILITY_AT_MONSTER && !seen_at(view, target))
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
        return MAY_WORK;
    if (!kind->guise && item->charges == 0)
        return phrase("It has no charge left.");
    const Phrase why = of_aim(view, target, kind->range);
    return is_futile(why) ? why : futility_of_effects(view, known, target);
}

/* What hits nobody still makes a noise where it lands. */
static Phrase of_throw(const View *view, int32_t slot, Point target)
{
    const ItemKind *const kind = view->hero.pack.slots[slot].kind;
    const bool known_to_burst = flight_shatters(kind) && !kind->guise;
    if (view->hero.dares_not_attack && (!known_to_burst || effect_list_attacks(kind->effects)))
        return DARES_NOT;
    return known_to_burst && seen_at(view, target) && flight_reaches(view, slot, target)
               ? futility_of_effects(view, kind->effects, target)
               : MAY_WORK;
}

static Phrase of_paying(const View *view, Point target)
{
    const SeenMonster *const payee = view_monster_at(view, target);
    if (!payee || payee->unseen)
        return phrase("You see nobody there to pay.");
    if (payee->price == 0)
        return phrase("The %s will take no gold.", payee->kind->name);
    if (payee->asleep)
        return phrase("The %s is asleep.", payee->kind->name);
    if (payee->price > view->hero.gold)
        return phrase("The %s wants %d gold, and you have %d.", payee->kind->name, payee->price,
                      view->hero.gold);
    return MAY_WORK;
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
    return MAY_WORK;
}
