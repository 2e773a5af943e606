/* What terrain does to those who step on it, stay on it, or fall through it. */
#include "rules/ground.h"
#include "catalog/fork.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/move.h"
#include "rules/wiring.h"

enum { FURTHER_FOOTINGS_MAX = 16 };

bool ground_has_depth_below(const GameState *state)
{
    const Level *const level = state->world.level;
    return !level->scene && level->depth < catalog_prize_depth(level->catalog);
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
        ground_note_landing(state, hero);
        state->sight_stale = true;
    }
    combat_wound(state, hero, damage, drop);
}

void ground_fall(GameState *state, Actor *actor)
{
    const Cause drop = cause_blamed(KILLER_FALL, actor->at, blame_or(state->acting, actor->blame));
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
    if (!effects.count && !terrain->falls)
        return;
    const Blame blame = blame_or(actor->blame, blame_terrain(state->world.catalog, terrain));
    const Cause cause = cause_blamed(terrain->name, actor->at, blame);
    if (effects.count)
        effect_apply_all(state, effects, &cause, aim_at(actor));
    if (terrain->falls && is_still_at(actor, cause.at))
        ground_fall(state, actor);
}

/* Who has put an actor where it now stands. A hero's own doing needs no mention. */
static Blame blame_for_place(const GameState *state, const Actor *actor, bool by_choice)
{
    if (actor_is_hero(actor))
        return state->acting.source == BLAME_HERO ? NO_BLAME : state->acting;
    return by_choice && actor_has(actor, CONDITION_CONFUSED)
               ? actor_blame_for(actor, CONDITION_CONFUSED)
               : state->acting;
}

/* The rules that change a footing are often in the middle of a list, so the ground acts later. */
static void note_footing(GameState *state, Actor *actor, Footing footing)
{
    if (!actor->footing)
        VEC_PUSH(&state->world.level->unsteady, actor);
    actor->footing = (uint8_t)max_i32(actor->footing, (int32_t)footing);
    actor->blame = blame_or(blame_for_place(state, actor, false), actor->blame);
}

static void read_signpost(GameState *state, const Actor *reader, const TerrainKind *stairs)
{
    const Level *const level = state->world.level;
    const Region *const way = fork_way_down(level->catalog, level->depth, stairs);
    if (way && !level->scene && !world_region(&state->world, level->depth + 1))
        EMIT(state, EVENT_SIGNPOST, reader, .thing = way->name, .other = stairs->description,
             .extra = *stairs->description != '\0');
}

/* Whoever is there falls as the step ends. What lay there is not left hanging over the hole. */
static void give_way(GameState *state, const Actor *actor, const TerrainKind *terrain)
{
    FloorItems *const items = &state->world.level->items;
    EMIT(state, EVENT_GIVES_WAY, actor, .thing = terrain->name);
    ground_change_terrain(state, actor->at, terrain->gives_way_to);
    for (int32_t i = items->count - 1; i >= 0; i--) {
        const FloorItem lying = items->at[i];
        if (!point_equal(lying.at, actor->at))
            continue;
        VEC_REMOVE(items, i);
        ground_award(state, lying, NULL);
    }
}

void ground_enter(GameState *state, Actor *actor, bool by_choice)
{
    const Point at = actor->at;
    const TerrainKind *const terrain = level_terrain(state->world.level, at);
    actor->footing = FOOTING_SAME;
    actor->blame = blame_for_place(state, actor, by_choice);
    soak(state, actor, terrain);
    if (terrain->leads == LEADS_DOWN)
        read_signpost(state, actor, terrain);
    if (!acts_on(terrain, actor))
        return;
    noise_footstep(state, actor, terrain);
    if (!actor_flies(actor))
        wiring_notice(state, (Occurrence){TRIGGER_TRODDEN, .by = actor, .at = at});
    if (actor_is_hero(actor) && !terrain->wet)
        transients_lay_scent(&state->world.level->transients, at);
    if (is_shrine(terrain))
        EMIT(state, EVENT_SHRINE, actor, .thing = terrain->says);
    if (terrain_gives_way(terrain, actor->kind) &&
        (!by_choice || actor->orders.intent != INTENT_IDLE))
        give_way(state, actor, terrain);
    else if (terrain->trodden_to)
        ground_change_terrain(state, at, terrain->trodden_to);
    suffer(state, actor, terrain, terrain->on_enter);
    if (state->world.level->traps.count && is_still_at(actor, at))
        trap_spring(state, actor, by_choice);
}

/* New ground is not trodden on, and does not spring the trap that it covers. */
static void take_footing(GameState *state, Actor *actor)
{
    const TerrainKind *const terrain = level_terrain(state->world.level, actor->at);
    if (actor->footing == FOOTING_LANDED) {
        state->acting = actor->blame;
        ground_enter(state, actor, false);
        state->acting = NO_BLAME;
        return;
    }
    actor->footing = FOOTING_SAME;
    soak(state, actor, terrain);
    if (acts_on(terrain, actor) && !is_shrine(terrain))
        suffer(state, actor, terrain, terrain->on_enter);
}

/* One that has just landed in lava is not burnt twice in that turn. */
void ground_stay(GameState *state, Actor *actor)
{
    const Point at = actor->at;
    const TerrainKind *const terrain = level_terrain(state->world.level, at);
    if (actor->footing) {
        take_footing(state, actor);
        if (terrain->on_enter.count || !is_still_at(actor, at))
            return;
    }
    soak(state, actor, terrain);
    if (actor_has(actor, CONDITION_BURNING))
        cloud_ignite(state, at, actor_blame_for(actor, CONDITION_BURNING));
    if (acts_on(terrain, actor))
        suffer(state, actor, terrain, terrain->each_turn);
}

void ground_change_terrain(GameState *state, Point at, const TerrainKind *terrain)
{
    const bool was_open = terrain_is_open(level_terrain(state->world.level, at));
    Actor *const occupant = level_occupant(state->world.level, at);
    if (occupant && terrain != level_terrain(state->world.level, at))
        note_footing(state, occupant, FOOTING_NEW_GROUND);
    level_set_terrain(state->world.level, at, terrain);
    if (was_open != terrain_is_open(terrain))
        wiring_notice(state, (Occurrence){was_open ? TRIGGER_SHUT : TRIGGER_OPENED, .at = at});
    hero_note_change(state, at);
}

void ground_note_landing(GameState *state, Actor *actor)
{
    note_footing(state, actor, FOOTING_LANDED);
}

void ground_refresh(GameState *state, Actor *actor)
{
    const TerrainKind *const terrain = level_terrain(state->world.level, actor->at);
    const bool spared = !acts_on(terrain, actor);
    if (actor_is_hero(actor))
        world_refresh_hero(world_hero(actor));
    else
        level_refresh(state->world.level, actor);
    if (spared && acts_on(terrain, actor))
        ground_note_landing(state, actor);
}

/* What the ground does may change footings again, and so the work is limited. */
void ground_settle(GameState *state)
{
    const Level *const level = state->world.level;
    Actors *const unsteady = &state->world.level->unsteady;
    const int32_t limit = unsteady->count + FURTHER_FOOTINGS_MAX;
    for (int32_t i = 0; i < unsteady->count; i++) {
        Actor *const actor = unsteady->at[i];
        const bool gone = !is_alive(actor) || level_occupant(level, actor->at) != actor ||
                          (state->travel_to && party_controls(state, actor));
        if (i >= limit || gone)
            actor->footing = FOOTING_SAME;
        else if (actor->footing)
            take_footing(state, actor);
    }
    unsteady->count = 0;
}
