/* Exports a recording as an asciicast, the format that asciinema plays. Main thread only. */
#ifndef APP_ASCIICAST_H
#define APP_ASCIICAST_H

#include "store/recording.h"

/* `path` may name nothing yet, an empty file, an earlier export, a pipe or a terminal. Any other
 * file is refused. A file is either wholly replaced or left as it was. */
bool asciicast_export(Recording *recording, const char *path, Error *error);

#endif
