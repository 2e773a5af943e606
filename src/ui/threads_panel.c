/* The THREADS panel: a row for each worker, a timeline of their ticks, and their last errors. */
#include "ui/hud.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

enum { STATE_COLUMNS = 8, FIXED_ROWS = 3, WIDE_COLUMNS = 100, TIMELINE_COLUMN_MS = 125 };

static bool is_shown(const WorkerReport *worker)
{
    return !worker->reaped;
}

static bool has_note(const WorkerReport *worker)
{
    return is_shown(worker) && (worker->lost > 0 || *worker->last_error.text);
}

int32_t threads_panel_height(const ThreadsReport *report)
{
    int32_t rows = FIXED_ROWS;
    for (const WorkerReport *worker = report->workers; worker < report->workers + report->count;
         worker++)
        if (is_shown(worker))
            rows += 1 + (worker->timeline != NULL) + has_note(worker);
    return rows;
}

static void draw_title(const Frame *frame, Pen *pen)
{
    const Phrase clocks[] = {
        [CLOCK_TURN_BASED] = phrase("clock stopped: move, or %s for real time",
                                    keymap_label(pen->keymap, ACTION_REAL_TIME).text),
        [CLOCK_RUNNING] = phrase("clock running"),
        [CLOCK_PAUSED] =
            phrase("clock stopped: %s runs it", keymap_label(pen->keymap, ACTION_PAUSE).text),
    };
    const ThreadsReport *const report = frame->model->threads;
    const bool held = frame->model->clock == CLOCK_RUNNING && ui_stops_clock(frame->ui);
    const Style bar = {0xd0d0d0, PAPER_STRIP, 0};
    const Phrase right = phrase(" governor %.*fx  main %s", report->governor % 10 ? 3 : 2,
                                report->governor / 1000.0, report_duration(report->frame).text);
    const char *const clock =
        held ? "clock stopped while this is open" : clocks[frame->model->clock].text;
    canvas_fill(frame->canvas, (Rect){0, pen->area.y, frame->canvas->width, 1}, ' ', bar);
    pen_text(pen, (Style){STYLE_KEY.ink, bar.paper, ATTR_BOLD}, "THREADS");
    pen_text(pen, bar, "  %s", ui_is_over(frame) ? "clock stopped: the run is over" : clock);
    pen->x = pen->area.width - 1 - canvas_text_width(frame->canvas, right.text);
    pen_line(pen, bar, "%s", right.text);
}

static Style state_style(WorkerState state)
{
    if (state == WORKER_IDLE || state == WORKER_RUNNING)
        return STYLE_GOOD;
    return report_is_down(state) ? STYLE_BAD : STYLE_WARNING;
}

/* Counts in thousands or millions if that is needed to fit `width` characters, 3 or more. */
static Phrase short_count(int64_t count, int width)
{
    Phrase text = count < 0 ? phrase("-") : phrase("%" PRId64, count);
    for (const char *unit = "kMG"; *unit && (int)strlen(text.text) > width; unit++) {
        const int64_t whole = count / 1000;
        text = whole ? phrase("%" PRId64 "%c", whole, *unit)
                     : phrase(".%d%c", (int)count / 100, *unit);
        count = whole;
    }
    return text;
}

/* Four characters at most. */
static Phrase short_age(int64_t ms)
{
    if (ms < 10000)
        return phrase("%d.%ds", (int)(ms / 1000), (int)(ms % 1000 / 100));
    if (ms < 1000000)
        return phrase("%ds", (int)(ms / 1000));
    return ms < 60000000 ? phrase("%dm", (int)(ms / 60000)) : phrase("%dh", (int)(ms / 3600000));
}

static Phrase hertz(int32_t millihertz)
{
    const int32_t hundredths = (millihertz + 5) / 10;
    return phrase("%d.%02d", hundredths / 100, hundredths % 100);
}

static void draw_worker(const WorkerReport *worker, Style name_style, Pen *pen)
{
    const int32_t period = worker->period_ms;
    const Phrase beat = period < 10000    ? phrase("%d ms", period)
                        : period < 100000 ? phrase("%dms", period)
                                          : phrase("%d s", period / 1000);
    pen_text(pen, name_style, "%-8s", worker->name);
    if (period && strlen(report_state_name(worker->state)) > STATE_COLUMNS)
        pen->x = (int32_t)strlen(worker->name) + 1; /* a long state borrows from the name's room */
    pen_text(pen, state_style(worker->state), "%-11s", report_state_name(worker->state));
    pen->x = period ? 16 : 20;
    if (period)
        pen_text(pen, STYLE_TEXT, "%8s %4s/%4s", beat.text, hertz(worker->rate_millihertz).text,
                 hertz(1000000 / period).text);
    else
        pen_text(pen, STYLE_DIM, "%-14s", "on demand");
    pen_text(pen, STYLE_TEXT, "%6s", short_count(worker->load, 5).text);
    pen_text(pen, STYLE_BRIGHT, "%6s", short_count(worker->ticks, 5).text);
    const Nanos times[] = {worker->last_tick, worker->average_tick, worker->worst_tick};
    for (int32_t i = 0; i < 3; i++)
        pen_text(pen, STYLE_TEXT, "%6s", worker->ticks ? report_duration(times[i]).text : "-");
    pen_text(pen, STYLE_TEXT, "%5s", short_age(worker->beat_age_ms).text);
    pen_text(pen, worker->restarts ? STYLE_WARNING : STYLE_TEXT, "%4s",
             short_count(worker->restarts, 3).text);
    pen_text(pen, worker->late ? STYLE_WARNING : STYLE_TEXT, "%5s",
             short_count(worker->late, 4).text);
    if (pen->area.width >= WIDE_COLUMNS)
        pen_text(pen, STYLE_TEXT, "%7d%7s%4" PRIu64, worker->forced,
                 worker->slowest_stop ? report_duration(worker->slowest_stop).text : "-",
                 worker->id);
    pen_break(pen);
}

static void draw_note(const WorkerReport *worker, Pen *pen)
{
    const char *const error = worker->last_error.text;
    if (worker->lost > 0)
        pen_line(pen, STYLE_WARNING, "%s lost %" PRId64 " %s%s%s", worker->name, worker->lost,
                 worker->lost == 1 ? "batch" : "batches", *error ? "; last error: " : "", error);
    else
        pen_line(pen, STYLE_WARNING, "last error of %s: %s", worker->name, error);
}

/* Now is at the right. Columns are fixed in time, so marks keep their spacing as they scroll. */
static void draw_lane(const ThreadsReport *report, int32_t index, Pen *pen)
{
    static const Rune marks[] = {[MARK_LATE] = '!', [MARK_SKIPPED] = '-', [MARK_LOST] = 'x'};
    const int32_t columns = pen->area.width - 3;
    pen_text(pen, draw_bucket_style(index), "%d ", index);
    for (int32_t i = 0; i < columns; i++)
        pen_rune(pen, (Style){0x444444, 0, ATTR_FAINT}, canvas_pick(pen->canvas, 0xb7, '.'));
    const Mark *mark = NULL;
    for (int32_t age = 0; (mark = report_get_mark(report->workers[index].timeline, age)); age++) {
        const int64_t back = report->now_ms / TIMELINE_COLUMN_MS - mark->at_ms / TIMELINE_COLUMN_MS;
        pen->x = 1 + columns - (int32_t)min_i64(back, columns);
        if (back < columns && mark->kind == MARK_ON_TIME)
            pen_rune(pen, draw_bucket_style(index), canvas_pick(pen->canvas, 0x25aa, '|'));
        else if (back < columns)
            pen_rune(pen, STYLE_BAD, marks[mark->kind]);
    }
    pen_break(pen);
}

static void draw_foot(const Frame *frame, Pen *pen)
{
    const PoolReport *const pools = &frame->model->threads->pools;
    pen->y = pen->area.height - 1;
    if (*frame->ui->reply.text) {
        pen_text(pen, STYLE_BRIGHT, "%s", frame->ui->reply.text);
        return;
    }
    pen_text(pen, STYLE_DIM, "pools %d/%d buffers, %" PRId64 " KiB   ! late  - skipped  x lost",
             pools->in_use, pools->buffers, pools->bytes / 1024);
    pen->x = pen->area.width - 11;
    if (!frame->model->keys)
        pen_keys(pen, "{console} commands");
}

bool ui_scroll_threads(Ui *ui, Key key)
{
    const int32_t step =
        (key == K_WHEEL_DOWN || key == K_PAGE_DOWN) - (key == K_WHEEL_UP || key == K_PAGE_UP);
    ui->first_worker =
        clamp_i32(ui->first_worker + step * (key_is_typed(key) ? 4 : 1), 0, WORKERS_MAX);
    return step != 0;
}

/* When they do not all fit, the last row counts the others, and says if any is in trouble. */
static void draw_workers(const Frame *frame, Pen *pen)
{
    const ThreadsReport *const report = frame->model->threads;
    int32_t count = 0;
    for (int32_t i = 0; i < report->count; i++)
        count += is_shown(&report->workers[i]);
    const int32_t room = pen_rows_left(pen) - 1;
    const int32_t rows = count <= room ? count : room - 1;
    const int32_t first = min_i32(frame->ui->first_worker, count - rows);
    int32_t troubled = 0;
    frame->ui->first_worker = first;
    for (int32_t i = 0, row = -first; i < report->count; i++) {
        const WorkerReport *const worker = &report->workers[i];
        if (!is_shown(worker))
            continue;
        if (row >= 0 && row < rows)
            draw_worker(worker, worker->timeline ? draw_bucket_style(i) : STYLE_TEXT, pen);
        else
            troubled += worker->state != WORKER_IDLE && worker->state != WORKER_RUNNING;
        row++;
    }
    if (rows < count)
        pen_line(pen, troubled ? STYLE_WARNING : STYLE_DIM,
                 "and %d more, %d in trouble; the wheel scrolls, or %s and then PgUp or PgDn",
                 count - rows, troubled, keymap_label(pen->keymap, ACTION_CONSOLE).text);
}

void threads_panel_draw(const Frame *frame)
{
    const ThreadsReport *const report = frame->model->threads;
    const Rect area = frame->ui->layout.threads;
    assert(report && area.height >= FIXED_ROWS);
    Pen pen = ui_pen(frame, (Rect){area.x + 1, area.y, area.width - 1, area.height});
    draw_title(frame, &pen);
    pen_line(&pen, STYLE_DIM,
             "worker  state     period   Hz/want  mobs ticks  last   avg worst beat rst late%s",
             pen.area.width >= WIDE_COLUMNS ? " forced   stop  id" : "");
    draw_workers(frame, &pen);
    for (int32_t i = 0; i < report->count && pen_rows_left(&pen) > 1; i++)
        if (has_note(&report->workers[i]))
            draw_note(&report->workers[i], &pen);
    for (int32_t i = 0; i < report->count && pen_rows_left(&pen) > 1; i++)
        if (is_shown(&report->workers[i]) && report->workers[i].timeline)
            draw_lane(report, i, &pen);
    draw_foot(frame, &pen);
}
