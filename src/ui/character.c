/* The character sheet. */
#include "ui/screens.h"

void character_tally(const View *view, Pen *pen)
{
    const Summary *const summary = view->summary;
    pen_line(pen, STYLE_TEXT, "Level %d, %d turns, deepest %d, %d kills", view->hero.level,
             view_turn(view), summary->deepest, summary->kills);
    pen_line(pen, STYLE_TEXT, "Score %d%s", view_score(view),
             summary->unranked ? " (unranked)" : "");
}

static void head_character(const Frame *frame, Listing *listing)
{
    const View *const view = frame->view;
    *listing =
        (Listing){phrase("%s the %s", view->summary->name, view->hero.calling->name), "Esc back"};
}

static void tell_character(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    character_tally(frame->view, pen);
}

const ScreenKind CHARACTER_SCREEN = {.list = head_character, .text = tell_character, .width = 76};
