/* The noises that things make, for minds to hear. */
#include "rules/act.h"

enum { EARSHOT_STEPS = 2 * LOUDNESS_MAX };

void make_noise(Play *play, NoiseKind kind, Point at, int32_t loudness, Side side)
{
    if (loudness > 0)
        air_add_noise(&play->world.level->air,
                      (Noise){kind, at, at, min_i32(loudness, LOUDNESS_MAX), side,
                              .at_ms = play->world.now_ms});
}

void shout(Play *play, Actor *crier, Point about, int32_t loudness)
{
    if (loudness > 0 && !actor_has(crier, CONDITION_SILENCED))
        air_add_noise(&play->world.level->air,
                      (Noise){NOISE_SHOUT, crier->at, about, min_i32(loudness, LOUDNESS_MAX),
                              crier->side, .at_ms = play->world.now_ms});
}

static int32_t stealth_of(const Play *play, const Actor *actor)
{
    return actor ? clamp_i32(world_bonus(&play->world, actor).stealth, 0, 100) : 0;
}

void make_door_noise(Play *play, const Actor *opener, Point at)
{
    const int32_t usual = play->world.catalog->rules.door_noise;
    make_noise(play, NOISE_DOOR, at, usual * (100 - stealth_of(play, opener)) / 100, opener->side);
}

void make_fight_noise(Play *play, const Doer *attacker, Point at)
{
    const int32_t usual = play->world.catalog->rules.fight_noise;
    make_noise(play, NOISE_FIGHT, at, usual * (200 - stealth_of(play, attacker->actor)) / 200,
               attacker->side);
}

/* Monsters far from the hero make none, or a horde's feet would drown out all else. */
void make_footfall(Play *play, const Actor *actor, const TerrainKind *terrain)
{
    const bool hero = actor_is_hero(actor);
    if (point_steps(actor->at, hero_of(play)->at) > EARSHOT_STEPS)
        return;
    make_noise(play, NOISE_SPLASH, actor->at, terrain->noise, actor->side);
    if (hero || actor->statuses.count)
        make_noise(play, NOISE_STEP, actor->at, hero + world_bonus(&play->world, actor).noise,
                   actor->side);
}
