#include "term/ansi.h"

#include <stdlib.h>
#include <string.h>

static int32_t cube_step(int32_t value)
{
    if (value < 48)
        return 0;
    return value < 115 ? 1 : (value - 35) / 40;
}

static int32_t cube_value(int32_t step)
{
    return step ? 55 + 40 * step : 0;
}

int32_t rgb_to_xterm(Rgb rgb)
{
    const int32_t parts[] = {(int32_t)(rgb >> 16 & 255), (int32_t)(rgb >> 8 & 255),
                             (int32_t)(rgb & 255)};
    const int32_t grey = clamp_i32(((parts[0] + parts[1] + parts[2]) / 3 - 3) / 10, 0, 23);
    int32_t cube = 0;
    int32_t cube_error = 0;
    int32_t grey_error = 0;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t off_cube = parts[i] - cube_value(cube_step(parts[i]));
        const int32_t off_grey = parts[i] - (8 + 10 * grey);
        cube = cube * 6 + cube_step(parts[i]);
        cube_error += off_cube * off_cube;
        grey_error += off_grey * off_grey;
    }
    return grey_error < cube_error ? 232 + grey : 16 + cube;
}

static void emit(Bytes *out, Phrase text)
{
    bytes_append(out, text.text, (int32_t)strlen(text.text));
}

static void emit_move(AnsiScreen *screen, Point to, Bytes *out)
{
    const int32_t right = to.x - screen->cursor.x;
    if (screen->cursor.x < 0 || screen->cursor.y != to.y)
        emit(out, phrase("\033[%d;%dH", to.y + 1, to.x + 1));
    else if (right < 0 && right >= -3)
        emit(out, phrase("%.*s", -right, "\b\b\b"));
    else if (right != 0)
        emit(out, phrase("\033[%d%c", abs_i32(right), right > 0 ? 'C' : 'D'));
    screen->cursor = to;
}

static void emit_style(AnsiScreen *screen, Style style, Bytes *out)
{
    const uint32_t flipped = style.attrs ^ screen->style.attrs;
    Phrase codes = {""};
    if (flipped & ATTR_BOLD)
        text_append(codes.text, sizeof codes.text, style.attrs & ATTR_BOLD ? ";1" : ";22");
    if (flipped & ATTR_REVERSE)
        text_append(codes.text, sizeof codes.text, style.attrs & ATTR_REVERSE ? ";7" : ";27");
    if (style.ink != screen->style.ink)
        text_append(codes.text, sizeof codes.text, ";38;5;%u", style.ink);
    if (style.paper != screen->style.paper)
        text_append(codes.text, sizeof codes.text, ";48;5;%u", style.paper);
    if (*codes.text)
        emit(out, phrase("\033[%sm", codes.text + 1));
    screen->style = style;
}

/* A blank has no ink, which is written as 0: no colour is given that number. */
static Cell as_shown(Theme theme, const Cell *cell)
{
    const Style style = theme_style(theme, cell->style);
    const bool blank = cell->rune == ' ' && !(style.attrs & ATTR_REVERSE);
    return (Cell){cell->rune,
                  {blank ? 0 : (Rgb)rgb_to_xterm(style.ink), (Rgb)rgb_to_xterm(style.paper),
                   blank ? 0 : style.attrs & (ATTR_BOLD | ATTR_REVERSE)}};
}

static bool can_write(Style pen, Style cell)
{
    return pen.paper == cell.paper && (cell.ink ? pen.ink == cell.ink && pen.attrs == cell.attrs
                                                : !(pen.attrs & ATTR_REVERSE));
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
            emit(out, rune_text(cell[-1].rune));
        else
            emit_move(screen, at, out);
        emit(out, rune_text(cell->rune));
        /* Terminals disagree on where the last column, or a wide character, leaves the cursor. */
        screen->cursor = point(at.x + 1 < shown->width && cell[1].rune ? at.x + 1 : -1, at.y);
    }
    screen->changed.count = left;
}

/* A move costs less than a change of colour, so cells are sent style by style, not row by row. */
void ansi_update(AnsiScreen *screen, const Canvas *canvas, Bytes *out)
{
    Canvas *const shown = &screen->shown;
    if (shown->width != canvas->width || shown->height != canvas->height) {
        canvas_resize(shown, canvas->width, canvas->height);
        screen->style = (Style){0};
        screen->cursor.x = -1;
        emit(out, phrase("\033[m"));
    }
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const bool repeats = i > 0 && cell_looks_same(&canvas->cells[i], &canvas->cells[i - 1]);
        const Cell cell =
            repeats ? shown->cells[i - 1] : as_shown(screen->theme, &canvas->cells[i]);
        if (cell.rune && !cell_looks_same(&cell, &shown->cells[i]))
            VEC_PUSH(&screen->changed, i);
        shown->cells[i] = cell;
    }
    for (emit_matching(screen, out); screen->changed.count > 0; emit_matching(screen, out)) {
        const Style next = shown->cells[screen->changed.at[0]].style;
        emit_style(screen, next.ink ? next : (Style){screen->style.ink, next.paper, 0}, out);
    }
    emit_move(screen, canvas->cursor, out);
}

void ansi_free(AnsiScreen *screen)
{
    canvas_free(&screen->shown);
    free(screen->changed.at);
    *screen = (AnsiScreen){screen->theme};
}
