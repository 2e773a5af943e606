/* One step that the hero is told to take. It holds its own target, so the rules never prompt. */
#ifndef PLAYER_COMMAND_H
#define PLAYER_COMMAND_H

#include "base/geom.h"

/* Recordings store these numbers: add new ones at the end. */
typedef enum {
    COMMAND_WAIT,
    COMMAND_MOVE, /* or attack, or open: `dir` */
    COMMAND_PICK_UP,
    COMMAND_DROP,  /* `slot` */
    COMMAND_USE,   /* drink, read, eat, equip or take off `slot`; or zap it at `target` */
    COMMAND_THROW, /* or shoot, if the bow takes it: `slot` at `target` */
    COMMAND_STAIRS,
    COMMAND_CLOSE, /* `dir` */
    COMMAND_ABANDON,
    COMMAND_ABILITY, /* `slot` is a place among the talents; at `target`, if it is aimed */
    /* These two take no time. */
    COMMAND_PERK,    /* `slot` is a place among the offers */
    COMMAND_ENCHANT, /* bestows one enchantment on `slot` */
    /* The first makes the run unranked, and allows the rest. They take no time. */
    COMMAND_WIZARD,
    COMMAND_WIZARD_REVEAL,
    COMMAND_WIZARD_SPAWN,    /* the catalog's monster number `slot`, at `target` */
    COMMAND_WIZARD_ERASE,    /* the monster at `target` */
    COMMAND_WIZARD_TELEPORT, /* to `target` */
    COMMAND_WIZARD_SET_IQ,   /* of the monster at `target`, to `slot` */
    COMMAND_WIZARD_NOTARGET, /* on or off */
    COMMAND_WIZARD_GIVE,     /* the catalog's item number `slot` */
    COMMAND_WIZARD_DEPTH,    /* goes to depth `slot` */
    COMMAND_KIND_COUNT
} CommandKind;

typedef struct {
    CommandKind kind;
    Dir dir;
    int32_t slot;
    Point target;
} Command;

#endif
