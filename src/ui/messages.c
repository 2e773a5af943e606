/* The latest messages under the map, and the log of earlier ones. */
#include "ui/screens.h"

#include <string.h>

enum { RECENT_EVENTS = 24, LOG_PAGE = 10 };

static Style tone_style(Tone tone)
{
    const Style styles[] = {
        [TONE_PLAIN] = STYLE_TEXT,      [TONE_GOOD] = STYLE_GOOD,   [TONE_BAD] = STYLE_BAD,
        [TONE_WARNING] = STYLE_WARNING, [TONE_STORY] = STYLE_STORY, [TONE_REFUSAL] = STYLE_TEXT,
    };
    return styles[tone];
}

/* Writes one event, merged with its repeats. Returns the number of the next. */
static int64_t write_event(Pen *pen, const EventLog *log, int64_t number, bool dimmed)
{
    const Event *const event = events_get(log, number);
    const Style style = dimmed ? STYLE_DIM : tone_style(event->tone);
    int32_t repeats = 1;
    for (const Event *next; (next = events_get(log, number + repeats)) &&
                            strcmp(next->text, event->text) == 0 &&
                            (!dimmed || number + repeats < log->fresh_from);)
        repeats++;
    pen_wrap(pen, style, event->text);
    if (repeats > 1)
        pen_wrap(pen, style, phrase("x%d", repeats).text);
    return number + repeats;
}

static void write_recent(const Frame *frame, Pen *pen)
{
    const EventLog *const log = frame->view->events;
    for (int64_t number = max_i64(0, log->count - RECENT_EVENTS); number < log->count;) {
        if (number == log->fresh_from && pen->x > 0)
            pen_break(pen);
        number = write_event(pen, log, number, number < log->fresh_from);
    }
    if (*frame->ui->notice.text && pen->x > 0 && log->fresh_from == log->count)
        pen_break(pen);
    pen_wrap(pen, STYLE_BRIGHT, frame->ui->notice.text);
}

static void write_all(const Frame *frame, Pen *pen)
{
    const EventLog *const log = frame->view->events;
    for (int64_t number = max_i64(0, log->count - EVENTS_KEPT); number < log->count;) {
        if (pen->x > 0)
            pen_break(pen);
        pen_text(pen, STYLE_DIM, "%5d", (int32_t)(events_get(log, number)->at_ms / TURN_MS));
        number = write_event(pen, log, number, false);
    }
}

/* Writes once unseen to count the rows, then again so that the last lands on the area's foot.
 * Returns how many rows are hidden above. */
static int32_t write_tail(const Frame *frame, Pen pen, void (*write)(const Frame *, Pen *),
                          int32_t scroll)
{
    Pen unseen = pen_in(frame->canvas, (Rect){0, 0, pen.area.width, 0});
    write(frame, &unseen);
    const int32_t hidden = max_i32(0, unseen.y + 1 - pen.area.height);
    pen.y = -max_i32(0, hidden - scroll);
    write(frame, &pen);
    return hidden;
}

void messages_draw(const Frame *frame)
{
    write_tail(frame, pen_in(frame->canvas, frame->layout.messages), write_recent, 0);
}

void log_draw(const Frame *frame)
{
    const Rect whole = canvas_bounds(frame->canvas);
    const Pen pen = draw_box(frame->canvas, centred(whole, 100, whole.height), "Messages",
                             "Up/Down scroll|Esc back");
    frame->ui->scroll =
        min_i32(frame->ui->scroll, write_tail(frame, pen, write_all, frame->ui->scroll));
}

Request log_key(Ui *ui, const Model *model, Key key)
{
    bool shifted = false;
    const Dir dir = key_direction(key, &shifted);
    if (dir == DIR_N || dir == DIR_NE)
        ui->scroll += dir == DIR_N ? 1 : LOG_PAGE;
    else if (dir == DIR_S || dir == DIR_SE)
        ui->scroll = max_i32(0, ui->scroll - (dir == DIR_S ? 1 : LOG_PAGE));
    else
        ui->screen = model->view->summary->outcome == OUTCOME_NONE ? SCREEN_MAP : SCREEN_END;
    return NO_REQUEST;
}
