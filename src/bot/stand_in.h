/* Plays a hero whose player is away: it defends itself and keeps up with the party. It spends
 * nothing, and takes no stairs. */
#ifndef BOT_STAND_IN_H
#define BOT_STAND_IN_H

#include "player/command.h"
#include "player/route.h"

Command stand_in_choose(Router *router, const View *view);

#endif
