/* Shows a canvas with whatever colours the terminal has. */
#include "term/internal.h"

#include <stdlib.h>

void paint_begin(Term *term)
{
    const char *const no_color = getenv("NO_COLOR");
    if ((no_color && *no_color) || !has_colors() || start_color() == ERR)
        return;
    /* A direct-colour terminal reads a colour's number as red, green and blue. */
    term->colors = COLORS == 256 && COLOR_PAIRS >= 256 ? 256 : 8;
    if (term->colors == 256)
        assume_default_colors(rgb_to_xterm(0xd0d0d0), rgb_to_xterm(0));
}

/* The hue alone. Black and blue are never used: on black, neither can be read. */
static int basic_color(Rgb rgb)
{
    const int32_t red = (int32_t)(rgb >> 16 & 255);
    const int32_t green = (int32_t)(rgb >> 8 & 255);
    const int32_t blue = (int32_t)(rgb & 255);
    const int32_t strong = max_i32(red, max_i32(green, blue)) * 2 / 3;
    const int color = (red >= strong ? COLOR_RED : 0) | (green >= strong ? COLOR_GREEN : 0) |
                      (blue >= strong ? COLOR_BLUE : 0);
    return color == COLOR_BLUE ? COLOR_CYAN : color;
}

static int pair_for(const Term *term, const Cell *cell)
{
    const Style style = cell->style;
    const bool blank = cell->rune == ' ' && !(style.attrs & ATTR_REVERSE);
    if (!term->colors || (blank && (!style.paper || term->colors < 256)))
        return 0;
    if (term->colors < 256)
        return max_i32(0, alloc_pair(basic_color(style.ink), COLOR_BLACK));
    return max_i32(0, alloc_pair(rgb_to_xterm(style.ink), rgb_to_xterm(style.paper)));
}

static void paint_cell(const Term *term, int32_t x, int32_t y, const Cell *cell)
{
    const uint32_t attrs = cell->style.attrs;
    const attr_t shown = (attrs & ATTR_BOLD ? A_BOLD : 0) | (attrs & ATTR_REVERSE ? A_REVERSE : 0) |
                         (attrs & ATTR_FAINT && term->colors < 256 ? A_DIM : 0);
    const wchar_t text[] = {(wchar_t)cell->rune, 0};
    int pair = pair_for(term, cell);
    cchar_t wide;
    setcchar(&wide, text, shown, 0, &pair);
    mvadd_wch(y, x, &wide);
}

Canvas *term_canvas(Term *term)
{
    canvas_resize(&term->canvas, min_i32(COLS, 1000), min_i32(LINES, 500));
    return &term->canvas;
}

void term_show(Term *term)
{
    const Canvas *const canvas = &term->canvas;
    if (term->gone)
        return;
    for (int32_t y = 0; y < canvas->height; y++)
        for (int32_t x = 0; x < canvas->width; x++)
            if (canvas_cell(canvas, x, y)->rune)
                paint_cell(term, x, y, canvas_cell(canvas, x, y));
    curs_set(canvas->cursor_shown);
    move(canvas->cursor.y, canvas->cursor.x);
    refresh();
}
