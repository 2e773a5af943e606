/* The terminal: keys in, a canvas out. There is one, as there is one curses screen.
 * Main thread only, except term_wake(). */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "base/clock.h"
#include "term/theme.h"

#include <stdio.h>

typedef struct Term Term;

typedef struct {
    Theme theme;
    bool ascii; /* even in a UTF-8 locale */
    bool mouse;
} TermLook;

/* NULL if there is no usable terminal. */
Term *term_open(TermLook look, Error *error);
/* Writes to the descriptor of `file` what a 256-colour xterm of that size would be sent. Such a
 * Term can only be drawn on and closed. NULL if curses has no description of that terminal. */
Term *term_open_file(FILE *file, int32_t width, int32_t height, Error *error);
void term_set_look(Term *term, TermLook look);
/* For a forked child: puts back the handlers of signals, and leaves the screen to its parent. */
void term_disown(void);
void term_forbid_suspending(Term *term);
/* Leaves the terminal as it was found. */
void term_close(Term *term);

/* A cleared canvas of the terminal's size, to draw on and then show. */
Canvas *term_canvas(Term *term);
void term_show(Term *term);

/* The next key that is waiting, or K_NONE. Ctrl-Z and Ctrl-L are dealt with here, and a click on a
 * button of the frame last shown comes as its key. */
Key term_key(Term *term);
/* Sleeps until a key may be waiting, term_wake() is called, `deadline` comes, or the descriptor
 * `also`, unless it is -1, can be read. Call term_key() until it returns K_NONE first. */
void term_wait(Term *term, Nanos deadline, int also);
/* Any thread may call it. The parameter lets it serve as a callback. */
void term_wake(void *unused);

#endif
