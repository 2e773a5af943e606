/* A wizard who plays at random, to reach states that a bot would not. */
#ifndef STORE_WILD_H
#define STORE_WILD_H

#include "player/command.h"
#include "player/view.h"

/* Calls up every kind of thing, and uses it anyhow. */
static inline Command wild_command(const View *view, Rng *rng)
{
    static const CommandKind kinds[] = {
        COMMAND_WIZARD_SPAWN, COMMAND_WIZARD_GIVE, COMMAND_WIZARD_GIVE, COMMAND_USE,
        COMMAND_USE,          COMMAND_THROW,       COMMAND_MOVE,        COMMAND_MOVE,
        COMMAND_WAIT,         COMMAND_PERK,        COMMAND_ABILITY,     COMMAND_ENCHANT,
        COMMAND_PICK_UP,      COMMAND_WIZARD_ERASE};
    Command command = {kinds[rng_below(rng, COUNT_OF(kinds))]};
    const Rect near = rect_around(view->hero.at, 3);
    command.dir = (Dir)rng_below(rng, DIR_COUNT);
    command.target = rect_cell(near, rng_below(rng, rect_area(near)));
    command.slot = command.index =
        rng_below(rng, command.kind == COMMAND_WIZARD_SPAWN  ? view->catalog->monsters.count
                       : command.kind == COMMAND_WIZARD_GIVE ? view->catalog->items.count
                                                             : 3);
    if (rng_below(rng, 150) == 0)
        command = (Command){COMMAND_WIZARD_DEPTH, .number = 1 + rng_below(rng, 12)};
    return command;
}

#endif
