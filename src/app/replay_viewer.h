/* Plays a recording on the terminal, with pause, speed, steps and jumps. */
#ifndef APP_REPLAY_VIEWER_H
#define APP_REPLAY_VIEWER_H

#include "app/screen_loop.h"
#include "store/recording.h"

LoopEnd replay_viewer_show(Frontend *frontend, Recording *recording);

#endif
