/* A run played at this terminal, as a source for the screen loop. It turns the screens' requests
 * into inputs, paces real time and journeys, and writes the journal before each frame. */
#ifndef APP_LOCAL_GAME_H
#define APP_LOCAL_GAME_H

#include "app/options.h"
#include "app/screen_loop.h"
#include "store/saved_run.h"

/* Has tried to save by the time it returns; saved_run_trouble() says if that failed. */
LoopEnd local_game_play(Frontend *frontend, SavedRun *saved, const Options *options,
                        const char *notice);

#endif
