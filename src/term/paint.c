/* Shows a canvas with whatever colours the terminal has. */
#include "base/mem.h"
#include "term/internal.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS_MAX = 1000, ROWS_MAX = 500 };
enum { BRIGHT = 8, BRIGHT_LUMA = 140, GAP_MAX = 3 };
/* A pass of its own costs less than a change of colour. */
enum { PASS_RUNS_LEAST = 2, PASS_CELLS_MAX = 200 };
/* Passes cost a write each, which a few changes of colour saved do not repay. */
enum { RETURNS_LEAST = 4 };
/* Curses sends this many unchanged cells again sooner than move the cursor past them. */
enum { RESENT_MAX = 5 };
/* On a blank that takes the style of the glyph before it. It follows the flags of canvas.h. */
enum { ATTR_JOINED = 1 << 15 };
/* Bits of terminfo's ncv: the attributes that a terminal cannot show together with colours. */
enum { NCV_UNDERLINE = 2, NCV_DIM = 16 };

enum { NOT_SCENERY = -1 };

typedef struct {
    const Cell *cell;
    int pair; /* or NOT_SCENERY; set only if the frame is sent in passes */
} Change;

typedef struct {
    Change *at;
    int32_t count, capacity;
    bool splits_wide; /* a refresh with half of a wide character replaced would leave it wrong */
} Changes;

static const Style TEXT = {0xd0d0d0, 0, 0};
/* Blanks have this ink, since a line that is cleared most often ends in it. */
static const Style DIM_TEXT = {0x8a8a8a, 0, 0};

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

static int ink_of(const Term *term, Style style)
{
    const Theme theme = term->look.theme;
    if (term->colors >= 256)
        return nearest_color(term, theme_style(theme, style).ink);
    if (style.attrs & ATTR_FAINT && dims_with_grey(term))
        return COLOR_WHITE;
    const bool bright = term->colors == 16 && theme != THEME_LIGHT && !(style.attrs & ATTR_FAINT) &&
                        theme_luma(theme_style(theme, (Style){style.ink}).ink) >= BRIGHT_LUMA;
    return theme_basic_ink(theme, style) + (bright ? BRIGHT : 0);
}

static int paper_of(const Term *term, Style style)
{
    if (term->colors >= 256)
        return nearest_color(term, theme_style(term->look.theme, style).paper);
    return term->look.theme == THEME_LIGHT ? COLOR_WHITE : COLOR_BLACK;
}

static int pair_of(const Term *term, Style style)
{
    return term->colors ? max_i32(0, alloc_pair(ink_of(term, style), paper_of(term, style))) : 0;
}

/* Curses goes back to pair 0 after every refresh. With many colours that is the terminal's own
 * pair, which costs least to go back to, and which no cell has. With few it is plain text. */
void paint_begin(Term *term)
{
    const bool had_colors = term->colors > 0;
    if (had_colors)
        reset_color_pairs(); /* or changing pair 0 would corrupt alloc_pair()'s index */
    term->colors = usable_colors(term);
    if (term->colors && term->colors < 256)
        assume_default_colors(ink_of(term, TEXT), paper_of(term, TEXT));
    else if (term->colors || had_colors)
        assume_default_colors(-1, -1);
    paint_afresh(term);
}

void paint_afresh(Term *term)
{
    int pair = term->colors >= 256 ? pair_of(term, DIM_TEXT) : 0;
    cchar_t blank;
    setcchar(&blank, L" ", 0, 0, &pair);
    bkgrndset(&blank);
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

/* A plain blank is given as pair 0, so it takes the window's background, which curses can erase. */
static void paint_cell(const Term *term, int32_t x, int32_t y, const Cell *cell)
{
    const attr_t attributes = attributes_of(term, cell->style);
    const bool blank = cell->rune == ' ' && !cell->marks[0] && !(attributes & A_REVERSE) &&
                       !(cell->style.attrs & ATTR_JOINED) &&
                       (term->colors < 256 || !cell->style.paper);
    wchar_t text[1 + CELL_MARKS_MAX + 1] = {(wchar_t)cell->rune};
    for (int32_t i = 0; i < CELL_MARKS_MAX; i++)
        text[1 + i] = (wchar_t)cell->marks[i];
    int pair = blank ? 0 : pair_of(term, cell->style);
    cchar_t wide;
    setcchar(&wide, text, blank ? 0 : attributes, 0, &pair);
    mvadd_wch(y, x, &wide);
}

static bool is_gap(const Cell *cell)
{
    return cell->rune == ' ' && !cell->marks[0] &&
           !(cell->style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

/* Curses sends some 50 bytes to change colours for a blank and change back. So the short gaps of a
 * text take the style of the glyph before them, where that looks the same. The gaps in scenery do
 * not, or they would be sent again whenever the light changed. */
static void join_gaps(Cell *row, int32_t width)
{
    for (int32_t x = 0, last = -1; x < width; x++) {
        if (is_gap(&row[x]))
            continue;
        for (int32_t i = last + 1; last >= 0 && i < x && x - last - 1 <= GAP_MAX; i++) {
            const Style style = row[last].style;
            if (style.paper == row[i].style.paper &&
                !(style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE | ATTR_SCENERY)))
                row[i].style = (Style){style.ink, style.paper, style.attrs | ATTR_JOINED};
        }
        last = x;
    }
}

static void paint_change(const Term *term, Change change)
{
    const int32_t index = (int32_t)(change.cell - term->canvas.cells);
    paint_cell(term, index % term->canvas.width, index / term->canvas.width, change.cell);
}

/* How many times curses would switch to the pair of change number `first`, from there on. */
static int32_t count_runs(const Changes *changes, int32_t first)
{
    const int pair = changes->at[first].pair;
    int32_t runs = 1;
    for (int32_t i = first + 1; i < changes->count; i++)
        runs += changes->at[i].pair == pair && changes->at[i - 1].pair != pair;
    return runs;
}

/* How many times curses would switch back to a pair of scenery that it has used already. */
static int32_t count_returns(const Changes *changes)
{
    int32_t returns = 0;
    for (int32_t i = 1; i < changes->count; i++) {
        const int pair = changes->at[i].pair;
        if (pair == NOT_SCENERY || pair == changes->at[i - 1].pair)
            continue;
        int32_t first = 0;
        while (changes->at[first].pair != pair)
            first++;
        returns += first < i;
    }
    return returns;
}

static int32_t count_others_between(const Cell *from, const Cell *to)
{
    int32_t count = 0;
    for (const Cell *it = from + 1; it < to; it++)
        count += it->style.ink != to->style.ink || it->style.paper != to->style.paper;
    return count;
}

/* Paints the changes that have the pair of number `first`, and takes them off the list. Curses
 * sends the cells of a short gap too, so those that change there go now. If the gap has other
 * colours that do not change, the cell after it is left for later. Returns the last cell painted.
 */
static const Cell *paint_pass(const Term *term, Changes *changes, int32_t first)
{
    const int pair = changes->at[first].pair;
    const Cell *last = changes->at[first].cell;
    int32_t kept = first;
    int32_t gap_from = first;
    for (int32_t i = first; i < changes->count; i++) {
        const Change change = changes->at[i];
        const bool near = change.cell - last - 1 <= RESENT_MAX;
        if (change.pair != pair ||
            (near && count_others_between(last, change.cell) > kept - gap_from)) {
            changes->at[kept++] = change;
            continue;
        }
        while (near && kept > gap_from)
            paint_change(term, changes->at[--kept]);
        paint_change(term, change);
        last = change.cell;
        gap_from = kept;
    }
    changes->count = kept;
    return last;
}

static void send_painted(void)
{
    leaveok(stdscr, TRUE);
    refresh();
    leaveok(stdscr, FALSE);
}

/* Curses sends cells in reading order, and both colours at every switch. So scenery whose colours
 * it would switch to again and again is sent in a pass of its own, and taken off the list. Passes
 * that do not overlap are sent together. */
static void send_passes(const Term *term, Changes *changes)
{
    for (int32_t i = 0; i < changes->count; i++) {
        const Style style = changes->at[i].cell->style;
        changes->at[i].pair = style.attrs & ATTR_SCENERY ? pair_of(term, style) : NOT_SCENERY;
    }
    if (count_returns(changes) < RETURNS_LEAST)
        return;
    const Cell *last = NULL;
    for (int32_t i = 0; i < changes->count;) {
        if (changes->at[i].pair == NOT_SCENERY || count_runs(changes, i) < PASS_RUNS_LEAST) {
            i++;
            continue;
        }
        if (last && changes->at[i].cell < last)
            send_painted();
        last = paint_pass(term, changes, i);
    }
    if (last)
        send_painted();
}

Canvas *term_canvas(Term *term)
{
    term->canvas.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !term->look.ascii;
    term->canvas.shaded = term->colors >= 256;
    canvas_resize(&term->canvas, min_i32(COLS, COLUMNS_MAX), min_i32(LINES, ROWS_MAX));
    return &term->canvas;
}

static void forget_shown(Term *term)
{
    canvas_resize(&term->shown, term->canvas.width, term->canvas.height);
    erase();
}

/* Lists the cells of a row that differ from the last frame's, and keeps the row for the next. */
static void compare_row(Term *term, int32_t y, Changes *changes)
{
    const int32_t width = term->canvas.width;
    const size_t size = (size_t)width * sizeof(Cell);
    Cell *const row = canvas_cell(&term->canvas, 0, y);
    Cell *const kept = canvas_cell(&term->shown, 0, y);
    if (memcmp(row, kept, size) == 0)
        return;
    Cell was[COLUMNS_MAX];
    memcpy(was, kept, size);
    memcpy(kept, row, size);
    if (term->colors >= 256) {
        join_gaps(was, width);
        join_gaps(row, width);
    }
    for (int32_t x = 0; x < width; x++) {
        if (memcmp(&row[x], &was[x], sizeof *row) == 0)
            continue;
        changes->splits_wide = changes->splits_wide || !row[x].rune || !was[x].rune;
        if (row[x].rune)
            VEC_PUSH(changes, (Change){&row[x]});
    }
}

void term_show(Term *term)
{
    const Canvas *const drawn = &term->canvas;
    if (term->gone)
        return;
    const bool afresh = term->shown.width != drawn->width || term->shown.height != drawn->height;
    if (afresh)
        forget_shown(term);
    Changes changes = {0};
    for (int32_t y = 0; y < drawn->height; y++)
        compare_row(term, y, &changes);
    if (!afresh && !changes.splits_wide && changes.count <= PASS_CELLS_MAX)
        send_passes(term, &changes);
    for (int32_t i = 0; i < changes.count; i++)
        paint_change(term, changes.at[i]);
    free(changes.at);
    move(drawn->cursor.y, drawn->cursor.x);
    refresh();
    curs_set(drawn->cursor_shown);
}
