/* Shows a canvas with whatever colours the terminal has. */
#include "term/internal.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

enum { BRIGHT = 8, BRIGHT_LUMA = 140, TEXT_INK = 0xd0d0d0 };
/* Bits of terminfo's ncv: the attributes that a terminal cannot show together with colours. */
enum { NCV_UNDERLINE = 2, NCV_DIM = 16 };

/* NO_COLOR changes only the default theme: a theme that the player chose wins. */
static int32_t usable_colors(const Term *term)
{
    const char *const no_color = getenv("NO_COLOR");
    const bool declined = no_color && *no_color && term->look.theme == THEME_DARK && !term->to_file;
    if (term->look.theme == THEME_NONE || declined || !has_colors() || start_color() == ERR)
        return 0;
    if ((COLORS == 256 || COLORS == TRUE_COLORS) && COLOR_PAIRS >= 256)
        return COLORS;
    return COLORS >= 16 && COLORS <= 256 ? 16 : 8;
}

static bool lacks(const Term *term, int ncv_bit)
{
    return term->colors && max_i32(0, tigetnum("ncv")) & ncv_bit;
}

/* With 8 colours and no dimming, what is faint is plain grey, and any other white is bold. */
static bool dims_with_grey(const Term *term)
{
    return term->colors == 8 && term->look.theme != THEME_LIGHT && lacks(term, NCV_DIM);
}

/* A true-colour terminal may read numbers under 256 as places in its palette. */
static int nearest_color(const Term *term, Rgb rgb)
{
    return term->colors == 256 ? theme_to_xterm(rgb) : (int)(rgb < 256 ? rgb + 256 : rgb);
}

/* The two tables replace each basic colour that is hard to read on that background. */
static int ink_of(const Term *term, Style style)
{
    static const int on_black[] = {COLOR_WHITE, COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                   COLOR_CYAN,  COLOR_MAGENTA, COLOR_CYAN,  COLOR_WHITE};
    static const int on_white[] = {COLOR_BLACK, COLOR_RED,     COLOR_BLUE, COLOR_MAGENTA,
                                   COLOR_BLUE,  COLOR_MAGENTA, COLOR_BLUE, COLOR_BLACK};
    const Rgb ink = theme_style(term->look.theme, style).ink;
    if (term->colors >= 256)
        return nearest_color(term, ink);
    if (term->look.theme == THEME_LIGHT)
        return on_white[theme_to_basic(style.ink)];
    if (style.attrs & ATTR_FAINT && dims_with_grey(term))
        return COLOR_WHITE;
    const bool bright =
        term->colors == 16 && !(style.attrs & ATTR_FAINT) && theme_luma(ink) >= BRIGHT_LUMA;
    return on_black[theme_to_basic(ink)] + (bright ? BRIGHT : 0);
}

static int paper_of(const Term *term, Style style)
{
    if (term->colors >= 256)
        return nearest_color(term, theme_style(term->look.theme, style).paper);
    return term->look.theme == THEME_LIGHT ? COLOR_WHITE : COLOR_BLACK;
}

/* Pair 0 is plain text on the background, except in true colour, whose numbers it cannot hold. */
void paint_begin(Term *term)
{
    const Style text = {TEXT_INK, 0, 0};
    const bool had_colors = term->colors > 0;
    if (had_colors)
        reset_color_pairs(); /* or changing pair 0 would corrupt alloc_pair()'s index */
    term->colors = usable_colors(term);
    if (term->colors && term->colors != TRUE_COLORS)
        assume_default_colors(ink_of(term, text), paper_of(term, text));
    else if (had_colors)
        assume_default_colors(-1, -1);
    paint_afresh(term);
}

void paint_afresh(Term *term)
{
    canvas_free(&term->shown);
    erase();
    clearok(curscr, TRUE);
}

static attr_t attributes_of(const Term *term, Style style)
{
    const bool plain = term->colors < 256;
    const bool faint = style.attrs & ATTR_FAINT;
    const bool underlined = style.attrs & ATTR_UNDERLINE;
    const bool reversed = style.attrs & ATTR_REVERSE || (style.attrs & ATTR_MARKED && plain) ||
                          (underlined && lacks(term, NCV_UNDERLINE));
    /* Many terminals show bold black as a grey that cannot be read. */
    const bool bold =
        (style.attrs & ATTR_BOLD && !(plain && term->colors && term->look.theme == THEME_LIGHT)) ||
        (!faint && !reversed && dims_with_grey(term) && ink_of(term, style) == COLOR_WHITE);
    return (bold ? A_BOLD : 0) | (reversed ? A_REVERSE : 0) | (underlined ? A_UNDERLINE : 0) |
           (faint && plain && !reversed ? A_DIM : 0);
}

/* A blank on the background takes pair 0 and no attributes, so that curses can skip or erase it. */
static void paint_cell(const Term *term, int32_t x, int32_t y, const Cell *cell)
{
    const attr_t attributes = attributes_of(term, cell->style);
    const bool blank = cell->rune == ' ' && !cell->marks[0] && !(attributes & A_REVERSE) &&
                       (term->colors < 256 || (term->colors == 256 && !cell->style.paper));
    wchar_t text[1 + CELL_MARKS_MAX + 1] = {(wchar_t)cell->rune};
    for (int32_t i = 0; i < CELL_MARKS_MAX; i++)
        text[1 + i] = (wchar_t)cell->marks[i];
    int pair = term->colors && !blank
                   ? max_i32(0, alloc_pair(ink_of(term, cell->style), paper_of(term, cell->style)))
                   : 0;
    cchar_t wide;
    setcchar(&wide, text, blank ? 0 : attributes, 0, &pair);
    mvadd_wch(y, x, &wide);
}

Canvas *term_canvas(Term *term)
{
    term->canvas.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !term->look.ascii;
    term->canvas.shaded = term->colors >= 256;
    canvas_resize(&term->canvas, min_i32(COLS, 1000), min_i32(LINES, 500));
    return &term->canvas;
}

void term_show(Term *term)
{
    const Canvas drawn = term->canvas;
    if (term->gone)
        return;
    const bool afresh = term->shown.width != drawn.width || term->shown.height != drawn.height;
    for (int32_t i = 0; i < drawn.width * drawn.height; i++) {
        const Cell *const cell = &drawn.cells[i];
        if (cell->rune && (afresh || memcmp(cell, &term->shown.cells[i], sizeof *cell) != 0))
            paint_cell(term, i % drawn.width, i / drawn.width, cell);
    }
    move(drawn.cursor.y, drawn.cursor.x);
    refresh();
    curs_set(drawn.cursor_shown);
    term->canvas = term->shown;
    term->shown = drawn;
}
