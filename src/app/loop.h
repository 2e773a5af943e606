/* The curses main loop of a run: keys in, the game advanced, the journal written, a frame out. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/options.h"
#include "app/seat.h"
#include "store/keeper.h"

typedef enum {
    LOOP_GOES_ON,
    LOOP_RUN_OVER, /* and the player has seen its end */
    LOOP_EXIT,
} LoopEnd;

/* Has tried to save by the time it returns; keeper_trouble() says if that failed. */
LoopEnd loop_play(Seat *seat, Keeper *keeper, const Options *options, const char *notice);

#endif
