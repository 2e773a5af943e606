#include "ui/draw.h"

#include <string.h>

Pen pen_in(Canvas *canvas, Rect area)
{
    return (Pen){canvas, area, 0, 0};
}

static void write_text(Pen *pen, Style style, const char *text)
{
    const Rect area = pen->area;
    if (pen->y >= 0 && pen->y < area.height)
        canvas_text(pen->canvas, area.x + pen->x, area.y + pen->y, area.x + area.width, style,
                    text);
    pen->x += canvas_text_width(pen->canvas, text);
}

PRINTF_LIKE(3, 0)
static void write_formatted(Pen *pen, Style style, const char *format, va_list args)
{
    Problem line;
    text_vformat(line.text, sizeof line.text, format, args);
    write_text(pen, style, line.text);
}

void pen_text(Pen *pen, Style style, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_formatted(pen, style, format, args);
    va_end(args);
}

void pen_line(Pen *pen, Style style, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_formatted(pen, style, format, args);
    va_end(args);
    pen_break(pen);
}

void pen_wrap(Pen *pen, Style style, const char *text)
{
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        /* A word longer than a line, such as a path, is broken at a whole character. */
        Problem word;
        text_format(word.text, (size_t)clamp_i32(pen->area.width, 4, 500) + 1, "%.*s",
                    (int)strcspn(text, " "), text);
        if (pen->x > 0 && pen->x + 1 + canvas_text_width(pen->canvas, word.text) > pen->area.width)
            pen_break(pen);
        pen->x += pen->x > 0;
        write_text(pen, style, word.text);
        text += *word.text ? strlen(word.text) : 1;
    }
}

void pen_paragraph(Pen *pen, Style style, const char *text)
{
    pen_wrap(pen, style, text);
    if (pen->x > 0)
        pen_break(pen);
}

void pen_rune(Pen *pen, Style style, Rune rune)
{
    if (pen->y >= 0 && pen->y < pen->area.height && pen->x < pen->area.width)
        canvas_put(pen->canvas, pen->area.x + pen->x, pen->area.y + pen->y, rune, style);
    pen->x++;
}

void pen_bar(Pen *pen, Style style, int32_t width, int32_t value, int32_t most)
{
    const int32_t full = (int32_t)(((int64_t)value * width + most - 1) / max_i32(most, 1));
    for (int32_t i = 0; i < width; i++)
        pen_rune(pen, i < full ? style : STYLE_FRAME,
                 i < full ? canvas_pick(pen->canvas, 0x2588, '=')
                          : canvas_pick(pen->canvas, 0x2591, '-'));
}

void pen_keys(Pen *pen, const char *pairs)
{
    while (*pairs) {
        const int key = (int)strcspn(pairs, " ");
        const int pair = (int)strcspn(pairs + key, "|") + key;
        pen_text(pen, STYLE_KEY, "%.*s", key, pairs);
        pen_text(pen, STYLE_DIM, "%.*s%s", pair - key, pairs + key, pairs[pair] ? "  " : "");
        pairs += pair + (pairs[pair] != '\0');
    }
}

void pen_break(Pen *pen)
{
    pen->x = 0;
    pen->y++;
}

int32_t pen_rows_left(const Pen *pen)
{
    return pen->area.height - pen->y;
}

Pen draw_box(Canvas *canvas, Rect box, const char *title, const char *keys)
{
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    canvas_fill(canvas, box, canvas_pick(canvas, 0x2500, '-'), STYLE_FRAME);
    canvas_fill(canvas, (Rect){box.x, box.y + 1, box.width, box.height - 2},
                canvas_pick(canvas, 0x2502, '|'), STYLE_FRAME);
    canvas_fill(canvas, rect_grown(box, -1), ' ', STYLE_TEXT);
    canvas_put(canvas, box.x, box.y, canvas_pick(canvas, 0x250c, '+'), STYLE_FRAME);
    canvas_put(canvas, right, box.y, canvas_pick(canvas, 0x2510, '+'), STYLE_FRAME);
    canvas_put(canvas, box.x, bottom, canvas_pick(canvas, 0x2514, '+'), STYLE_FRAME);
    canvas_put(canvas, right, bottom, canvas_pick(canvas, 0x2518, '+'), STYLE_FRAME);
    Pen edge = pen_in(canvas, (Rect){box.x + 1, box.y, box.width - 2, box.height});
    pen_text(&edge, STYLE_BRIGHT, " %s ", title);
    if (keys) {
        edge = pen_in(canvas, (Rect){box.x + 1, bottom, box.width - 2, 1});
        pen_text(&edge, STYLE_DIM, " ");
        pen_keys(&edge, keys);
        pen_text(&edge, STYLE_DIM, " ");
    }
    return pen_in(canvas, (Rect){box.x + 2, box.y + 1, box.width - 4, box.height - 2});
}

Rect centred(Rect within, int32_t width, int32_t height)
{
    width = min_i32(width, within.width);
    height = min_i32(height, within.height);
    return (Rect){within.x + (within.width - width) / 2, within.y + (within.height - height) / 2,
                  width, height};
}

bool draw_too_small(Canvas *canvas)
{
    if (canvas->width >= SCREEN_WIDTH_MIN && canvas->height >= SCREEN_HEIGHT_MIN)
        return false;
    Pen pen = pen_in(canvas, canvas_bounds(canvas));
    pen_wrap(&pen, STYLE_TEXT,
             phrase("Too small: %dx%d needed, %dx%d here.", SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN,
                    canvas->width, canvas->height)
                 .text);
    return true;
}

Style bucket_style(int32_t bucket)
{
    static const Rgb inks[] = {0xff87d7, 0xffd75f, 0x87d787, 0x87afff};
    return (Style){inks[bucket % 4], 0, 0};
}
