/* One depth of the dungeon: its terrain, monsters and items. A level owns them all.
 * Main thread only. */
#ifndef WORLD_LEVEL_H
#define WORLD_LEVEL_H

#include "catalog/alarm.h"
#include "grid/search.h"
#include "world/actor_store.h"
#include "world/circuit.h"
#include "world/schedule.h"
#include "world/transients.h"

enum { LEVEL_MONSTERS_MAX = 200000, ROUTES_MAX = UINT8_MAX, LEVEL_NOT_LEFT = -1 };

/* A patrol's waypoints. With only one, it is a post to return to. */
typedef struct {
    Point at[WAYPOINTS_MAX];
    int32_t count;
} Route;

enum { CORPSES_MAX = 16, WITNESSES_MAX = 4 };

/* A death that its side has yet to hear of. */
typedef struct {
    Point at;
    Side side;
    GameMs died_ms;
    ActorId witnesses[WITNESSES_MAX]; /* friends who saw it; the rest are zero */
} Corpse;

typedef struct {
    int32_t unrest;  /* as catalog/alarm.h counts it */
    GameMs party_ms; /* no more searchers come before this */
    struct {
        Corpse at[CORPSES_MAX];
        int32_t count;
    } corpses; /* oldest first */
} LevelAlarm;

typedef VEC_OF(Actor *) Actors;

/* A search of the whole level from its entry, kept until the ways through the terrain change. */
typedef struct {
    Search search;
    bool current;
} Flood;

typedef struct {
    const Catalog *catalog;
    const SceneKind *scene;         /* that it was built from; NULL in the dungeon */
    char goal[EFFECT_TEXT_MAX + 1]; /* of the scene */
    int32_t depth;
    const Region *region;
    Point entry, exit; /* where the hero arrives from above, and from below */

    uint8_t *tiles;           /* as from catalog_tile() */
    Grid grid;                /* follows from the tiles and the clouds */
    uint32_t terrain_version; /* rises with each change to the grid */

    Actor **occupants; /* by cell; the hero too */
    uint8_t *taken; /* a bit for each cell that has one; unlike `occupants`, it fits in the cache */
    Actors monsters; /* in order of id */
    int32_t population[BUCKET_COUNT];
    int32_t side_population[SIDE_COUNT];
    uint32_t monster_sides; /* a bit for each side that has any */
    Schedule schedule;
    FloorItems items;
    Traps traps;
    VEC_OF(Route) routes;
    struct {
        ActorId first, last;
    } squads[UINT8_MAX + 1]; /* by number: the lowest and highest ids that have belonged to it */
    Circuits circuits;
    Enmity enmity;
    LevelAlarm alarm;
    GameMs left_ms; /* when the hero left it, until it has caught up; else LEVEL_NOT_LEFT */
    Transients transients;
    uint16_t *cloud_places; /* by cell: an index into the clouds, plus one */
    Search search;          /* scratch, for whoever needs it during one step */
    Flood walked, waded;
    Actors unsteady; /* whose footing has changed in this step */

    ActorStore store;
    Actors removed; /* still readable, until level_sweep() */
} Level;

Level *level_create(const Catalog *catalog, int32_t depth, int32_t width, int32_t height,
                    const TerrainKind *fill);
void level_free(Level *level);

static inline const TerrainKind *level_terrain(const Level *level, Point at)
{
    return &level->catalog->terrain.at[level->tiles[grid_index(&level->grid, at)] - 1];
}

void level_set_terrain(Level *level, Point at, const TerrainKind *terrain);

static inline Actor *level_occupant(const Level *level, Point at)
{
    return level->occupants[grid_index(&level->grid, at)];
}

static inline bool level_is_taken(const Level *level, Point at)
{
    const uint32_t cell = (uint32_t)grid_index(&level->grid, at);
    return level->taken[cell / 8] >> cell % 8 & 1;
}

/* As level_is_taken(), for the cell of that index and the two after it, the first lowest. */
static inline uint32_t level_three_taken(const Level *level, int32_t cell)
{
    const uint8_t *const bits = &level->taken[(uint32_t)cell / 8];
    return (uint32_t)(bits[0] | bits[1] << 8) >> (uint32_t)cell % 8 & 7;
}

/* Whether any monster is on a side that it hates. */
static inline bool level_has_enemies_of(const Level *level, const Actor *monster)
{
    return (level->enmity.hates[monster->side] & level->monster_sides) != 0;
}

/* Whether something with these ways could be put there: no door to open, and nobody there. */
bool level_is_free(const Level *level, Point at, Ways ways);
/* Puts an actor, or NULL, on a cell. */
void level_set_occupant(Level *level, Point at, Actor *actor);
void level_move(Level *level, Actor *actor, Point to);

/* Makes room for that many monsters in all, so that their coming and going allocates nothing. */
void level_reserve(Level *level, int32_t monsters);
/* How many there is room for. */
static inline int32_t level_places(const Level *level)
{
    return level->store.actors.capacity;
}

/* Copies a monster onto a free cell and schedules it. The copy never moves in memory. */
Actor *level_admit(Level *level, const Actor *monster);
/* Pointers to the monster stay valid until level_sweep(), so a rule can outlive its subject. */
void level_remove(Level *level, Actor *monster);
void level_sweep(Level *level);
/* NULL if it is dead or elsewhere. */
static inline Actor *level_find(const Level *level, ActorId id)
{
    return actor_store_find(&level->store, id);
}

/* Call it when a monster's statuses, iq or allegiance have changed. If that moves it to another
 * bucket or side, any plan in flight is dropped. */
void level_refresh(Level *level, Actor *monster);
/* From 0 to ALARM_MAX. */
int32_t level_alarm(const Level *level);
/* Whether the alarm is high enough to quicken slow minds. */
bool level_quickens(const Level *level);
/* Puts the alarm forward by that many turns, and moves the minds that it quickens. */
void level_add_unrest(Level *level, int32_t turns);
/* Gives a monster a role, and the side that goes with it. */
void level_set_role(Level *level, Actor *monster, const Role *role);
/* Makes a monster one of a squad; 0 is none. */
void level_enlist(Level *level, Actor *monster, uint8_t squad);
/* The monster's squadmate with the next id after `after`, or with NULL the first; NULL past the
 * last. A monster is its own squadmate, even in no squad. Squads are spawned together, so this
 * passes over few others. */
Actor *level_next_in_squad(const Level *level, const Actor *monster, const Actor *after);
/* Sets a monster to patrol, in the way that its role says. Does nothing past ROUTES_MAX. */
void level_give_route(Level *level, Actor *monster, const Route *route);
/* The waypoint that a monster with a route is making for. */
Point level_waypoint(const Level *level, const Actor *monster);
/* Whether the cell is one of its waypoints. */
bool level_has_waypoint(const Level *level, const Actor *monster, Point at);
/* Turns it toward the next. Returns false if its patrol was over already. */
bool level_pass_waypoint(const Level *level, Actor *monster);

/* Schedules a monster's next action, cancelling any other. */
void level_schedule(Level *level, Actor *monster, GameMs at_ms);
/* The monster that acts next, or NULL. */
Actor *level_next_to_act(Level *level);

/* NULL if there is none. */
const Cloud *level_cloud(const Level *level, Point at);
/* Replaces any other in that cell. Does nothing past CLOUDS_MAX. */
void level_put_cloud(Level *level, Cloud cloud);
/* Removes the cloud in a cell. The last cloud in the list fills the gap. */
void level_clear_cloud(Level *level, Point at);

/* Joins a stack that lies there, if it can and neither is for sale. Returns false, and does
 * nothing, if it would be one more than FLOOR_ITEMS_MAX. */
bool level_put_item(Level *level, FloorItem lying);

/* When loading, `*place` is created; it is the caller's to free even if the load fails. */
void level_archive(Archive *archive, const Catalog *catalog, int32_t depth, Level **place);

#endif
