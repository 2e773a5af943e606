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
    SWAY_RANGE_MAX = 24,
    HEARING_MAX = 300,
    SHARED_FIELDS_MAX = 16,
    LONE_CELLS_MIN = 16,
    LONE_CELLS_MAX = 1 << 24,
    SPELLS_MAX = 8,
    DISCOVERIES_MAX = 128, /* kinds of item that one run can disguise */
    TALISMANS_OFFERED_MAX = 5,
    IQ_MAX = 1000,
    AMOUNT_MAX = 1000000, /* of health, food, experience and the like */
};

typedef enum { INTENT_IDLE, INTENT_ENGAGE, INTENT_KITE, INTENT_FLEE } Intent;

/* What is true of a monster's mind, as MIND_ bits. */
static inline uint32_t kinds_mind(Intent intent, int32_t bucket, bool leads)
{
    static const uint32_t intents[] = {[INTENT_IDLE] = MIND_IDLE,
                                       [INTENT_ENGAGE] = MIND_CLOSING,
                                       [INTENT_KITE] = MIND_KITING,
                                       [INTENT_FLEE] = MIND_FLEEING};
    return intents[intent] | (leads ? (uint32_t)MIND_LEADING : 0) |
           (bucket < BUCKET_COUNT / 2 ? MIND_QUICK : MIND_SLOW);
}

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
    X(RETREAT, "retreats")    \
    X(RUN, "runs")            \
    X(SWAYED, "swayed")

#define TACTIC_ENUM(upper, word) TACTIC_##upper,
typedef enum { TACTIC_LIST(TACTIC_ENUM) TACTIC_COUNT } Tactic;

/* How well a cell is lit. The last three are in sight. */
typedef enum { SHADE_MEMORY, SHADE_FAR, SHADE_MID, SHADE_NEAR, SHADE_COUNT } Shade;

typedef struct {
    uint32_t rgb[SHADE_COUNT];
} Ramp;

typedef struct {
    const char *id;
    uint32_t rgb;
    LIST_OF(Ramp) ramp, glow; /* one at most of each */
} Color;

enum { LIGHT_RADIUS_MAX = 8 };

typedef struct {
    const Color *color; /* NULL for no light */
    int32_t radius;
} Light;

typedef struct {
    const char *id; /* also the name of its worker */
    int32_t min_iq;
    int32_t period_ms;
} BucketKind;

typedef struct Region Region;
enum { PARTY_MAX = 4 };

/* Where something turns up by chance. */
typedef struct {
    int32_t from_depth, to_depth, frequency;
    LIST_OF(Region *const) regions; /* if there are any, it is found in no other */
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
    const char *id, *name, *description, *says, *grain;
    Rune glyph, symbol;
    const Color *color, *ground;
    Light light;
    uint32_t passes;
    bool clear, dark, wet, falls, shunned, guarded, trail, muffles;
    int32_t pace, noise;
    const TerrainKind *opens_to, *closes_to, *shuts_to, *burns_to, *trodden_to, *gives_way_to;
    const CloudKind *flares;
    const ItemKind *key;
    Leads leads;
    Effects on_enter, each_turn;
};

/* Fire, gas, smoke: what lies over the ground for a while. */
struct CloudKind {
    const char *id, *name, *description;
    Rune glyph, symbol;
    const Color *color, *ground;
    Light light;
    bool harmful, clear, fire, flammable;
    int32_t noise;
    Effects each_turn;
};

struct TrapKind {
    const char *id, *name, *description, *says;
    Article article;
    Rune glyph;
    const Color *color;
    bool once, touchy;
    Effects effects;
    Habitat habitat;
};

/* ---- Monsters */

typedef struct Faction {
    const char *id, *name;
    LIST_OF(struct Faction *const) hates;
    bool peaceful;
    int32_t bribe;
    const Color *blood;
} Faction;

typedef enum { SPELL_AT_FOE, SPELL_AT_SELF, SPELL_AT_WOUNDED } SpellAim;

typedef struct {
    const char *says, *warns;
    SpellAim at;
    int32_t range, below_health, cooldown;
    Effects effects;
} Spell;

struct MonsterKind {
    const char *id, *name, *plural, *description, *verb, *shot;
    Article article;
    Rune glyph;
    const Color *color;
    const Faction *faction;
    int32_t iq, hp, accuracy, evasion, armour, regeneration, thorns, experience, wage;
    Dice damage, shot_damage, group;
    int32_t move_ms, attack_ms, reload_ms, shot_ms;
    uint32_t moves;
    Conditions conditions;
    int32_t sight, hearing, alertness, sleeps, patience, shouts;
    int32_t range, keeps_range, flees_below, erratic;
    bool smells, by_ear, roams, lurks, winds_up, heavy, barges, unique, boss, guards_prize;
    const StatusKind *aura;
    Effects on_hit, on_shot, on_death;
    LIST_OF(Spell) spells;
    Reactions reactions;
    Habitat habitat;
    int32_t certain_at;
};

/* A boss is not to be beaten by one step. `kind` is NULL for a hero, whom any floor bears. */
static inline bool terrain_gives_way(const TerrainKind *terrain, const MonsterKind *kind)
{
    return terrain->gives_way_to && kind && (kind->heavy || kind->winds_up) && !kind->unique;
}

/* The swayed rush: none of them takes more than a turn over a step. */
static inline int32_t monster_step_ms(const MonsterKind *kind, Tactic tactic)
{
    return tactic == TACTIC_SWAYED && kind->move_ms > TURN_MS ? TURN_MS : kind->move_ms;
}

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
    ITEM_TALISMAN, /* works while it is carried */
} ItemType;
enum { EQUIPMENT_COUNT = ITEM_RING + 1, ITEM_TYPE_COUNT = ITEM_TALISMAN + 1 };

enum { STYLE_OF_REACH = 1 << 0, STYLE_OF_SWEEP = 1 << 1, STYLE_OF_LUNGE = 1 << 2 };

struct ItemKind {
    const char *id, *name, *plural, *description;
    Article article;
    Rune glyph;
    const Color *color;
    ItemType type;
    bool guise, known, unique, needs_bow;
    Dice damage, stack, charges;
    int32_t attack_ms, range, ambush, price, experience, enchant_max;
    uint32_t style;
    Bonus bonus;
    const ItemKind *ammo;
    const struct Perk *teaches;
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
    const ItemKind *needs;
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

typedef LIST_OF(KitItem) Kit;

typedef struct {
    const char *id, *name, *description;
    int32_t hp, hp_per_level, accuracy, accuracy_per_level, evasion, levels_per_power;
    Dice damage;
    Kit kit;
    LIST_OF(Perk *const) gifts;
    LIST_OF(Perk *const) perks;
} HeroClass;

typedef LIST_OF(MonsterKind *const) MonsterKinds;

/* A mode or a challenge: changes to the rest of the data, which a run may be begun with. */
typedef struct {
    const char *id, *name, *description;
    bool changes;
} Ruleset;

/* The depths of the data that one level stands for. */
typedef struct {
    int32_t from, to;
} DepthSpan;

typedef struct {
    int32_t party_squads, party_health, party_return_health;
    int32_t depths, prize_depth, sight, light, dark_sight;
    int32_t food, food_max, hungry_below, heal_turns, level_experience;
    int32_t flee_turns, missile_survival, missile_ms, throw_range, trap_notice;
    int32_t noise_turns, fight_noise, door_noise, thrown_noise;
    int32_t wrong_footed_ms, wary_turns, wariness_max, call_turns;
    int32_t depth_experience, kill_experience;
    int32_t alarm_turns, alarm_corpse, alarm_fetch, alarm_quickens, alarm_searches, alarm_breaks;
    int32_t search_turns, boss_turns, monster_heal_turns, monster_peace_turns, door_blows;
    int32_t dull_proof_turns, summon_turns, teleport_range, sway_range;
    int32_t talismans_offered;
    MonsterKinds searchers, breakers;
    LIST_OF(DepthSpan) spans;
    const Ruleset *daily_mode;
    Dice fall_damage, fire_turns;
    int32_t due_ms, horde_due_ms, horde_size, shared_fields, lone_search_cells, batch_search_cells;
    const TerrainKind *stairs_down, *stairs_up, *stairs_last, *stairs_closed, *way_out;
    const CloudKind *fire;
    const Color *blood, *scorch;
    const Faction *hero_faction, *bribed_faction;
    const ItemKind *prize;
    const HeroClass *default_class;
    const char *hero_name, *premise, *victory;
} RuleNumbers;

#endif
