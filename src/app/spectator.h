/* Shows a game that something else is playing: the bot, or the stress mode. */
#ifndef APP_SPECTATOR_H
#define APP_SPECTATOR_H

#include "game/game.h"
#include "term/term.h"
#include "ui/ui.h"

typedef struct {
    Term *term;
    Ui ui;
    Phrase label; /* in place of the clock's mode */
    Nanos frame_cost;
    bool left;
} Spectator;

/* NULL if there is no terminal. */
Spectator *spectator_open(bool threads_open, Problem *problem);
void spectator_close(Spectator *spectator);
/* Draws a frame and takes keys. Returns false once the viewer has left. `spectator` is one. */
bool spectator_show(void *spectator, Game *game, Nanos frame_cost);

#endif
