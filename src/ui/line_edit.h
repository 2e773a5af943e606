/* A line of text being typed. */
#ifndef UI_LINE_EDIT_H
#define UI_LINE_EDIT_H

#include "term/key.h"
#include "ui/draw.h"

/* All zeroes is an empty line. */
typedef struct {
    char text[152];
} EditLine;

/* Takes printable characters, Backspace and Ctrl-U, and ignores the rest. */
void line_edit_key(EditLine *line, Key key);
/* Draws it at the pen, with the real cursor after it. Only its end is shown if it is too long. */
void line_edit_draw(const EditLine *line, Pen *pen);

#endif
