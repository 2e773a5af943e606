/* Turns signals into events that the main loop can poll for, and makes sure that a process which
 * is asked to end never waits on its terminal. Private to term/. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include "base/geom.h"

typedef enum { SIGNAL_NONE, SIGNAL_END, SIGNAL_SUSPEND, SIGNAL_CONTINUE, SIGNAL_RESIZE } TermSignal;

/* Call it before curses starts, so that curses installs no handlers of its own. */
bool signals_catch(void);
void signals_release(void);
/* Tells the handlers whether the game's screen is up, and so whether they must take it down. */
void signals_set_screen_up(bool up);
/* Readable when there is a signal to take, or after signals_wake(). */
int signals_descriptor(void);
void signals_wake(void);
/* Each signal is returned once, except SIGNAL_END, which is returned from then on. */
TermSignal signals_take(void);
/* Whether the process has been asked to end. */
bool signals_ending(void);
/* Returns when the process is continued. */
void signals_stop_process(void);
/* The columns and rows that SIGWINCH announces; zero if the terminal does not say. */
Point signals_window_size(void);

#endif
