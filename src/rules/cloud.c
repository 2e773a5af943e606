/* Fire and gas: how they spread, what they do, and how they clear. */
#include "rules/act.h"

enum { FIRE_SPREAD_PERCENT = 55 };

static bool is_fuel(const Level *level, Point at)
{
    const Cloud *const cloud = level_cloud(level, at);
    return cloud && cloud->kind->flammable;
}

/* Fire consumes the ground at once, so that it cannot catch again. Nothing displaces fire. */
void cloud_release(Play *play, Cloud cloud)
{
    Level *const level = play->world.level;
    if (!grid_is_inside(&level->grid, cloud.at) || cloud.turns <= 0)
        return;
    const TerrainKind *const terrain = level_terrain(level, cloud.at);
    const Cloud *const there = level_cloud(level, cloud.at);
    const bool fire = cloud.kind->fire;
    if (fire && terrain->burns_to)
        change_terrain(play, cloud.at, terrain->burns_to);
    else if (!terrain_is_open(terrain) || (fire && terrain->wet && !is_fuel(level, cloud.at)))
        return;
    if (there && there->kind->fire && (!fire || there->turns >= cloud.turns))
        return;
    level_put_cloud(level, cloud);
    note_change(play, cloud.at);
}

void ignite(Play *play, Point at)
{
    const Level *const level = play->world.level;
    const RuleNumbers *const rules = &play->world.catalog->rules;
    if (level_terrain(level, at)->burns_to || is_fuel(level, at))
        cloud_release(
            play, (Cloud){rules->fire, at, (int16_t)rng_roll(&play->world.rng, rules->fire_turns)});
}

static void spread(Play *play, Cloud cloud)
{
    const Level *const level = play->world.level;
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Point next = point_step(cloud.at, dir);
        if (cloud.kind->fire &&
            (is_fuel(level, next) || (level_terrain(level, next)->burns_to &&
                                      rng_percent(&play->world.rng, FIRE_SPREAD_PERCENT))))
            ignite(play, next);
        else if (cloud.reach > 0 && !level_cloud(level, next))
            cloud_release(play, (Cloud){cloud.kind, next, cloud.turns, (int16_t)(cloud.reach - 1)});
    }
}

static void envelop(Play *play, Cloud cloud)
{
    Actor *const actor = level_occupant(play->world.level, cloud.at);
    const Doer doer = doer_named(cloud.kind->name, cloud.at);
    make_noise(play, NOISE_LURE, cloud.at, cloud.kind->noise, SIDE_NOBODY);
    if (actor && !(cloud.kind->fire && actor_has(actor, CONDITION_FIREPROOF)))
        effects_apply(play, cloud.kind->each_turn, &doer, aim_at(actor));
}

/* Those that appear during the turn go on the end of the list, and wait for the next. */
void clouds_tick(Play *play)
{
    Level *const level = play->world.level;
    Air *const air = &level->air;
    const int32_t count = air->cloud_count;
    for (int32_t i = 0; i < count; i++) {
        const Cloud cloud = air->clouds[i];
        air->clouds[i].turns--;
        air->clouds[i].reach = 0;
        spread(play, cloud);
        envelop(play, cloud);
    }
    for (int32_t i = air->cloud_count - 1; i >= 0; i--) {
        if (air->clouds[i].turns <= 0) {
            note_change(play, air->clouds[i].at);
            level_clear_cloud(level, air->clouds[i].at);
        }
    }
}
