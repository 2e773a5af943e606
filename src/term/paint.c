/* Shows a canvas with whatever colours the terminal has. */
#include "term/internal.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { BRIGHT = 8, BRIGHT_LUMA = 140, TEXT_INK = 0xd0d0d0 };

static int32_t usable_colors(Theme theme)
{
    const char *const no_color = getenv("NO_COLOR");
    if (theme == THEME_NONE || (no_color && *no_color) || !has_colors() || start_color() == ERR)
        return 0;
    /* A direct-colour terminal reads any number past the first 8 as red, green and blue. */
    if (COLORS == 256 && COLOR_PAIRS >= 256)
        return 256;
    return COLORS >= 16 && COLORS <= 256 ? 16 : 8;
}

static int ink_of(const Term *term, Style style)
{
    static const int on_black[] = {COLOR_WHITE, COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                   COLOR_CYAN,  COLOR_MAGENTA, COLOR_CYAN,  COLOR_WHITE};
    static const int on_white[] = {COLOR_BLACK, COLOR_RED,     COLOR_GREEN, COLOR_MAGENTA,
                                   COLOR_BLUE,  COLOR_MAGENTA, COLOR_BLUE,  COLOR_BLACK};
    if (term->colors == 256)
        return theme_to_xterm(theme_style(term->look.theme, style).ink);
    if (term->look.theme == THEME_LIGHT)
        return on_white[theme_to_basic(style.ink)];
    const Rgb ink = theme_style(term->look.theme, style).ink;
    const bool bright =
        term->colors == 16 && !(style.attrs & ATTR_FAINT) && theme_luma(ink) >= BRIGHT_LUMA;
    return on_black[theme_to_basic(ink)] + (bright ? BRIGHT : 0);
}

static int paper_of(const Term *term, Style style)
{
    if (term->colors == 256)
        return theme_to_xterm(theme_style(term->look.theme, style).paper);
    return term->look.theme == THEME_LIGHT ? COLOR_WHITE : COLOR_BLACK;
}

static bool sends(const char *capability, int first, int second, const char *expected)
{
    const char *const format = tigetstr(capability);
    const char *const sent = format ? tiparm(format, first, second) : NULL;
    return sent && strcmp(sent, expected) == 0;
}

/* Whether its description agrees with what ansi.c takes for granted. */
static bool speaks_ansi(void)
{
    struct termios modes;
    return tcgetattr(STDOUT_FILENO, &modes) == 0 && !(modes.c_oflag & ONLCR) &&
           sends("cup", 1, 2, "\033[2;3H") && sends("setaf", 99, 0, "\033[38;5;99m") &&
           tigetflag("xenl") > 0;
}

void paint_begin(Term *term)
{
    const Style text = {TEXT_INK, 0, 0};
    const bool had_colors = term->colors > 0;
    term->colors = usable_colors(term->look.theme);
    if (term->direct) {
        putp(tigetstr("sgr0"));
        fflush(stdout);
    }
    term->direct = term->colors == 256 && speaks_ansi();
    term->ansi.theme = term->look.theme;
    if (term->colors)
        assume_default_colors(ink_of(term, text), paper_of(term, text));
    else if (had_colors)
        assume_default_colors(-1, -1);
    paint_afresh(term);
}

void paint_afresh(Term *term)
{
    canvas_free(&term->shown);
    ansi_free(&term->ansi);
    erase();
    clearok(curscr, TRUE);
}

static attr_t attributes_of(const Term *term, uint32_t attrs)
{
    const bool plain = term->colors < 256;
    const bool reversed = attrs & ATTR_REVERSE || (attrs & ATTR_MARKED && plain);
    /* Many terminals show bold black as a grey that cannot be read. */
    const bool bold =
        attrs & ATTR_BOLD && !(plain && term->colors && term->look.theme == THEME_LIGHT);
    return (bold ? A_BOLD : 0) | (reversed ? A_REVERSE : 0) |
           (attrs & ATTR_UNDERLINE ? A_UNDERLINE : 0) |
           (attrs & ATTR_FAINT && plain && !reversed ? A_DIM : 0);
}

/* A blank takes the plainest look that shows the same, so that curses can skip or erase it. */
static void paint_cell(const Term *term, int32_t x, int32_t y, const Cell *cell)
{
    const attr_t attributes = attributes_of(term, cell->style.attrs);
    const bool blank = cell->rune == ' ' && !(attributes & A_REVERSE) &&
                       (!cell->style.paper || term->colors < 256);
    const wchar_t text[] = {(wchar_t)cell->rune, 0};
    int pair = term->colors && !blank
                   ? max_i32(0, alloc_pair(ink_of(term, cell->style), paper_of(term, cell->style)))
                   : 0;
    cchar_t wide;
    setcchar(&wide, text, blank ? 0 : attributes, 0, &pair);
    mvadd_wch(y, x, &wide);
}

Canvas *term_canvas(Term *term)
{
    term->canvas.unicode = term->utf8 && !term->look.ascii;
    term->canvas.shaded = term->colors == 256;
    canvas_resize(&term->canvas, min_i32(COLS, 1000), min_i32(LINES, 500));
    return &term->canvas;
}

static void show_directly(Term *term, bool afresh)
{
    if (afresh)
        refresh(); /* enters the alternate screen, and leaves curses with nothing to redraw */
    term->output.count = 0;
    ansi_update(&term->ansi, &term->canvas, &term->output);
    for (int32_t sent = 0; sent < term->output.count;) {
        const ssize_t count =
            write(STDOUT_FILENO, term->output.at + sent, (size_t)(term->output.count - sent));
        if (count < 0 && errno == EAGAIN)
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
        else if (count < 0 && errno != EINTR)
            return; /* term_wait() notices a hang-up */
        sent += max_i32(0, (int32_t)count);
    }
}

static void show_through_curses(const Term *term, bool afresh)
{
    const Canvas *const canvas = &term->canvas;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Cell *const cell = &canvas->cells[i];
        if (cell->rune && (afresh || !cell_looks_same(cell, &term->shown.cells[i])))
            paint_cell(term, i % canvas->width, i / canvas->width, cell);
    }
    move(canvas->cursor.y, canvas->cursor.x);
    refresh();
}

void term_show(Term *term)
{
    const Canvas drawn = term->canvas;
    if (term->gone)
        return;
    const bool afresh = !canvas_same_size(&term->shown, &drawn);
    if (term->direct)
        show_directly(term, afresh);
    else
        show_through_curses(term, afresh);
    curs_set(drawn.cursor_shown);
    term->canvas = term->shown;
    term->shown = drawn;
}
