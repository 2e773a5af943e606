/* The fields of factions, monsters and roles. */
#include "catalog/field_macros.h"

/* clang-format off */
static const char *const SPELL_AIMS[] = {"foe", "self", "wounded", NULL};
static const char *const PATROLS[] = {"loop", "ping_pong", "once", NULL};

#define ROW Faction
const Record FACTION_RECORD = {"faction", sizeof(ROW), (const Field[]){
    NAME,
    REFS(hates, "factions", FACTIONS_MAX, "those that it fights on sight, and that fight it"),
    INT(bribe, 0, 10000, "0", "the gold that buys a member off, in percent of its full health; 0 if none does"),
    BOOL(peaceful, "false", "leaves the hero alone until hurt"),
    REF(blood, "colors", UNSET, "the stain that its members leave, if not that of the rules"),
    {0}}, check_faction, review_faction};
#undef ROW

#define ROW Spell
static const Record SPELL = {"spell", sizeof(ROW), (const Field[]){
    TEXT(says, 80, REQUIRED, "the message, after the caster's name"),
    TEXT(warns, 80, UNSET, "a message a turn ahead; the spell then falls on the cell that was marked"),
    WORD(at, SPELL_AIMS, "foe", "its target; the wounded is an ally in bucket 0, and else itself"),
    INT(range, 1, 15, "7", "how near its target must be; for one at itself, its foe"),
    INT(below_health, 1, 100, "100", "cast only at this percent of its health, or less"),
    INT(cooldown, 1, 10000, "10", "turns before it casts anything again"),
    EFFECTS(effects, "what it does"),
    {0}}, NULL};
#undef ROW

#define ROW MonsterKind
const Record MONSTER_RECORD = {"monster", sizeof(ROW), (const Field[]){
    NAME_RESETTING("article", "plural"), ARTICLE, DESCRIPTION, GLYPH, COLOR, FOUND_AT,
    TEXT(plural, 40, UNSET, "its name for several, if adding s, es or ies is wrong"),
    INT(iq, 0, IQ_MAX, REQUIRED, "chooses its bucket, and so how often it thinks"),
    REF(faction, "factions", UNSET, "its side; those with none share one"),
    INT(hp, 1, 10000, "10", "health"),
    INT(accuracy, 0, 1000, "80", "percent to hit, less the defender's evasion"),
    INT(evasion, -100, 100, "5", "taken from an attacker's accuracy"),
    INT(armour, 0, 100, "0", "absorbs from half of this to all of it, of each blow"),
    INT(regeneration, 0, 100, "0", "health regained each turn"),
    INT(thorns, 0, 100, "0", "damage to whoever lands a blow on it"),
    INT(experience, 0, 10000, "1", "for killing it"),
    INT(wage, 0, 10000, "0", "gold for which it joins the hero for good, while it is no foe; 0 if it is not for hire"),
    DICE(damage, 0, 10000, "1d4", "of a blow"),
    TEXT(verb, 24, "hits", "for a blow"),
    INT(move_ms, FASTEST_ACTION_MS, 10000, "250", "game time for a step"),
    INT(attack_ms, FASTEST_ACTION_MS, 10000, "250", "game time for a blow or shot"),
    BOOL(winds_up, "false", "announces each blow, which then cannot miss its cell"),
    BOOL(heavy, "false", "a blow on an empty belief carries it on into that cell"),
    BOOL(barges, "false", "changes places with a friend who is in its way"),
    WORDS(moves, WAY_NAMES, "walk", "its ways of moving"),
    WORDS(conditions, CONDITION_NAMES, UNSET, "conditions that it always has"),
    INT(erratic, 0, 100, "0", "percent of its steps that go anywhere"),
    INT(range, 0, 15, "0", "how far it shoots; 0 if it does not"),
    INT(keeps_range, 0, 15, "0", "backs away from a nearer foe, if in bucket 0 or 1"),
    INT(reload_ms, 0, 100000, "750", "game time between shots"),
    INT(shot_ms, 5, 1000, "30", "game time for a shot to cross a cell; slow ones can be dodged"),
    DICE(shot_damage, 0, 10000, "1d4", "of a shot"),
    TEXT(shot, 24, "shoots", "the verb for a shot"),
    INT(sight, 1, 15, "8", "how far it sees"),
    INT(hearing, 0, HEARING_MAX, "100", "percent of a noise's reach at which it hears; 0 is deaf"),
    BOOL(by_ear, "false", "takes any noise for the hero, and strikes, shoots and casts at it; its own steps are silent"),
    BOOL(smells, "false", "follows the hero's trail"),
    INT(shouts, 0, LOUDNESS_MAX, "10", "the loudness of its call for help, if in bucket 0 or 1"),
    INT(sleeps, 0, 100, "50", "percent that are found asleep"),
    INT(alertness, 0, 100, "20", "percent each turn that a sleeper notices a foe in view"),
    INT(patience, 1, 10000, "25", "turns that it seeks a lost foe"),
    INT(flees_below, 0, 100, "0", "percent of its health under which it runs, unless in bucket 3"),
    BOOL(roams, "true", "wanders when it has nothing to do"),
    BOOL(lurks, "false", "lies unseen and still until a foe comes within reach"),
    REF(aura, "statuses", UNSET, "what its presence gives to allies in sight"),
    EFFECTS(on_hit, "what a blow also does"),
    EFFECTS(on_shot, "what a shot also does"),
    EFFECTS(on_death, "what its death does"),
    LIST(spells, SPELL, SPELLS_MAX, "what it may choose to cast when it thinks"),
    REACTIONS("rules for when things happen to it"),
    DICE(group, 1, 30, "1", "how many are found together"),
    INT(certain_at, 0, DEPTH_MAX, "0", "a depth that always has one group"),
    BOOL(guards_prize, "false", "one group is always found beside the prize"),
    BOOL(boss, "false", "left alive, it comes down after the hero; the epilogue tells its fate"),
    BOOL(unique, "false", "is \"the\", never \"a\""),
    {0}}, check_monster, review_monster};
#undef ROW

#define ROW Role
const Record ROLE_RECORD = {"role", sizeof(ROW), (const Field[]){
    DESCRIPTION,
    REF(faction, "factions", UNSET, "its side, if not its kind's"),
    WORD(patrol, PATROLS, "loop", "how it goes through its waypoints"),
    INT(patrol_pace, 50, 400, "100", "percent of the usual time that a step on patrol takes"),
    REACTIONS("its own rules, which come before its kind's"),
    {0}}, NULL};
#undef ROW
/* clang-format on */
