/* Gaining levels, choosing perks, and using the abilities that they teach. */
#include "rules/act.h"

void hero_gain_experience(GameState *state, int32_t amount)
{
    Hero *const hero = &state->world.hero;
    hero->experience = min_i32(hero->experience + amount, AMOUNT_MAX);
    while (hero->level < HERO_LEVEL_MAX &&
           hero->experience >= fighter_experience_for(state->world.catalog, hero->level)) {
        hero->level++;
        hero->talents.owed = min_i32(hero->talents.owed + 1, HERO_LEVEL_MAX);
        hero->body.max_hp = min_i32(hero->body.max_hp + hero->hero_class->hp_per_level, AMOUNT_MAX);
        combat_heal(&hero->body, hero->hero_class->hp_per_level);
        message_add(state, TONE_STORY, "You reach level %d.", hero->level);
        if (hero->level % 5 == 0)
            message_note_moment(state, phrase("Reached level %d", hero->level));
    }
}

bool hero_can_aim(GameState *state, Point target, int32_t range)
{
    const Grid *const grid = &state->world.level->grid;
    const Point from = hero_of(state)->at;
    if (!grid_is_inside(grid, target) || !sight_between(grid, from, target, HERO_SIGHT_MAX))
        message_refuse(state, "You have no line to that.");
    else if (!grid_has(grid, target,
                       GRID_OPEN | WAY_DOORS)) /* a blast there would reach both sides */
        message_refuse(state, "Aim at open ground, not at the %s.",
                       level_terrain(state->world.level, target)->name);
    else if (!point_within(from, target, range))
        message_refuse(state, "That is out of range.");
    else
        return true;
    return false;
}

static bool has_target(GameState *state, const Ability *ability, Point target)
{
    if (ability->at == ABILITY_AT_SELF)
        return true;
    if (!hero_can_aim(state, target, ability->range))
        return false;
    const Actor *const other = level_occupant(state->world.level, target);
    if (ability->at == ABILITY_AT_CELL || (other && other->kind && hero_sees(state, other)))
        return true;
    message_refuse(state, "Aim it at a monster.");
    return false;
}

int32_t hero_use_ability(GameState *state, const Command *command)
{
    Hero *const hero = &state->world.hero;
    const bool known = command->index >= 0 && command->index < hero->talents.count &&
                       hero->talents.at[command->index].perk->ability;
    if (!known)
        return message_refuse(state, "You have no such ability.");
    Talent *const talent = &hero->talents.at[command->index];
    const Ability *const ability = talent->perk->ability;
    const GameMs wait_ms = talent->ready_ms - state->world.now_ms;
    if (wait_ms > 0)
        return message_refuse(state, "%s is ready in %d turn%s.", ability->name,
                              (int)((wait_ms - 1) / TURN_MS + 1), wait_ms > TURN_MS ? "s" : "");
    if (actor_has(&hero->body, CONDITION_SILENCED))
        return message_refuse(state, "You cannot while silenced.");
    if (!has_target(state, ability, command->target))
        return 0;
    const int32_t took = turn_time(state);
    const Cause cause = cause_of(&hero->body);
    const Aim aim =
        ability->at == ABILITY_AT_SELF ? aim_at(&hero->body) : aim_at_cell(state, command->target);
    talent->ready_ms = state->world.now_ms +
                       (GameMs)talents_cooldown(ability->cooldown, &hero->bonus, true) * TURN_MS;
    message_add(state, TONE_PLAIN, "%s", ability->says);
    if (!point_equal(cause.at, aim.at))
        message_cue(state, (Cue){CUE_BOLT, cause.at, aim.at});
    effect_apply_all(state, ability->effects, &cause, aim);
    return took;
}

int32_t hero_choose_perk(GameState *state, const Command *command)
{
    Hero *const hero = &state->world.hero;
    const Offers offers =
        talents_offers(&hero->talents, hero->hero_class, hero->level, state->world.seed);
    if (command->index < 0 || command->index >= offers.count)
        return message_refuse(state, "No such perk is on offer.");
    hero->talents.owed--;
    world_take_perk(hero, offers.at[command->index]);
    state->sight_stale = true;
    message_add(state, TONE_GOOD, "You learn %s.", offers.at[command->index]->name);
    return FREE_ACTION;
}
