/* The noises that things make, for minds to hear. */
#include "rules/ground.h"

enum { EARSHOT_STEPS = 2 * LOUDNESS_MAX };

void noise_make(GameState *state, NoiseKind kind, Point at, int32_t loudness, Side side)
{
    if (loudness > 0)
        transients_add_noise(&state->world.level->transients,
                             (Noise){kind, at, at, min_i32(loudness, LOUDNESS_MAX), side,
                                     .at_ms = state->world.now_ms});
}

void noise_shout(GameState *state, Actor *crier, Point about, int32_t loudness)
{
    if (loudness > 0 && !actor_has(crier, CONDITION_SILENCED))
        transients_add_noise(&state->world.level->transients,
                             (Noise){NOISE_SHOUT, crier->at, about, min_i32(loudness, LOUDNESS_MAX),
                                     crier->side, .at_ms = state->world.now_ms});
}

static int32_t stealth_of(const Actor *actor)
{
    return actor ? clamp_i32(world_bonus(actor).stealth, 0, 100) : 0;
}

void noise_door(GameState *state, const Actor *opener, Point at)
{
    const int32_t usual = state->world.catalog->rules.door_noise;
    noise_make(state, NOISE_DOOR, at, usual * (100 - stealth_of(opener)) / 100, opener->side);
}

void noise_fight(GameState *state, const Cause *attacker, Point at)
{
    const int32_t usual = state->world.catalog->rules.fight_noise;
    if (level_terrain(state->world.level, at)->muffles)
        return;
    noise_make(state, NOISE_FIGHT, at, usual * (200 - stealth_of(attacker->actor)) / 200,
               attacker->side);
}

/* Monsters far from every hero make none, or a horde's feet would drown out all else. */
void noise_footstep(GameState *state, const Actor *actor, const TerrainKind *terrain)
{
    const bool hero = actor_is_hero(actor);
    if (terrain->muffles || (!hero && actor->kind->by_ear) ||
        point_steps(actor->at, party_nearest(state, actor->at)->at) > EARSHOT_STEPS)
        return;
    noise_make(state, NOISE_SPLASH, actor->at, terrain->noise, actor->side);
    if (hero || actor->statuses.count)
        noise_make(state, NOISE_STEP, actor->at, hero + world_bonus(actor).noise, actor->side);
}
