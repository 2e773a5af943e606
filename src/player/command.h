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
    COMMAND_USE,   /* drink, read, eat, equip or take off: `slot` */
    COMMAND_THROW, /* or shoot, if the bow takes it: `slot` at `target` */
    COMMAND_STAIRS,
    COMMAND_CLOSE, /* `dir` */
    COMMAND_ABANDON,
    COMMAND_KIND_COUNT
} CommandKind;

typedef struct {
    CommandKind kind;
    Dir dir;
    int32_t slot;
    Point target;
} Command;

#endif
