/* The fields of items, abilities, perks and classes. */
#include "catalog/field_macros.h"

/* clang-format off */
const char *const ITEM_TYPE_NAMES[] = {
    "weapon", "bow", "armour", "ring", "missile", "potion", "scroll", "wand", "food", "lure", "key",
    "gold", "relic", "talisman", NULL};
static const char *const STYLES[] = {"reach", "sweep", "lunge", NULL};
static const char *const ABILITY_AIMS[] = {"self", "monster", "cell", "belief", NULL};

#define ROW ItemKind
const Record ITEM_RECORD = {"item", sizeof(ROW), (const Field[]){
    NAME, ARTICLE, DESCRIPTION, GLYPH, COLOR, FOUND_AT,
    TEXT(plural, 40, UNSET, "its name for several, if adding s, es or ies is wrong"),
    WORD(type, ITEM_TYPE_NAMES, REQUIRED, "how it is used"),
    BOOL(guise, "false", "is no item, but what an unknown one of its type looks like"),
    BOOL(known, "false", "never has a guise; each of the others needs one, if its type has any"),
    BOOL(unique, "false", "is \"the\", never \"a\""),
    BOOL(needs_bow, "false", "walking picks it up only for a hero who carries a bow that shoots it"),
    DICE(damage, 0, 10000, "1", "of a blow, shot or throw"),
    INT(attack_ms, FASTEST_ACTION_MS, 10000, "250", "game time for one"),
    INT(ambush, 1, 10, "2", "multiplies damage to a monster that is unaware"),
    WORDS(style, STYLES, UNSET, "reach hits two cells in line; sweep, all beside you; lunge, for double as you step up"),
    INT(range, 1, HERO_SIGHT_MAX, "8", "how far a bow or wand shoots"),
    REF(ammo, "items", UNSET, "what a bow shoots"),
    REF(teaches, "perks", UNSET, "of a relic: a perk that taking it gives"),
    DICE(charges, 0, 99, "0", "uses that a wand is found with"),
    EFFECTS(effects, "on use; of a weapon or missile, on a hit; of a lure, where it lands; of a relic, on taking it"),
    REACTIONS("rules for the hero while it is equipped, or for a talisman, carried"),
    INT(enchant_max, 0, 99, "99", "the most enchantments that equipment holds"),
    DICE(stack, 1, 999, "1", "how many are found together; equipment and wands do not stack"),
    INT(price, 0, 10000, "20", "gold for one, where it is for sale"),
    INT(experience, 0, 1000, "0", "of gold: taking it gives this percent of the experience that lies between the hero level equal to the depth and the next"),
    INT(every, 0, DEPTH_MAX, "0", "one is certain on each depth that is a multiple of this"),
    BONUSES,
    {0}}, check_item, review_item};
#undef ROW

#define ROW Ability
const Record ABILITY_RECORD = {"ability", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION,
    TEXT(says, 100, REQUIRED, "the message"),
    WORD(at, ABILITY_AIMS, "self", "what it is aimed at; belief is a hunter, and a cell for it to believe in"),
    INT(range, 1, HERO_SIGHT_MAX, "7", "how far"),
    INT(cooldown, 1, 10000, "20", "turns before it can be used again"),
    INT(charges, 1, 9, "1", "uses that can be stored up; each comes back after a cooldown"),
    REF(needs, "items", UNSET, "it can be used only while this is carried"),
    EFFECTS(effects, "what it does"),
    {0}}, NULL};
#undef ROW

#define ROW Perk
const Record PERK_RECORD = {"perk", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION,
    INT(from_level, 1, 100, "2", "the first level at which it is offered"),
    INT(ranks, 1, 10, "1", "how many times it can be taken"),
    REF(needs, "perks", UNSET, "one that must be taken first"),
    INT(hp, 0, 1000, "0", "added to full health"),
    REF(ability, "abilities", UNSET, "an ability that it teaches"),
    REACTIONS("rules for the hero"),
    BONUSES,
    {0}}, NULL, review_perk};
#undef ROW

#define ROW KitItem
const Record KIT_RECORD = {"kit item", sizeof(ROW), (const Field[]){
    REF(item, "items", REQUIRED, "what is carried"),
    INT(count, 1, 99, "1", "how many, of something that stacks; list anything else once for each"),
    {0}}, NULL, review_kit};
#undef ROW

#define ROW HeroClass
const Record CLASS_RECORD = {"class", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION,
    INT(hp, 1, 10000, REQUIRED, "health at level 1"),
    INT(hp_per_level, 0, 1000, "5", "health that each level adds"),
    INT(accuracy, 0, 1000, "85", "percent to hit, less the defender's evasion"),
    INT(accuracy_per_level, 0, 100, "1", "accuracy that each level adds"),
    INT(evasion, -100, 100, "10", "taken from an attacker's accuracy"),
    INT(levels_per_power, 1, 100, "3", "levels for each point of added damage"),
    DICE(damage, 0, 10000, "1d2", "of a bare hand"),
    LIST(kit, KIT_RECORD, 20, "what the hero starts with"),
    REFS(gifts, "perks", 8, "the perks that the hero starts with"),
    REFS(perks, "perks", 100, "those of which three are offered at each new level"),
    {0}}, NULL, review_class};
#undef ROW
/* clang-format on */
