/* Plays a recording on the terminal, with pause, speed, steps and jumps. */
#ifndef APP_VIEWER_H
#define APP_VIEWER_H

#include "store/recording.h"

/* Returns false if there is no terminal. */
bool viewer_watch(Recording *recording, Problem *problem);

#endif
