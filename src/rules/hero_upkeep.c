/* What time does: hunger, healing, and the turn of all that lasts. */
#include "rules/act.h"

enum { HUNTER_NEAR = 4, STARVING_TURNS_A_WOUND = 5 };

/* Walls do not count, or circling a pillar would be a rest cure. */
static bool hunter_is_near(GameState *state)
{
    const Level *const level = state->world.level;
    const Rect near = area_around(state, hero_of(state)->at, HUNTER_NEAR);
    for (int32_t i = 0; i < rect_area(near); i++) {
        const Actor *const actor = level_occupant(level, rect_cell(near, i));
        if (actor && actor->orders.target.value == hero_of(state)->id.value &&
            are_enemies(state, actor, hero_of(state)))
            return true;
    }
    return false;
}

static void heal_over_time(GameState *state)
{
    Hero *const hero = &state->world.hero;
    const int32_t turns = state->world.catalog->rules.heal_turns;
    if (hero->body.hp == hero->body.max_hp || hero->food == 0 || hunter_is_near(state))
        return;
    hero->mending += hero->body.max_hp;
    combat_heal(&hero->body, hero->mending / turns);
    hero->mending %= turns;
}

static void grow_hungry(GameState *state)
{
    Hero *const hero = &state->world.hero;
    if (hero->food == 0) {
        const Cause hunger = cause_named("hunger", hero->body.at);
        if (state->world.now_ms / TURN_MS % STARVING_TURNS_A_WOUND == 0)
            combat_wound(state, &hero->body, 1, &hunger);
        return;
    }
    hero->food--;
    if (hero->food == 0)
        message_add(state, TONE_BAD, "You are starving!");
    else if (hero->food == state->world.catalog->rules.hungry_below)
        message_add(state, TONE_WARNING, "You are hungry.");
}

static void meet_those_in_sight(GameState *state)
{
    const Level *const level = state->world.level;
    const Rect area = area_around(state, hero_of(state)->at, HERO_SIGHT_MAX);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Actor *const actor = level_occupant(level, point(x, y));
            if (actor && actor->kind && hero_sees(state, actor))
                summary_meet(&state->summary, actor->kind);
        }
    }
}

void rules_hero_upkeep(GameState *state)
{
    hero_of(state)->upkeep_ms += TURN_MS;
    status_tick(state, hero_of(state));
    ground_stay(state, hero_of(state));
    grow_hungry(state);
    heal_over_time(state);
    trap_notice(state);
    meet_those_in_sight(state);
    cloud_tick_all(state);
    transients_fade_noises(&state->world.level->transients,
                           state->world.now_ms -
                               (GameMs)state->world.catalog->rules.noise_turns * TURN_MS);
}
