/* A canvas in the terms of a 256-colour terminal. */
#include "term/canvas.h"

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

static bool same_style(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.attrs == b.attrs;
}

void canvas_diff_ansi(const Canvas *canvas, Canvas *shown, Bytes *out)
{
    const bool afresh = shown->width != canvas->width || shown->height != canvas->height;
    if (afresh)
        canvas_resize(shown, canvas->width, canvas->height);
    const Style *style = NULL;
    int32_t cursor = -1;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Cell *const cell = &canvas->cells[i];
        const bool same = !afresh && cell->rune == shown->cells[i].rune &&
                          same_style(cell->style, shown->cells[i].style);
        shown->cells[i] = *cell;
        if (same || !cell->rune)
            continue;
        if (cursor != i || i % canvas->width == 0)
            emit(out, phrase("\033[%d;%dH", i / canvas->width + 1, i % canvas->width + 1));
        if (!style || !same_style(*style, cell->style))
            emit(out,
                 phrase("\033[0%s%s;38;5;%d;48;5;%dm", cell->style.attrs & ATTR_BOLD ? ";1" : "",
                        cell->style.attrs & ATTR_REVERSE ? ";7" : "", rgb_to_xterm(cell->style.ink),
                        rgb_to_xterm(cell->style.paper)));
        emit(out, rune_text(cell->rune));
        style = &cell->style;
        cursor = i + 1;
    }
}
