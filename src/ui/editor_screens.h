/* What the editor's screens share. Private to ui/. */
#ifndef UI_EDITOR_SCREENS_H
#define UI_EDITOR_SCREENS_H

#include "ui/screens.h"

/* The rectangle between the anchor and the cursor. */
static inline Rect editor_chosen_area(const Editor *editor)
{
    const Point a = editor->anchor;
    const Point b = editor->cursor;
    return (Rect){min_i32(a.x, b.x), min_i32(a.y, b.y), abs_i32(a.x - b.x) + 1,
                  abs_i32(a.y - b.y) + 1};
}

/* editor_map.c */
void editor_map_draw(const Frame *frame);
/* "plate trodden: open gate". */
Phrase editor_wire_text(const Node *wire);

/* editor_forms.c */
Request editor_open_form(const Frame *frame, Subject subject);
/* Offers what a legend can give under `key`, for a brush. */
Request editor_choose_brush(const Frame *frame, const char *key);

#endif
