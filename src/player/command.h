/* One step that the hero is told to take. It holds its own target, so the rules never prompt.
 *
 * A kind of command is one row of COMMAND_LIST. Its dispatch, its form in the journal, and the
 * agent's verb and help all follow from that row. */
#ifndef PLAYER_COMMAND_H
#define PLAYER_COMMAND_H

#include "base/geom.h"
#include "base/id.h"
#include "schema/schema.h"

enum { CHAT_BYTES_MAX = 90 };

/* What a command takes, besides a target. */
typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_DIR,
    ARGUMENT_SLOT,
    ARGUMENT_TALENT, /* these two in `index` */
    ARGUMENT_OFFER,
    ARGUMENT_NUMBER,
    ARGUMENT_MONSTER, /* these two in `id` */
    ARGUMENT_ITEM,
    ARGUMENT_WORDS,
} CommandArgument;

enum {
    NEEDS_TARGET = 1 << 0,
    MAY_AIM = 1 << 1,  /* some of its uses have a target */
    NO_TIME = 1 << 2,  /* it takes no time, so a stunned hero can give it */
    ANY_TIME = 1 << 3, /* it can be given while stunned, and before the hero's turn */
    WIZARD_ONLY = 1 << 4,
    WIZARD_TOOL = WIZARD_ONLY | NO_TIME,
};

enum { SPAWN_COUNT_MAX = 100000 };

/* The kind, the number that journals store (never change or reuse one), the agent's verb, the
 * argument, the flags, the handler in rules/, and the help. */
/* clang-format off */
#define COMMAND_LIST(X) HERO_COMMANDS(X) WIZARD_COMMANDS(X)
#define HERO_COMMANDS(X) \
    X(MOVE, 1, "move", DIR, 0, hero_move, "step, attack or open") \
    X(WAIT, 0, "wait", NONE, 0, hero_wait, "let a turn pass") \
    X(PICK_UP, 2, "pickup", NONE, 0, hero_pick_up, "take what lies here") \
    X(DROP, 3, "drop", SLOT, 0, hero_drop, "put an item down") \
    X(USE, 4, "use", SLOT, MAY_AIM, hero_use, \
      "drink, read, eat, equip or take off; or zap at a cell") \
    X(ABILITY, 9, "ability", TALENT, MAY_AIM, hero_use_ability, \
      "use an ability, at a cell if it is aimed; a feint may name its hunter") \
    X(PERK, 10, "perk", OFFER, NO_TIME, hero_choose_perk, \
      "take one of the perks on offer; takes no time") \
    X(ENCHANT, 11, "enchant", SLOT, NO_TIME, hero_enchant, \
      "bestow an enchantment that is waiting; takes no time") \
    X(THROW, 5, "throw", SLOT, NEEDS_TARGET, hero_throw, \
      "throw an item, or shoot it if the bow takes it") \
    X(STAIRS, 6, "stairs", NONE, 0, hero_take_stairs, "take the stairs underfoot") \
    X(CLOSE, 7, "close", DIR, 0, hero_close, "shut a door") \
    X(PEEK, 23, "peek", DIR, 0, hero_peek, "see past a shut door or a corner, unseen") \
    X(PAY, 24, "pay", NONE, NEEDS_TARGET, hero_pay, \
      "bribe the foe in that cell, or hire the neutral, for its `price`") \
    X(SAY, 26, "say", WORDS, NO_TIME | ANY_TIME, membership_say, "tell the party something; takes no time") \
    X(PING, 25, "ping", NONE, NO_TIME | ANY_TIME | NEEDS_TARGET, membership_ping, \
      "mark a cell for the party; takes no time") \
    X(ABANDON, 8, "abandon", NONE, ANY_TIME, hero_abandon, "give up the game")
#define WIZARD_COMMANDS(X) \
    X(WIZARD, 12, "wizard", NONE, NO_TIME, wizard_begin, \
      "make the game unranked, and allow the commands that follow") \
    X(WIZARD_REVEAL, 13, "reveal", NONE, WIZARD_TOOL, wizard_reveal, "map the level") \
    X(WIZARD_SPAWN, 14, "spawn", MONSTER, WIZARD_TOOL | NEEDS_TARGET | ANY_TIME, wizard_spawn, \
      "make a monster, or a crowd round that cell") \
    X(WIZARD_ERASE, 15, "erase", NONE, WIZARD_TOOL | NEEDS_TARGET, wizard_erase, \
      "remove a monster") \
    X(WIZARD_TELEPORT, 16, "teleport", NONE, WIZARD_TOOL | NEEDS_TARGET, wizard_teleport, \
      "move the hero") \
    X(WIZARD_SET_IQ, 17, "iq", NUMBER, WIZARD_TOOL | NEEDS_TARGET, wizard_set_iq, \
      "set a monster's iq") \
    X(WIZARD_NOTARGET, 18, "notarget", NONE, WIZARD_TOOL, wizard_notarget, \
      "have monsters ignore the hero, or cease to") \
    X(WIZARD_GIVE, 19, "give", ITEM, WIZARD_TOOL, wizard_give, "make an item") \
    X(WIZARD_DEPTH, 20, "depth", NUMBER, WIZARD_TOOL, wizard_go_to_depth, "go to a depth") \
    X(WIZARD_LEVEL, 21, "level", NUMBER, WIZARD_TOOL, wizard_set_level, "set the hero's level") \
    X(WIZARD_IMMORTAL, 22, "immortal", NONE, WIZARD_TOOL, wizard_immortal, \
      "turn death off, or on again")
/* clang-format on */

#define COMMAND_ENUM(kind, number, ...) COMMAND_##kind = (number),
#define COMMAND_ROW(kind, ...) COMMAND_ROW_##kind,
typedef enum { COMMAND_LIST(COMMAND_ENUM) } CommandKind;
enum { COMMAND_LIST(COMMAND_ROW) COMMAND_KIND_COUNT };

typedef struct {
    CommandArgument takes;
    uint32_t flags;
} CommandInfo;

extern const CommandInfo COMMANDS[COMMAND_KIND_COUNT];

typedef struct {
    CommandKind kind;
    Dir dir;
    int32_t slot; /* in the pack */
    Point target;
    int32_t index;  /* among the hero's talents, or the perks on offer */
    int32_t number; /* a depth, a level, an iq, or how many to spawn (0 is 1) */
    ActorId hunter; /* for a feint; none means the nearest */
    /* Format 1 stored no id: there it is empty, and `index` is a position in the catalog. */
    char id[ENTRY_ID_MAX + 1];
    char words[CHAT_BYTES_MAX + 1];
} Command;

/* Whether its kind has any of the flags. */
static inline bool command_has(const Command *command, uint32_t flags)
{
    return COMMANDS[command->kind].flags & flags;
}

#endif
