/* What the parts of the terminal share. Private to term/. */
#ifndef TERM_INTERNAL_H
#define TERM_INTERNAL_H

#include "term/ansi.h"
#include "term/term.h"

#include <curses.h>

struct Term {
    SCREEN *screen;
    Canvas canvas;
    Canvas shown; /* the last frame */
    TermLook look;
    int32_t colors; /* 0, 8, 16 or 256 */
    bool direct;    /* frames go out through `ansi`, not through curses */
    AnsiScreen ansi;
    Bytes output;
    bool utf8;
    bool pasting;
    bool gone;
};

typedef enum { SIGNAL_NONE, SIGNAL_END, SIGNAL_SUSPEND, SIGNAL_CONTINUE, SIGNAL_RESIZE } TermSignal;

/* signals.c; call signals_catch() before curses starts, so that it installs none of its own. */
bool signals_catch(void);
void signals_release(void);
/* Readable when there is a signal to take, or after signals_wake(). */
int signals_descriptor(void);
void signals_wake(void);
TermSignal signals_take(void);
/* Returns when the process is continued. */
void signals_stop_process(void);

/* input.c */
void input_begin(void);
Key input_read(Term *term);

/* paint.c */
void paint_begin(Term *term);
void paint_afresh(Term *term);

#endif
