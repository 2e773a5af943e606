/* The entries that levels are built from. place_fields.c says what each member means. */
#ifndef CATALOG_PLACES_H
#define CATALOG_PLACES_H

#include "catalog/kinds.h"

enum { ANY_BUCKET = -1, WAYPOINTS_MAX = 9, REGION_VAULTS_MAX = 40, RIVER_WIDTH_MAX = 6 };
enum { LEVEL_PATROLS_MAX = UINT8_MAX, LEVEL_SQUADS_MAX = 40 };

enum { RANDOM_MONSTER = 1 << 0, RANDOM_ITEM = 1 << 1, RANDOM_TRAP = 1 << 2 };
typedef enum { FOUND_EITHER, FOUND_ASLEEP, FOUND_AWAKE } FoundState;

/* Something to put on a level: what a character of a vault stands for, or a region's extra. */
typedef struct {
    const char *id; /* only in the section of shared marks */
    Rune mark;
    const TerrainKind *terrain;
    uint32_t random;
    int32_t chance, deeper;
    Dice count;

    const MonsterKind *monster;
    const Faction *faction;
    int32_t bucket;
    const Role *role;
    FoundState found;
    const char *route;
    int32_t rounds;
    bool stays;
    Rune hunts;
    const ItemKind *carries;

    const ItemKind *item;
    uint32_t types; /* a bit for each ItemType */
    Dice amount, enchant;
    bool for_sale;

    const TrapKind *trap;
} Marker;

typedef LIST_OF(Marker) Markers;

typedef struct {
    const char *id, *description, *map;
    const TerrainKind *wall, *floor;
    Markers legend;
    Habitat habitat;
    int32_t certain_at, every;
    bool hoard;
} Vault;

typedef struct {
    const MonsterKind *monster;
    Dice count;
} SquadMember;

typedef struct {
    const char *id, *description;
    const MonsterKind *leader;
    LIST_OF(SquadMember) members;
    Habitat habitat;
    FoundState found;
    int32_t rounds, certain_at;
    bool early;
} Squad;

typedef enum { SHAPE_PATCH, SHAPE_LAKE, SHAPE_RIVER } PatchShape;

typedef struct {
    const TerrainKind *terrain, *fringe;
    PatchShape shape;
    Dice count, size;
} Patch;

typedef LIST_OF(Patch) Patches;

/* A new generator is a line here and a function named dig_NAME in mapgen/. */
#define GENERATOR_LIST(X) \
    X(ROOMS, rooms)       \
    X(CAVES, caves)       \
    X(WARRENS, warrens)   \
    X(CRYPTS, crypts)     \
    X(HALLS, halls)       \
    X(FORTRESS, fortress) \
    X(COMB, comb)         \
    X(EXPANSE, expanse)

#define GENERATOR_ENUM(upper, lower) GENERATOR_##upper,
typedef enum { GENERATOR_LIST(GENERATOR_ENUM) GENERATOR_COUNT } Generator;

typedef struct {
    Generator generator;
    int32_t doors, loops;
    const TerrainKind *feature, *fringe;
    Patches patches;
    Markers garrison;
} Floorplan;

typedef struct {
    const char *id, *name, *welcome;
    int32_t from_depth, width, height;
    const TerrainKind *wall, *floor, *door, *bridge, *pillar;
    LIST_OF(Floorplan) layouts;
    Patches patches;
    LIST_OF(TerrainKind *const) daylight;
    Dice vaults, traps, squads, monsters, items, enchant;
    int32_t enchanted;
    Markers extras, horde;
    bool awake, charts_exit;
} Region;

static inline bool mark_has_monster(const Marker *mark)
{
    return mark->monster || mark->faction || mark->bucket != ANY_BUCKET ||
           (mark->random & RANDOM_MONSTER);
}

static inline bool mark_has_item(const Marker *mark)
{
    return mark->item || mark->types || (mark->random & RANDOM_ITEM);
}

static inline bool mark_has_trap(const Marker *mark)
{
    return mark->trap || (mark->random & RANDOM_TRAP);
}

#endif
