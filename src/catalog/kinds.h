/* The entries of the catalog. Each member is a field of the data files; fields.c says what it
 * means, and gives its range and default. All are immutable once loaded. */
#ifndef CATALOG_KINDS_H
#define CATALOG_KINDS_H

#include "base/rng.h"
#include "schema/schema.h"

typedef int64_t GameMs;
/* Far beyond any run, and small enough that sums of times cannot overflow. */
#define GAME_MS_MAX (INT64_C(1) << 38)

enum {
    TURN_MS = 250,
    FASTEST_ACTION_MS = 125,
    SLOWEST_ACTION_MS = 40000,
    BUCKET_COUNT = 4,
    DEPTH_MAX = 50,
    TERRAIN_KINDS_MAX = 255,
    HERO_SIGHT_MAX = 10,
    EFFECT_RADIUS_MAX = 10,
    SHARED_FIELDS_MAX = 16,
    SPELLS_MAX = 8,
    AMOUNT_MAX = 1000000, /* of health, food, experience and the like */
};

typedef struct MonsterKind MonsterKind;
typedef struct ItemKind ItemKind;
typedef struct TerrainKind TerrainKind;

typedef enum { INTENT_IDLE, INTENT_ENGAGE, INTENT_KITE, INTENT_FLEE } Intent;

typedef struct {
    const char *id;
    uint32_t rgb;
} Color;

typedef struct {
    const char *id; /* also the name of its worker */
    int32_t min_iq;
    int32_t period_ms;
} BucketKind;

typedef enum { LEADS_NOWHERE, LEADS_DOWN, LEADS_UP, LEADS_OUT } Leads;

/* Bits of `passes`, and the one that terrain_flags() adds. A Grid's cells use the same. */
enum { PASSES_WALK = 1 << 0, PASSES_DOORS = 1 << 1, PASSES_SIGHT = 1 << 7 };

struct TerrainKind {
    const char *id, *name, *description;
    Rune glyph, symbol;
    const Color *color, *ground;
    uint32_t passes;
    bool clear;
    const TerrainKind *opens_to, *closes_to;
    Leads leads;
};

typedef uint32_t Conditions;
enum {
    CONDITION_CONFUSED = 1 << 0,
    CONDITION_BLIND = 1 << 1,
    CONDITION_ROOTED = 1 << 2,
    CONDITION_AFRAID = 1 << 3,
};

typedef struct {
    const char *id, *name, *description, *cause;
    bool harmful;
    int32_t health, pace, accuracy, evasion, armour, power, iq;
    Conditions conditions;
} StatusKind;

/* A new effect is a line here and a handler named effect_NAME in rules/effect.c. */
#define EFFECT_LIST(X)                \
    X(HEAL, heal)                     \
    X(HARM, harm)                     \
    X(FEED, feed)                     \
    X(STATUS, status)                 \
    X(CURE, cure)                     \
    X(VIGOUR, vigour)                 \
    X(TELEPORT, teleport)             \
    X(BLINK, blink)                   \
    X(SHOVE, shove)                   \
    X(PULL, pull)                     \
    X(REVEAL, reveal)                 \
    X(ENCHANT_WEAPON, enchant_weapon) \
    X(ENCHANT_ARMOUR, enchant_armour) \
    X(SUMMON, summon)                 \
    X(ALARM, alarm)

#define EFFECT_ENUM(upper, lower) EFFECT_##upper,
typedef enum { EFFECT_LIST(EFFECT_ENUM) } EffectKind;

typedef enum { ON_TARGET, ON_SELF, ON_FOES, ON_ALLIES, ON_ALL } EffectAim;

typedef struct {
    EffectKind does;
    EffectAim on;
    int32_t radius, chance;
    Dice amount;
    const StatusKind *status;
    const MonsterKind *monster;
} Effect;

typedef LIST_OF(Effect) Effects;

typedef struct {
    const char *says;
    int32_t range, below_health, cooldown;
    Effects effects;
} Spell;

/* Where a monster or item turns up by chance. */
typedef struct {
    int32_t from_depth, to_depth, frequency;
} Habitat;

struct MonsterKind {
    const char *id, *name, *description, *verb, *shot;
    Rune glyph;
    const Color *color;
    int32_t iq, hp, accuracy, evasion, armour, regeneration, experience;
    Dice damage, shot_damage, group;
    int32_t move_ms, attack_ms, reload_ms;
    uint32_t moves;
    int32_t sight, alertness, sleeps, patience, range, keeps_range, flees_below, erratic;
    bool roams, winds_up, unique, guards_prize;
    Effects on_hit, on_shot, on_death;
    LIST_OF(Spell) spells;
    Habitat habitat;
    int32_t certain_at;
};

/* Those that can be equipped come first, and index Pack.equipped. */
typedef enum {
    ITEM_WEAPON,
    ITEM_BOW,
    ITEM_ARMOUR,
    ITEM_MISSILE,
    ITEM_POTION,
    ITEM_SCROLL,
    ITEM_FOOD,
    ITEM_RELIC,
} ItemType;
enum { EQUIPMENT_COUNT = ITEM_ARMOUR + 1 };

struct ItemKind {
    const char *id, *name, *plural, *description;
    Rune glyph;
    const Color *color;
    ItemType type;
    Dice damage, stack;
    int32_t attack_ms, accuracy, evasion, armour, range, ambush;
    const ItemKind *ammo;
    Effects effects;
    Habitat habitat;
    int32_t every;
};

typedef struct {
    const ItemKind *item;
    int32_t count;
} KitItem;

typedef struct {
    const char *id, *name, *description;
    int32_t hp, hp_per_level, accuracy, accuracy_per_level, evasion, levels_per_power;
    Dice damage;
    LIST_OF(KitItem) kit;
} HeroClass;

typedef struct {
    const TerrainKind *terrain, *fringe;
    Dice count, size;
} Patch;

typedef struct {
    const char *id, *name, *welcome;
    int32_t from_depth, width, height, rooms, room_size, loops, doors, erosion, pillars;
    const TerrainKind *wall, *floor, *door;
    LIST_OF(Patch) patches;
    Dice monsters, items;
} Region;

typedef struct {
    int32_t depths, sight, food, food_max, hungry_below, heal_turns, level_experience;
    int32_t flee_turns, missile_survival, throw_range;
    int32_t due_ms, horde_due_ms, horde_size, shared_fields, lone_search_cells, batch_search_cells;
    const TerrainKind *stairs_down, *stairs_up, *way_out;
    const ItemKind *prize;
    const HeroClass *default_class;
    const char *hero_name, *premise, *victory;
} RuleNumbers;

#endif
