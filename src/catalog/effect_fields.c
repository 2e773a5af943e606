/* The fields of statuses, effects and reactions. */
#include "catalog/field_macros.h"

/* clang-format off */
const char *const CONDITION_NAMES[] = {
    "confused", "blind", "rooted", "afraid", "stunned", "charmed", "maddened", "silenced",
    "invisible", "flying", "burning", "telepathic", "dark_sight", "fireproof", "venomproof",
    "steadfast", "nimble", NULL};
const char *const TRIGGER_NAMES[] = {
    "woken", "hurt", "ally_died", "heard", "saw_foe", "reached_waypoint", "died", "hit", "killed",
    "feinted", NULL};
static const char *const AIMS[] = {"target", "self", "foes", "allies", "all", NULL};
static const char *const AREAS[] = {"self", "target", "line", NULL};
static const char *const ENDINGS[] = {"hurt", "attacking", "wet", NULL};

#define ROW StatusKind
const Record STATUS_RECORD = {"status", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION,
    TEXT(cause, 40, "an affliction", "what a death by it is put down to"),
    BOOL(harmful, "true", "whether a cure removes it"),
    WORDS(unless, CONDITION_NAMES, UNSET, "conditions that keep it off"),
    WORDS(ends, ENDINGS, UNSET, "what ends it early"),
    BONUSES,
    {0}}, NULL};
#undef ROW

#define ROW Effect
const Record EFFECT_RECORD = {"effect", sizeof(ROW), (const Field[]){
    WORD(does, EFFECT_NAMES, REQUIRED, "what happens"),
    WORD(on, AIMS, "target", "to whom; the one who does it is left out, except around the target"),
    WORD(around, AREAS, "self", "where foes, allies or all are looked for"),
    INT(radius, 0, EFFECT_RADIUS_MAX, "1", "how far they are reached, or a cloud or terrain spreads"),
    INT(chance, 1, 100, "100", "percent of the time"),
    DICE(amount, 0, 10000, "1", "health, turns, cells or monsters, as the effect has it"),
    WORDS(unless, CONDITION_NAMES, UNSET, "conditions that keep it off"),
    REF(status, "statuses", UNSET, "the status given"),
    REF(monster, "monsters", UNSET, "the monster summoned"),
    REF(item, "items", UNSET, "the item left"),
    REF(cloud, "clouds", UNSET, "the cloud released"),
    REF(terrain, "terrain", UNSET, "the terrain laid"),
    REF(trap, "traps", UNSET, "the trap set"),
    {0}}, check_effect, review_effect};
#undef ROW

#define ROW Reaction
const Record REACTION_RECORD = {"reaction", sizeof(ROW), (const Field[]){
    WORD(on, TRIGGER_NAMES, REQUIRED, "the event; the hero has only hurt, hit, killed and feinted"),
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
/* clang-format on */
