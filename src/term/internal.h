/* What the parts of the terminal share. Private to term/. */
#ifndef TERM_INTERNAL_H
#define TERM_INTERNAL_H

#include "term/term.h"

#include <curses.h>

enum { TRUE_COLORS = 1 << 24 };

struct Term {
    SCREEN *screen;
    Canvas canvas;
    Canvas shown; /* the cells of the last frame, as they were drawn */
    TermLook look;
    int32_t colors; /* 0, 8, 16, 256 or TRUE_COLORS */
    bool to_file;   /* it has no keyboard, modes or signals */
    bool stays_up;  /* on Ctrl-Z */
    bool pasting;
    bool gone;
};

/* input.c */
/* A string of the terminal's description, standard or extended; NULL if it has none. */
const char *input_capability(const char *name);
void input_begin(void);
Key input_read(Term *term);

/* paint.c */
void paint_begin(Term *term);
void paint_afresh(Term *term);

/* signals.c */
typedef enum { SIGNAL_NONE, SIGNAL_END, SIGNAL_SUSPEND, SIGNAL_CONTINUE, SIGNAL_RESIZE } TermSignal;
/* Call it before curses starts, so that curses installs no handlers of its own. */
bool signals_catch(void);
void signals_release(void);
/* Tells the handlers whether the game's screen is up, and so whether they must take it down. */
void signals_set_screen_up(bool up);
/* Readable when there is a signal to take, or after term_wake(). */
int signals_descriptor(void);
/* Each signal is returned once, except SIGNAL_END, which is returned from then on. */
TermSignal signals_take(void);
/* Whether the process has been asked to end. */
bool signals_ending(void);
/* Returns when the process is continued. */
void signals_stop_process(void);

#endif
