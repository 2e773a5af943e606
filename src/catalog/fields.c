/* The field tables: every key that the data files may hold. */
#include "catalog/catalog.h"
#include "catalog/checks.h"

#define REQUIRED NULL
#define UNSET ""

/* Rows for the struct that ROW names. */
#define INT(member, low, high, fallback, help)                                     \
    {                                                                              \
        FIELD(ROW, member, FIELD_INT, fallback, help), .min = (low), .max = (high) \
    }
#define DICE(member, low, high, fallback, help)                                     \
    {                                                                               \
        FIELD(ROW, member, FIELD_DICE, fallback, help), .min = (low), .max = (high) \
    }
#define BOOL(member, fallback, help)                   \
    {                                                  \
        FIELD(ROW, member, FIELD_BOOL, fallback, help) \
    }
#define TEXT(member, longest, fallback, help)                            \
    {                                                                    \
        FIELD(ROW, member, FIELD_TEXT, fallback, help), .max = (longest) \
    }
#define WORD(member, names, fallback, help)                              \
    {                                                                    \
        FIELD(ROW, member, FIELD_WORD, fallback, help), .words = (names) \
    }
#define WORDS(member, names, fallback, help)                              \
    {                                                                     \
        FIELD(ROW, member, FIELD_WORDS, fallback, help), .words = (names) \
    }
#define REF(member, target, fallback, help)                                \
    {                                                                      \
        FIELD(ROW, member, FIELD_REF, fallback, help), .section = (target) \
    }
#define LIST(member, of, most, help)                                                \
    {                                                                               \
        FIELD(ROW, member, FIELD_LIST, UNSET, help), .record = &(of), .max = (most) \
    }
#define HABITAT(member, low, high, default_text, help_text)                          \
    {                                                                                \
        .key = #member, .offset = offsetof(ROW, habitat.member), .type = FIELD_INT,  \
        .fallback = (default_text), .help = (help_text), .min = (low), .max = (high) \
    }

#define NAME                                                                             \
    {                                                                                    \
        FIELD(ROW, name, FIELD_TEXT, REQUIRED, "what it is called"), .min = 1, .max = 40 \
    }
#define DESCRIPTION TEXT(description, 400, UNSET, "what looking at it tells")
#define GLYPH                                                                             \
    {                                                                                     \
        FIELD(ROW, glyph, FIELD_GLYPH, REQUIRED, "its character, in quotes"), .max = 0x7e \
    }
#define COLOR REF(color, "colors", "white", "the colour of its glyph")
#define FOUND_AT                                                                              \
    HABITAT(from_depth, 1, DEPTH_MAX, "1", "the first depth at which it turns up by chance"), \
        HABITAT(to_depth, 1, DEPTH_MAX, "50", "the last such depth"),                         \
        HABITAT(frequency, 0, 1000, "10", "how often, against the others there; 0 for never")

#define EFFECT_NAME(upper, lower) #lower,

/* clang-format off */
const char *const ITEM_TYPE_NAMES[] = {
    "weapon", "bow", "armour", "missile", "potion", "scroll", "food", "relic", NULL};
static const char *const EFFECT_NAMES[] = {EFFECT_LIST(EFFECT_NAME) NULL};
static const char *const AIMS[] = {"target", "self", "foes", "allies", "all", NULL};
static const char *const WAYS[] = {"walk", "doors", "swim", "fly", NULL};
static const char *const LEADS[] = {"nowhere", "down", "up", "out", NULL};
static const char *const CONDITIONS[] = {"confused", "blind", "rooted", "afraid", NULL};

#define ROW RuleNumbers
static const Record RULES = {"rules", sizeof(ROW), (const Field[]){
    INT(depths, 1, DEPTH_MAX, REQUIRED, "levels in the dungeon; the prize lies on the last"),
    INT(sight, 2, HERO_SIGHT_MAX, REQUIRED, "how far the hero sees"),
    INT(food, 1, AMOUNT_MAX, REQUIRED, "turns of food at the start"),
    INT(food_max, 1, AMOUNT_MAX, REQUIRED, "turns of food that the hero can hold"),
    INT(hungry_below, 0, AMOUNT_MAX, REQUIRED, "turns of food left when hunger is announced"),
    INT(heal_turns, 1, 10000, REQUIRED, "turns of peace to heal from nothing to full"),
    INT(level_experience, 1, 1000, REQUIRED, "experience for level 2; later ones scale from it"),
    INT(flee_turns, 1, 1000, REQUIRED, "how long a wounded monster runs before it turns"),
    INT(missile_survival, 0, 100, REQUIRED, "percent of missiles that survive a hit"),
    INT(throw_range, 1, HERO_SIGHT_MAX, REQUIRED, "how far anything can be thrown"),
    INT(due_ms, 60, 1000, REQUIRED, "game time from a snapshot to its plans' adoption"),
    INT(horde_due_ms, 60, 1000, REQUIRED, "the same in a horde, and the shortest period"),
    INT(horde_size, 1, AMOUNT_MAX, REQUIRED, "monsters on a level that make a horde"),
    INT(shared_fields, 1, SHARED_FIELDS_MAX, REQUIRED, "whole distance fields in a batch"),
    INT(lone_search_cells, 16, 1 << 24, REQUIRED, "cells that an unshared search always gets"),
    INT(batch_search_cells, 0, 1 << 30, REQUIRED, "cells that unshared searches divide"),
    REF(stairs_down, "terrain", REQUIRED, "the way to the next depth"),
    REF(stairs_up, "terrain", REQUIRED, "the way back"),
    REF(way_out, "terrain", REQUIRED, "where the prize must be carried"),
    REF(prize, "items", REQUIRED, "what the hero came for"),
    REF(default_class, "classes", REQUIRED, "the class of a hero who names none"),
    TEXT(hero_name, 24, REQUIRED, "the name of a hero who gives none"),
    TEXT(premise, 400, REQUIRED, "the story, for the title screen"),
    TEXT(victory, 150, REQUIRED, "the last message of a winning run"),
    {0}}, check_rules};
#undef ROW

#define ROW BucketKind
static const Record BUCKET = {"bucket", sizeof(ROW), (const Field[]){
    INT(min_iq, 0, 1000, REQUIRED, "the lowest iq that it serves; the last serves all below"),
    INT(period_ms, 60, 600000, REQUIRED, "game time between its thoughts"),
    {0}}, check_bucket};
#undef ROW

static const Record PAINT = {"color", sizeof(Color), (const Field[]){
    {FIELD(Color, rgb, FIELD_RGB, REQUIRED, "red, green and blue, as \"#rrggbb\"")},
    {0}}, NULL};

#define ROW TerrainKind
static const Record TERRAIN = {"terrain", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION, GLYPH, COLOR,
    {FIELD(ROW, symbol, FIELD_GLYPH, UNSET, "a Unicode twin of its glyph"), .max = 0x2bff},
    REF(ground, "colors", UNSET, "the colour behind its glyph"),
    WORDS(passes, WAYS, UNSET, "the ways of moving that can enter it"),
    BOOL(clear, "true", "whether sight and missiles cross it"),
    REF(opens_to, "terrain", UNSET, "what it becomes when opened"),
    REF(closes_to, "terrain", UNSET, "what it becomes when closed"),
    WORD(leads, LEADS, "nowhere", "where it takes the hero"),
    {0}}, check_terrain};
#undef ROW

#define ROW StatusKind
static const Record STATUS = {"status", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION,
    TEXT(cause, 40, "an affliction", "what a death by it is put down to"),
    BOOL(harmful, "true", "whether a cure removes it"),
    INT(health, -100, 100, "0", "health gained each turn"),
    INT(pace, 50, 400, "100", "percent of the usual time that actions take"),
    INT(accuracy, -100, 100, "0", "added to accuracy"),
    INT(evasion, -100, 100, "0", "added to evasion"),
    INT(armour, -100, 100, "0", "added to armour"),
    INT(power, -100, 100, "0", "added to damage"),
    INT(iq, -1000, 1000, "0", "added to a monster's iq"),
    WORDS(conditions, CONDITIONS, UNSET, "what else it does"),
    {0}}, NULL};
#undef ROW

#define ROW Effect
static const Record EFFECT = {"effect", sizeof(ROW), (const Field[]){
    WORD(does, EFFECT_NAMES, REQUIRED, "what happens"),
    WORD(on, AIMS, "target", "to whom"),
    INT(radius, 1, EFFECT_RADIUS_MAX, "1", "how far foes, allies or all are reached"),
    INT(chance, 1, 100, "100", "percent of the time"),
    DICE(amount, 0, 10000, "1", "health, turns, cells or monsters, as the effect has it"),
    REF(status, "statuses", UNSET, "the status given"),
    REF(monster, "monsters", UNSET, "the monster summoned"),
    {0}}, check_effect};
#undef ROW

#define ROW Spell
static const Record SPELL = {"spell", sizeof(ROW), (const Field[]){
    TEXT(says, 80, REQUIRED, "the message, after the caster's name"),
    INT(range, 1, 15, "7", "how near its foe must be"),
    INT(below_health, 1, 100, "100", "cast only at this percent of its health, or less"),
    INT(cooldown, 1, 10000, "10", "turns before it casts anything again"),
    LIST(effects, EFFECT, 8, "what it does; the target is the foe"),
    {0}}, NULL};
#undef ROW

#define ROW MonsterKind
static const Record MONSTER = {"monster", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION, GLYPH, COLOR, FOUND_AT,
    INT(iq, 0, 1000, REQUIRED, "chooses its bucket, and so how often it thinks"),
    INT(hp, 1, 10000, "10", "health"),
    INT(accuracy, 0, 1000, "80", "percent to hit, less the defender's evasion"),
    INT(evasion, -100, 100, "5", "taken from an attacker's accuracy"),
    INT(armour, 0, 100, "0", "absorbs from half of this to all of it, of each blow"),
    INT(regeneration, 0, 100, "0", "health regained each turn"),
    INT(experience, 0, 10000, "1", "for killing it"),
    DICE(damage, 0, 10000, "1d4", "of a blow"),
    TEXT(verb, 24, "hits", "for a blow"),
    INT(move_ms, FASTEST_ACTION_MS, 10000, "250", "game time for a step"),
    INT(attack_ms, FASTEST_ACTION_MS, 10000, "250", "game time for a blow or shot"),
    BOOL(winds_up, "false", "announces each blow, which then cannot miss its cell"),
    WORDS(moves, WAYS, "walk", "its ways of moving"),
    INT(erratic, 0, 100, "0", "percent of its steps that go anywhere"),
    INT(range, 0, 15, "0", "how far it shoots; 0 if it does not"),
    INT(keeps_range, 0, 15, "0", "backs away from a foe that is nearer than this"),
    INT(reload_ms, 0, 100000, "750", "game time between shots"),
    DICE(shot_damage, 0, 10000, "1d4", "of a shot"),
    TEXT(shot, 24, "shoots", "the verb for a shot"),
    INT(sight, 1, 15, "8", "how far it sees"),
    INT(sleeps, 0, 100, "50", "percent that are found asleep"),
    INT(alertness, 0, 100, "20", "percent each turn that a sleeper notices a foe in view"),
    INT(patience, 1, 10000, "25", "turns that it seeks a lost foe"),
    INT(flees_below, 0, 100, "0", "percent of its health under which it runs"),
    BOOL(roams, "true", "wanders when it has nothing to do"),
    LIST(on_hit, EFFECT, 8, "what a blow also does"),
    LIST(on_shot, EFFECT, 8, "what a shot also does"),
    LIST(on_death, EFFECT, 8, "what its death does"),
    LIST(spells, SPELL, SPELLS_MAX, "what it may choose to cast when it thinks"),
    DICE(group, 1, 30, "1", "how many are found together"),
    INT(certain_at, 0, DEPTH_MAX, "0", "a depth that always has one group"),
    BOOL(guards_prize, "false", "one group is always found beside the prize"),
    BOOL(unique, "false", "is \"the\", never \"a\""),
    {0}}, check_monster};
#undef ROW

#define ROW ItemKind
static const Record ITEM = {"item", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION, GLYPH, COLOR, FOUND_AT,
    TEXT(plural, 40, UNSET, "if not its name and an s"),
    WORD(type, ITEM_TYPE_NAMES, REQUIRED, "how it is used"),
    DICE(damage, 0, 10000, "1", "of a blow, shot or throw"),
    INT(attack_ms, FASTEST_ACTION_MS, 10000, "250", "game time for one"),
    INT(accuracy, -100, 100, "0", "added to accuracy with it"),
    INT(ambush, 1, 10, "2", "multiplies damage to a monster that is unaware"),
    INT(evasion, -100, 100, "0", "added to evasion while equipped"),
    INT(armour, 0, 100, "0", "added to armour while equipped"),
    INT(range, 1, HERO_SIGHT_MAX, "8", "how far a bow shoots"),
    REF(ammo, "items", UNSET, "what a bow shoots"),
    LIST(effects, EFFECT, 8, "on use; of a weapon, on a hit; of a relic, on taking it"),
    DICE(stack, 1, 99, "1", "how many are found together"),
    INT(every, 0, DEPTH_MAX, "0", "one is certain on each depth that is a multiple of this"),
    {0}}, check_item};
#undef ROW

#define ROW KitItem
static const Record KIT = {"kit item", sizeof(ROW), (const Field[]){
    REF(item, "items", REQUIRED, "what is carried"),
    INT(count, 1, 99, "1", "how many"),
    {0}}, NULL};
#undef ROW

#define ROW HeroClass
static const Record CLASS = {"class", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION,
    INT(hp, 1, 10000, REQUIRED, "health at level 1"),
    INT(hp_per_level, 0, 1000, "5", "health that each level adds"),
    INT(accuracy, 0, 1000, "85", "percent to hit, less the defender's evasion"),
    INT(accuracy_per_level, 0, 100, "1", "accuracy that each level adds"),
    INT(evasion, -100, 100, "10", "taken from an attacker's accuracy"),
    INT(levels_per_power, 1, 100, "3", "levels for each point of added damage"),
    DICE(damage, 0, 10000, "1d2", "of a bare hand"),
    LIST(kit, KIT, 20, "what the hero starts with"),
    {0}}, NULL};
#undef ROW

#define ROW Patch
static const Record PATCH = {"patch", sizeof(ROW), (const Field[]){
    REF(terrain, "terrain", REQUIRED, "what it is made of"),
    REF(fringe, "terrain", UNSET, "what surrounds it"),
    DICE(count, 0, 50, "1", "how many to try for"),
    DICE(size, 1, 400, "10", "cells in each"),
    {0}}, NULL};
#undef ROW

#define ROW Region
static const Record REGION = {"region", sizeof(ROW), (const Field[]){
    NAME,
    TEXT(welcome, 150, UNSET, "the message on first entering it"),
    INT(from_depth, 1, DEPTH_MAX, REQUIRED, "it lasts from here until the next begins"),
    INT(width, 41, 255, "71", "of its levels"),
    INT(height, 21, 255, "31", "of its levels"),
    INT(rooms, 3, 200, "12", "how many to try for"),
    INT(room_size, 5, 15, "11", "the widest that a room may be"),
    INT(loops, 0, 100, "3", "corridors beyond those that join the rooms"),
    INT(doors, 0, 100, "60", "percent of doorways that have one"),
    INT(erosion, 0, 100, "0", "how far walls have crumbled into caves"),
    INT(pillars, 0, 100, "25", "percent of large rooms that have them"),
    REF(wall, "terrain", REQUIRED, "its walls"),
    REF(floor, "terrain", REQUIRED, "its floors"),
    REF(door, "terrain", REQUIRED, "its doors"),
    LIST(patches, PATCH, 16, "grass, water and the like"),
    DICE(monsters, 0, 500, "8", "groups on a level"),
    DICE(items, 0, 500, "5", "items on a level, besides those that are certain"),
    {0}}, check_region};
#undef ROW

const Section CATALOG_SECTIONS[] = {
    {"rules", &RULES, offsetof(Catalog, rules), true},
    {"buckets", &BUCKET, offsetof(Catalog, buckets), false},
    {"colors", &PAINT, offsetof(Catalog, colors), false},
    {"terrain", &TERRAIN, offsetof(Catalog, terrain), false},
    {"statuses", &STATUS, offsetof(Catalog, statuses), false},
    {"monsters", &MONSTER, offsetof(Catalog, monsters), false},
    {"items", &ITEM, offsetof(Catalog, items), false},
    {"classes", &CLASS, offsetof(Catalog, classes), false},
    {"regions", &REGION, offsetof(Catalog, regions), false},
    {0},
};
/* clang-format on */
