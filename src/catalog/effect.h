/* The small parts that monsters, items, perks and terrain are all built from: bonuses, statuses,
 * effects and reactions. Each member is a field of the data files; effect_fields.c says what it
 * means. All are immutable once loaded, and the functions are pure. */
#ifndef CATALOG_EFFECT_H
#define CATALOG_EFFECT_H

#include "base/rng.h"
#include "schema/schema.h"

enum { EFFECT_RADIUS_MAX = 10, EFFECTS_MAX = 8, REACTIONS_MAX = 8, LOUDNESS_MAX = 24 };
enum {
    EFFECT_STAGGER_MAX_MS = 1000,
    EFFECT_SUMMONED_MAX = 6, /* no more are called while this many stand about */
};

typedef struct CloudKind CloudKind;
typedef struct ItemKind ItemKind;
typedef struct MonsterKind MonsterKind;
typedef struct TerrainKind TerrainKind;
typedef struct TrapKind TrapKind;

typedef uint32_t Conditions;
enum {
    CONDITION_CONFUSED = 1 << 0,    /* one step in three goes astray */
    CONDITION_BLIND = 1 << 1,       /* sees only what is within reach */
    CONDITION_ROOTED = 1 << 2,      /* cannot step */
    CONDITION_AFRAID = 1 << 3,      /* a monster flees; the hero strikes only when cornered */
    CONDITION_STUNNED = 1 << 4,     /* cannot act, or dodge */
    CONDITION_CHARMED = 1 << 5,     /* a monster joins the hero; the hero will not strike */
    CONDITION_MADDENED = 1 << 6,    /* has no friends */
    CONDITION_SILENCED = 1 << 7,    /* no spells, shouts, scrolls or abilities */
    CONDITION_INVISIBLE = 1 << 8,   /* is seen only from within reach */
    CONDITION_FLYING = 1 << 9,      /* is untouched by the ground and its traps */
    CONDITION_BURNING = 1 << 10,    /* sets light to what it stands in, and cannot hide */
    CONDITION_TELEPATHIC = 1 << 11, /* senses others through walls */
    CONDITION_DARK_SIGHT = 1 << 12,
    /* These conditions only match an `unless`, except that fireproof monsters also path through
     * fire. */
    CONDITION_FIREPROOF = 1 << 13,
    CONDITION_VENOMPROOF = 1 << 14,
    CONDITION_STEADFAST = 1 << 15,
    CONDITION_NIMBLE = 1 << 16,
    CONDITIONS_ALL = (1 << 17) - 1,
};

/* What a status, an equipped item or a perk does for as long as it is there. */
typedef struct {
    int32_t pace; /* in percent; these multiply, and the rest add */
    int32_t health, accuracy, evasion, armour, power, aim, backstab, thorns, leech;
    int32_t iq, focus, stealth, noise, light;
    Conditions conditions;
} Bonus;

#define BONUS_NONE ((Bonus){.pace = 100})

enum { ENDS_WHEN_HURT = 1 << 0, ENDS_WHEN_ATTACKING = 1 << 1, ENDS_WHEN_WET = 1 << 2 };

typedef struct {
    const char *id, *name, *description, *cause;
    bool harmful;
    Bonus bonus;
    Conditions unless;
    uint32_t ends;
} StatusKind;

/* A new effect is a line here and a handler named effect_NAME in rules/. The text describes it to
 * players and modders: $a is its amount, $n its status, monster, item, cloud, terrain or trap.
 * One that acts on a PLACE happens once, at the target's cell; one on a BODY, to each it covers. */
#define EFFECT_LIST(X)                                                           \
    X(HEAL, heal, BODY, "heals $a")                                              \
    X(HARM, harm, BODY, "does $a damage")                                        \
    X(DRAIN, drain, BODY, "drains $a health")                                    \
    X(STRIKE, strike, BODY, "strikes a sure blow for $a% damage")                \
    X(SHOOT, shoot, BODY, "looses a free shot for $a% damage")                   \
    X(STAGGER, stagger, BODY, "delays the next action by $a ms")                 \
    X(DIE, die, BODY, "kills outright")                                          \
    X(FEED, feed, BODY, "feeds for $a turns")                                    \
    X(STATUS, status, BODY, "makes $n for $a turns")                             \
    X(CURE, cure, BODY, "ends harmful statuses")                                 \
    X(VIGOUR, vigour, BODY, "adds $a to full health")                            \
    X(TEACH, teach, BODY, "gives $a experience")                                 \
    X(TELEPORT, teleport, BODY, "teleports far away")                            \
    X(BLINK, blink, BODY, "blinks up to $a cells")                               \
    X(LEAP, leap, PLACE, "leaps to the target")                                  \
    X(SWAP, swap, BODY, "changes places")                                        \
    X(SHOVE, shove, BODY, "throws back $a cells")                                \
    X(PULL, pull, BODY, "drags in $a cells")                                     \
    X(FALL, fall, BODY, "drops to the depth below")                              \
    X(REVEAL, reveal, BODY, "maps the level and its traps")                      \
    X(IDENTIFY, identify, BODY, "identifies all that is carried")                \
    X(ENCHANT, enchant, BODY, "gives $a enchantment to bestow")                  \
    X(RECHARGE, recharge, BODY, "readies abilities, and gives wands $a charges") \
    X(STEAL, steal, BODY, "steals from the pack")                                \
    X(GIVE, give, PLACE, "leaves $a $n")                                         \
    X(SUMMON, summon, PLACE, "summons $a $n")                                    \
    X(SPLIT, split, BODY, "splits in two")                                       \
    X(NOISE, noise, PLACE, "makes a noise that carries $a cells")                \
    X(SHOUT, shout, PLACE, "calls friends from $a cells")                        \
    X(ALARM, alarm, PLACE, "tells all within $a cells where you are")            \
    X(LULL, lull, BODY, "puts to sleep")                                         \
    X(FORGET, forget, BODY, "wipes the memory of a foe")                         \
    X(FLEE, flee, BODY, "puts to flight for $a turns")                           \
    X(TARGET, target, BODY, "sets on the target")                                \
    X(FEUD, feud, BODY, "sets its faction against the nearest other")            \
    X(CAST, cast, BODY, "casts spell number $a")                                 \
    X(CLOUD, cloud, PLACE, "releases $n for $a turns")                           \
    X(TERRAIN, terrain, PLACE, "covers the ground with $n")                      \
    X(TRAP, trap, PLACE, "sets a $n")                                            \
    X(OPEN, open, PLACE, "opens doors and gates")                                \
    X(FEINT, feint, BODY, "moves a hunter's belief to the cell aimed at")

#define EFFECT_ENUM(upper, lower, subject, text) EFFECT_##upper,
typedef enum { EFFECT_LIST(EFFECT_ENUM) EFFECT_COUNT } EffectKind;

typedef enum { ON_TARGET, ON_SELF, ON_FOES, ON_ALLIES, ON_ALL } EffectAim;
/* Where foes, allies or all are looked for. */
typedef enum { AROUND_SELF, AROUND_TARGET, AROUND_LINE } EffectArea;

typedef struct {
    EffectKind does;
    EffectAim on;
    EffectArea around;
    int32_t radius, chance;
    Dice amount;
    Conditions unless;
    const StatusKind *status;
    const MonsterKind *monster;
    const ItemKind *item;
    const CloudKind *cloud;
    const TerrainKind *terrain;
    const TrapKind *trap;
} Effect;

typedef LIST_OF(Effect) Effects;

typedef enum {
    TRIGGER_WOKEN,
    TRIGGER_HURT,
    TRIGGER_ALLY_DIED,
    TRIGGER_HEARD,
    TRIGGER_SAW_FOE,
    TRIGGER_REACHED_WAYPOINT,
    TRIGGER_DIED,
    TRIGGER_HIT,
    TRIGGER_KILLED,
    TRIGGER_FEINTED,
    TRIGGER_COUNT
} Trigger;

/* "On this event, if this holds, do that." The target is whoever else the event is about. */
typedef struct {
    Trigger on;
    int32_t below_health, within, chance;
    const StatusKind *has;
    bool once, instead;
    const char *says;
    Effects effects;
} Reaction;

typedef LIST_OF(Reaction) Reactions;

extern const char *const CONDITION_NAMES[];
extern const char *const EFFECT_NAMES[];
extern const char *const EFFECT_TEXTS[];
extern const char *const TRIGGER_NAMES[];

/* Adds `more`, `times` over; pace and conditions count once. */
void bonus_add(Bonus *sum, const Bonus *more, int32_t times);
/* How long an action that usually takes `usual_ms` takes with this bonus. */
int32_t bonus_pace(const Bonus *bonus, int32_t usual_ms);

bool effect_acts_on_place(EffectKind kind);
/* Whether an effect sent from one cell at another takes in `cell`, walls aside. */
bool effect_covers(const Effect *effect, Point from, Point at, Point cell);
/* What they can come to: "3-13", or "4". */
Phrase effect_dice_text(Dice dice);
/* "makes poisoned for 6-9 turns (all within 2)". */
Phrase effect_phrase(const Effect *effect);

#endif
