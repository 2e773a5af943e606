/* What the parts of the terminal share. Private to term/. */
#ifndef TERM_INTERNAL_H
#define TERM_INTERNAL_H

#include "term/signals.h"
#include "term/term.h"

#include <curses.h>

enum { TRUE_COLORS = 1 << 24 };

struct Term {
    SCREEN *screen;
    Canvas canvas;
    Canvas shown; /* the last frame */
    TermLook look;
    int32_t colors; /* 0, 8, 16, 256 or TRUE_COLORS */
    bool to_file;   /* it has no keyboard, modes or signals */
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

#endif
