/* The THREADS panel's overview, as a table with a timeline and the last errors, or in brief. */
#include "ui/threads.h"

#include <inttypes.h>
#include <string.h>

enum {
    STATE_COLUMNS = 8,
    FIXED_ROWS = 3,
    WIDE_COLUMNS = 100,
    TIMELINE_COLUMN_MS = 125,
    NAMES_COLUMNS = 32, /* at the right of a timeline, for the monsters in view */
};

static bool is_shown(const WorkerReport *worker)
{
    return !worker->reaped;
}

static bool has_note(const WorkerReport *worker)
{
    return is_shown(worker) && (worker->lost > 0 || *worker->last_error.text);
}

/* The compact form leaves out a worker that serves no monsters, unless it is in trouble. */
static bool is_in_brief(const WorkerReport *worker)
{
    const bool well = worker->state == WORKER_IDLE || worker->state == WORKER_RUNNING;
    return is_shown(worker) && (worker->timeline || !well);
}

int32_t threads_table_height(const ThreadsReport *report, bool compact)
{
    int32_t rows = (compact ? 1 : FIXED_ROWS) + (report->slices.limit > 0);
    for (const WorkerReport *worker = report->workers; worker < report->workers + report->count;
         worker++)
        if (is_shown(worker))
            rows +=
                compact ? is_in_brief(worker) : 1 + (worker->timeline != NULL) + has_note(worker);
    return rows;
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
    pen_text(pen, threads_state_style(worker->state), "%-11s", report_state_name(worker->state));
    pen->x = period ? 16 : 20;
    if (period)
        pen_text(pen, STYLE_TEXT, "%8s %4s/%4s", beat.text, hertz(worker->rate_millihertz).text,
                 hertz(1000000 / period).text);
    else
        pen_text(pen, STYLE_DIM, "%-14s", "on demand");
    pen_text(pen, STYLE_TEXT, "%6s", threads_count(worker->load, 5).text);
    pen_text(pen, STYLE_BRIGHT, "%6s", threads_count(worker->ticks, 5).text);
    const Nanos times[] = {worker->last_tick, worker->average_tick, worker->worst_tick};
    for (int32_t i = 0; i < 3; i++)
        pen_text(pen, STYLE_TEXT, "%6s", worker->ticks ? report_duration(times[i]).text : "-");
    pen_text(pen, STYLE_TEXT, "%5s", threads_age(worker->beat_age_ms).text);
    pen_text(pen, worker->restarts ? STYLE_WARNING : STYLE_TEXT, "%4s",
             threads_count(worker->restarts, 3).text);
    pen_text(pen, worker->late ? STYLE_WARNING : STYLE_TEXT, "%5s",
             threads_count(worker->late, 4).text);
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

/* How many of the kind of monster `index` its worker serves in view; 0 unless it is the first. */
static int32_t count_kind(const View *view, int32_t index)
{
    const SeenMonster *const monster = &view->monsters[index];
    int32_t count = 0;
    for (int32_t i = 0; i < view->monster_count; i++) {
        if (view->monsters[i].kind != monster->kind || view->monsters[i].bucket != monster->bucket)
            continue;
        if (i < index)
            return 0;
        count++;
    }
    return count;
}

void threads_table_name_monsters(const Frame *frame, Pen *pen, int32_t bucket)
{
    const View *const view = frame->view;
    const int32_t load = frame->model->threads->workers[bucket].load;
    const int32_t end = pen->area.width - 1 - (int32_t)strlen("+1234 more");
    int32_t named = 0;
    for (int32_t i = 0; i < view->monster_count; i++) {
        const MonsterKind *const kind = view->monsters[i].kind;
        const int32_t count = view->monsters[i].bucket == bucket ? count_kind(view, i) : 0;
        if (count == 0)
            continue;
        const Phrase name =
            count > 1 ? phrase(" %s x%d", kind->name, count) : phrase(" %s", kind->name);
        const int32_t limit = named + count < load ? end - 2 : pen->area.width - 1;
        if (named > 0 && pen->x + 1 + canvas_text_width(pen->canvas, name.text) > limit)
            break;
        pen_rune(pen, threads_monster_style(bucket), kind->glyph);
        pen_clipped(pen, STYLE_TEXT, limit, name.text);
        pen->x += 2;
        named += count;
    }
    const char *const rest = frame->model->field ? "soldiers" : "out of sight";
    if (load > named)
        pen_text(pen, STYLE_DIM, "%s%s %s", named ? "+" : "", threads_count(load - named, 4).text,
                 named ? "more" : rest);
    pen_line(pen, STYLE_DIM, "%s", load > 0 ? "" : "nobody");
}

/* Now is at the right. Columns are fixed in time, so marks keep their spacing as they scroll. */
static void draw_timeline(const Frame *frame, int32_t index, Pen *pen)
{
    static const Rune marks[] = {[MARK_LATE] = '!', [MARK_SKIPPED] = '-', [MARK_LOST] = 'x'};
    const ThreadsReport *const report = frame->model->threads;
    const int32_t end = pen->area.width - 1 - max_i32(NAMES_COLUMNS, pen->area.width * 2 / 5);
    const int32_t columns = end - pen->x;
    for (int32_t i = 0; i < columns; i++)
        pen_rune(pen, STYLE_RULE, canvas_pick(pen->canvas, 0xb7, '.'));
    const Mark *mark = NULL;
    for (int32_t age = 0; (mark = report_get_mark(report->workers[index].timeline, age)); age++) {
        const int64_t back = report->now_ms / TIMELINE_COLUMN_MS - mark->at_ms / TIMELINE_COLUMN_MS;
        pen->x = end - 1 - (int32_t)min_i64(back, columns);
        if (back < columns && mark->kind == MARK_ON_TIME)
            pen_rune(pen, draw_bucket_style(index), canvas_pick(pen->canvas, 0x25aa, '|'));
        else if (back < columns)
            pen_rune(pen, STYLE_BAD, marks[mark->kind]);
    }
    pen->x = end + 1;
    threads_table_name_monsters(frame, pen, index);
}

/* A click on the name at the start of the pen's line opens that worker's page. */
static void make_button(const Pen *pen, int32_t index)
{
    Rect row = pen_row(pen);
    row.width = STATE_COLUMNS;
    canvas_button(pen->canvas, row, THREAD_BUTTON + 1 + index);
}

/* When they do not all fit, the last row counts the others, and says if any is in trouble. */
static void draw_workers(const Frame *frame, Pen *pen)
{
    const ThreadsReport *const report = frame->model->threads;
    int32_t count = 0;
    for (int32_t i = 0; i < report->count; i++)
        count += is_shown(&report->workers[i]);
    const int32_t room = pen_rows_left(pen);
    const int32_t rows = count <= room ? count : room - 1;
    const int32_t first = min_i32(frame->ui->first_worker, count - rows);
    int32_t troubled = 0;
    frame->ui->first_worker = first;
    for (int32_t i = 0, row = -first; i < report->count; i++) {
        const WorkerReport *const worker = &report->workers[i];
        if (!is_shown(worker))
            continue;
        if (row >= 0 && row < rows) {
            const Pen line = *pen;
            draw_worker(worker, threads_name_style(report, i), pen);
            make_button(&line, i);
        } else {
            troubled += worker->state != WORKER_IDLE && worker->state != WORKER_RUNNING;
        }
        row++;
    }
    if (rows < count)
        pen_line(pen, troubled ? STYLE_WARNING : STYLE_DIM,
                 "and %d more, %d in trouble; the wheel scrolls, or %s and then PgUp or PgDn",
                 count - rows, troubled, keymap_label(pen->keymap, ACTION_CONSOLE).text);
}

void threads_table_draw_slice(const SliceReport *slice, Pen *pen)
{
    pen_text(pen, STYLE_DIM, "slice %s  used ", report_duration(slice->limit).text);
    pen_text(pen, STYLE_BRIGHT, "%d%%", slice->used_percent);
    pen_text(pen, STYLE_DIM, "  full %s/%s frames", threads_count(slice->frames_spent, 5).text,
             threads_count(slice->frames, 5).text);
    if (slice->frames_spent > 0) {
        pen_text(pen, STYLE_DIM, "  overrun p99 ");
        pen_text(pen, STYLE_BRIGHT, "%s", report_duration(slice->p99_overrun).text);
        pen_text(pen, STYLE_DIM, " worst ");
        pen_text(pen, STYLE_BRIGHT, "%s", report_duration(slice->worst_overrun).text);
    }
    pen_break(pen);
}

void threads_table_draw(const Frame *frame, Pen *pen)
{
    const ThreadsReport *const report = frame->model->threads;
    pen_line(pen, STYLE_DIM,
             "worker  state     period   Hz/want  mobs ticks  last   avg worst beat rst late%s",
             pen->area.width >= WIDE_COLUMNS ? " forced   stop  id" : "");
    draw_workers(frame, pen);
    if (report->slices.limit)
        threads_table_draw_slice(&report->slices, pen);
    for (int32_t i = 0; i < report->count; i++)
        if (has_note(&report->workers[i]))
            draw_note(&report->workers[i], pen);
    for (int32_t i = 0; i < report->count; i++) {
        if (is_shown(&report->workers[i]) && report->workers[i].timeline) {
            pen_text(pen, draw_bucket_style(i), "%d ", i);
            draw_timeline(frame, i, pen);
        }
    }
}

void threads_table_draw_compact(const Frame *frame, Pen *pen)
{
    const ThreadsReport *const report = frame->model->threads;
    for (int32_t i = 0; i < report->count; i++) {
        const WorkerReport *const worker = &report->workers[i];
        if (!is_in_brief(worker))
            continue;
        pen_text(pen, threads_name_style(report, i), "%-4s ", worker->name);
        pen_text(pen, threads_state_style(worker->state), "%-11s",
                 report_state_name(worker->state));
        pen_text(pen, STYLE_TEXT, "%6s ",
                 worker->ticks ? report_duration(worker->last_tick).text : "-");
        make_button(pen, i);
        if (worker->timeline)
            draw_timeline(frame, i, pen);
        else
            pen_line(pen, STYLE_WARNING, "%s", worker->last_error.text);
    }
    if (report->slices.limit)
        threads_table_draw_slice(&report->slices, pen);
}
