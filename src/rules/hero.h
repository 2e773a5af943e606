/* What a hero does. A command's handler returns the time that it took, or FREE_ACTION, or 0 if it
 * was refused. Private to rules/. */
#ifndef RULES_HERO_H
#define RULES_HERO_H

#include "rules/action.h"

enum { FREE_ACTION = -1 }; /* what a command returns if it was carried out in no time */

typedef int32_t CommandHandler(GameState *state, Hero *hero, const Command *command);
#define DECLARE_HANDLER(kind, number, verb, takes, flags, handler, help) CommandHandler handler;
COMMAND_LIST(DECLARE_HANDLER)

/* hero_pack.c */
/* Picks up what is wanted from the cell just entered, and mentions the rest. */
void hero_gather_underfoot(GameState *state, Hero *hero);
/* NULL, after saying so, if the command names an empty slot. */
const Item *hero_chosen_item(GameState *state, Hero *hero, const Command *command);
/* Takes from the pack, giving a part of a stack an id of its own. */
Item hero_take_from_pack(GameState *state, Hero *hero, int32_t slot, int32_t count);
/* hero_talents.c */
void hero_gain_experience(GameState *state, Hero *hero, int32_t amount);
/* Says why not, if a wand or ability cannot be aimed there. */
bool hero_can_aim(GameState *state, Hero *hero, Point target, int32_t range);

#endif
