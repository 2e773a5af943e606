/* A screenful of cells to draw on, with no terminal behind it. Drawing outside it is ignored, and
 * no text can put a control code in it. One thread at a time. */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include "base/bytes.h"
#include "term/key.h"

typedef uint32_t Rgb; /* 0xrrggbb */

enum {
    ATTR_BOLD = 1 << 0,
    ATTR_REVERSE = 1 << 1,
    ATTR_UNDERLINE = 1 << 2,
    /* With under 256 colours, these two stand in for a dark ink and a highlighted background. */
    ATTR_FAINT = 1 << 3,
    ATTR_MARKED = 1 << 4,
    /* The ink is made lighter or darker if need be, until it can be read on the paper as shown. */
    ATTR_LEGIBLE = 1 << 5,
    /* It is no part of any text, so it need not reach the terminal in reading order. */
    ATTR_SCENERY = 1 << 6,
};

typedef struct {
    Rgb ink, paper;
    uint32_t attrs;
} Style;

enum { CELL_MARKS_MAX = 3 };

typedef struct {
    Rune rune; /* 0 in the second column of a wide character */
    Style style;
    Key button;                 /* what a click on it stands for, or K_NONE */
    Rune marks[CELL_MARKS_MAX]; /* combining marks on the rune; unused places are 0 */
} Cell;

/* All zeroes is an empty canvas. */
typedef struct {
    int32_t width, height;
    bool unicode;
    bool shaded; /* backgrounds and shades of a hue can be shown */
    Cell *cells;
    Point cursor;
    bool cursor_shown;
} Canvas;

/* Also clears it. */
void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_free(Canvas *canvas);

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* `unicode` if there is one and the terminal can show it, else `ascii`. */
static inline Rune canvas_pick(const Canvas *canvas, Rune unicode, Rune ascii)
{
    return canvas->unicode && unicode ? unicode : ascii;
}

/* NULL outside the canvas. */
Cell *canvas_cell(const Canvas *canvas, int32_t x, int32_t y);
void canvas_put(Canvas *canvas, int32_t x, int32_t y, Rune rune, Style style);
void canvas_fill(Canvas *canvas, Rect area, Rune rune, Style style);
/* Draws on one line, up to column `end`. Returns the column after the text. */
int32_t canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t end, Style style,
                    const char *text);
/* Columns that canvas_text() would use. */
int32_t canvas_text_width(const Canvas *canvas, const char *text);

/* Makes a click in the area stand for a key, until something is drawn over it. */
void canvas_button(Canvas *canvas, Rect area, Key key);
/* The key that a click stands for, if it is on a button. Anything else is returned as it is. */
Key canvas_resolve(const Canvas *canvas, Key key);

#endif
