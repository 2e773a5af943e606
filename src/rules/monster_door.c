/* A hunter and a shut door: one that cannot open it batters it down. */
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/monster.h"

enum { PATH_CELLS_AHEAD = 2, BATTERING_HEARD_CELLS = 12 };

static inline bool is_door(const Level *level, Point at)
{
    return !grid_has(&level->grid, at, GRID_OPEN) &&
           (level_terrain(level, at)->passes & PASSES_DOORS);
}

/* Few monsters are, so this is worth asking before a path is read. */
static bool is_near_door(const Grid *grid, Point at)
{
    const uint8_t *const here = &grid->cells[grid_index(grid, at)];
    uint32_t ways = 0;
#pragma GCC unroll 8
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        ways |= here[grid_index(grid, point_step(point(0, 0), dir))];
    return ways & WAY_DOORS;
}

/* The door beside it that its path leads through. Returns whether there is one. */
static bool find_door_ahead(const Level *level, const Actor *monster, Point *door)
{
    const Path *const path = &monster->orders.path;
    if (!is_near_door(&level->grid, monster->at))
        return false;
    *door = path->start;
    for (int32_t i = 0; i <= min_i32(path->length, PATH_CELLS_AHEAD); i++) {
        *door = i > 0 ? point_step(*door, path_dir(path, i - 1)) : *door;
        if (point_steps(monster->at, *door) == 1 && is_door(level, *door) &&
            grid_can_step(&level->grid, monster->at, dir_toward(monster->at, *door),
                          actor_ways(monster) | WAY_DOORS))
            return true;
    }
    return false;
}

/* One that can open doors does, but each opening in a row counts as a blow, or a door could be shut
 * in its face for ever. */
int32_t monster_try_door(GameState *state, Actor *monster, const FoeContact *contact, Dir step)
{
    const Level *const level = state->world.level;
    Point door = point_step(monster->at, step);
    if (!contact->foe || !actor_is_hero(contact->foe) || monster->orders.intent == INTENT_FLEE)
        return 0;
    if (step != DIR_NONE && !is_door(level, door)) {
        monster->door_blows = 0;
        return 0;
    }
    if (step == DIR_NONE && !find_door_ahead(level, monster, &door))
        return 0;
    const bool gives = ++monster->door_blows >= level->catalog->rules.door_blows ||
                       monster->errand == ERRAND_BREAK;
    if (!gives && step != DIR_NONE)
        return 0;
    if (gives) {
        monster->door_blows = 0;
        ground_change_terrain(state, door, level->region->floor);
    }
    EMIT(state, gives ? EVENT_BREAKS_DOOR : EVENT_BATTERS_DOOR, monster,
         .amount = BATTERING_HEARD_CELLS);
    noise_make(state, NOISE_FIGHT, door, level->catalog->rules.fight_noise, monster->side);
    return time_for(monster, monster->kind->attack_ms);
}
