/* Gaining levels, choosing perks, and using the abilities that they teach. */
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/hero.h"

void hero_gain_experience(GameState *state, Hero *hero, int32_t amount)
{
    hero->experience = min_i32(hero->experience + amount, AMOUNT_MAX);
    while (hero->level < HERO_LEVEL_MAX &&
           hero->experience >= fighter_experience_for(state->world.catalog, hero->level)) {
        hero->level++;
        hero->talents.owed = min_i32(hero->talents.owed + 1, HERO_LEVEL_MAX);
        hero->body.max_hp = min_i32(hero->body.max_hp + hero->hero_class->hp_per_level, AMOUNT_MAX);
        combat_heal(&hero->body, hero->hero_class->hp_per_level);
        EMIT(state, EVENT_LEVELS_UP, &hero->body, .amount = hero->level);
        if (hero->level % 5 == 0)
            EMIT(state, EVENT_REACHED_LEVEL, &hero->body, .amount = hero->level);
    }
}

bool hero_can_aim(GameState *state, Hero *hero, Point target, int32_t range)
{
    const Grid *const grid = &state->world.level->grid;
    const Point from = hero->body.at;
    if (!grid_is_inside(grid, target) || !sight_between(grid, from, target, HERO_SIGHT_MAX))
        REFUSE(state, hero, EVENT_NO_LINE);
    else if (!grid_has(grid, target,
                       GRID_OPEN | WAY_DOORS)) /* a blast there would reach both sides */
        REFUSE(state, hero, EVENT_AIMS_AT_WALL,
               .thing = level_terrain(state->world.level, target)->name);
    else if (!point_within(from, target, range))
        REFUSE(state, hero, EVENT_OUT_OF_RANGE);
    else
        return true;
    return false;
}

static bool has_target(GameState *state, Hero *hero, const Ability *ability, Point target)
{
    if (ability->at == ABILITY_AT_SELF)
        return true;
    if (!hero_can_aim(state, hero, target, ability->range))
        return false;
    const Actor *const other = level_occupant(state->world.level, target);
    if (ability->at == ABILITY_AT_CELL ||
        (other && !actor_is_hero(other) && hero_sees(state, hero, other)))
        return true;
    REFUSE(state, hero, EVENT_NEEDS_MONSTER);
    return false;
}

int32_t hero_use_ability(GameState *state, Hero *hero, const Command *command)
{
    const bool known = command->index >= 0 && command->index < hero->talents.count &&
                       hero->talents.at[command->index].perk->ability;
    if (!known)
        return REFUSE(state, hero, EVENT_NO_ABILITY);
    Talent *const talent = &hero->talents.at[command->index];
    const Ability *const ability = talent->perk->ability;
    const GameMs wait_ms = talent->ready_ms - state->world.now_ms;
    if (wait_ms > 0)
        return REFUSE(state, hero, EVENT_NOT_READY, .thing = ability->name,
                      .amount = (int32_t)((wait_ms - 1) / TURN_MS + 1), .extra = wait_ms > TURN_MS);
    if (actor_has(&hero->body, CONDITION_SILENCED))
        return REFUSE(state, hero, EVENT_SILENCED);
    if (!has_target(state, hero, ability, command->target))
        return 0;
    const int32_t took = turn_time(hero);
    const Cause cause = cause_of(&hero->body);
    const Aim aim =
        ability->at == ABILITY_AT_SELF ? aim_at(&hero->body) : aim_at_cell(state, command->target);
    talent->ready_ms = state->world.now_ms +
                       (GameMs)talents_cooldown(ability->cooldown, &hero->bonus, true) * TURN_MS;
    EMIT(state, EVENT_USES_ABILITY, &hero->body, .thing = ability->says);
    if (!point_equal(cause.at, aim.at))
        event_cue(state, (Cue){CUE_BOLT, cause.at, aim.at});
    effect_apply_all(state, ability->effects, &cause, aim);
    return took;
}

int32_t hero_choose_perk(GameState *state, Hero *hero, const Command *command)
{
    const Offers offers =
        talents_offers(&hero->talents, hero->hero_class, hero->level, state->world.seed);
    if (command->index < 0 || command->index >= offers.count)
        return REFUSE(state, hero, EVENT_NO_PERK);
    hero->talents.owed--;
    world_take_perk(hero, offers.at[command->index]);
    state->sight_stale = true;
    EMIT(state, EVENT_LEARNS, &hero->body, .thing = offers.at[command->index]->name);
    return FREE_ACTION;
}
