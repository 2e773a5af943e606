/* A canvas as the fewest escape sequences for a 256-colour terminal. Curses restates both colours
 * at every change of either, and sends several times as much. One thread at a time. */
#ifndef TERM_ANSI_H
#define TERM_ANSI_H

#include "base/mem.h"
#include "term/theme.h"

/* What the terminal shows, and how it would write next. All zeroes is one of unknown content. */
typedef struct {
    Theme theme;
    Canvas drawn; /* the last frame, as it was given */
    Canvas shown; /* the same, with xterm's numbers for colours */
    Style style;
    Point cursor; /* x is -1 where unknown */
    VEC_OF(int32_t) changed;
} AnsiScreen;

/* Appends what turns the screen into `canvas`, and leaves the cursor at the canvas's. A line feed
 * must reach the terminal as it is. */
void ansi_update(AnsiScreen *screen, const Canvas *canvas, Bytes *out);
/* Also makes its content unknown again. */
void ansi_free(AnsiScreen *screen);

#endif
