/* The entries that levels are built from. place_fields.c says what each member means. */
#ifndef CATALOG_PLACES_H
#define CATALOG_PLACES_H

#include "catalog/kinds.h"

enum { ANY_BUCKET = -1, WAYPOINTS_MAX = 9, REGION_VAULTS_MAX = 40, RIVER_WIDTH_MAX = 6 };
enum { LEVEL_PATROLS_MAX = UINT8_MAX, LEVEL_SQUADS_MAX = 40 };

enum {
    OWN_IQ = -1,
    THING_NAME_MAX = 24,
    LEGEND_MAX = 64,
    WIRES_MAX = 64,
    WIRE_DELAY_MAX = 1000,
    SCENE_SQUADS_MAX = 9
};

enum { RANDOM_MONSTER = 1 << 0, RANDOM_ITEM = 1 << 1, RANDOM_TRAP = 1 << 2 };
typedef enum { FOUND_EITHER, FOUND_ASLEEP, FOUND_AWAKE } FoundState;

/* Something to put on a level: what a character of a vault stands for, or a region's extra. */
typedef struct {
    const char *id; /* only in the section of shared marks */
    Rune mark;
    const char *name;
    const TerrainKind *terrain;
    uint32_t random;
    int32_t chance, deeper;
    Dice count;

    const MonsterKind *monster;
    const Faction *faction;
    int32_t bucket;
    const Role *role;
    const Faction *side;
    int32_t iq, squad;
    FoundState found;
    const char *route;
    int32_t rounds;
    bool stays, waits;
    Rune hunts;
    const ItemKind *carries;

    const ItemKind *item;
    uint32_t types; /* a bit for each ItemType */
    Dice amount, enchant;
    bool for_sale;

    const TrapKind *trap;
} Marker;

typedef LIST_OF(Marker) Markers;

/* "When this happens to that thing, do so to this other, after a while." */
typedef struct {
    const char *from, *by, *to, *at;
    Trigger on;
    int32_t waypoint, delay;
    bool once;
    Effect effect;
} Wire;

typedef struct {
    const char *id, *description, *map;
    const TerrainKind *wall, *floor;
    Markers legend;
    LIST_OF(Wire) wires;
    Habitat habitat;
    int32_t certain_at, every;
    bool hoard;
} Vault;

typedef enum { SCENE_PLAIN, SCENE_LESSON, SCENE_PUZZLE } SceneType;

/* A vault that is a whole level. */
typedef struct {
    Vault vault; /* first, for its id */
    const char *name;
    SceneType type;
    int32_t depth, par, hp;
    const HeroClass *hero_class;
    Kit kit;
    bool bare, mapped;
} SceneKind;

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

/* What a squad's clearing is laid with. */
typedef struct {
    const char *id, *description;
    const TerrainKind *terrain, *core, *scattered;
    const TrapKind *trap;
    Habitat habitat;
} Ground;

typedef enum { SHAPE_PATCH, SHAPE_LAKE, SHAPE_RIVER } PatchShape;

typedef struct {
    const TerrainKind *terrain, *fringe;
    PatchShape shape;
    Dice count, size;
} Patch;

typedef LIST_OF(Patch) Patches;

/* Terrain that is only for show, laid in place of other terrain that plays the same. */
typedef struct {
    const TerrainKind *terrain, *on, *beside;
    Dice count, size;
} Furniture;

/* A new generator is a line here and a function named dig_NAME in mapgen/. */
#define GENERATOR_LIST(X) \
    X(ROOMS, rooms)       \
    X(CAVES, caves)       \
    X(WARRENS, warrens)   \
    X(CRYPTS, crypts)     \
    X(HALLS, halls)       \
    X(FORTRESS, fortress) \
    X(COMB, comb)         \
    X(WHORLS, whorls)     \
    X(STREETS, streets)   \
    X(EXPANSE, expanse)   \
    X(TERRACES, terraces)

#define GENERATOR_ENUM(upper, lower) GENERATOR_##upper,
typedef enum { GENERATOR_LIST(GENERATOR_ENUM) GENERATOR_COUNT } Generator;

typedef struct {
    Generator generator;
    int32_t doors, loops;
    const TerrainKind *feature, *fringe, *indoors;
    Patches patches;
    Markers garrison;
} Floorplan;

struct Region {
    const char *id, *name, *welcome;
    const Region *fork_of;
    const TerrainKind *stairs;
    int32_t from_depth, width, height;
    const TerrainKind *wall, *floor, *door, *bridge, *pillar;
    LIST_OF(Floorplan) layouts;
    Patches patches;
    LIST_OF(Furniture) furniture;
    LIST_OF(TerrainKind *const) daylight;
    const Color *lamp;
    Dice vaults, traps, squads, monsters, items, enchant;
    int32_t enchanted;
    Markers extras, horde, rearguard;
    int32_t tide;
    bool awake, charts_exit, exclusive;
};

/* What a sentence of the epilogue tells of, and the word for it in the data. */
/* clang-format off */
#define EPISODE_LIST(X) \
    X(BEGAN, "began") \
    X(ENTERED, "entered") \
    X(BOSS_SLAIN, "boss_slain") \
    X(BOSS_PASSED, "boss_passed") \
    X(BOSS_FOLLOWED, "boss_followed") \
    X(CLOSE_CALL, "close_call") \
    X(UNSCATHED, "unscathed") \
    X(KILLED, "killed") \
    X(WIELDED, "wielded") \
    X(CARRIED, "carried") \
    X(UNUSED, "unused") \
    X(GOLD, "gold") \
    X(ENDED, "ended")
/* clang-format on */

#define EPISODE_ENUM(upper, word) EPISODE_##upper,
typedef enum { EPISODE_LIST(EPISODE_ENUM) } EpisodeKind;

typedef struct {
    const char *id, *text;
    EpisodeKind of;
    uint32_t outcomes; /* a bit for each of won, died and abandoned */
    const Region *region;
    const MonsterKind *monster;
    const ItemKind *item;
    uint32_t types; /* a bit for each ItemType */
    int32_t at_least;
} EpilogueLine;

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
