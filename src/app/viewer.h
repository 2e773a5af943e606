/* Plays a recording on the terminal, with pause, speed, steps and jumps. */
#ifndef APP_VIEWER_H
#define APP_VIEWER_H

#include "app/seat.h"
#include "store/recording.h"

/* Returns false if the watcher left the program, and not just the recording. */
bool viewer_show(Seat *seat, Recording *recording);
/* On a terminal of its own; false if there is none. `home` is the --home option, or NULL. */
bool viewer_watch(Recording *recording, const char *home, Problem *problem);

#endif
