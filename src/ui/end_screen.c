/* A run's last screen: how it ended, and why. */
#include "player/epilogue.h"
#include "ui/hud.h"

enum { LAST_EVENTS = 4, LAST_MOMENTS = 4 };

static void head_ending(const Frame *frame, Listing *listing)
{
    static const char *const titles[] = {"", "Daylight", "The Brood will climb", "You turn back"};
    *listing = (Listing){phrase("%s", titles[frame->view->summary->outcome]),
                         "Enter leave|{log} messages|{character} character|Esc the map"};
}

static void tell_unused(const Pack *pack, Pen *pen)
{
    Phrase first = {""};
    int32_t count = 0;
    for (const Item *it = pack->slots; it < pack->slots + PACK_SLOTS; it++) {
        const ItemType type = it->kind ? it->kind->type : ITEM_RELIC;
        if (type != ITEM_POTION && type != ITEM_SCROLL)
            continue;
        first = count ? first : item_name(it);
        count++;
    }
    if (count > 0)
        pen_paragraph(pen, STYLE_DIM, "You still had %s%s.", first.text,
                      count > 1 ? phrase(", and %d more to drink or read", count - 1).text : "");
}

static void tell_last_events(const View *view, Pen *pen)
{
    const MessageLog *const log = view->messages;
    pen_heading(pen, "At the last");
    messages_write_turn(pen, log, max_i64(0, log->count - LAST_EVENTS), log->count);
    pen_paragraph(pen, STYLE_STORY, "%s", view->summary->killer_thought.text);
    tell_unused(&view->hero.pack, pen);
    pen_gap(pen);
}

static bool tell_epilogue(const View *view, Pen *pen)
{
    Epilogue epilogue;
    const bool any = epilogue_write(view, &epilogue);
    for (int32_t i = 0; i < EPILOGUE_PARAGRAPHS; i++) {
        if (!*epilogue.paragraphs[i])
            continue;
        pen_paragraph(pen, STYLE_WARM, "%s", epilogue.paragraphs[i]);
        pen_gap(pen);
    }
    return any;
}

static void tell_moments(const Summary *summary, Pen *pen)
{
    if (summary->moment_count > 0)
        pen_heading(pen, summary->moment_count > LAST_MOMENTS ? "Latest on the way" : "On the way");
    for (int32_t i = max_i32(0, summary->moment_count - LAST_MOMENTS); i < summary->moment_count;
         i++) {
        pen_text(pen, STYLE_DIM, "%6d  ", summary->moments[i].turn);
        pen_line(pen, STYLE_TEXT, "%s", summary->moments[i].what.text);
    }
    if (summary->moment_count > 0)
        pen_gap(pen);
}

static void tell_ending(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    const View *const view = frame->view;
    const Summary *const summary = view->summary;
    pen_break(pen);
    pen_wrap(pen, STYLE_BRIGHT, "%s the %s,", summary->name, view->hero.hero_class->name);
    pen_wrap(pen, summary->outcome == OUTCOME_WON ? STYLE_KEY : STYLE_BAD, "%s",
             summary_fate(summary->outcome, summary->cause.text).text);
    pen_wrap(pen, STYLE_TEXT, "on depth %d.", view->depth);
    pen_gap(pen);
    character_tally(view, pen);
    pen_gap(pen);
    if (summary->outcome == OUTCOME_DIED)
        tell_last_events(view, pen);
    if (!tell_epilogue(view, pen))
        tell_moments(summary, pen);
    pen_paragraph(pen, STYLE_DIM, "%s", frame->model->filed_note ? frame->model->filed_note : "");
}

Request end_screen_open(const Frame *frame)
{
    return ui_open(frame->ui, frame->view->scene ? SCREEN_SCENE_END : SCREEN_END);
}

Request end_screen_key(const Frame *frame, int32_t id, Key key)
{
    (void)id;
    const Action action = keymap_action(&frame->ui->settings.keymap, key);
    if (action == ACTION_LOG || action == ACTION_CHARACTER || action == ACTION_SAVE ||
        action == ACTION_RESTART)
        return actions_run(frame, action);
    return (Request){key == K_ENTER || key == 'q' ? REQUEST_LEAVE : REQUEST_NONE};
}

const ScreenKind END_SCREEN = {
    .list = head_ending, .text = tell_ending, .choose = end_screen_key, .width = 76};
