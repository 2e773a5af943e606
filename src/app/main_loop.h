/* The curses main loop of a run: keys in, the game advanced, the journal written, a frame out. */
#ifndef APP_MAIN_LOOP_H
#define APP_MAIN_LOOP_H

#include "app/frontend.h"
#include "app/options.h"
#include "store/saved_run.h"

typedef enum {
    LOOP_GOES_ON,
    LOOP_RUN_OVER, /* and the player has seen its end */
    LOOP_EXIT,
} LoopEnd;

/* Has tried to save by the time it returns; saved_run_trouble() says if that failed. */
LoopEnd main_loop_run(Frontend *frontend, SavedRun *saved, const Options *options,
                      const char *notice);

#endif
