/* What each hero sees, and the known map that is kept from it. */
#include "mind/vision.h"
#include "rules/ground.h"
#include "rules/wiring.h"

static Eyes eyes_of_actor(const GameState *state, const Actor *actor)
{
    const RuleNumbers *const rules = &state->world.catalog->rules;
    if (!actor_is_hero(actor))
        return eyes_of(actor->at, actor->kind->sight, rules->dark_sight, actor->conditions);
    return eyes_of(actor->at, rules->sight, rules->light + world_sheet(actor)->bonus.light,
                   actor->conditions);
}

bool rules_can_see(const GameState *state, const Actor *viewer, const Actor *other)
{
    if (point_steps(viewer->at, other->at) > SIGHT_RADIUS_MAX)
        return false;
    const Eyes eyes = eyes_of_actor(state, viewer);
    const bool concealed = actor_is_concealed(other) && viewer->side != other->side &&
                           !actor_has(viewer, CONDITION_TELEPATHIC);
    return eyes_see(&eyes, &state->world.level->grid, other->at, concealed);
}

static bool has_eyes(const GameState *state, const Hero *hero)
{
    return hero->body.hp > 0 || world_holds_hero(&state->world, hero);
}

/* This does not use the field of view, which may be stale in the middle of a step. */
bool hero_sees(const GameState *state, const Hero *hero, const Actor *actor)
{
    return has_eyes(state, hero) && rules_can_see(state, &hero->body, actor);
}

bool hero_sees_cell(const GameState *state, const Hero *hero, Point at)
{
    const Eyes eyes = eyes_of_actor(state, &hero->body);
    return has_eyes(state, hero) && eyes_see(&eyes, &state->world.level->grid, at, false);
}

bool hero_sees_from(const GameState *state, const Hero *hero, Point from, const Actor *actor)
{
    Eyes eyes = eyes_of_actor(state, &hero->body);
    eyes.at = from;
    return eyes_see(&eyes, &state->world.level->grid, actor->at,
                    actor_is_concealed(actor) && hero->body.side != actor->side);
}

void hero_note_change(GameState *state, Point at)
{
    state->sight_stale |= point_steps(at, party_nearest(state, at)->at) <= HERO_SIGHT_MAX;
}

void hero_note_stain(GameState *state, Stain stain)
{
    if (party_sees_cell(state, stain.at))
        known_map_stain(&state->party.known_maps[state->world.level->depth], stain);
}

/* Those in sight are listed by cell, since the order in which they were made hints at their kinds.
 */
static void remember_items(const GameState *state, const Fov *fov, KnownMap *known_map)
{
    const FloorItems *const real = &state->world.level->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < known_map->items.count; i++)
        if (!fov_shows(fov, known_map->items.at[i].at))
            known_map->items.at[kept++] = known_map->items.at[i];
    known_map->items.count = kept;
    for (int32_t i = 0; i < real->count && known_map->items.count < FLOOR_ITEMS_MAX; i++) {
        FloorItem lying = real->at[i];
        if (!fov_shows(fov, lying.at))
            continue;
        lying.item = appearance_item(state, &lying.item);
        VEC_PUSH(&known_map->items, lying);
        FloorItem *place = &known_map->items.at[known_map->items.count - 1];
        for (; place > known_map->items.at + kept &&
               grid_index(&known_map->grid, place[-1].at) > grid_index(&known_map->grid, lying.at);
             place--)
            *place = place[-1];
        *place = lying;
    }
}

static void remember_traps(const GameState *state, const Fov *fov, KnownMap *known_map,
                           bool everywhere)
{
    const Level *const level = state->world.level;
    for (int32_t i = known_map->traps.count - 1; i >= 0; i--) {
        const Point at = known_map->traps.at[i].at;
        if (fov_shows(fov, at) && !ground_find_trap(&level->traps, at))
            known_map_mark_trap(known_map, level->catalog, at, NULL);
    }
    for (int32_t i = 0; i < level->traps.count; i++) {
        Trap *const trap = &level->traps.at[i];
        trap->known |= everywhere;
        if (trap->known && (everywhere || fov_shows(fov, trap->at)) &&
            !ground_find_trap(&known_map->traps, trap->at))
            known_map_mark_trap(known_map, level->catalog, trap->at, trap);
    }
}

static void look_about(GameState *state, const Hero *hero, Point from, Fov *fov)
{
    Level *const level = state->world.level;
    KnownMap *const known_map = &state->party.known_maps[level->depth];
    const Eyes eyes = eyes_of_actor(state, &hero->body);
    fov_compute(fov, &level->grid, from, eyes.sight);
    fov_darken(fov, &level->grid, eyes.dark_sight);
    const Rect area = fov_area(fov, &level->grid);
    FOR_EACH_CELL (at, area)
        if (fov_shows(fov, at))
            known_map_mark(known_map, level->catalog, at, level_terrain(level, at));
    remember_items(state, fov, known_map);
    remember_traps(state, fov, known_map, false);
}

void hero_look_from(GameState *state, const Hero *hero, Point from)
{
    Fov fov;
    look_about(state, hero, from, &fov);
}

void rules_settle(GameState *state)
{
    ground_settle(state);
    wiring_deliver(state);
    state->chain_work = 0;
    level_sweep(state->world.level);
    for (int32_t i = 0; i < state->party.count && state->sight_stale; i++) {
        Player *const player = &state->party.players[i];
        if (has_eyes(state, player->hero))
            look_about(state, player->hero, player->hero->body.at, &player->fov);
    }
    state->sight_stale = false;
}

void hero_reveal_level(GameState *state, const Hero *hero)
{
    const Level *const level = state->world.level;
    const Rect interior = grid_interior(&level->grid);
    FOR_EACH_CELL (at, interior) {
        for (Dir dir = DIR_N; dir <= DIR_NONE && level_terrain(level, at)->passes; dir++) {
            const Point near = point_step(at, dir);
            known_map_mark(&state->party.known_maps[level->depth], level->catalog, near,
                           level_terrain(level, near));
        }
    }
    remember_traps(state, &party_find(state, &hero->body)->fov,
                   &state->party.known_maps[level->depth], true);
    state->party.known_maps[level->depth].mapped = true;
}
