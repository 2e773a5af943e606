#include "world/level.h"

#include "base/cache.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert((int)PASSES_WALK == WAY_WALK && (int)PASSES_DOORS == WAY_DOORS &&
                  (int)PASSES_SWIM == WAY_SWIM && (int)PASSES_FLY == WAY_FLY &&
                  (int)PASSES_FIRE == WAY_FIRE && (int)PASSES_BODIES == GRID_OPEN &&
                  (int)PASSES_UNSEEN == GRID_DARK && (int)PASSES_SIGHT == GRID_CLEAR,
              "terrain_flags() must give a Grid's flags");

/* How many actions ahead of a monster's its own memory is fetched, then what that points to and the
 * cells round it, and then its foe and whoever stands in its way. */
enum { FETCH_MONSTER_AHEAD = 9, FETCH_CELLS_AHEAD = 5, FETCH_OTHERS_AHEAD = 2 };
enum { SLAB_MONSTERS_MIN = 32 };

static Search new_search(int32_t cells)
{
    return search_over(mem_unset(search_words(cells) * sizeof(uint32_t)), cells);
}

Level *level_create(const Catalog *catalog, int32_t depth, int32_t width, int32_t height,
                    const TerrainKind *fill)
{
    const int32_t area = width * height;
    Level *const level = MEM_NEW(Level, 1);
    level->catalog = catalog;
    level->depth = depth;
    actor_store_init(&level->store);
    level->region = catalog_region(catalog, depth);
    level->left_ms = LEVEL_NOT_LEFT;
    level->entry = level->exit = point(1, 1);
    level->tiles = MEM_NEW(uint8_t, area);
    level->grid = (Grid){width, height, MEM_NEW(uint8_t, area)};
    level->occupants = mem_huge((size_t)area * sizeof(Actor *));
    level->taken = MEM_NEW(uint8_t, area / 8 + 2);
    level->enmity = side_initial_enmity(catalog);
    level->search = new_search(area);
    level->walked.search = new_search(area);
    level->waded.search = new_search(area);
    level->cloud_places = mem_sparse((size_t)area * sizeof *level->cloud_places);
    memset(level->occupants, 0, (size_t)area * sizeof(Actor *));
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
    free(level->taken);
    free(level->monsters.at);
    schedule_free(&level->schedule);
    free(level->items.at);
    free(level->traps.at);
    free(level->routes.at);
    circuit_free_all(&level->circuits);
    free(level->search.steps);
    free(level->walked.search.steps);
    free(level->waded.search.steps);
    free(level->unsteady.at);
    free(level->cloud_places);
    free(level->removed.at);
    actor_store_free(&level->store);
    free(level);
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

const Cloud *level_cloud(const Level *level, Point at)
{
    const uint16_t place = level->cloud_places[grid_index(&level->grid, at)];
    return place ? &level->transients.clouds[place - 1] : NULL;
}

void level_put_cloud(Level *level, Cloud cloud)
{
    Transients *const transients = &level->transients;
    uint16_t *const place = &level->cloud_places[grid_index(&level->grid, cloud.at)];
    if (!*place && transients->cloud_count == CLOUDS_MAX)
        return;
    *place = *place ? *place : (uint16_t)++transients->cloud_count;
    transients->clouds[*place - 1] = cloud;
    update_cell(level, cloud.at);
}

void level_clear_cloud(Level *level, Point at)
{
    assert(level_cloud(level, at));
    Transients *const transients = &level->transients;
    const uint16_t place = level->cloud_places[grid_index(&level->grid, at)];
    const Cloud last = transients->clouds[--transients->cloud_count];
    transients->clouds[place - 1] = last;
    level->cloud_places[grid_index(&level->grid, last.at)] = place;
    level->cloud_places[grid_index(&level->grid, at)] = 0;
    update_cell(level, at);
}

void level_set_terrain(Level *level, Point at, const TerrainKind *terrain)
{
    assert(grid_is_inside(&level->grid, at));
    if ((terrain_flags(terrain) ^ terrain_flags(level_terrain(level, at))) &
        ~(GRID_CLEAR | GRID_DARK))
        level->walked.current = level->waded.current = false;
    level->tiles[grid_index(&level->grid, at)] = catalog_tile(level->catalog, terrain);
    update_cell(level, at);
}

bool level_is_free(const Level *level, Point at, Ways ways)
{
    return grid_has(&level->grid, at, ways & WAYS_UNBARRED) && !level_is_taken(level, at);
}

void level_set_occupant(Level *level, Point at, Actor *actor)
{
    assert(!actor || !level_is_taken(level, at));
    const uint32_t cell = (uint32_t)grid_index(&level->grid, at);
    const uint32_t bit = 1U << cell % 8;
    level->occupants[cell] = actor;
    level->taken[cell / 8] = (uint8_t)((level->taken[cell / 8] & ~bit) | (actor ? bit : 0));
}

void level_move(Level *level, Actor *actor, Point to)
{
    assert(level_occupant(level, actor->at) == actor);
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

int32_t level_alarm(const Level *level)
{
    return alarm_of_unrest(&level->catalog->rules, level->alarm.unrest);
}

bool level_quickens(const Level *level)
{
    return level_alarm(level) >= level->catalog->rules.alarm_quickens;
}

static void derive(Level *level, Actor *monster)
{
    const Catalog *const catalog = level->catalog;
    monster->conditions = actor_bonus(monster).conditions;
    monster->side = monster->allegiance;
    if (actor_has(monster, CONDITION_CHARMED))
        monster->side = side_of_faction(catalog, catalog->rules.hero_faction);
    if (actor_has(monster, CONDITION_MADDENED))
        monster->side = SIDE_NOBODY;
    monster->bucket = (uint8_t)actor_bucket(catalog, monster, level_quickens(level));
}

/* Counts a monster in (1) or out (-1). */
static void count(Level *level, const Actor *monster, int32_t change)
{
    const uint32_t side = UINT32_C(1) << monster->side;
    level->population[monster->bucket] += change;
    level->side_population[monster->side] += change;
    level->monster_sides =
        (level->monster_sides & ~side) | (level->side_population[monster->side] ? side : 0);
}

void level_reserve(Level *level, int32_t monsters)
{
    actor_store_reserve(&level->store, monsters);
    VEC_RESERVE(&level->monsters, monsters);
    VEC_RESERVE(&level->removed, monsters);
    VEC_RESERVE(&level->unsteady, monsters);
    schedule_reserve(&level->schedule, 2 * monsters); /* some will have been cancelled */
}

Actor *level_admit(Level *level, const Actor *monster)
{
    assert(!actor_is_hero(monster) && !level_find(level, monster->id));
    const int32_t places = level_places(level);
    if (level->store.count == places)
        level_reserve(level, places + max_i32(places / 4, SLAB_MONSTERS_MIN));
    Actor *const admitted = actor_store_add(&level->store, monster);
    derive(level, admitted);
    count(level, admitted, 1);
    level_enlist(level, admitted, admitted->squad);

    const int32_t place = place_of(level, admitted->id);
    VEC_PUSH(&level->monsters, NULL);
    Actor **const gap = &level->monsters.at[place];
    memmove(gap + 1, gap, (size_t)(level->monsters.count - 1 - place) * sizeof(Actor *));
    *gap = admitted;
    level_set_occupant(level, admitted->at, admitted);
    level_schedule(level, admitted, admitted->ready_ms);
    return admitted;
}

void level_remove(Level *level, Actor *monster)
{
    assert(level_find(level, monster->id) == monster);
    VEC_REMOVE(&level->monsters, place_of(level, monster->id));
    actor_store_unlist(&level->store, monster);
    level_set_occupant(level, monster->at, NULL);
    count(level, monster, -1);
    VEC_PUSH(&level->removed, monster);
}

void level_sweep(Level *level)
{
    while (level->removed.count > 0) {
        Actor *const monster = level->removed.at[--level->removed.count];
        monster->id = (ActorId){0}; /* so that no entry of the schedule matches what is left */
        actor_store_release(&level->store, monster);
    }
}

void level_refresh(Level *level, Actor *monster)
{
    const uint8_t bucket = monster->bucket;
    const Side side = monster->side;
    count(level, monster, -1);
    derive(level, monster);
    count(level, monster, 1);
    if (monster->side != side) {
        actor_cancel_plan(monster, ORDERS_NONE);
        actor_drop_quarry(monster);
        monster->winding_up = false;
    } else if (monster->bucket != bucket) {
        monster->epoch++;
    }
}

void level_add_unrest(Level *level, int32_t turns)
{
    const bool quickened = level_quickens(level);
    level->alarm.unrest = clamp_i32(level->alarm.unrest + turns, 0, AMOUNT_MAX);
    if (level_quickens(level) == quickened)
        return;
    for (int32_t i = 0; i < level->monsters.count; i++)
        level_refresh(level, level->monsters.at[i]);
}

void level_set_role(Level *level, Actor *monster, const Role *role)
{
    if (role != monster->extras->role)
        actor_edit_extras(monster)->role = role;
    if (role && role->faction)
        monster->allegiance = side_of_faction(level->catalog, role->faction);
    level_refresh(level, monster);
}

void level_enlist(Level *level, Actor *monster, uint8_t squad)
{
    ActorId *const first = &level->squads[squad].first;
    ActorId *const last = &level->squads[squad].last;
    monster->squad = squad;
    *first = first->value && first->value < monster->id.value ? *first : monster->id;
    *last = last->value > monster->id.value ? *last : monster->id;
}

Actor *level_next_in_squad(const Level *level, const Actor *monster, const Actor *after)
{
    if (!monster->squad)
        return after ? NULL : level_find(level, monster->id);
    const ActorId from =
        after ? (ActorId){after->id.value + 1} : level->squads[monster->squad].first;
    const ActorId last = level->squads[monster->squad].last;
    const Actors *const monsters = &level->monsters;
    for (int32_t i = place_of(level, from);
         i < monsters->count && monsters->at[i]->id.value <= last.value; i++)
        if (monsters->at[i]->squad == monster->squad)
            return monsters->at[i];
    return NULL;
}

static bool still_holds(const Level *level, const ScheduleEntry *entry)
{
    const Actor *const monster = entry->where;
    return monster->id.value == entry->who.value && monster->ready_ms == entry->at_ms &&
           (level->removed.count == 0 || level_occupant(level, monster->at) == monster);
}

/* An outdated entry stays in the schedule, and is dropped when it comes first. */
void level_schedule(Level *level, Actor *monster, GameMs at_ms)
{
    Schedule *const schedule = &level->schedule;
    schedule_drop_if_first(schedule, monster->id);
    monster->ready_ms = at_ms;
    schedule_add(schedule, at_ms, monster->id, monster);
}

static void fetch_cells(const Level *level, const Actor *monster)
{
    const int32_t cell = grid_index(&level->grid, monster->at);
    const int32_t row = level->grid.width;
    prefetch_line(monster->statuses.count > 0 ? (const void *)monster->statuses.at
                                              : monster->extras);
    prefetch_line(&level->tiles[cell]);
    for (int32_t at = cell - row; at <= cell + row; at += row) {
        prefetch_line(&level->grid.cells[at]);
        prefetch_line(&level->taken[(uint32_t)at / 8]);
    }
    if (monster->blocked && !level_has_enemies_of(level, monster))
        return;
    prefetch_line(monster->extras);
    prefetch_line(actor_store_chain(&level->store, monster->orders.target));
    for (int32_t at = cell - row; at <= cell + row; at += row)
        prefetch_line(&level->occupants[at]);
}

static void fetch_others(const Level *level, const Actor *monster)
{
    const Path *const path = &monster->orders.path;
    const Actor *const blocker =
        path->length > 0 ? level_occupant(level, path_cell(path, 1)) : NULL;
    const Actor *const foe = *actor_store_chain(&level->store, monster->orders.target);
    if (blocker)
        prefetch_line(blocker);
    if (foe)
        prefetch_line(foe);
}

static void fetch_those_to_come(const Level *level)
{
    const Actor *const later = schedule_ahead(&level->schedule, FETCH_MONSTER_AHEAD);
    const Actor *const sooner = schedule_ahead(&level->schedule, FETCH_CELLS_AHEAD);
    const Actor *const soonest = schedule_ahead(&level->schedule, FETCH_OTHERS_AHEAD);
    if (later)
        prefetch_bytes(later, sizeof *later);
    if (sooner)
        fetch_cells(level, sooner);
    if (soonest && level_has_enemies_of(level, soonest))
        fetch_others(level, soonest);
}

Actor *level_next_to_act(Level *level)
{
    for (const ScheduleEntry *first; (first = schedule_first(&level->schedule));
         schedule_drop_if_first(&level->schedule, first->who)) {
        fetch_those_to_come(level);
        if (still_holds(level, first))
            return first->where;
    }
    return NULL;
}

bool level_put_item(Level *level, FloorItem lying)
{
    for (int32_t i = 0; i < level->items.count; i++) {
        FloorItem *const there = &level->items.at[i];
        if (point_equal(there->at, lying.at) && !there->price && !lying.price && !there->offered &&
            item_stacks_with(&lying.item, &there->item)) {
            there->item.count += lying.item.count;
            there->unwanted = there->unwanted && lying.unwanted;
            return true;
        }
    }
    if (level->items.count == FLOOR_ITEMS_MAX)
        return false;
    VEC_PUSH(&level->items, lying);
    return true;
}
