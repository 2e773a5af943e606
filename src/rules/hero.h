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
/* hero_pay.c: the gold that would buy a foe off, or hire a neutral; 0 if none would. */
int32_t hero_price_of(const GameState *state, const Hero *hero, const Actor *monster);
/* hero_talents.c */
void hero_gain_experience(GameState *state, Hero *hero, int32_t amount);
/* membership.c */
/* Takes a hero who has died off the level, while others go on. */
void membership_fall(GameState *state, Hero *hero);
void membership_raise_fallen(GameState *state);

/* hero_command.c */
/* Refuses a command that the hero knows could do nothing, and returns whether it did. */
bool hero_refuse_futile(GameState *state, Hero *hero, const Command *command);
/* Says why effects that the hero has only now come to know will do nothing, if that is so. */
void hero_tell_if_in_vain(GameState *state, Hero *hero, Effects effects, Point target);
/* Where something that the hero aims at a cell arrives: an unseen wall stops it short. */
Aim hero_aim(const GameState *state, const Hero *hero, Point target);

#endif
