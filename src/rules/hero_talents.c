/* Gaining levels, choosing perks, and using the abilities that they teach. */
#include "rules/belief.h"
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

static bool is_hunter(GameState *state, const Hero *hero, const Actor *other)
{
    return other && !other->asleep && are_enemies(state, &hero->body, other) &&
           other->orders.target.value == hero->body.id.value && hero_sees(state, hero, other);
}

/* NULL if there is none in sight. */
static Actor *nearest_hunter(GameState *state, const Hero *hero)
{
    const Point from = hero->body.at;
    const Rect area = area_around(state, from, HERO_SIGHT_MAX);
    Actor *nearest = NULL;
    FOR_EACH_CELL (at, area) {
        Actor *const other = level_occupant(state->world.level, at);
        if (is_hunter(state, hero, other) &&
            (!nearest ||
             point_distance_squared(from, other->at) < point_distance_squared(from, nearest->at)))
            nearest = other;
    }
    return nearest;
}

static bool aim_feint(GameState *state, const Hero *hero, const Command *command, Aim *aim)
{
    const ActorId chosen = command->hunter;
    Actor *const hunter =
        chosen.value ? level_find(state->world.level, chosen) : nearest_hunter(state, hero);
    if (!is_hunter(state, hero, hunter))
        return REFUSE(state, hero, chosen.value ? EVENT_NOT_A_HUNTER : EVENT_NO_HUNTER);
    if (belief_sees_through(state, hunter, &hero->body))
        return REFUSE(state, hero, EVENT_SEES_THROUGH, .object = hunter);
    if (point_equal(command->target, hero->body.at) || point_equal(command->target, hunter->at))
        return REFUSE(state, hero, EVENT_NO_PLACE_FOR_BELIEF);
    aim->target = hunter;
    return true;
}

int32_t hero_use_ability(GameState *state, Hero *hero, const Command *command)
{
    const bool known = command->index >= 0 && command->index < hero->talents.count &&
                       hero->talents.at[command->index].perk->ability;
    if (!known)
        return REFUSE(state, hero, EVENT_NO_ABILITY);
    Talent *const talent = &hero->talents.at[command->index];
    const Ability *const ability = talent->perk->ability;
    const GameMs wait_ms = talents_wait_ms(talent, &hero->bonus, state->world.now_ms);
    if (wait_ms > 0)
        return REFUSE(state, hero, EVENT_NOT_READY, .thing = ability->name,
                      .amount = (int32_t)((wait_ms - 1) / TURN_MS + 1), .extra = wait_ms > TURN_MS);
    if (actor_has(&hero->body, CONDITION_SILENCED))
        return REFUSE(state, hero, EVENT_SILENCED);
    if (hero_refuse_futile(state, hero, command))
        return 0;
    const Point target = ability->at == ABILITY_AT_SELF ? hero->body.at : command->target;
    Aim aim = hero_aim(state, hero, target);
    if (ability->at == ABILITY_AT_BELIEF && !aim_feint(state, hero, command, &aim))
        return 0;
    const int32_t took = turn_time(hero);
    Cause cause = cause_of(&hero->body);
    cause.name = ability->name;
    talents_spend(talent, &hero->bonus, state->world.now_ms);
    EMIT(state, EVENT_USES_ABILITY, &hero->body, .thing = ability->says);
    if (!point_equal(cause.at, target))
        event_cue(state, (Cue){CUE_BOLT, cause.at, target});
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
