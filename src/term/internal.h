/* What the parts of the terminal share. Private to term/. */
#ifndef TERM_INTERNAL_H
#define TERM_INTERNAL_H

#include "term/ansi.h"
#include "term/signals.h"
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

/* input.c */
void input_begin(void);
Key input_read(Term *term);

/* paint.c */
void paint_begin(Term *term);
void paint_afresh(Term *term);

#endif
