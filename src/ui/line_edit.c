#include "ui/line_edit.h"

#include <string.h>

void line_edit_key(EditLine *line, Key key)
{
    size_t length = strlen(line->text);
    if (key == CONTROL('u')) {
        line->text[0] = '\0';
    } else if (key == K_BACKSPACE) {
        while (length > 0 && ((uint8_t)line->text[--length] & 0xc0) == 0x80) {
        }
        line->text[length] = '\0';
    } else if (text_can_print((Rune)key)) {
        text_append(line->text, sizeof line->text, "%s", phrase_of_rune((Rune)key).text);
    }
}

void line_edit_draw(const EditLine *line, Pen *pen)
{
    const char *shown = line->text;
    while (*shown && pen->x + canvas_text_width(pen->canvas, shown) >= pen->area.width)
        text_next_rune(&shown);
    pen_text(pen, STYLE_BRIGHT, "%s", shown);
    pen_park(pen);
    pen->canvas->cursor_shown = true;
}
