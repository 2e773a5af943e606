/* The palette, and the pieces that screens are made of. Main thread only. */
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "term/theme.h"
#include "ui/keymap.h"

enum { SCREEN_WIDTH_MIN = 80, SCREEN_HEIGHT_MIN = 24 };

#define STYLE_TEXT ((Style){0xd0d0d0, 0, 0})
#define STYLE_BRIGHT ((Style){0xffffff, 0, ATTR_BOLD})
#define STYLE_DIM ((Style){0x8a8a8a, 0, ATTR_FAINT})
#define STYLE_FRAME ((Style){0x585858, 0, ATTR_FAINT})
#define STYLE_RULE ((Style){0x444444, 0, ATTR_FAINT})
#define STYLE_KEY ((Style){0xffd75f, 0, ATTR_BOLD})
#define STYLE_HEADING ((Style){0xd7af87, 0, ATTR_BOLD})
#define STYLE_WARM ((Style){0xd7af87, 0, 0})
#define STYLE_GOOD ((Style){0x87d787, 0, 0})
#define STYLE_BAD ((Style){0xff5f5f, 0, ATTR_BOLD})
#define STYLE_WARNING ((Style){0xffaf5f, 0, ATTR_BOLD})
#define STYLE_STORY ((Style){0xd7afff, 0, 0})
#define STYLE_COOL ((Style){0x87d7ff, 0, 0})

enum {
    PAPER_PANEL = 0x121212,
    PAPER_STRIP = 0x262626,
    PAPER_CHOSEN = 0x444444,
    PAPER_GOOD = 0x005f00,
    PAPER_WARNING = 0x875f00,
    PAPER_BAD = 0x870000,
    PAPER_ANNOUNCED = 0xff00af, /* where an announced attack will fall */
};

/* Writes text into an area, left to right and top to bottom; what does not fit is cut. */
typedef struct {
    Canvas *canvas;
    Rect area;
    int32_t x, y;   /* from the area's top left */
    int32_t indent; /* of the lines that a wrap begins */
    const Keymap *keymap;
    bool plain; /* for a screen reader: no lines or frames */
} Pen;

/* The same pen at the top of another area. With no height it shows nothing, and so measures. */
Pen pen_moved(const Pen *pen, Rect area);
PRINTF_LIKE(3, 4) void pen_text(Pen *pen, Style style, const char *format, ...);
/* The same, and then a new line. */
PRINTF_LIKE(3, 4) void pen_line(Pen *pen, Style style, const char *format, ...);
/* Ends in an ellipsis if it would pass column `end`. */
void pen_clipped(Pen *pen, Style style, int32_t end, const char *text);
/* Against the right edge. */
void pen_right(Pen *pen, Style style, const char *text);
/* Breaks lines between words, and leaves the pen after the last. */
PRINTF_LIKE(3, 4) void pen_wrap(Pen *pen, Style style, const char *format, ...);
/* The same, and then a new line unless nothing was written. */
PRINTF_LIKE(3, 4) void pen_paragraph(Pen *pen, Style style, const char *format, ...);
/* Wraps the game's own text, in which {action} stands for its key, and a line feed parts
 * paragraphs. */
void pen_prose(Pen *pen, Style style, const char *text);
/* Writes a word or two, on a new line if need be. Returns the cells that it took. */
Rect pen_tag(Pen *pen, Style style, Phrase text);
void pen_rune(Pen *pen, Style style, Rune rune);
/* A line down the left of the pen's area, a column clear of it. */
void pen_divider(const Pen *pen, uint32_t attrs);
/* Pairs such as "Esc back|{look} look", as many as fit. Each can be clicked. */
void pen_keys(Pen *pen, const char *pairs);
/* A title with a rule after it, on a line of its own. */
void pen_heading(Pen *pen, const char *title);
/* A bar whose first `full` columns are filled, and then a new line. */
void pen_bar(Pen *pen, Style style, int32_t width, int64_t full);
void pen_break(Pen *pen);
/* The same, but only if the line is begun. */
void pen_end_line(Pen *pen);
/* Ends the line if it is begun, and leaves an empty one. */
void pen_gap(Pen *pen);
int32_t pen_rows_left(const Pen *pen);
/* The pen's line on the canvas; empty if it is out of the area. */
Rect pen_row(const Pen *pen);
/* Rests the terminal's cursor where the pen is. */
void pen_park(const Pen *pen);

/* Gives a paper to the cells that have none. */
void draw_paper(Canvas *canvas, Rect area, Rgb paper, uint32_t attrs);
/* Shades what is written in a row from the left, in proportion. */
void draw_gauge(Canvas *canvas, Rect row, Rgb paper, uint32_t attrs, int32_t value, int32_t most);
/* Clears and frames the pen's area. Returns a pen for its inside. Call draw_paper() when done. */
Pen draw_box(const Pen *over, const char *title, const char *keys);
Rect draw_centred(Rect within, int32_t width, int32_t height);
/* Draws a notice in place of everything else if the canvas is too small, and says so. */
bool draw_too_small(Canvas *canvas);
/* A colour for each bucket, to tie a monster to its worker. */
Style draw_bucket_style(int32_t bucket);

#endif
