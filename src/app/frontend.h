/* The player's terminal and folders, and the settings and hints that are stored in those.
 * Main thread only. */
#ifndef APP_FRONTEND_H
#define APP_FRONTEND_H

#include "store/home.h"
#include "store/trace_file.h"
#include "ui/ui.h"

typedef struct {
    Home home;
    FilePath log;
    TraceFile *trace; /* takes each local game's spike; may be NULL */
    Term *term;
    Settings settings;
    Settings stored; /* as they were when last read or written; the difference is yet to be saved */
    Error warning;   /* about the file; whoever shows it empties it */
    uint64_t hints_seen;
    bool is_hosted;
} Frontend;

/* Reads the settings, and starts the terminal and the flight recorder. `home` is the --home option,
 * or NULL. What is wrong with a settings file goes to standard error, line by line. */
bool frontend_open(Frontend *frontend, const char *home, Error *error);
void frontend_close(Frontend *frontend);
/* For a stranger on a server: shows no paths, takes no thread commands, and ignores Ctrl-Z. */
void frontend_set_hosted(Frontend *frontend, bool hosted);

/* Applies and stores whatever the player has changed in `ui`. A failure becomes its notice. */
void frontend_keep(Frontend *frontend, Ui *ui);

#endif
