/* The fields of statuses, effects, reactions and wires. */
#include "catalog/field_macros.h"

/* clang-format off */
const char *const CONDITION_NAMES[] = {
    "confused", "blind", "rooted", "afraid", "stunned", "charmed", "maddened", "silenced",
    "invisible", "flying", "burning", "telepathic", "dark_sight", "fireproof", "venomproof",
    "steadfast", "nimble", NULL};
#define CREATURE_TRIGGERS \
    "woken", "hurt", "ally_died", "heard", "saw_foe", "reached_waypoint", "died", "hit", "killed", \
    "feinted", "left_waypoint", "wrong_footed", "ambushed", "outwitted", "dulled", "noticed", "arrived"
const char *const TRIGGER_NAMES[] = {
    CREATURE_TRIGGERS, "all_died", "started", "trodden", "opened", "shut", "taken", NULL};
static const char *const REACTION_TRIGGERS[] = {CREATURE_TRIGGERS, NULL};
static const char *const MINDS[] = {
    "idle", "closing", "kiting", "fleeing", "leading", "quick", "slow", NULL};
static const char *const AIMS[] = {"target", "self", "foes", "allies", "all", NULL};
static const char *const AREAS[] = {"self", "target", "line", NULL};
static const char *const ENDINGS[] = {"hurt", "attacking", "wet", NULL};

#define ROW StatusKind
const Record STATUS_RECORD = {"status", sizeof(ROW), (const Field[]){
    NAME_RESETTING("verb"), DESCRIPTION,
    TEXT(cause, 40, "an affliction", "what a death by it is put down to"),
    TEXT(verb, 60, UNSET, "how descriptions tell of giving it, as \"poisons {whom}\" or \"dulls {whose mind}\""),
    BOOL(harmful, "true", "whether a cure removes it"),
    WORDS(unless, CONDITION_NAMES, UNSET, "conditions that keep it off"),
    WORDS(ends, ENDINGS, UNSET, "what ends it early"),
    BONUSES,
    {0}}, NULL};
#undef ROW

/* The fields that an effect has in a wire too. `in` is the start of a member's path. */
#define DETAIL(in, member, ...) ROW_AT(in member, member, __VA_ARGS__)
#define EFFECT_DETAILS(in) \
    DETAIL(in, chance, FIELD_INT, "100", "percent of the time", .min = 1, .max = 100), \
    DETAIL(in, amount, FIELD_DICE, "1", "health, turns, cells or monsters, as the effect has it", .max = 10000), \
    DETAIL(in, unless, FIELD_WORDS, UNSET, "conditions that keep it off", .words = CONDITION_NAMES), \
    DETAIL(in, status, FIELD_REF, UNSET, "the status given", .section = "statuses"), \
    DETAIL(in, monster, FIELD_REF, UNSET, "the monster summoned", .section = "monsters"), \
    DETAIL(in, item, FIELD_REF, UNSET, "the item left", .section = "items"), \
    DETAIL(in, cloud, FIELD_REF, UNSET, "the cloud released", .section = "clouds"), \
    DETAIL(in, terrain, FIELD_REF, UNSET, "the terrain laid", .section = "terrain"), \
    DETAIL(in, trap, FIELD_REF, UNSET, "the trap set", .section = "traps"), \
    DETAIL(in, text, FIELD_TEXT, UNSET, "the words of say, goal or win", .max = EFFECT_TEXT_MAX)

#define ROW Effect
const Record EFFECT_RECORD = {"effect", sizeof(ROW), (const Field[]){
    WORD(does, EFFECT_NAMES, REQUIRED, "what happens"),
    WORD(on, AIMS, "target", "to whom; the one who does it is left out, except around the target"),
    WORD(around, AREAS, "self", "where foes, allies or all are looked for"),
    INT(radius, 0, EFFECT_RADIUS_MAX, "1", "how far they are reached, or a cloud or terrain spreads"),
    BOOL(conducted, "false", "it reaches only those who stand in the same water as the target's cell"),
    EFFECT_DETAILS(),
    {0}}, check_effect, review_effect};
#undef ROW

#define ROW Reaction
const Record REACTION_RECORD = {"reaction", sizeof(ROW), (const Field[]){
    WORD(on, REACTION_TRIGGERS, REQUIRED, "the event; the hero has only hurt, hit, killed, feinted and the last five"),
    WORDS(mind, MINDS, UNSET, "only if the other is a monster of which one of these is true; quick is buckets 0 and 1"),
    INT(gold, 0, 10000, "0", "only for a hero who has this much, and who then pays it"),
    INT(below_health, 1, 100, "100", "only at this percent of its health, or less"),
    INT(within, 0, 100, "0", "only if the other is this near; 0 for anywhere"),
    REF(has, "statuses", UNSET, "only while it has this status"),
    INT(chance, 1, 100, "100", "percent of the time"),
    BOOL(once, "false", "a monster does it only the first time"),
    BOOL(instead, "false", "later rules, and what it would do by nature, are passed over"),
    TEXT(says, 100, UNSET, "the message: after a monster's name, or whole for the hero"),
    EFFECTS(effects, "what it does; the target is the other, or else its foe"),
    {0}}, NULL};
#undef ROW

#define ROW Wire
const Record WIRE_RECORD = {"wire", sizeof(ROW), (const Field[]){
    TEXT(from, THING_NAME_MAX, UNSET, "the name that it watches: of the legend, a waypoint's digit, or the hero if none"),
    WORD(on, TRIGGER_NAMES, REQUIRED, "the event; trodden, opened, shut and taken happen at a place"),
    TEXT(by, THING_NAME_MAX, UNSET, "only if the other party has this name, or is the hero"),
    INT(waypoint, 0, WAYPOINTS_MAX, "0", "only at this waypoint; 0 for any"),
    TEXT(to, THING_NAME_MAX, UNSET, "the name that it acts on, if not the one that it watches"),
    DETAIL(effect., does, FIELD_WORD, REQUIRED, "the effect: open or shut a gate, wake a monster, target the hero, start a patrol, summon, say, win, and more", .words = EFFECT_NAMES),
    TEXT(at, THING_NAME_MAX, UNSET, "the name that target, run, flee, cast and summon aim at, if not the hero"),
    INT(delay, 0, WIRE_DELAY_MAX, "0", "turns before it acts; until then it heeds no other event"),
    BOOL(once, "false", "it acts only the first time"),
    DETAIL(effect., radius, FIELD_INT, "0", "how far an effect on a place spreads", .max = EFFECT_RADIUS_MAX),
    EFFECT_DETAILS(effect.),
    {0}}, NULL, review_wire};
#undef ROW
/* clang-format on */
