/* The entries of the catalog. Each member is a field of the data files; the *_fields.c files say
 * what it means, and give its range and default. All are immutable once loaded. */
#ifndef CATALOG_KINDS_H
#define CATALOG_KINDS_H

#include "catalog/effect.h"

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
    CLOUD_KINDS_MAX = 255,
    FACTIONS_MAX = 31,
    HERO_SIGHT_MAX = 10,
    HEARING_MAX = 300,
    SHARED_FIELDS_MAX = 16,
    SPELLS_MAX = 8,
    DISCOVERIES_MAX = 128, /* kinds of item that one run can disguise */
    IQ_MAX = 1000,
    AMOUNT_MAX = 1000000, /* of health, food, experience and the like */
};

typedef enum { INTENT_IDLE, INTENT_ENGAGE, INTENT_KITE, INTENT_FLEE } Intent;

/* How a monster goes about its intent, and the word that the player is shown for it. */
#define TACTIC_LIST(X)        \
    X(NONE, "idles")          \
    X(STROLL, "roams")        \
    X(PATROL, "patrols")      \
    X(FOLLOW, "follows")      \
    X(INVESTIGATE, "listens") \
    X(CHASE, "hunts")         \
    X(SEEK, "seeks")          \
    X(TRACK, "tracks")        \
    X(SURROUND, "circles")    \
    X(FLANK, "flanks")        \
    X(WAIT, "waits")          \
    X(HEAD_OFF, "cuts off")   \
    X(FETCH, "fetches")       \
    X(TEND, "tends")          \
    X(KEEP_RANGE, "kites")    \
    X(FLEE, "flees")          \
    X(RETREAT, "retreats")

#define TACTIC_ENUM(upper, word) TACTIC_##upper,
typedef enum { TACTIC_LIST(TACTIC_ENUM) TACTIC_COUNT } Tactic;

typedef struct {
    const char *id;
    uint32_t rgb;
} Color;

typedef struct {
    const char *id; /* also the name of its worker */
    int32_t min_iq;
    int32_t period_ms;
} BucketKind;

/* Where something turns up by chance. */
typedef struct {
    int32_t from_depth, to_depth, frequency;
} Habitat;

/* The word before a name. ARTICLE_AUTO is "a", or "an" before a vowel letter. */
typedef enum {
    ARTICLE_AUTO,
    ARTICLE_A,
    ARTICLE_AN,
    ARTICLE_SOME,
    ARTICLE_THE,
    ARTICLE_NONE
} Article;

/* ---- The ground */

typedef enum { LEADS_NOWHERE, LEADS_DOWN, LEADS_UP, LEADS_OUT } Leads;

/* Bits of `passes`, and those that terrain_flags() adds. A Grid's cells use the same. */
enum {
    PASSES_WALK = 1 << 0,
    PASSES_DOORS = 1 << 1,
    PASSES_SWIM = 1 << 2,
    PASSES_FLY = 1 << 3,
    PASSES_FIRE = 1 << 4,
    PASSES_BODIES = 1 << 5,
    PASSES_UNSEEN = 1 << 6,
    PASSES_SIGHT = 1 << 7,
};

struct TerrainKind {
    const char *id, *name, *description, *says;
    Rune glyph, symbol;
    const Color *color, *ground;
    uint32_t passes;
    bool clear, dark, wet, falls, shunned, guarded;
    int32_t pace, noise;
    const TerrainKind *opens_to, *closes_to, *burns_to, *trodden_to;
    const ItemKind *key;
    Leads leads;
    Effects on_enter, each_turn;
};

/* Fire, gas, smoke: what lies over the ground for a while. */
struct CloudKind {
    const char *id, *name, *description;
    Rune glyph, symbol;
    const Color *color, *ground;
    bool harmful, clear, fire, flammable;
    int32_t noise;
    Effects each_turn;
};

struct TrapKind {
    const char *id, *name, *description, *says;
    Article article;
    Rune glyph;
    const Color *color;
    bool once;
    Effects effects;
    Habitat habitat;
};

/* ---- Monsters */

typedef struct Faction {
    const char *id, *name;
    LIST_OF(struct Faction *const) hates;
    bool peaceful;
} Faction;

typedef enum { SPELL_AT_FOE, SPELL_AT_SELF, SPELL_AT_WOUNDED } SpellAim;

typedef struct {
    const char *says, *warns;
    SpellAim at;
    int32_t range, below_health, cooldown;
    Effects effects;
} Spell;

struct MonsterKind {
    const char *id, *name, *description, *verb, *shot;
    Article article;
    Rune glyph;
    const Color *color;
    const Faction *faction;
    int32_t iq, hp, accuracy, evasion, armour, regeneration, thorns, experience;
    Dice damage, shot_damage, group;
    int32_t move_ms, attack_ms, reload_ms, shot_ms;
    uint32_t moves;
    Conditions conditions;
    int32_t sight, hearing, alertness, sleeps, patience, shouts;
    int32_t range, keeps_range, flees_below, erratic;
    bool smells, roams, lurks, winds_up, heavy, unique, guards_prize;
    const StatusKind *aura;
    Effects on_hit, on_shot, on_death;
    LIST_OF(Spell) spells;
    Reactions reactions;
    Habitat habitat;
    int32_t certain_at;
};

typedef enum { PATROL_LOOP, PATROL_PING_PONG, PATROL_ONCE } PatrolMode;

/* What sets one monster, placed by a vault, apart from its kind. */
typedef struct {
    const char *id, *description;
    const Faction *faction;
    PatrolMode patrol;
    int32_t patrol_pace;
    Reactions reactions;
} Role;

/* ---- Items */

/* Those that can be equipped come first, and index Pack.equipped. */
typedef enum {
    ITEM_WEAPON,
    ITEM_BOW,
    ITEM_ARMOUR,
    ITEM_RING,
    ITEM_MISSILE,
    ITEM_POTION,
    ITEM_SCROLL,
    ITEM_WAND,
    ITEM_FOOD,
    ITEM_LURE,
    ITEM_KEY,
    ITEM_GOLD,
    ITEM_RELIC,
} ItemType;
enum { EQUIPMENT_COUNT = ITEM_RING + 1, ITEM_TYPE_COUNT = ITEM_RELIC + 1 };

enum { STYLE_OF_REACH = 1 << 0, STYLE_OF_SWEEP = 1 << 1, STYLE_OF_LUNGE = 1 << 2 };

struct ItemKind {
    const char *id, *name, *plural, *description;
    Article article;
    Rune glyph;
    const Color *color;
    ItemType type;
    bool guise, known, unique;
    Dice damage, stack, charges;
    int32_t attack_ms, range, ambush, price, experience;
    uint32_t style;
    Bonus bonus;
    const ItemKind *ammo;
    Effects effects;
    Reactions reactions;
    Habitat habitat;
    int32_t every;
};

/* ---- The hero */

typedef enum { ABILITY_AT_SELF, ABILITY_AT_MONSTER, ABILITY_AT_CELL, ABILITY_AT_BELIEF } AbilityAim;

typedef struct {
    const char *id, *name, *description, *says;
    AbilityAim at;
    int32_t range, cooldown, charges;
    Effects effects;
} Ability;

typedef struct Perk {
    const char *id, *name, *description;
    int32_t from_level, ranks, hp;
    const struct Perk *needs;
    const Ability *ability;
    Bonus bonus;
    Reactions reactions;
} Perk;

typedef struct {
    const ItemKind *item;
    int32_t count;
} KitItem;

typedef struct {
    const char *id, *name, *description;
    int32_t hp, hp_per_level, accuracy, accuracy_per_level, evasion, levels_per_power;
    Dice damage;
    LIST_OF(KitItem) kit;
    LIST_OF(Perk *const) gifts;
    LIST_OF(Perk *const) perks;
} HeroClass;

typedef LIST_OF(MonsterKind *const) MonsterKinds;

typedef struct {
    int32_t depths, prize_depth, sight, light, dark_sight;
    int32_t food, food_max, hungry_below, heal_turns, level_experience;
    int32_t flee_turns, missile_survival, missile_ms, throw_range, trap_notice;
    int32_t noise_turns, fight_noise, door_noise, thrown_noise;
    int32_t wrong_footed_ms, wary_turns, wariness_max, call_turns;
    int32_t depth_experience, kill_experience;
    int32_t alarm_turns, alarm_corpse, alarm_fetch, alarm_quickens, alarm_searches, alarm_breaks;
    int32_t search_turns, monster_heal_turns, monster_peace_turns, door_blows;
    int32_t dull_proof_turns, summon_turns, teleport_range;
    MonsterKinds searchers, breakers;
    Dice fall_damage, fire_turns;
    int32_t due_ms, horde_due_ms, horde_size, shared_fields, lone_search_cells, batch_search_cells;
    const TerrainKind *stairs_down, *stairs_up, *stairs_last, *way_out;
    const CloudKind *fire;
    const Faction *hero_faction;
    const ItemKind *prize;
    const HeroClass *default_class;
    const char *hero_name, *premise, *victory;
} RuleNumbers;

#endif
