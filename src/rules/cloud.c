/* Fire and gas: how they spread, what they do, and how they clear. */
#include "rules/effect.h"
#include "rules/ground.h"

enum { FIRE_SPREAD_PERCENT = 55 };

static bool is_fuel(const Level *level, Point at)
{
    const Cloud *const cloud = level_cloud(level, at);
    return (cloud && cloud->kind->flammable) || level_terrain(level, at)->flares;
}

/* Fire consumes the ground at once, so that it cannot catch again. Nothing displaces fire. */
bool cloud_release(GameState *state, Cloud cloud)
{
    Level *const level = state->world.level;
    if (!grid_is_inside(&level->grid, cloud.at) || cloud.turns <= 0)
        return true;
    const TerrainKind *const terrain = level_terrain(level, cloud.at);
    const Cloud *const there = level_cloud(level, cloud.at);
    const bool fire = cloud.kind->fire;
    if (!there && level->transients.cloud_count == CLOUDS_MAX)
        return false;
    if (fire && terrain->flares)
        cloud = (Cloud){terrain->flares, cloud.at, 1, .blame = cloud.blame};
    if (fire && terrain->burns_to)
        ground_change_terrain(state, cloud.at, terrain->burns_to);
    else if (!terrain_is_open(terrain) || (fire && terrain->wet && !is_fuel(level, cloud.at)))
        return true;
    if (there && there->kind->fire && (!fire || there->turns >= cloud.turns))
        return true;
    level_put_cloud(level, cloud);
    if (fire)
        hero_note_stain(state, (Stain){level->catalog->rules.scorch, cloud.at});
    hero_note_change(state, cloud.at);
    return true;
}

void cloud_ignite(GameState *state, Point at, Blame blame)
{
    const Level *const level = state->world.level;
    const RuleNumbers *const rules = &state->world.catalog->rules;
    if (level_terrain(level, at)->burns_to || is_fuel(level, at))
        cloud_release(state, (Cloud){rules->fire, at,
                                     (int16_t)rng_roll(&state->world.rng, rules->fire_turns),
                                     .blame = blame});
}

static void spread(GameState *state, Cloud cloud)
{
    const Level *const level = state->world.level;
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Point next = point_step(cloud.at, dir);
        if (cloud.kind->fire &&
            (is_fuel(level, next) || (level_terrain(level, next)->burns_to &&
                                      rng_percent(&state->world.rng, FIRE_SPREAD_PERCENT))))
            cloud_ignite(state, next, cloud.blame);
        else if (cloud.reach > 0 && !level_cloud(level, next))
            cloud_release(state, (Cloud){cloud.kind, next, cloud.turns, (int16_t)(cloud.reach - 1),
                                         cloud.blame});
    }
}

static void envelop(GameState *state, Cloud cloud)
{
    Actor *const actor = level_occupant(state->world.level, cloud.at);
    const Cause cause = cause_blamed(cloud.kind->name, cloud.at, cloud.blame);
    noise_make(state, NOISE_LURE, cloud.at, cloud.kind->noise, SIDE_NOBODY);
    if (actor && !(cloud.kind->fire && actor_has(actor, CONDITION_FIREPROOF)))
        effect_apply_all(state, cloud.kind->each_turn, &cause, aim_at(actor));
}

/* Those that appear during the turn go on the end of the list, and wait for the next. */
void cloud_tick_all(GameState *state)
{
    Level *const level = state->world.level;
    Transients *const transients = &level->transients;
    const int32_t count = transients->cloud_count;
    for (int32_t i = 0; i < count; i++) {
        const Cloud cloud = transients->clouds[i];
        transients->clouds[i].turns--;
        transients->clouds[i].reach = 0;
        spread(state, cloud);
        envelop(state, cloud);
    }
    for (int32_t i = transients->cloud_count - 1; i >= 0; i--) {
        if (transients->clouds[i].turns <= 0) {
            hero_note_change(state, transients->clouds[i].at);
            level_clear_cloud(level, transients->clouds[i].at);
        }
    }
}
