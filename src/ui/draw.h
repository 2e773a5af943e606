/* The palette, and the pieces that screens are made of. Main thread only. */
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "term/canvas.h"

enum { SCREEN_WIDTH_MIN = 80, SCREEN_HEIGHT_MIN = 24 };

#define STYLE_TEXT ((Style){0xd0d0d0, 0, 0})
#define STYLE_BRIGHT ((Style){0xffffff, 0, ATTR_BOLD})
#define STYLE_DIM ((Style){0x8a8a8a, 0, ATTR_FAINT})
#define STYLE_FRAME ((Style){0x626262, 0, ATTR_FAINT})
#define STYLE_KEY ((Style){0xffd75f, 0, ATTR_BOLD})
#define STYLE_GOOD ((Style){0x87d787, 0, 0})
#define STYLE_BAD ((Style){0xff5f5f, 0, ATTR_BOLD})
#define STYLE_WARNING ((Style){0xffaf5f, 0, ATTR_BOLD})
#define STYLE_STORY ((Style){0xd7afff, 0, 0})

/* Writes text into an area, left to right and top to bottom; what does not fit is cut. */
typedef struct {
    Canvas *canvas;
    Rect area;
    int32_t x, y; /* from the area's top left */
} Pen;

Pen pen_in(Canvas *canvas, Rect area);
PRINTF_LIKE(3, 4) void pen_text(Pen *pen, Style style, const char *format, ...);
/* The same, and then a new line. */
PRINTF_LIKE(3, 4) void pen_line(Pen *pen, Style style, const char *format, ...);
/* Breaks lines between words, and leaves the pen after the last. */
void pen_wrap(Pen *pen, Style style, const char *text);
/* The same, and then a new line. */
void pen_paragraph(Pen *pen, Style style, const char *text);
void pen_rune(Pen *pen, Style style, Rune rune);
void pen_bar(Pen *pen, Style style, int32_t width, int32_t value, int32_t most);
/* Pairs such as "? help|o explore": the first word of each is a key. */
void pen_keys(Pen *pen, const char *pairs);
void pen_break(Pen *pen);
int32_t pen_rows_left(const Pen *pen);

/* Clears and frames a box. Returns a pen for its inside. `keys`, for pen_keys(), may be NULL. */
Pen draw_box(Canvas *canvas, Rect box, const char *title, const char *keys);
Rect centred(Rect within, int32_t width, int32_t height);
/* Draws a notice in place of everything else if the canvas is too small, and says so. */
bool draw_too_small(Canvas *canvas);
/* A colour for each bucket, to tie a monster to its worker. */
Style bucket_style(int32_t bucket);

#endif
