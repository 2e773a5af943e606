/* The latest messages under the map, and the log of earlier ones. Each turn begins a line. What is
 * unread is folded more tightly until it fits, and is given more rows if it still does not. */
#include "player/message_fold.h"
#include "ui/hud.h"

enum {
    TURN_COLUMNS = 7,
    HANGING_COLUMNS = 2,
    ROWS_MAX = 8,
    /* In real time a message is unread for at least this many turns at the usual speed. The span
     * moves on in steps, so that its totals hold still long enough to be read. */
    READING_TURNS = 8,
    READING_STEP_TURNS = 4,
};

/* Messages that are written together, from the start of a line. */
typedef struct {
    int64_t first, end;
    Brevity brevity;
    int32_t skipped; /* sentences left off its start */
    bool read;
    bool unbroken; /* a sentence that would wrap begins a line */
} Passage;

static Style tone_style(Tone tone)
{
    const Style styles[] = {
        [TONE_PLAIN] = STYLE_TEXT,      [TONE_GOOD] = STYLE_GOOD,      [TONE_BAD] = STYLE_BAD,
        [TONE_WARNING] = STYLE_WARNING, [TONE_STORY] = STYLE_STORY,    [TONE_MIND] = STYLE_COOL,
        [TONE_REFUSAL] = STYLE_TEXT,    [TONE_NOTICE] = STYLE_WARNING,
    };
    return styles[tone];
}

static bool in_real_time(const Frame *frame)
{
    return frame->model->clock != CLOCK_TURN_BASED;
}

static int64_t first_unread(const Frame *frame)
{
    const MessageLog *const log = frame->view->messages;
    const int64_t turns = READING_TURNS * max_i32(100, frame->ui->settings.speed) / 100;
    const int64_t turn = frame->view->now_ms / TURN_MS - turns;
    const GameMs since_ms = (turn - turn % READING_STEP_TURNS) * TURN_MS;
    int64_t first = in_real_time(frame) ? log->count : log->fresh_from;
    while (in_real_time(frame) && first > message_log_oldest(log) &&
           message_log_get(log, first - 1)->at_ms >= since_ms)
        first--;
    return first < log->count ? message_log_turn_start(log, first) : first;
}

/* Says how long a passage took, if it is of more than one turn of real time. */
static void write_span(const Frame *frame, Pen *pen, Passage passage)
{
    const MessageLog *const log = frame->view->messages;
    if (passage.first == passage.end || !in_real_time(frame) ||
        message_log_turn_start(log, passage.end - 1) <= passage.first)
        return;
    const int64_t turns =
        frame->view->now_ms / TURN_MS - message_log_get(log, passage.first)->at_ms / TURN_MS + 1;
    if (turns > 1)
        pen_wrap(pen, STYLE_DIM, "Last %lld turns:", (long long)turns);
}

/* The interface's own notice follows the latest messages. */
static void write_passage(const Frame *frame, Pen *pen, Passage passage)
{
    const MessageLog *const log = frame->view->messages;
    /* A wizard's log of minds is always in the log, but here only along with their plans. */
    MessageFolder folder = {log, passage.first, passage.end, passage.brevity,
                            frame->ui->intents_shown};
    write_span(frame, pen, passage);
    int32_t count = 0;
    for (Sentence sentence; message_fold_next(&folder, &sentence); count++) {
        if (count < passage.skipped)
            continue;
        pen->indent = pen->x > 0 ? HANGING_COLUMNS : 0;
        if (passage.unbroken && pen->x > 0 &&
            pen->x + 1 + canvas_text_width(pen->canvas, sentence.text) > pen->area.width)
            pen_break(pen);
        pen_wrap(pen, passage.read ? STYLE_DIM : tone_style(sentence.tone), "%s", sentence.text);
    }
    const int32_t more = folder.left_out + min_i32(passage.skipped, count);
    if (!passage.read && more > 0)
        pen_wrap(pen, STYLE_DIM, "(%s shows %d more.)", keymap_label(pen->keymap, ACTION_LOG).text,
                 more);
    if (!passage.read && passage.end == log->count)
        pen_wrap(pen, STYLE_BRIGHT, "%s", frame->ui->notice.text);
    pen->indent = 0;
    pen_end_line(pen);
}

static int32_t rows_of(const Frame *frame, int32_t width, Passage passage)
{
    Pen unseen = ui_pen(frame, (Rect){0, 0, width, 0});
    write_passage(frame, &unseen, passage);
    return unseen.y;
}

/* The fullest form that fits the area's rows, or else the briefest. */
static Passage folded_to_fit(const Frame *frame, Rect area, Passage passage)
{
    while (passage.brevity + 1 < BREVITY_COUNT && rows_of(frame, area.width, passage) > area.height)
        passage.brevity++;
    return passage;
}

/* Whole sentences go from its start, in larger steps as more have gone. */
static Passage cut_to_fit(const Frame *frame, Rect area, Passage passage)
{
    passage = folded_to_fit(frame, area, passage);
    while (passage.skipped < passage.end - passage.first &&
           rows_of(frame, area.width, passage) > area.height)
        passage.skipped += 1 + passage.skipped / 4;
    return passage;
}

/* Keeps each sentence on one line, if that takes no more rows. */
static Passage tidied(const Frame *frame, int32_t width, Passage passage)
{
    Passage unbroken = passage;
    unbroken.unbroken = true;
    return rows_of(frame, width, unbroken) == rows_of(frame, width, passage) ? unbroken : passage;
}

int32_t messages_height(const Frame *frame, int32_t width, int32_t usual)
{
    const Passage unread = {first_unread(frame), frame->view->messages->count};
    const Passage folded = folded_to_fit(frame, (Rect){0, 0, width, usual}, unread);
    return clamp_i32(rows_of(frame, width, folded), usual, ROWS_MAX);
}

/* Fills `passages`, latest first, with a turn each, back to message `first`. Returns their count,
 * or 0 if they do not fit. */
static int32_t split_into_turns(const Frame *frame, Rect area, int64_t first, Passage *passages)
{
    const MessageLog *const log = frame->view->messages;
    int32_t count = 0;
    for (int64_t end = log->count; end > first; end = passages[count++].first) {
        if (count == ROWS_MAX)
            return 0;
        passages[count] = (Passage){message_log_turn_start(log, end - 1), end};
        area.height -= rows_of(frame, area.width, passages[count]);
        if (area.height < 0)
            return 0;
    }
    return count;
}

/* Earlier turns are dimmed, and take the rows that are left. A screen reader would read them out
 * again, so it is given only the unread. */
void messages_draw(const Frame *frame)
{
    const MessageLog *const log = frame->view->messages;
    const int64_t unread = first_unread(frame);
    Pen pen = ui_pen(frame, frame->ui->layout.messages);
    Rect left = pen.area;
    Passage passages[2 * ROWS_MAX];
    int32_t count = in_real_time(frame) ? split_into_turns(frame, left, unread, passages) : 0;
    if (count == 0)
        passages[count++] = cut_to_fit(frame, left, (Passage){unread, log->count});
    for (int32_t i = 0; i < count; i++)
        left.height -= rows_of(frame, left.width, passages[i]);
    for (int64_t end = unread; !pen.plain && left.height > 0 && end > message_log_oldest(log) &&
                               count < COUNT_OF(passages);) {
        const Passage turn = {message_log_turn_start(log, end - 1), end, .read = true};
        const Passage shown = cut_to_fit(frame, left, turn);
        const int32_t rows = rows_of(frame, left.width, shown);
        passages[count] = shown;
        count += rows > 0;
        left.height = shown.skipped > 0 ? 0 : left.height - rows;
        end = turn.first;
    }
    while (count > 0)
        write_passage(frame, &pen, tidied(frame, left.width, passages[--count]));
    canvas_button(frame->canvas, pen.area, K_WHEEL_UP);
}

void messages_write_turn(Pen *pen, const MessageLog *log, int64_t first, int64_t end)
{
    MessageFolder folder = {log, first, end, BREVITY_BY_KIND, .with_minds = true};
    for (Sentence sentence; message_fold_next(&folder, &sentence);)
        pen_wrap(pen, tone_style(sentence.tone), "%s", sentence.text);
}

static void write_log(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    const MessageLog *const log = frame->view->messages;
    pen->indent = TURN_COLUMNS;
    for (int64_t first = message_log_oldest(log), end = first; first < log->count; first = end) {
        while (end < log->count && message_log_turn_start(log, end) == first)
            end++;
        pen_end_line(pen);
        pen_text(pen, STYLE_DIM, "%5d  ",
                 (int32_t)(message_log_get(log, first)->at_ms / TURN_MS % 100000));
        messages_write_turn(pen, log, first, end);
    }
}

const ScreenKind LOG_SCREEN = {.listing = {{"Messages"}, "Up/Down scroll|Esc back"},
                               .text = write_log,
                               .width = 80,
                               .height = 10,
                               .from_end = true};
