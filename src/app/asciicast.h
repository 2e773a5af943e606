/* Exports a recording as an asciicast, the format that asciinema plays. Main thread only. */
#ifndef APP_ASCIICAST_H
#define APP_ASCIICAST_H

#include "store/recording.h"

/* `path` may name nothing yet, an empty file, an earlier export, a pipe or a terminal. Any other
 * file is refused. A file is either wholly replaced or left as it was. */
bool asciicast_export(Recording *recording, const char *path, Error *error);
/* One line of a cast. Each line feed in `text` is changed to a vertical tab, since the terminal
 * that plays the cast may add a carriage return to the first and not to the second. */
void asciicast_write_event(FILE *out, GameMs at_ms, char *text);

#endif
