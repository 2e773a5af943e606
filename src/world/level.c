#include "world/level.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert((int)PASSES_WALK == WAY_WALK && (int)PASSES_DOORS == WAY_DOORS &&
                  (int)PASSES_SWIM == WAY_SWIM && (int)PASSES_FLY == WAY_FLY &&
                  (int)PASSES_FIRE == WAY_FIRE && (int)PASSES_BODIES == GRID_OPEN &&
                  (int)PASSES_UNSEEN == GRID_DARK && (int)PASSES_SIGHT == GRID_CLEAR,
              "terrain_flags() must give a Grid's flags");

Level *level_create(const Catalog *catalog, int32_t depth, int32_t width, int32_t height,
                    const TerrainKind *fill)
{
    const int32_t area = width * height;
    Level *const level = MEM_NEW(Level, 1);
    level->catalog = catalog;
    level->depth = depth;
    level->entry = level->exit = point(1, 1);
    level->tiles = MEM_NEW(uint8_t, area);
    level->grid = (Grid){width, height, MEM_NEW(uint8_t, area)};
    level->occupants = MEM_NEW(Actor *, area);
    level->enmity = enmity_of(catalog);
    level->search = search_over(MEM_NEW(uint32_t, search_words(area)), area);
    air_init(&level->air, area);
    memset(level->tiles, catalog_tile(catalog, fill), (size_t)area);
    memset(level->grid.cells, terrain_flags(fill), (size_t)area);
    return level;
}

void level_free(Level *level)
{
    if (!level)
        return;
    free(level->tiles);
    free(level->grid.cells);
    free(level->occupants);
    free(level->monsters.at);
    free(level->agenda.at);
    free(level->items.at);
    free(level->traps.at);
    free(level->routes.at);
    free(level->search.steps);
    air_free(&level->air);
    free(level->removed.at);
    free(level->spare.at);
    idmap_free(&level->by_id);
    arena_free(&level->arena);
    free(level);
}

const TerrainKind *level_terrain(const Level *level, Point at)
{
    return &level->catalog->terrain.at[level->tiles[grid_index(&level->grid, at)] - 1];
}

static uint8_t clouded(uint8_t flags, const CloudKind *cloud)
{
    uint32_t left = flags;
    if (cloud->harmful)
        left = (left & ~(uint32_t)WAYS_UNBARRED) |
               (cloud->fire && (flags & (WAY_WALK | WAY_FIRE)) ? (uint32_t)WAY_FIRE : 0);
    left &= cloud->fire ? ~(uint32_t)GRID_DARK : UINT32_MAX;
    return (uint8_t)(cloud->clear ? left : left & ~(uint32_t)GRID_CLEAR);
}

static void update_cell(Level *level, Point at)
{
    const Cloud *const cloud = level_cloud(level, at);
    const uint8_t bare = terrain_flags(level_terrain(level, at));
    const uint8_t flags = cloud ? clouded(bare, cloud->kind) : bare;
    uint8_t *const cell = &level->grid.cells[grid_index(&level->grid, at)];
    level->terrain_version += *cell != flags;
    *cell = flags;
}

Cloud *level_cloud(const Level *level, Point at)
{
    const uint16_t place = level->air.cloud_places[grid_index(&level->grid, at)];
    return place ? &level->air.clouds[place - 1] : NULL;
}

void level_put_cloud(Level *level, Cloud cloud)
{
    Air *const air = &level->air;
    uint16_t *const place = &air->cloud_places[grid_index(&level->grid, cloud.at)];
    if (!*place && air->cloud_count == CLOUDS_MAX)
        return;
    *place = *place ? *place : (uint16_t)++air->cloud_count;
    air->clouds[*place - 1] = cloud;
    update_cell(level, cloud.at);
}

void level_clear_cloud(Level *level, Point at)
{
    Air *const air = &level->air;
    const uint16_t place = air->cloud_places[grid_index(&level->grid, at)];
    const Cloud last = air->clouds[--air->cloud_count];
    air->clouds[place - 1] = last;
    air->cloud_places[grid_index(&level->grid, last.at)] = place;
    air->cloud_places[grid_index(&level->grid, at)] = 0;
    update_cell(level, at);
}

void level_set_terrain(Level *level, Point at, const TerrainKind *terrain)
{
    assert(rect_contains(grid_interior(&level->grid), at));
    level->tiles[grid_index(&level->grid, at)] = catalog_tile(level->catalog, terrain);
    update_cell(level, at);
}

bool level_is_free(const Level *level, Point at, Ways ways)
{
    return grid_has(&level->grid, at, ways & WAYS_UNBARRED) && !level_occupant(level, at);
}

void level_set_occupant(Level *level, Point at, Actor *actor)
{
    assert(!actor || !level_occupant(level, at));
    level->occupants[grid_index(&level->grid, at)] = actor;
}

void level_move(Level *level, Actor *actor, Point to)
{
    level_set_occupant(level, actor->at, NULL);
    level_set_occupant(level, to, actor);
    actor->at = to;
}

/* Where `id` is in the list of monsters, or belongs. */
static int32_t place_of(const Level *level, ActorId id)
{
    int32_t low = 0;
    for (int32_t high = level->monsters.count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (level->monsters.at[middle]->id.value < id.value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void derive(Level *level, Actor *monster)
{
    const Catalog *const catalog = level->catalog;
    monster->conditions = bonus_of_monster(monster->kind, &monster->statuses).conditions;
    monster->bucket = (uint8_t)catalog_bucket(catalog, actor_iq(monster));
    monster->side = monster->allegiance;
    if (actor_has(monster, CONDITION_CHARMED))
        monster->side = side_of_faction(catalog, catalog->rules.hero_faction);
    if (actor_has(monster, CONDITION_MADDENED))
        monster->side = SIDE_NOBODY;
    level->sides_met |= UINT32_C(1) << monster->side;
}

Actor *level_admit(Level *level, const Actor *monster)
{
    Actor *const admitted = level->spare.count ? level->spare.at[--level->spare.count]
                                               : ARENA_NEW(&level->arena, Actor, 1);
    *admitted = *monster;
    derive(level, admitted);
    level->population[admitted->bucket]++;

    const int32_t place = place_of(level, admitted->id);
    VEC_PUSH(&level->monsters, NULL);
    Actor **const gap = &level->monsters.at[place];
    memmove(gap + 1, gap, (size_t)(level->monsters.count - 1 - place) * sizeof(Actor *));
    *gap = admitted;
    /* Room for its death is made now, so that play itself allocates nothing. */
    VEC_RESERVE(&level->removed, level->monsters.count + level->removed.count);
    VEC_RESERVE(&level->spare, level->monsters.count + level->removed.count + level->spare.count);
    idmap_put(&level->by_id, admitted->id.value, admitted);
    level_set_occupant(level, admitted->at, admitted);
    level_book(level, admitted, admitted->ready_ms);
    return admitted;
}

void level_remove(Level *level, Actor *monster)
{
    VEC_REMOVE(&level->monsters, place_of(level, monster->id));
    idmap_remove(&level->by_id, monster->id.value);
    level_set_occupant(level, monster->at, NULL);
    level->population[monster->bucket]--;
    VEC_PUSH(&level->removed, monster);
}

void level_sweep(Level *level)
{
    while (level->removed.count > 0)
        VEC_PUSH(&level->spare, level->removed.at[--level->removed.count]);
}

Actor *level_find(const Level *level, ActorId id)
{
    return idmap_get(&level->by_id, id.value);
}

void level_refresh(Level *level, Actor *monster)
{
    const uint8_t bucket = monster->bucket;
    const Side side = monster->side;
    derive(level, monster);
    level->population[bucket]--;
    level->population[monster->bucket]++;
    if (monster->side != side) {
        actor_countermand(monster, ORDERS_NONE);
        monster->quarry = (ActorId){0};
        monster->winding_up = false;
    } else if (monster->bucket != bucket) {
        monster->epoch++;
    }
}

void level_cast_as(Level *level, Actor *monster, const Role *role)
{
    monster->role = role;
    if (role && role->faction)
        monster->allegiance = side_of_faction(level->catalog, role->faction);
    level_refresh(level, monster);
}

static Actor *keeper_of(const Level *level, Appointment appointment)
{
    Actor *const monster = level_find(level, appointment.who);
    return monster && monster->ready_ms == appointment.at_ms ? monster : NULL;
}

/* Appointments that no longer hold are dropped when they come up, not sought out. */
void level_book(Level *level, Actor *monster, GameMs at_ms)
{
    Agenda *const agenda = &level->agenda;
    if (agenda->count > 0 && agenda->at[0].who.value == monster->id.value)
        agenda_drop_first(agenda);
    monster->ready_ms = at_ms;
    agenda_add(agenda, (Appointment){at_ms, monster->id});
}

Actor *level_next_to_act(Level *level)
{
    for (; level->agenda.count > 0; agenda_drop_first(&level->agenda)) {
        Actor *const monster = keeper_of(level, level->agenda.at[0]);
        if (monster)
            return monster;
    }
    return NULL;
}

void level_put_item(Level *level, FloorItem lying)
{
    for (int32_t i = 0; i < level->items.count; i++) {
        FloorItem *const there = &level->items.at[i];
        if (point_equal(there->at, lying.at) && item_stacks_with(&lying.item, &there->item)) {
            there->item.count += lying.item.count;
            there->unwanted = there->unwanted && lying.unwanted;
            return;
        }
    }
    if (level->items.count < FLOOR_ITEMS_MAX)
        VEC_PUSH(&level->items, lying);
}
