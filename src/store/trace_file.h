/* Writes what the flight recorder holds: a trace, and beside it the spike's snapshot and spans.
 * Main thread only. */
#ifndef STORE_TRACE_FILE_H
#define STORE_TRACE_FILE_H

#include "game/game.h"
#include "store/home.h"

/* The file of --trace, which is written at the end. All zeroes is none, and does nothing. */
typedef struct {
    const char *path;
    FILE *out;
    /* The slowest spike of the games that have ended. */
    Nanos spike_wall;
    Bytes spike;
    Capture spike_spans;
} TraceFile;

/* Starts the recorder. With a `path` it has longer lanes, and fails if that cannot be written or
 * holds anything but an earlier trace, which is left until trace_file_close(). */
bool trace_file_open(TraceFile *file, const char *path, Error *error);
/* Call it before a game is destroyed. `file` is a TraceFile, or NULL. */
void trace_file_take_spike(void *file, const Game *game);
/* `outcome` says what was written, or why not. If nothing was recorded, nothing is written. */
bool trace_file_close(TraceFile *file, Error *outcome);

/* For the console: writes new files in the home's `traces` folder, and replaces none. */
bool trace_file_save(const Home *home, const Game *game, Error *outcome);

#endif
