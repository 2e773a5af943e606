#include "term/ansi.h"

#include <stdlib.h>
#include <string.h>

static void emit(Bytes *out, const char *text)
{
    bytes_append(out, text, (int32_t)strlen(text));
}

/* A number between two texts. Formatting it with printf would be half the cost of a frame. */
static void emit_number(Bytes *out, const char *before, int32_t number, const char *after)
{
    char digits[12];
    char *first = digits + sizeof digits;
    *--first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    emit(out, before);
    emit(out, first);
    emit(out, after);
}

static void emit_rune(Bytes *out, Rune rune)
{
    if (rune < 0x80)
        *bytes_extend(out, 1) = (uint8_t)rune;
    else
        emit(out, phrase_of_rune(rune).text);
}

/* A short way is taken by line feeds and backspaces. */
static void emit_move(AnsiScreen *screen, Point to, Bytes *out)
{
    const int32_t right = to.x - screen->cursor.x;
    const int32_t down = to.y - screen->cursor.y;
    const bool backs = right <= 0 && right >= -4;
    if (screen->cursor.x < 0 || down < 0 || down > (backs ? 6 + right : 2)) {
        emit_number(out, "\033[", to.y + 1, ";");
        emit_number(out, "", to.x + 1, "H");
    } else {
        bytes_append(out, "\n\n\n\n\n\n", down);
        if (backs)
            bytes_append(out, "\b\b\b\b", -right);
        else
            emit_number(out, "\033[", abs_i32(right), right > 0 ? "C" : "D");
    }
    screen->cursor = to;
}

/* `style` must differ from the screen's. */
static void emit_style(AnsiScreen *screen, Style style, Bytes *out)
{
    static const struct {
        uint32_t attr;
        const char *on, *off;
    } codes[] = {
        {ATTR_BOLD, "1;", "22;"}, {ATTR_REVERSE, "7;", "27;"}, {ATTR_UNDERLINE, "4;", "24;"}};
    emit(out, "\033[");
    for (int32_t i = 0; i < COUNT_OF(codes); i++)
        if ((style.attrs ^ screen->style.attrs) & codes[i].attr)
            emit(out, style.attrs & codes[i].attr ? codes[i].on : codes[i].off);
    if (style.ink != screen->style.ink)
        emit_number(out, "38;5;", (int32_t)style.ink, ";");
    if (style.paper != screen->style.paper)
        emit_number(out, "48;5;", (int32_t)style.paper, ";");
    out->at[out->count - 1] = 'm';
    screen->style = style;
}

/* A blank has no ink, which is written as 0: no colour is given that number. */
static Cell as_shown(Theme theme, const Cell *cell)
{
    const Style style = theme_style(theme, cell->style);
    const bool blank = cell->rune == ' ' && !(style.attrs & ATTR_REVERSE);
    return (Cell){cell->rune,
                  {blank ? 0 : (Rgb)theme_to_xterm(style.ink), (Rgb)theme_to_xterm(style.paper),
                   blank ? 0 : style.attrs & (ATTR_BOLD | ATTR_REVERSE | ATTR_UNDERLINE)}};
}

static bool can_write(Style pen, Style cell)
{
    return pen.paper == cell.paper && (cell.ink ? pen.ink == cell.ink && pen.attrs == cell.attrs
                                                : !(pen.attrs & (ATTR_REVERSE | ATTR_UNDERLINE)));
}

/* Writes every changed cell that needs no change of style, and strikes it off. */
static void emit_matching(AnsiScreen *screen, Bytes *out)
{
    const Canvas *const shown = &screen->shown;
    int32_t left = 0;
    for (int32_t i = 0; i < screen->changed.count; i++) {
        const int32_t index = screen->changed.at[i];
        const Cell *const cell = &shown->cells[index];
        if (!can_write(screen->style, cell->style)) {
            screen->changed.at[left++] = index;
            continue;
        }
        const Point at = rect_cell(canvas_bounds(shown), index);
        /* Over one cell, writing it again is shorter than a move. */
        if (at.x > 0 && point_equal(screen->cursor, point(at.x - 1, at.y)) && cell[-1].rune &&
            can_write(screen->style, cell[-1].style))
            emit_rune(out, cell[-1].rune);
        else
            emit_move(screen, at, out);
        emit_rune(out, cell->rune);
        /* Terminals disagree on where the last column, or a wide character, leaves the cursor. */
        screen->cursor = point(at.x + 1 < shown->width && cell[1].rune ? at.x + 1 : -1, at.y);
    }
    screen->changed.count = left;
}

/* Of the styles still wanted, the first of those that differ least from the screen's. */
static Style nearest_style(const AnsiScreen *screen)
{
    const Style now = screen->style;
    Style best = now;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < screen->changed.count; i++) {
        Style style = screen->shown.cells[screen->changed.at[i]].style;
        style.ink = style.ink ? style.ink : now.ink;
        const int32_t cost = 3 * (style.ink != now.ink) + 4 * (style.paper != now.paper) +
                             (style.attrs != now.attrs);
        best = cost < least ? style : best;
        least = min_i32(cost, least);
    }
    return best;
}

static void find_changes(AnsiScreen *screen, const Canvas *canvas, bool afresh)
{
    if (afresh) {
        canvas_resize(&screen->drawn, canvas->width, canvas->height);
        canvas_resize(&screen->shown, canvas->width, canvas->height);
    }
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        if (!afresh && cell_looks_same(&canvas->cells[i], &screen->drawn.cells[i]))
            continue;
        const Cell cell = as_shown(screen->theme, &canvas->cells[i]);
        if (cell.rune && !cell_looks_same(&cell, &screen->shown.cells[i]))
            VEC_PUSH(&screen->changed, i);
        screen->drawn.cells[i] = canvas->cells[i];
        screen->shown.cells[i] = cell;
    }
}

/* A move costs less than a change of colour, so cells are sent style by style, not row by row. */
void ansi_update(AnsiScreen *screen, const Canvas *canvas, Bytes *out)
{
    const bool afresh = !canvas_same_size(&screen->shown, canvas);
    if (afresh) {
        screen->style = (Style){0};
        screen->cursor.x = -1;
        emit(out, "\033[m");
    }
    find_changes(screen, canvas, afresh);
    for (emit_matching(screen, out); screen->changed.count > 0; emit_matching(screen, out))
        emit_style(screen, nearest_style(screen), out);
    emit_move(screen, canvas->cursor, out);
}

void ansi_free(AnsiScreen *screen)
{
    canvas_free(&screen->drawn);
    canvas_free(&screen->shown);
    free(screen->changed.at);
    *screen = (AnsiScreen){screen->theme};
}
