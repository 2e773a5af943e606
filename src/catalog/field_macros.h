/* Shorthand for the rows of field tables, and the tables that they share. Private to catalog/. */
#ifndef CATALOG_FIELD_MACROS_H
#define CATALOG_FIELD_MACROS_H

#include "catalog/catalog.h"
#include "catalog/check.h"
#include "catalog/review.h"

#define REQUIRED NULL
#define UNSET ""

/* A row for the member at `path` in the struct that ROW names. The rest are designated values. */
#define ROW_AT(path, member, field_type, default_text, help_text, ...)       \
    {                                                                        \
        .key = #member, .offset = offsetof(ROW, path), .type = (field_type), \
        .fallback = (default_text), .help = (help_text), __VA_ARGS__         \
    }
#define ROW_OF(member, ...) ROW_AT(member, member, __VA_ARGS__)

#define INT(member, low, high, fallback, help) \
    ROW_OF(member, FIELD_INT, fallback, help, .min = (low), .max = (high))
#define DICE(member, low, high, fallback, help) \
    ROW_OF(member, FIELD_DICE, fallback, help, .min = (low), .max = (high))
#define BOOL(member, fallback, help) ROW_OF(member, FIELD_BOOL, fallback, help, .min = 0)
#define TEXT(member, longest, fallback, help) \
    ROW_OF(member, FIELD_TEXT, fallback, help, .max = (longest))
#define WORD(member, names, fallback, help) \
    ROW_OF(member, FIELD_WORD, fallback, help, .words = (names))
#define WORDS(member, names, fallback, help) \
    ROW_OF(member, FIELD_WORDS, fallback, help, .words = (names))
#define REF(member, target, fallback, help) \
    ROW_OF(member, FIELD_REF, fallback, help, .section = (target))
#define REFS(member, target, most, help) \
    ROW_OF(member, FIELD_REFS, UNSET, help, .section = (target), .max = (most))
#define LIST(member, of, most, help) \
    ROW_OF(member, FIELD_LIST, UNSET, help, .record = &(of), .max = (most))
#define HABITAT(member, low, high, fallback, help) \
    ROW_AT(habitat.member, member, FIELD_INT, fallback, help, .min = (low), .max = (high))
#define BONUS_INT(member, low, high, fallback, help) \
    ROW_AT(bonus.member, member, FIELD_INT, fallback, help, .min = (low), .max = (high))

/* A new name does not keep the words that went with the old one. */
#define NAME_RESETTING(...)                                                      \
    ROW_OF(name, FIELD_TEXT, REQUIRED, "what it is called", .min = 1, .max = 40, \
           .resets = {__VA_ARGS__})
#define NAME NAME_RESETTING("article")
#define ARTICLE                          \
    WORD(article, ARTICLE_NAMES, "auto", \
         "the word before its name, as in \"a unicorn\"; auto goes by the first letter")
#define DESCRIPTION TEXT(description, 400, UNSET, "what looking at it tells")
#define GLYPH ROW_OF(glyph, FIELD_GLYPH, REQUIRED, "its character, in quotes", .max = 0x7e)
#define SYMBOL ROW_OF(symbol, FIELD_GLYPH, UNSET, "a Unicode twin of its glyph", .max = 0x2bff)
#define COLOR REF(color, "colors", "white", "the colour of its glyph")
#define FOUND_AT                                                                                \
    HABITAT(from_depth, 1, DEPTH_MAX, "1", "the first depth at which it turns up by chance"),   \
        HABITAT(to_depth, 1, DEPTH_MAX, "50", "the last such depth"),                           \
        HABITAT(frequency, 0, 1000, "10", "how often, against the others there; 0 for never"),  \
        ROW_AT(habitat.regions, regions, FIELD_REFS, UNSET,                                     \
               "the only regions that have it, by chance or for certain", .section = "regions", \
               .max = 16)
#define EFFECTS(member, help) LIST(member, EFFECT_RECORD, EFFECTS_MAX, help)
#define REACTIONS(help) LIST(reactions, REACTION_RECORD, REACTIONS_MAX, help)

/* clang-format off */
#define BONUSES \
    BONUS_INT(pace, 50, 400, "100", "percent of the usual time that actions take"), \
    BONUS_INT(health, -100, 100, "0", "health gained each turn"), \
    BONUS_INT(accuracy, -100, 100, "0", "added to accuracy"), \
    BONUS_INT(evasion, -100, 100, "0", "added to evasion"), \
    BONUS_INT(armour, -100, 100, "0", "added to armour"), \
    BONUS_INT(power, -100, 100, "0", "added to the damage of a blow"), \
    BONUS_INT(aim, -100, 100, "0", "added to the damage of a shot or throw"), \
    BONUS_INT(backstab, 0, 10, "0", "added to the multiplier for striking the unaware"), \
    BONUS_INT(thorns, 0, 100, "0", "damage to whoever lands a blow on it"), \
    BONUS_INT(leech, 0, 100, "0", "percent of a blow's damage that heals the striker"), \
    BONUS_INT(iq, -IQ_MAX, IQ_MAX, "0", "added to a monster's iq; for the hero, a third is added to focus"), \
    BONUS_INT(focus, -100, 100, "0", "percent off the wait between spells or abilities"), \
    BONUS_INT(stealth, -100, 100, "0", "makes its fights and doors quieter, and the hero harder to notice"), \
    BONUS_INT(noise, -10, 10, "0", "added to the loudness of each step"), \
    BONUS_INT(light, -10, 10, "0", "added to how far the hero sees into the dark"), \
    ROW_AT(bonus.conditions, conditions, FIELD_WORDS, UNSET, "what else it does", .words = CONDITION_NAMES)
/* clang-format on */

extern const char *const ARTICLE_NAMES[], *const WAY_NAMES[];
extern const Record EFFECT_RECORD, REACTION_RECORD, WIRE_RECORD, STATUS_RECORD;
extern const Record TERRAIN_RECORD, CLOUD_RECORD, TRAP_RECORD;
extern const Record FACTION_RECORD, MONSTER_RECORD, ROLE_RECORD;
extern const Record ITEM_RECORD, ABILITY_RECORD, PERK_RECORD, CLASS_RECORD, KIT_RECORD;
extern const Record REGION_RECORD, MARK_RECORD, VAULT_RECORD, SQUAD_RECORD, GROUND_RECORD,
    SCENE_RECORD;

#endif
