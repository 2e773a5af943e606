/* Why an item or ability could do nothing, as far as the hero knows. The rules refuse such a
 * command for free, the aiming screen says so beforehand, and the bot passes it over. Pure.
 *
 * Each function returns a sentence, or an empty phrase if the act might do something. What is out
 * of sight, or not yet identified, always might. */
#ifndef PLAYER_FUTILITY_H
#define PLAYER_FUTILITY_H

#include "player/command.h"
#include "player/view.h"

/* For COMMAND_USE, COMMAND_THROW and COMMAND_ABILITY. Any other command gives an empty phrase, as
 * does one that names no item or ability. */
Phrase futility_of(const View *view, const Command *command);
/* For effects that the hero sends at a cell, whatever their range. */
Phrase futility_of_effects(const View *view, Effects effects, Point target);

#endif
