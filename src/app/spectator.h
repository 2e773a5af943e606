/* Shows a game that something else is playing: the bot, or the stress mode. */
#ifndef APP_SPECTATOR_H
#define APP_SPECTATOR_H

#include "app/frontend.h"
#include "game/game.h"

typedef struct {
    Frontend own_frontend; /* unused if it sits at another's */
    Term *term;
    Ui ui;
    Phrase label; /* in place of the clock's mode */
    Nanos frame_cost;
    bool left;
    bool exits; /* the program, and not just the watching */
} Spectator;

Spectator *spectator_at(const Frontend *frontend);
/* On a terminal of its own; NULL if there is none. `home` is the --home option, or NULL. */
Spectator *spectator_open(const char *home, bool threads_open, Error *error);
void spectator_close(Spectator *spectator);
/* Draws a frame and takes keys. Returns false once the viewer has left. `spectator` is one. */
bool spectator_show(void *spectator, Game *game, Nanos frame_cost);

#endif
