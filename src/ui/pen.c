#include "ui/draw.h"

#include <string.h>

enum { TEXT_SIZE = 2048 };

Pen pen_moved(const Pen *pen, Rect area)
{
    return (Pen){pen->canvas, area, .keymap = pen->keymap, .plain = pen->plain};
}

Rect pen_row(const Pen *pen)
{
    return rect_overlap(pen->area, (Rect){pen->area.x, pen->area.y + pen->y, pen->area.width, 1});
}

static void write_text(Pen *pen, Style style, const char *text)
{
    const Rect row = pen_row(pen);
    if (row.height > 0)
        canvas_text(pen->canvas, row.x + pen->x, row.y, row.x + row.width, style, text);
    pen->x += canvas_text_width(pen->canvas, text);
}

void pen_text(Pen *pen, Style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    TEXT_FORMAT_VARARGS(text, sizeof text, format);
    write_text(pen, style, text);
}

void pen_line(Pen *pen, Style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    TEXT_FORMAT_VARARGS(text, sizeof text, format);
    write_text(pen, style, text);
    pen_break(pen);
}

void pen_clipped(Pen *pen, Style style, int32_t end, const char *text)
{
    const int32_t width = pen->area.width;
    pen->area.width = clamp_i32(end, 0, width);
    write_text(pen, style, text);
    if (pen->x > pen->area.width && pen->area.width > 0) {
        pen->x = pen->area.width - 1;
        pen_rune(pen, style, canvas_pick(pen->canvas, 0x2026, '.'));
    }
    pen->area.width = width;
}

void pen_right(Pen *pen, Style style, const char *text)
{
    pen->x = max_i32(0, pen->area.width - canvas_text_width(pen->canvas, text));
    write_text(pen, style, text);
}

/* Moves the pen to where a word of that width goes: after a space, or on the next line. */
static void make_room(Pen *pen, int32_t width)
{
    if (pen->x > pen->indent && pen->x + 1 + width > pen->area.width)
        pen_break(pen);
    pen->x = pen->x == 0 || pen->x == pen->indent ? pen->indent : pen->x + 1;
}

/* A word longer than a line, such as a path, is broken at a whole character. Returns the rest. */
static const char *write_word(Pen *pen, Style style, const char *text, size_t length)
{
    const size_t most = (size_t)clamp_i32(pen->area.width - pen->indent, 4, 500);
    Error word;
    if (length <= most)
        *((char *)memcpy(word.text, text, length) + length) = '\0';
    else
        text_format(word.text, most + 1, "%.*s", (int)length, text);
    make_room(pen, canvas_text_width(pen->canvas, word.text));
    write_text(pen, style, word.text);
    return text + (*word.text ? strlen(word.text) : 1);
}

static void write_words(Pen *pen, Style style, const char *text)
{
    while (*(text += strspn(text, " ")))
        text = write_word(pen, style, text, strcspn(text, " "));
}

void pen_wrap(Pen *pen, Style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    TEXT_FORMAT_VARARGS(text, sizeof text, format);
    write_words(pen, style, text);
}

void pen_paragraph(Pen *pen, Style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    TEXT_FORMAT_VARARGS(text, sizeof text, format);
    write_words(pen, style, text);
    pen_end_line(pen);
}

/* The name of the key that "{action}" stands for. Any other word is a key's name already. */
static Phrase key_called(const Pen *pen, const char *word, size_t length)
{
    for (Action action = 0; *word == '{' && pen->keymap && action < ACTION_COUNT; action++)
        if (word[1] == *ACTIONS[action].name && length == strlen(ACTIONS[action].name) + 2 &&
            strncmp(word + 1, ACTIONS[action].name, length - 2) == 0)
            return keymap_label(pen->keymap, action);
    return phrase("%.*s", (int)length, word);
}

void pen_prose(Pen *pen, Style style, const char *text)
{
    while (*(text += strspn(text, " "))) {
        const size_t length = strcspn(text, " \n");
        if (*text == '\n') {
            pen_gap(pen);
            text++;
        } else if (*text == '{' && strcspn(text, "}") < length) {
            const size_t braced = strcspn(text, "}") + 1;
            const Phrase key = key_called(pen, text, braced);
            const Phrase after = phrase("%.*s", (int)(length - braced), text + braced);
            make_room(pen, canvas_text_width(pen->canvas, key.text) + (int32_t)(length - braced));
            write_text(pen, STYLE_KEY, key.text);
            write_text(pen, style, after.text);
            text += length;
        } else {
            text = write_word(pen, style, text, length);
        }
    }
}

void pen_rune(Pen *pen, Style style, Rune rune)
{
    if (pen_row(pen).height > 0 && pen->x < pen->area.width)
        canvas_put(pen->canvas, pen->area.x + pen->x, pen->area.y + pen->y, rune, style);
    pen->x++;
}

void pen_divider(const Pen *pen, uint32_t attrs)
{
    if (!pen->plain)
        canvas_fill(pen->canvas, (Rect){pen->area.x - 2, pen->area.y, 1, pen->area.height},
                    canvas_pick(pen->canvas, 0x2502, '|'),
                    (Style){STYLE_RULE.ink, 0, STYLE_RULE.attrs | attrs});
}

void pen_keys(Pen *pen, const char *pairs)
{
    for (int32_t gap = 0; *pairs; gap = 2) {
        const size_t name = strcspn(pairs, " ");
        const size_t pair = name + strcspn(pairs + name, "|");
        const Phrase key = key_called(pen, pairs, name);
        const Phrase label = phrase("%.*s", (int)(pair - name), pairs + name);
        const int32_t width =
            canvas_text_width(pen->canvas, key.text) + canvas_text_width(pen->canvas, label.text);
        if (pen->x + gap + width > pen->area.width)
            return;
        pen_text(pen, STYLE_DIM, "%*s", gap, "");
        const Rect row = pen_row(pen);
        const Rect button = {row.x + pen->x, row.y, width, row.height};
        write_text(pen, STYLE_KEY, key.text);
        write_text(pen, STYLE_DIM, label.text);
        canvas_button(pen->canvas, button, key_parse(key.text));
        pairs += pair + (pairs[pair] != '\0');
    }
}

void pen_heading(Pen *pen, const char *title)
{
    pen_text(pen, STYLE_HEADING, "%s ", title);
    while (pen->x < pen->area.width && !pen->plain)
        pen_rune(pen, STYLE_FRAME, canvas_pick(pen->canvas, 0x2500, '-'));
    pen_break(pen);
}

void pen_bar(Pen *pen, Style style, int32_t width, int64_t full)
{
    for (int32_t i = 0; i < width && !pen->plain; i++)
        pen_rune(pen, i < full ? style : STYLE_RULE,
                 i < full ? canvas_pick(pen->canvas, 0x2501, '=')
                          : canvas_pick(pen->canvas, 0x2500, '-'));
    pen_break(pen);
}

void pen_break(Pen *pen)
{
    pen->x = 0;
    pen->y++;
}

void pen_end_line(Pen *pen)
{
    if (pen->x > 0)
        pen_break(pen);
}

void pen_gap(Pen *pen)
{
    pen_end_line(pen);
    pen_break(pen);
}

int32_t pen_rows_left(const Pen *pen)
{
    return pen->area.height - pen->y;
}

void pen_park(const Pen *pen)
{
    if (pen_row(pen).height > 0)
        pen->canvas->cursor =
            point(pen->area.x + min_i32(pen->x, pen->area.width - 1), pen->area.y + pen->y);
}

Rect pen_tag(Pen *pen, Style style, Phrase text)
{
    const int32_t width = canvas_text_width(pen->canvas, text.text);
    if (pen->x > 0 && pen->x + 2 + width > pen->area.width)
        pen_break(pen);
    pen_text(pen, style, "%s%s", pen->x ? "  " : "", text.text);
    return rect_overlap(pen_row(pen), (Rect){pen->area.x + pen->x - width, 0, width, INT16_MAX});
}
