/* What terrain does to those who step on it, stay on it, or fall through it. */
#include "rules/ground.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/move.h"

bool ground_has_depth_below(const GameState *state)
{
    return state->world.level->depth < catalog_prize_depth(state->world.catalog);
}

/* With no depth below the hero climbs out, so that no chasm can hold anyone for ever. */
static void hero_falls(GameState *state, Actor *hero, const Cause *drop)
{
    const int32_t damage = rng_roll(&state->world.rng, state->world.catalog->rules.fall_damage);
    Point shore = hero->at;
    if (ground_has_depth_below(state)) {
        EMIT(state, EVENT_FALLS, hero, .amount = damage);
        state->travel_to = state->world.level->depth + 1;
        state->faller = hero;
    } else if (reachable_near_shore(state, hero->at, true, &shore)) {
        EMIT(state, EVENT_CLIMBS_OUT, hero, .amount = damage);
        level_move(state->world.level, hero, shore);
        state->sight_stale = true;
    }
    combat_wound(state, hero, damage, drop);
}

void ground_fall(GameState *state, Actor *actor)
{
    const Cause drop = cause_named(KILLER_FALL, actor->at);
    if (!party_controls(state, actor))
        combat_wound(state, actor, actor->hp, &drop);
    else if (!state->travel_to)
        hero_falls(state, actor, &drop);
}

static bool is_shrine(const TerrainKind *terrain)
{
    return *terrain->says != '\0';
}

/* A shrine acts only on a hero. Other terrain spares whoever swims, flies or lives in it. */
static bool acts_on(const TerrainKind *terrain, const Actor *actor)
{
    if (is_shrine(terrain))
        return actor_is_hero(actor);
    return !(terrain->passes & actor_ways(actor) & (WAY_SWIM | WAY_FLY | WAY_FIRE));
}

static void soak(GameState *state, Actor *actor, const TerrainKind *terrain)
{
    if (terrain->wet && !actor_flies(actor))
        status_break(state, actor, ENDS_WHEN_WET);
}

static bool is_still_at(const Actor *actor, Point at)
{
    return is_alive(actor) && point_equal(actor->at, at);
}

static void suffer(GameState *state, Actor *actor, const TerrainKind *terrain, Effects effects)
{
    const Cause cause = cause_named(terrain->name, actor->at);
    if (effects.count)
        effect_apply_all(state, effects, &cause, aim_at(actor));
    if (terrain->falls && is_still_at(actor, cause.at))
        ground_fall(state, actor);
}

void ground_enter(GameState *state, Actor *actor, bool by_choice)
{
    const Point at = actor->at;
    const TerrainKind *const terrain = level_terrain(state->world.level, at);
    soak(state, actor, terrain);
    if (!acts_on(terrain, actor))
        return;
    noise_footstep(state, actor, terrain);
    if (actor_is_hero(actor) && !terrain->wet)
        transients_lay_scent(&state->world.level->transients, at);
    if (is_shrine(terrain))
        EMIT(state, EVENT_SHRINE, actor, .thing = terrain->says);
    if (terrain->trodden_to)
        ground_change_terrain(state, at, terrain->trodden_to);
    suffer(state, actor, terrain, terrain->on_enter);
    if (state->world.level->traps.count && is_still_at(actor, at))
        trap_spring(state, actor, by_choice);
}

void ground_stay(GameState *state, Actor *actor)
{
    const TerrainKind *const terrain = level_terrain(state->world.level, actor->at);
    soak(state, actor, terrain);
    if (actor_has(actor, CONDITION_BURNING))
        cloud_ignite(state, actor->at);
    if (acts_on(terrain, actor))
        suffer(state, actor, terrain, terrain->each_turn);
}

void ground_change_terrain(GameState *state, Point at, const TerrainKind *terrain)
{
    level_set_terrain(state->world.level, at, terrain);
    hero_note_change(state, at);
}

/* An item that falls where nobody can walk is lost, unless it is a relic, a key or unique. */
void ground_drop(GameState *state, FloorItem lying)
{
    const ItemType type = lying.item.kind->type;
    const TerrainKind *const terrain = level_terrain(state->world.level, lying.at);
    if (type == ITEM_RELIC || type == ITEM_KEY || lying.item.kind->unique) {
        const Point fell_at = lying.at;
        reachable_near_shore(state, fell_at, false, &lying.at);
        if (!point_equal(lying.at, fell_at))
            EMIT(state, EVENT_ITEM_SAVED, .at = fell_at, .item = &lying.item);
    } else if (!terrain_is_walkable(terrain)) {
        EMIT(state, EVENT_ITEM_LOST, .at = lying.at, .thing = terrain->name, .item = &lying.item);
        return;
    }
    level_put_item(state->world.level, lying);
    state->sight_stale = true;
}
