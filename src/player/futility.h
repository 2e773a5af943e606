/* Why an item or ability could do nothing, as far as the hero knows. The rules refuse such a
 * command for free, the aiming screen says so beforehand, and the bot passes it over. Pure.
 *
 * Each function returns a sentence, or an empty phrase if the act might do something. What is out
 * of sight, or not yet identified, always might. */
#ifndef PLAYER_FUTILITY_H
#define PLAYER_FUTILITY_H

#include "player/command.h"
#include "player/view.h"

#define FUTILITY_NONE ((Phrase){""})
#define FUTILITY_DARES_NOT ((Phrase){"You cannot bring yourself to attack."})

static inline bool futility_holds(Phrase why)
{
    return *why.text != '\0';
}

/* For COMMAND_USE, COMMAND_THROW, COMMAND_ABILITY and COMMAND_PAY. Any other command gives an empty
 * phrase, as does one that names no item or ability. */
Phrase futility_of(const View *view, const Command *command);
/* futility_effects.c: for effects that the hero sends at a cell, whatever their range. */
Phrase futility_of_effects(const View *view, Effects effects, Point target);

#endif
