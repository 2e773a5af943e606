/* A source for the screen loop that shows a game which the bot or the stress mode is playing. */
#ifndef APP_SPECTATOR_H
#define APP_SPECTATOR_H

#include "app/battlefield_survey.h"
#include "app/screen_loop.h"
#include "game/game.h"

/* What the viewer may do from the console. */
typedef enum {
    CONTROL_NONE,   /* it cannot be opened */
    CONTROL_LOCKED, /* its commands are refused for now */
    CONTROL_THREADS,
    CONTROL_ALL, /* `spawn` too */
} SpectatorControl;

typedef struct {
    ScreenLoop loop;
    Phrase label; /* in place of the clock's mode */
    Nanos pause;  /* how long spectator_show() stays on a frame */
    SpectatorControl control;
    bool interfered;  /* a command of the viewer's was carried out */
    bool shows_field; /* the whole of a war, in place of what the hero sees */
    BattlefieldSurvey survey;
    Game *game;
    Nanos frame_cost;
    ThreadsReport report;
} Spectator;

void spectator_init(Spectator *spectator, Frontend *frontend);
void spectator_free(Spectator *spectator);
/* Shows the game as it is now. Returns false once the viewer has left. `context` is a Spectator. */
bool spectator_show(void *context, Game *game, Nanos frame_cost);

#endif
