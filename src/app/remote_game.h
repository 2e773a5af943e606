/* A party's game, played or watched at this terminal, as a source for the screen loop. */
#ifndef APP_REMOTE_GAME_H
#define APP_REMOTE_GAME_H

#include "app/screen_loop.h"
#include "coop/guest.h"

/* Ends when the player leaves, or the host does before the run is over. */
LoopEnd remote_game_play(Frontend *frontend, Guest *guest, const char *notice);

#endif
