/* Where a player sits: the terminal, their folders, and the settings that are kept there.
 * Main thread only. */
#ifndef APP_SEAT_H
#define APP_SEAT_H

#include "store/home.h"
#include "ui/ui.h"

typedef struct {
    Home home;
    Term *term;
    Settings settings;
    Settings stored; /* as they were when last read or written; the difference is yet to be saved */
    Problem warning; /* about the file; whoever shows it empties it */
    uint64_t hints_seen;
} Seat;

/* Reads the settings, and then opens the terminal. `home` is the --home option, or NULL. What is
 * wrong with a settings file goes to standard error, line by line. */
bool seat_open(Seat *seat, const char *home, Problem *problem);
void seat_close(Seat *seat);

/* A fresh interface with the player's settings. */
Ui seat_ui(const Seat *seat);
/* Applies and stores whatever the player has changed in it. A failure becomes its notice. */
void seat_keep(Seat *seat, Ui *ui);

#endif
