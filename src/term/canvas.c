#include "term/canvas.h"

#include "base/mem.h"

#include <stdlib.h>
#include <wchar.h>

void canvas_resize(Canvas *canvas, int32_t width, int32_t height)
{
    if (!canvas->cells || canvas->width != width || canvas->height != height) {
        free(canvas->cells);
        canvas->cells = MEM_NEW(Cell, width * height);
        canvas->width = width;
        canvas->height = height;
    }
    for (int32_t i = 0; i < width * height; i++)
        canvas->cells[i] = (Cell){' ', {0}};
    canvas->cursor = point(0, 0);
    canvas->cursor_shown = false;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Cell *canvas_cell(const Canvas *canvas, int32_t x, int32_t y)
{
    const bool inside = x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
    return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

/* Returns its columns, after replacing a character that cannot be shown. */
static inline int32_t measure(const Canvas *canvas, Rune *rune)
{
    if (*rune >= ' ' && *rune <= '~')
        return 1;
    if (!canvas->unicode || !text_can_print(*rune))
        *rune = '?';
    const int32_t width = *rune > 0x7e ? wcwidth((wchar_t)*rune) : 1;
    return width < 0 ? 1 : width; /* a locale that does not know it: most are narrow */
}

/* Most text is ASCII, which needs no decoding. */
static Rune next_rune(const char **text)
{
    return (uint8_t) * *text < 0x80 ? (uint8_t) * (*text)++ : text_next_rune(text);
}

static void set_cell(Canvas *canvas, int32_t x, int32_t y, Cell content)
{
    Cell *const cell = canvas_cell(canvas, x, y);
    Cell *const after = canvas_cell(canvas, x + 1, y);
    if (!cell)
        return;
    /* Half a wide character cannot be shown. */
    if (!cell->rune && x > 0)
        cell[-1] = (Cell){' ', cell[-1].style, cell[-1].button};
    if (after && !after->rune)
        after->rune = ' ';
    *cell = content;
}

void canvas_put(Canvas *canvas, int32_t x, int32_t y, Rune rune, Style style)
{
    const bool narrow = measure(canvas, &rune) == 1;
    set_cell(canvas, x, y, (Cell){narrow ? rune : '?', style});
}

void canvas_fill(Canvas *canvas, Rect area, Rune rune, Style style)
{
    FOR_EACH_CELL (at, area)
        canvas_put(canvas, at.x, at.y, rune, style);
}

int32_t canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t end, Style style,
                    const char *text)
{
    Cell *base = NULL; /* the cell that a combining mark would join */
    int32_t marks = 0;
    while (*text) {
        Rune rune = next_rune(&text);
        const int32_t width = measure(canvas, &rune);
        if (x + width > min_i32(end, canvas->width))
            break;
        if (width > 0) {
            set_cell(canvas, x, y, (Cell){rune, style});
            base = canvas_cell(canvas, x, y);
            marks = 0;
        } else if (base && marks < CELL_MARKS_MAX) {
            base->marks[marks++] = rune;
        }
        if (width > 1 && x >= 0)
            set_cell(canvas, x + 1, y, (Cell){0, style});
        x += width;
    }
    return x;
}

int32_t canvas_text_width(const Canvas *canvas, const char *text)
{
    int32_t width = 0;
    while (*text) {
        Rune rune = next_rune(&text);
        width += measure(canvas, &rune);
    }
    return width;
}

void canvas_button(Canvas *canvas, Rect area, Key key)
{
    area = rect_overlap(area, canvas_bounds(canvas));
    FOR_EACH_CELL (at, area)
        canvas_cell(canvas, at.x, at.y)->button = key;
}

Key canvas_resolve(const Canvas *canvas, Key key)
{
    const Cell *const cell =
        key_button(key) == K_CLICK ? canvas_cell(canvas, key_place(key).x, key_place(key).y) : NULL;
    return cell && cell->button ? cell->button : key;
}
