#include "world/level.h"

#include "grid/archive.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert((int)PASSES_WALK == WAY_WALK && (int)PASSES_DOORS == WAY_DOORS &&
                  (int)PASSES_SIGHT == GRID_CLEAR,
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

void level_set_terrain(Level *level, Point at, const TerrainKind *terrain)
{
    assert(rect_contains(grid_interior(&level->grid), at));
    level->tiles[grid_index(&level->grid, at)] = catalog_tile(level->catalog, terrain);
    level->grid.cells[grid_index(&level->grid, at)] = terrain_flags(terrain);
    level->terrain_version++;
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

static int32_t bucket_for(const Level *level, const Actor *monster)
{
    return catalog_bucket(level->catalog, statuses_iq(&monster->statuses, monster->kind));
}

Actor *level_admit(Level *level, const Actor *monster)
{
    Actor *const admitted = level->spare.count ? level->spare.at[--level->spare.count]
                                               : ARENA_NEW(&level->arena, Actor, 1);
    *admitted = *monster;
    admitted->bucket = bucket_for(level, admitted);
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

void level_rebucket(Level *level, Actor *monster)
{
    const int32_t bucket = bucket_for(level, monster);
    if (bucket == monster->bucket)
        return;
    level->population[monster->bucket]--;
    level->population[bucket]++;
    monster->bucket = bucket;
    monster->epoch++;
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

static void monsters_archive(Archive *archive, Level *level)
{
    const Rect within = grid_interior(&level->grid);
    const int32_t count = archive_count(archive, level->monsters.count, LEVEL_MONSTERS_MAX);
    uint64_t last_id = 0;
    for (int32_t i = 0; i < count && !archive->failed; i++) {
        Actor loaded = {0};
        actor_archive(archive, level->catalog,
                      archive_loading(archive) ? &loaded : level->monsters.at[i], within);
        if (!archive_loading(archive))
            continue;
        const bool fits = loaded.kind && loaded.hp > 0 && loaded.id.value > last_id &&
                          !level_occupant(level, loaded.at);
        if (archive_require(archive, fits, "a monster is out of place"))
            last_id = level_admit(level, &loaded)->id.value;
    }
}

void level_archive(Archive *archive, const Catalog *catalog, int32_t depth, Level **place)
{
    archive_version(archive, "level", 1);
    Grid size = archive_loading(archive) ? (Grid){0} : (*place)->grid;
    grid_archive_size(archive, &size);
    if (archive_loading(archive))
        *place = level_create(catalog, depth, size.width, size.height, catalog->terrain.at);
    Level *const level = *place;
    catalog_archive_tiles(archive, catalog, level->tiles, grid_area(&size), false);
    for (int32_t i = 0; i < grid_area(&size) && archive_loading(archive); i++)
        level->grid.cells[i] = terrain_flags(catalog_terrain(catalog, level->tiles[i]));
    grid_require_border(archive, &level->grid);
    archive_point(archive, &level->entry, grid_interior(&size));
    archive_point(archive, &level->exit, grid_interior(&size));
    floor_items_archive(archive, catalog, &level->items, grid_interior(&size));
    monsters_archive(archive, level);
}
