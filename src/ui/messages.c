/* The latest messages under the map, and the log of earlier ones. */
#include "ui/hud.h"

#include <string.h>

enum { RECENT_EVENTS = 24, TURN_COLUMNS = 7 };

static Style tone_style(Tone tone)
{
    const Style styles[] = {
        [TONE_PLAIN] = STYLE_TEXT,      [TONE_GOOD] = STYLE_GOOD,   [TONE_BAD] = STYLE_BAD,
        [TONE_WARNING] = STYLE_WARNING, [TONE_STORY] = STYLE_STORY, [TONE_MIND] = STYLE_COOL,
        [TONE_REFUSAL] = STYLE_TEXT,
    };
    return styles[tone];
}

/* Writes one message, merged with its repeats before number `end`. Returns the number of the next.
 */
static int64_t write_event(Pen *pen, const MessageLog *log, int64_t number, int64_t end,
                           bool dimmed)
{
    const Message *const message = message_log_get(log, number);
    const Style style = dimmed ? STYLE_DIM : tone_style(message->tone);
    int32_t repeats = 1;
    while (number + repeats < end &&
           strcmp(message_log_get(log, number + repeats)->text, message->text) == 0)
        repeats++;
    pen_wrap(pen, style, "%s", message->text);
    if (repeats > 1)
        pen_wrap(pen, style, "x%d", repeats);
    return number + repeats;
}

/* What is new since the last command begins a line, and what is older is dimmed. A screen reader
 * would read that out again, so it is given only the new. */
static void write_recent(const Frame *frame, Pen *pen)
{
    const MessageLog *const log = frame->view->messages;
    const int64_t oldest = pen->plain ? log->fresh_from : 0;
    bool fresh = false;
    for (int64_t number = max_i64(oldest, log->count - RECENT_EVENTS); number < log->count;) {
        /* A wizard's log of minds is always in the log, but here only along with their plans. */
        if (message_log_get(log, number)->tone == TONE_MIND && !frame->ui->intents_shown) {
            number++;
            continue;
        }
        const bool old = number < log->fresh_from;
        if (!old && !fresh && pen->x > 0)
            pen_break(pen);
        fresh = !old;
        number = write_event(pen, log, number, old ? log->fresh_from : log->count, old);
    }
    if (*frame->ui->notice.text && pen->x > 0 && !fresh)
        pen_break(pen);
    pen_wrap(pen, STYLE_BRIGHT, "%s", frame->ui->notice.text);
}

/* Writes once unseen to count the rows, then again so that the last is in sight. */
void messages_draw(const Frame *frame)
{
    Pen pen = ui_pen(frame, frame->ui->layout.messages);
    Pen unseen = pen_moved(&pen, (Rect){0, 0, pen.area.width, 0});
    write_recent(frame, &unseen);
    pen.y = -max_i32(0, unseen.y + 1 - pen.area.height);
    write_recent(frame, &pen);
    canvas_button(frame->canvas, pen.area, K_WHEEL_UP);
}

static void write_log(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    const MessageLog *const log = frame->view->messages;
    int64_t last_turn = -1;
    pen->indent = TURN_COLUMNS;
    for (int64_t number = max_i64(0, log->count - MESSAGES_KEPT); number < log->count;) {
        const int64_t turn = message_log_get(log, number)->at_ms / TURN_MS;
        if (turn != last_turn && pen->x > 0)
            pen_break(pen);
        if (turn != last_turn)
            pen_text(pen, STYLE_DIM, "%5d  ", (int32_t)(turn % 100000));
        last_turn = turn;
        number = write_event(pen, log, number, log->count, false);
    }
}

const ScreenKind LOG_SCREEN = {.listing = {{"Messages"}, "Up/Down scroll|Esc back"},
                               .text = write_log,
                               .width = 80,
                               .height = 10,
                               .from_end = true};
