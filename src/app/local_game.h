/* A game played at this terminal, as a source for the screen loop. It turns the screens' requests
 * into inputs, paces real time and journeys, and writes the journal before each frame. */
#ifndef APP_LOCAL_GAME_H
#define APP_LOCAL_GAME_H

#include "app/options.h"
#include "app/screen_loop.h"
#include "store/saved_run.h"

/* What a hosted player is told in place of any trouble that would name a file. */
#define HOSTED_TROUBLE "The server cannot save or open this run; tell whoever keeps it."

typedef struct {
    Game *game;
    SavedRun *saved; /* NULL for a scene */
    Error notice;    /* to begin with; it is emptied */
    bool realtime, wizard;
    bool threads_open, intents_shown; /* these are left as the player had them */
    /* Of a scene. */
    bool is_trial;   /* it is run from the editor */
    bool keeps_best; /* a win in fewer turns than `best` is stored */
    int32_t best;
} LocalRun;

/* Workers that log to the player's home, and wake the screen when they change. */
Manager *local_game_manager(const Frontend *frontend, const Options *options);
/* Has tried to save by the time it returns; saved_run_trouble() says if that failed. */
LoopEnd local_game_play(Frontend *frontend, LocalRun *run);

#endif
