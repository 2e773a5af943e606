/* Plays a recording on the terminal, with pause, speed, steps and jumps. */
#ifndef APP_REPLAY_VIEWER_H
#define APP_REPLAY_VIEWER_H

#include "app/frontend.h"
#include "store/recording.h"

/* Returns false if the watcher left the program, and not just the recording. */
bool replay_viewer_show(Frontend *frontend, Recording *recording);
/* On a terminal of its own; false if there is none. `home` is the --home option, or NULL. */
bool replay_viewer_run(Recording *recording, const char *home, Error *error);

#endif
