/* What each turn does by itself: the heroes' hunger, healing and statuses, then the level's alarm,
 * clouds and noises. */
#include "rules/alarm.h"
#include "rules/combat.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/wiring.h"

enum { HUNTER_NEAR = 4, STARVING_TURNS_A_WOUND = 5 };

/* Walls do not count, or circling a pillar would be a rest cure. */
static bool hunter_is_near(GameState *state, Hero *hero)
{
    const Level *const level = state->world.level;
    const Rect near = area_around(state, hero->body.at, HUNTER_NEAR);
    FOR_EACH_CELL (at, near) {
        const Actor *const actor = level_occupant(level, at);
        if (actor && actor->orders.target.value == hero->body.id.value &&
            are_enemies(state, actor, &hero->body))
            return true;
    }
    return false;
}

static void heal_over_time(GameState *state, Hero *hero)
{
    const int32_t turns = state->world.catalog->rules.heal_turns;
    if (hero->body.hp == hero->body.max_hp || hero->food == 0 || hunter_is_near(state, hero))
        return;
    hero->mending += hero->body.max_hp;
    combat_heal(&hero->body, hero->mending / turns);
    hero->mending %= turns;
}

static void grow_hungry(GameState *state, Hero *hero)
{
    if (hero->food == 0) {
        const Cause hunger = cause_named(KILLER_HUNGER, hero->body.at);
        if (state->world.now_ms / TURN_MS % STARVING_TURNS_A_WOUND == 0)
            combat_wound(state, &hero->body, 1, &hunger);
        return;
    }
    hero->food--;
    if (hero->food == 0)
        EMIT(state, EVENT_STARVING, &hero->body);
    else if (hero->food == state->world.catalog->rules.hungry_below)
        EMIT(state, EVENT_HUNGRY, &hero->body);
}

static void meet_those_in_sight(GameState *state, Hero *hero)
{
    const Level *const level = state->world.level;
    const Rect area = area_around(state, hero->body.at, HERO_SIGHT_MAX);
    FOR_EACH_CELL (at, area) {
        const Actor *const actor = level_occupant(level, at);
        if (actor && !actor_is_hero(actor) && hero_sees(state, hero, actor))
            summary_meet(&party_player(state, &hero->body)->summary, actor->kind);
    }
}

static void hero_upkeep(GameState *state, Hero *hero)
{
    assert(hero->body.upkeep_ms == state->world.upkeep_ms);
    hero->body.upkeep_ms += TURN_MS;
    if (!is_alive(&hero->body))
        return;
    status_tick(state, &hero->body);
    ground_stay(state, &hero->body);
    if (catalog_has_hunger(state->world.catalog))
        grow_hungry(state, hero);
    heal_over_time(state, hero);
    trap_notice(state, hero);
    meet_those_in_sight(state, hero);
}

static void level_upkeep(GameState *state)
{
    World *const world = &state->world;
    world->upkeep_ms += TURN_MS;
    alarm_tick(state);
    wiring_tick(state);
    cloud_tick_all(state);
    transients_fade_noises(&world->level->transients,
                           world->now_ms - (GameMs)world->catalog->rules.noise_turns * TURN_MS);
}

void rules_upkeep(GameState *state)
{
    for (int32_t i = 0; i < state->party.count; i++)
        hero_upkeep(state, state->party.players[i].hero);
    level_upkeep(state);
}
