/* What the bot makes of its pack. Private to bot/. */
#ifndef BOT_KIT_H
#define BOT_KIT_H

#include "player/command.h"
#include "player/view.h"

/* Each returns whether it has set `command`. */
bool kit_eat(const View *view, Command *command);
/* Better equipment, lasting gains, and room in the pack: for when nothing threatens. */
bool kit_improve(const View *view, Command *command);
/* Healing or a way out, when the next blows could kill. */
bool kit_rescue(const View *view, bool pressed, Command *command);
/* An edge for a fight that looks too hard. */
bool kit_tip_the_odds(const View *view, const SeenMonster *worst, Command *command);
bool kit_make_room(const View *view, int32_t free_slots, Command *command);

#endif
