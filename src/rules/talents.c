/* Gaining levels, choosing perks, and using the abilities that they teach. */
#include "rules/act.h"

void gain_experience(Play *play, int32_t amount)
{
    Hero *const hero = &play->world.hero;
    hero->experience = min_i32(hero->experience + amount, AMOUNT_MAX);
    while (hero->level < HERO_LEVEL_MAX &&
           hero->experience >= fighter_experience_for(play->world.catalog, hero->level)) {
        hero->level++;
        hero->talents.owed = min_i32(hero->talents.owed + 1, HERO_LEVEL_MAX);
        hero->body.max_hp = min_i32(hero->body.max_hp + hero->calling->hp_per_level, AMOUNT_MAX);
        heal(&hero->body, hero->calling->hp_per_level);
        tell(play, TONE_STORY, "You reach level %d.", hero->level);
        if (hero->level % 5 == 0)
            note_moment(play, phrase("Reached level %d", hero->level));
    }
}

bool can_aim(Play *play, Point target, int32_t range)
{
    const Grid *const grid = &play->world.level->grid;
    const Point from = hero_of(play)->at;
    if (!grid_is_inside(grid, target) || !sight_between(grid, from, target, HERO_SIGHT_MAX))
        refuse(play, "You have no line to that.");
    else if (!grid_has(grid, target,
                       GRID_OPEN | WAY_DOORS)) /* a blast there would reach both sides */
        refuse(play, "Aim at open ground, not at the %s.",
               level_terrain(play->world.level, target)->name);
    else if (!point_within(from, target, range))
        refuse(play, "That is out of range.");
    else
        return true;
    return false;
}

static bool has_target(Play *play, const Ability *ability, Point target)
{
    if (ability->at == ABILITY_AT_SELF)
        return true;
    if (!can_aim(play, target, ability->range))
        return false;
    const Actor *const other = level_occupant(play->world.level, target);
    if (ability->at == ABILITY_AT_CELL || (other && other->kind && hero_sees(play, other)))
        return true;
    refuse(play, "Aim it at a monster.");
    return false;
}

int32_t command_ability(Play *play, const Command *command)
{
    Hero *const hero = &play->world.hero;
    const bool known = command->slot >= 0 && command->slot < hero->talents.count &&
                       hero->talents.at[command->slot].perk->ability;
    if (!known)
        return refuse(play, "You have no such ability.");
    Talent *const talent = &hero->talents.at[command->slot];
    const Ability *const ability = talent->perk->ability;
    const GameMs wait_ms = talent->ready_ms - play->world.now_ms;
    if (wait_ms > 0)
        return refuse(play, "%s is ready in %d turn%s.", ability->name,
                      (int)((wait_ms - 1) / TURN_MS + 1), wait_ms > TURN_MS ? "s" : "");
    if (actor_has(&hero->body, CONDITION_SILENCED))
        return refuse(play, "You cannot while silenced.");
    if (!has_target(play, ability, command->target))
        return 0;
    const int32_t took = turn_time(play);
    const Doer doer = doer_of(&hero->body);
    const Aim aim =
        ability->at == ABILITY_AT_SELF ? aim_at(&hero->body) : aim_at_cell(play, command->target);
    talent->ready_ms = play->world.now_ms +
                       (GameMs)talent_cooldown(ability->cooldown, &hero->bonus, true) * TURN_MS;
    tell(play, TONE_PLAIN, "%s", ability->says);
    if (!point_equal(doer.at, aim.at))
        cue(play, (Cue){CUE_BOLT, doer.at, aim.at});
    effects_apply(play, ability->effects, &doer, aim);
    return took;
}

int32_t command_perk(Play *play, const Command *command)
{
    Hero *const hero = &play->world.hero;
    const Offers offers =
        talents_offers(&hero->talents, hero->calling, hero->level, play->world.seed);
    if (command->slot < 0 || command->slot >= offers.count)
        return refuse(play, "No such perk is on offer.");
    hero->talents.owed--;
    hero_take_perk(hero, offers.at[command->slot]);
    play->sight_stale = true;
    tell(play, TONE_GOOD, "You learn %s.", offers.at[command->slot]->name);
    return FREE_ACTION;
}
