/* The small parts that monsters, items, perks and terrain are all built from: bonuses, statuses,
 * effects and reactions. Each member is a field of the data files; effect_fields.c says what it
 * means. All are immutable once loaded, and the functions are pure. */
#ifndef CATALOG_EFFECT_H
#define CATALOG_EFFECT_H

#include "base/rng.h"
#include "schema/schema.h"

enum {
    EFFECT_RADIUS_MAX = 10,
    EFFECTS_MAX = 8,
    REACTIONS_MAX = 8,
    LOUDNESS_MAX = 24,
    EFFECT_TEXT_MAX = 150
};
enum {
    EFFECT_STAGGER_MAX_MS = 1000,
    EFFECT_FEUD_STEPS = 20, /* within which a rival is looked for */
    EFFECT_SUMMON_RADIUS = 2,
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
    CONDITION_ROOTED = 1 << 2,      /* is moved only by a teleport or a fall */
    CONDITION_AFRAID = 1 << 3,      /* a monster flees; the hero attacks only when cornered */
    CONDITION_STUNNED = 1 << 4,     /* cannot act, or dodge */
    CONDITION_CHARMED = 1 << 5,     /* a monster joins the hero; the hero will not attack */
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
    const char *id, *name, *description, *cause, *verb;
    bool harmful;
    Bonus bonus;
    Conditions unless;
    uint32_t ends;
} StatusKind;

/* A new effect is a line here and a handler named effect_NAME in rules/. The text describes it to
 * players and modders; after a | comes the text for a monster that does it to itself. In it:
 *
 *   {whom} {whose mind}      those that it falls on: "the target", "your mind"
 *   {they are}               the same again: "you are", "it is", "they are"
 *   {doer} {target}          who does it, and what it was aimed at
 *   {amount} {amount turn}   "2-4", "2-4 turns"
 *   {delay}                  the amount, from milliseconds into turns
 *   {name}                   its status, monsters, items, cloud, terrain or trap
 *   {there}                  "where the victim is", "at the chosen spot"
 *   {spread}                 "within 2 cells of you"
 *
 * One that acts on a PLACE happens once, at the target's cell; one on a BODY, to each it covers. */
#define EFFECT_LIST(X)                                                                        \
    X(HEAL, heal, BODY, "heals {whom} for {amount} health|regains {amount} health")           \
    X(HARM, harm, BODY, "does {amount} damage to {whom}|loses {amount} health")               \
    X(DRAIN, drain, BODY, "drains {amount} health from {whom}")                               \
    X(STRIKE, strike, BODY, "strikes {whom} without fail, for {amount}% of a blow's damage")  \
    X(SHOOT, shoot, BODY, "shoots at {whom} for {amount}% of a shot's damage")                \
    X(STAGGER, stagger, BODY, "staggers {whom} for {delay}|loses {delay}")                    \
    X(DIE, die, BODY, "kills {whom} outright|dies")                                           \
    X(FEED, feed, BODY, "feeds {whom} for {amount turn}")                                     \
    X(STATUS, status, BODY,                                                                   \
      "leaves {whom} {name} for {amount turn}|"                                               \
      "is {name} for {amount turn}")                                                          \
    X(CURE, cure, BODY, "cures {whom} of every ailment|shakes off every ailment")             \
    X(VIGOUR, vigour, BODY,                                                                   \
      "gives {whom} {amount} more maximum health|"                                            \
      "gains {amount} maximum health")                                                        \
    X(TEACH, teach, BODY, "gives {whom} {amount} experience")                                 \
    X(TELEPORT, teleport, BODY, "teleports {whom} far away|teleports far away")               \
    X(BLINK, blink, BODY,                                                                     \
      "teleports {whom} up to {amount cell}, at random|"                                      \
      "teleports up to {amount cell}, at random")                                             \
    X(LEAP, leap, PLACE, "carries {doer} to {target}|leaps to {target}")                      \
    X(SWAP, swap, BODY, "makes {doer} change places with {whom}|changes places with {whom}")  \
    X(SHOVE, shove, BODY, "pushes {whom} back {amount cell}")                                 \
    X(PULL, pull, BODY, "drags {whom} {amount cell} closer")                                  \
    X(FALL, fall, BODY, "drops {whom} to the depth below")                                    \
    X(REVEAL, reveal, BODY, "maps the level and its traps")                                   \
    X(IDENTIFY, identify, BODY, "identifies everything that you carry")                       \
    X(ENCHANT, enchant, BODY, "gives you {amount enchantment} to put on an item")             \
    X(RECHARGE, recharge, BODY,                                                               \
      "readies your abilities, and gives each wand {amount charge}|"                          \
      "is ready to cast again")                                                               \
    X(STEAL, steal, BODY, "steals an item from your pack")                                    \
    X(GIVE, give, PLACE, "drops {name}")                                                      \
    X(SUMMON, summon, PLACE, "summons {name}")                                                \
    X(SPLIT, split, BODY, "splits {whom} in two|splits in two")                               \
    X(NOISE, noise, PLACE, "makes a noise that carries {amount cell}")                        \
    X(SHOUT, shout, PLACE, "calls for help from up to {amount cell} away")                    \
    X(ALARM, alarm, PLACE, "tells every monster within {amount cell} where you are")          \
    X(LULL, lull, BODY, "puts {whom} to sleep|falls asleep")                                  \
    X(FORGET, forget, BODY, "wipes {whose memory}|forgets its foe")                           \
    X(FLEE, flee, BODY, "puts {whom} to flight for {amount turn}|flees for {amount turn}")    \
    X(TARGET, target, BODY, "turns {whom} against {target}|turns on {target}")                \
    X(FEUD, feud, BODY,                                                                       \
      "starts a feud between {whose faction} and the nearest other faction|"                  \
      "starts a feud with the nearest other faction")                                         \
    X(CAST, cast, BODY,                                                                       \
      "makes {whom} cast spell number {amount}|"                                              \
      "casts its spell number {amount}")                                                      \
    X(CLOUD, cloud, PLACE, "releases {name} {spread}, for {amount turn}")                     \
    X(TERRAIN, terrain, PLACE, "covers the ground {spread} with {name}")                      \
    X(TRAP, trap, PLACE, "lays {name}")                                                       \
    X(OPEN, open, PLACE, "opens the doors and gates {spread}")                                \
    X(FEINT, feint, BODY, "makes {whom} believe that you are in a cell of your choice")       \
    X(SHUT, shut, PLACE, "shuts the doors and gates {spread}")                                \
    X(WAKE, wake, BODY, "wakes {whom}|wakes")                                                 \
    X(PATROL, patrol, BODY, "sends {whom} on patrol|begins its patrol")                       \
    X(RUN, run, BODY, "sends {whom} running to {target}|runs to {target}")                    \
    X(MISLEAD, mislead, BODY, "makes {whom} look for you {there}, if {they are} hunting you") \
    X(UNREST, unrest, PLACE, "makes the level's alarm rise {amount turn} sooner")             \
    X(CALM, calm, PLACE, "sets the level's alarm back by {amount turn}")                      \
    X(CHART, chart, PLACE, "marks where this level's foes stand and patrol")                  \
    X(SAY, say, PLACE, "shows a message")                                                     \
    X(GOAL, goal, PLACE, "changes the goal that a scene shows")                               \
    X(WIN, win, PLACE, "wins the game")                                                       \
    X(SWAY, sway, PLACE, "makes foes far and wide believe for {amount turn} that you are {there}")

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
    bool conducted;
    Dice amount;
    Conditions unless;
    const StatusKind *status;
    const MonsterKind *monster;
    const ItemKind *item;
    const CloudKind *cloud;
    const TerrainKind *terrain;
    const TrapKind *trap;
    const char *text;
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
    TRIGGER_LEFT_WAYPOINT,
    TRIGGER_WRONG_FOOTED,
    TRIGGER_AMBUSHED,
    TRIGGER_OUTWITTED,
    TRIGGER_DULLED,
    TRIGGER_NOTICED,
    TRIGGER_ARRIVED,
    REACTION_TRIGGER_COUNT, /* only wires have the rest */
    TRIGGER_ALL_DIED = REACTION_TRIGGER_COUNT,
    TRIGGER_STARTED,
    TRIGGER_TRODDEN,
    TRIGGER_OPENED,
    TRIGGER_SHUT,
    TRIGGER_TAKEN,
    TRIGGER_COUNT
} Trigger;

/* What a reaction may ask of the other party's mind. */
enum {
    MIND_IDLE = 1 << 0,
    MIND_CLOSING = 1 << 1,
    MIND_KITING = 1 << 2,
    MIND_FLEEING = 1 << 3,
    MIND_LEADING = 1 << 4,
    MIND_QUICK = 1 << 5,
    MIND_SLOW = 1 << 6,
};

/* "On this event, if this holds, do that." The target is whoever else the event is about. */
typedef struct {
    Trigger on;
    int32_t below_health, within, chance, gold;
    uint32_t mind;
    const StatusKind *has;
    bool once, instead;
    const char *says;
    Effects effects;
} Reaction;

typedef LIST_OF(Reaction) Reactions;

extern const char *const CONDITION_NAMES[];
extern const char *const EFFECT_NAMES[];
extern const char *const TRIGGER_NAMES[];

/* How long an action that usually takes `usual_ms` takes with this bonus. */
int32_t bonus_pace(const Bonus *bonus, int32_t usual_ms);

static inline bool effect_has_text(EffectKind kind)
{
    return kind == EFFECT_SAY || kind == EFFECT_GOAL || kind == EFFECT_WIN;
}

/* Whether it ever happens to a hero. */
static inline bool effect_trigger_suits_hero(Trigger trigger)
{
    return trigger == TRIGGER_HURT || trigger == TRIGGER_HIT || trigger == TRIGGER_KILLED ||
           trigger == TRIGGER_FEINTED ||
           (trigger >= TRIGGER_AMBUSHED && trigger <= TRIGGER_ARRIVED);
}

bool effect_acts_on_place(EffectKind kind);
/* Whether an effect sent from one cell at another takes in `cell`, walls aside. */
bool effect_covers(const Effect *effect, Point from, Point at, Point cell);
/* Whether it covers only those beside its source, and so needs a gap as a body does. */
bool effect_is_by_touch(const Effect *effect);
/* Whether it is meant to wound or throw another, at once or by a status, cloud or terrain. */
bool effect_attacks(const Effect *effect);
bool effect_list_attacks(Effects effects);
bool effect_list_has(Effects effects, EffectKind kind);
/* Whether the list carries its user to the target, and so is of no use to one who is held. */
bool effect_list_moves_user(Effects effects);

/* effect_words.c */
/* How a list of effects speaks of those concerned. */
typedef struct {
    const char *doer;    /* "you" or "itself"; NULL for the ground */
    const char *target;  /* "you", "the target", "its foe" */
    const char *again;   /* the target once it has been named, as "it"; may be NULL */
    const char *place;   /* the target as the centre of an area, if that differs; may be NULL */
    const char *subject; /* what a sentence begins with; if NULL, "it" for a monster, or nothing */
    Phrase last;         /* whom the sentence before fell on; begins empty */
} Voice;

/* What they can come to: "3-13", or "4". */
Phrase effect_dice_text(Dice dice);
/* Its text in EFFECT_LIST, with the fields unfilled. */
Error effect_text(EffectKind kind, bool reflexive);
/* "Poisons all foes within 2 cells for 6-9 turns", with no full stop. */
Error effect_sentence(const Effect *effect, Voice *voice);

#endif
