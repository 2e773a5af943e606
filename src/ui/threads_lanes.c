/* The THREADS panel's lane view: a row for each thread and a column for each instant. A cell has
 * the letter of what that thread mostly did then. */
#include "trace/trace.h"
#include "ui/threads.h"

#include <stdlib.h>

/* What the lanes show while the clock runs: about the period of the quickest bucket. */
#define RUNNING_LENGTH (250 * NANOS_PER_MS)

enum {
    NAME_COLUMNS = 8,
    OTHER_ROWS = 5, /* the title, the ruler, two of legend, and the keys */
    RULER_COLUMNS = 10,
    SCROLL_COLUMNS = 30,
    FITTED_COLUMNS = 50, /* the most that is taken by what the zoom is fitted to */
};

static const int32_t COLUMN_US[] = {2,    5,    10,   20,    50,    100,   200,   500,
                                    1000, 2000, 5000, 10000, 20000, 50000, 100000};

static Nanos column_time(const ThreadsPanel *panel)
{
    return COLUMN_US[panel->zoom] * NANOS_PER_US;
}

static void fit_zoom(ThreadsPanel *panel, Nanos length)
{
    panel->zoom = 0;
    while (panel->zoom < COUNT_OF(COLUMN_US) - 1 && column_time(panel) * FITTED_COLUMNS < length)
        panel->zoom++;
}

int32_t threads_lanes_height(const ThreadsReport *report)
{
    return OTHER_ROWS + 1 + report->count;
}

/* The last end of a span that began before `limit`, or 0. */
static Nanos last_end(const Capture *capture, Nanos limit)
{
    Nanos last = 0;
    for (int32_t i = 0; i < capture->spans.count; i++)
        if (capture->spans.at[i].begin < limit)
            last = max_i64(last, capture->spans.at[i].end);
    return last;
}

/* The first beginning of a span that ended after `limit`, or NANOS_FOREVER. */
static Nanos first_begin(const Capture *capture, Nanos limit)
{
    Nanos first = NANOS_FOREVER;
    for (int32_t i = 0; i < capture->spans.count; i++)
        if (capture->spans.at[i].end > limit)
            first = min_i64(first, capture->spans.at[i].begin);
    return first;
}

static void capture_since(ThreadsPanel *panel, Nanos since)
{
    trace_capture(&panel->capture, since, TRACE_SPANS_USUAL);
    capture_sort(&panel->capture);
}

static void freeze(ThreadsPanel *panel)
{
    if (panel->lanes == LANES_LIVE) {
        capture_since(panel, 0);
        panel->lanes = LANES_FROZEN;
    }
}

/* Jumps over stretches in which nothing happened, and stops at the first and the last span. */
static void scroll(ThreadsPanel *panel, bool back)
{
    const Nanos stride = SCROLL_COLUMNS * column_time(panel);
    freeze(panel);
    if (back) {
        const Nanos earlier = last_end(&panel->capture, panel->middle);
        panel->middle = earlier ? min_i64(panel->middle - stride, earlier) : panel->middle;
    } else {
        const Nanos later = first_begin(&panel->capture, panel->middle);
        panel->middle =
            later < NANOS_FOREVER ? max_i64(panel->middle + stride, later) : panel->middle;
    }
}

static void show_spike(ThreadsPanel *panel, const SpikeReport *spike)
{
    capture_copy(&panel->capture, spike->spans);
    capture_sort(&panel->capture);
    panel->page = THREADS_LANES;
    panel->lanes = LANES_SPIKE;
    panel->spike = *spike;
    panel->middle = last_end(&panel->capture, NANOS_FOREVER);
    panel->zoom_chosen = false;
    fit_zoom(panel, spike->wall);
    for (int32_t i = 0; i < panel->capture.spans.count; i++) {
        const TraceSpan *const span = &panel->capture.spans.at[i];
        if (span->kind == SPAN_TICK && span->flow == spike->flow)
            panel->middle = span->begin + (span->end - span->begin) / 2;
    }
}

bool threads_lanes_key(ThreadsPanel *panel, const ThreadsReport *report, Key key)
{
    const bool open = panel->page == THREADS_LANES;
    if (key == '!' && report->spike.spans) {
        show_spike(panel, &report->spike);
    } else if (key == '#' && open && panel->lanes == LANES_LIVE) {
        freeze(panel);
    } else if (key == '#') {
        panel->page = THREADS_LANES;
        panel->lanes = LANES_LIVE;
    } else if (open && (key == '[' || key == ']')) {
        scroll(panel, key == '[');
    } else if (open && (key == '(' || key == ')')) {
        panel->zoom = clamp_i32(panel->zoom + (key == '(' ? 1 : -1), 0, COUNT_OF(COLUMN_US) - 1);
        panel->zoom_chosen = true;
    } else {
        return key == '!';
    }
    return true;
}

/* The outermost span round the main thread's latest ACT; all zeroes if there is none. */
static TraceSpan last_move(const Capture *capture)
{
    const CapturedLane *const lane = capture_find_lane(capture, "main");
    TraceSpan outer = {0};
    TraceSpan move = {0};
    for (int32_t i = 0; lane && i < lane->count; i++) {
        const TraceSpan *const span = &capture->spans.at[lane->first + i];
        outer = span->end > outer.end ? *span : outer;
        move = span->kind == SPAN_ACT ? outer : move;
    }
    return move;
}

/* While the clock is stopped, the latest frames only redraw the panel, so the view stays on the
 * latest move. */
static void follow(const Frame *frame, int32_t columns)
{
    ThreadsPanel *const panel = &frame->ui->threads_panel;
    const bool running = frame->model->clock == CLOCK_RUNNING && !ui_is_over(frame);
    const Nanos now = clock_now();
    TraceSpan shown = {now - RUNNING_LENGTH, now};
    if (!running) {
        capture_since(panel, 0);
        const TraceSpan move = last_move(&panel->capture);
        shown = move.end ? move : shown;
    }
    if (!panel->zoom_chosen)
        fit_zoom(panel, shown.end - shown.begin);
    panel->middle = running ? now - columns / 2 * column_time(panel)
                            : shown.begin + (shown.end - shown.begin) / 2;
    if (running)
        capture_since(panel, now - (columns + 1) * column_time(panel));
}

static Style kind_style(SpanKind kind)
{
    static const Rgb inks[SPAN_KIND_COUNT] = {
        [SPAN_FRAME] = 0xb2b2b2,    [SPAN_INPUT] = 0xffffff, [SPAN_ACT] = 0xffaf5f,
        [SPAN_SNAPSHOT] = 0xff87d7, [SPAN_ADOPT] = 0xff87d7, [SPAN_JOURNAL] = 0xd7af87,
        [SPAN_DRAW] = 0x87afff,     [SPAN_AWAIT] = 0xff5f5f, [SPAN_SLICE] = 0x87d787,
        [SPAN_QUEUED] = 0xff5f5f,   [SPAN_TICK] = 0xb2b2b2,  [SPAN_SURVEY] = 0x87d7ff,
        [SPAN_DECIDE] = 0x87d787,   [SPAN_GROUP] = 0xd7afff, [SPAN_SEARCH] = 0xffd75f,
        [SPAN_PATHS] = 0x5fd7af,    [SPAN_SLEEP] = 0x8a8a8a};
    return (Style){inks[kind], theme_blend(0, inks[kind], 22), 0};
}

/* A column that was busy for under half of its time has no paper, and a sleep shows only if it was
 * not busy at all. Returns its kind's bit, or 0. */
static uint32_t draw_cell(Pen *pen, const SelfTimes *times, Nanos step)
{
    SpanKind most = SPAN_FRAME;
    Nanos busy = 0;
    for (SpanKind kind = 0; kind < SPAN_KIND_COUNT; kind++) {
        if (kind == SPAN_SLEEP)
            continue;
        most = times->of[kind] > times->of[most] ? kind : most;
        busy += times->of[kind];
    }
    most = busy > 0 ? most : SPAN_SLEEP;
    Style style = kind_style(most);
    style.paper = busy * 2 < step ? 0 : style.paper;
    style.attrs = style.paper ? ATTR_BOLD : 0;
    if (times->of[most] > 0)
        pen_rune(pen, style, (Rune)span_letter(most));
    else
        pen_rune(pen, STYLE_RULE, pen->plain ? ' ' : canvas_pick(pen->canvas, 0xb7, '.'));
    return times->of[most] > 0 ? 1U << most : 0;
}

/* Returns a bit for each kind of span that it shows. */
static uint32_t draw_lane(const ThreadsPanel *panel, const char *name, Style style, Pen *pen)
{
    const int32_t columns = pen->area.width - 1 - NAME_COLUMNS;
    const Nanos step = column_time(panel);
    const CapturedLane *const lane = capture_find_lane(&panel->capture, name);
    pen_text(pen, style, "%-*s", NAME_COLUMNS, name);
    if (!lane) {
        pen_line(pen, STYLE_DIM, "had no thread of its own");
        return 0;
    }
    SelfTimes *const times = MEM_NEW(SelfTimes, columns);
    capture_self_times(&panel->capture, lane, (panel->middle / step - columns / 2) * step, step,
                       times, columns);
    uint32_t kinds = 0;
    for (int32_t i = 0; i < columns; i++)
        kinds |= draw_cell(pen, &times[i], step);
    free(times);
    pen_break(pen);
    return kinds;
}

static void draw_ruler(const ThreadsPanel *panel, Pen *pen)
{
    static const char *const modes[] = {"live", "frozen", "spike"};
    pen_text(pen, panel->lanes == LANES_LIVE ? STYLE_GOOD : STYLE_WARNING, "%s",
             modes[panel->lanes]);
    for (int32_t column = 0; NAME_COLUMNS + column + 6 < pen->area.width; column += RULER_COLUMNS) {
        pen->x = NAME_COLUMNS + column;
        pen_rune(pen, STYLE_DIM, canvas_pick(pen->canvas, 0x258f, '|'));
        pen_text(pen, STYLE_DIM, "%s",
                 column ? report_duration(column * column_time(panel)).text : "0");
    }
    pen_break(pen);
}

static void draw_legend(Pen *pen, SpanKind first, SpanKind end, uint32_t kinds)
{
    for (SpanKind kind = first; kind < end; kind++) {
        if (!(kinds >> kind & 1))
            continue;
        pen_rune(pen, kind_style(kind), (Rune)span_letter(kind));
        pen_text(pen, STYLE_DIM, " %s  ", span_name(kind));
    }
}

static void draw_position(const ThreadsPanel *panel, Pen *pen)
{
    const Nanos back = max_i64(0, last_end(&panel->capture, NANOS_FOREVER) - panel->middle);
    pen->area.width--;
    if (panel->lanes == LANES_SPIKE)
        pen_right(
            pen, STYLE_WARNING,
            phrase("%s %s", panel->spike.worker, report_duration(panel->spike.wall).text).text);
    else if (panel->lanes == LANES_FROZEN)
        pen_right(pen, STYLE_WARNING, phrase("%s back", report_duration(back).text).text);
}

void threads_lanes_draw(const Frame *frame, Pen *pen)
{
    const ThreadsReport *const report = frame->model->threads;
    ThreadsPanel *const panel = &frame->ui->threads_panel;
    if (panel->lanes == LANES_LIVE)
        follow(frame, pen->area.width - 1 - NAME_COLUMNS);
    draw_ruler(panel, pen);
    uint32_t kinds = draw_lane(panel, "main", STYLE_TEXT, pen);
    const int32_t room = pen_rows_left(pen) - 2;
    const int32_t rows = report->count <= room ? report->count : room - 1;
    const int32_t first = frame->ui->first_worker =
        min_i32(frame->ui->first_worker, report->count - rows);
    for (int32_t i = first; i < first + rows; i++)
        kinds |= draw_lane(panel, report->workers[i].name, threads_name_style(report, i), pen);
    if (rows < report->count)
        pen_line(pen, STYLE_DIM, "and %d more; the wheel scrolls, or %s and then PgUp or PgDn",
                 report->count - rows, keymap_label(pen->keymap, ACTION_CONSOLE).text);
    draw_legend(pen, SPAN_FRAME, SPAN_SLICE, kinds);
    pen_break(pen);
    draw_legend(pen, SPAN_SLICE, SPAN_KIND_COUNT, kinds);
    draw_position(panel, pen);
}
