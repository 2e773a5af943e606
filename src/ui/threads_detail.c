/* The THREADS panel's page for one thread: where its time went, and on which monsters. */
#include "player/think_profile.h"
#include "trace/trace.h"
#include "ui/threads.h"

#include <inttypes.h>
#include <string.h>

#define RECENT_SPANS (2 * NANOS_PER_SECOND)

enum {
    STAGES_WIDTH = 18,
    BARS_FROM_WIDTH = 99, /* of the panel; a narrower one needs the room for names */
    BAR_WIDTH = 8,
    GAP = 2,
    SPARK_WIDTH = 20,
    LIST_WIDTH_WITH_CELLS = 30,
    LISTS_WIDTH_MAX = 80,
};

/* The names of the threads, from far enough along for the chosen one to show. */
static void draw_tabs(const Frame *frame, Pen *pen)
{
    const ThreadsReport *const report = frame->model->threads;
    const int32_t chosen = frame->ui->threads_panel.thread;
    for (int32_t i = max_i32(0, chosen - 6); i <= report->count; i++) {
        if (i > 0 && report->workers[i - 1].reaped)
            continue;
        Style style = i > 0 ? threads_name_style(report, i - 1) : STYLE_TEXT;
        style.attrs |= i == chosen ? ATTR_REVERSE | ATTR_BOLD : 0;
        const Rect row = pen_row(pen);
        const int32_t from = pen->x;
        pen_text(pen, style, i == chosen ? "[%s]" : " %s ",
                 i ? report->workers[i - 1].name : "main");
        canvas_button(pen->canvas, (Rect){row.x + from, row.y, pen->x - from, 1},
                      THREAD_BUTTON + i);
    }
    const SpikeReport *const spike = &report->spike;
    const Phrase note = phrase("spike: %s %s", spike->worker, report_duration(spike->wall).text);
    if (spike->spans && pen->x + (int32_t)strlen(note.text) + 2 < pen->area.width) {
        pen->x = pen->area.width - 1 - (int32_t)strlen(note.text);
        pen_text(pen, STYLE_DIM, "%s", note.text);
    }
    pen_break(pen);
}

static void draw_figure(Pen *pen, const char *name, Phrase value)
{
    pen_text(pen, STYLE_DIM, "%s%s ", pen->x ? "  " : "", name);
    pen_text(pen, STYLE_BRIGHT, "%s", value.text);
}

/* The newest tick is at the right. */
static void draw_recent_ticks(const WorkerReport *worker, Style style, Pen *pen)
{
    const int32_t count =
        min_i32(worker->recent_count, min_i32(SPARK_WIDTH, pen->area.width - pen->x - 3));
    Nanos most = 1;
    for (int32_t i = 0; i < count; i++)
        most = max_i64(most, worker->recent[i]);
    pen->x += 2;
    for (int32_t i = count - 1; i >= 0 && !pen->plain; i--) {
        const Rune height = (Rune)(worker->recent[i] * 7 / most);
        pen_rune(pen, style, canvas_pick(pen->canvas, 0x2581 + height, (Rune) "_.,-=+*#"[height]));
    }
}

/* A tick that had the core for under half of a long time was starved of it, or blocked. */
static void draw_tick(const WorkerReport *worker, Style style, Pen *pen)
{
    if (worker->ticks == 0) {
        pen_line(pen, STYLE_DIM, "It has had no tick yet.");
        return;
    }
    const bool starved = worker->last_cpu && worker->last_tick > NANOS_PER_MS &&
                         worker->last_cpu < worker->last_tick / 2;
    draw_figure(pen, "tick", report_duration(worker->last_tick));
    draw_figure(pen, "CPU", worker->last_cpu ? report_duration(worker->last_cpu) : phrase("-"));
    if (starved)
        pen_text(pen, STYLE_WARNING, " (mostly off CPU)");
    if (worker->last_sleep)
        draw_figure(pen, "slept", report_duration(worker->last_sleep));
    if (worker->last_wait && !(starved && worker->last_sleep)) /* there is no room for all three */
        draw_figure(pen, "queued", report_duration(worker->last_wait));
    draw_figure(pen, "p50", report_duration(report_percentile(worker, 50)));
    draw_figure(pen, "p99", report_duration(report_percentile(worker, 99)));
    draw_recent_ticks(worker, style, pen);
    pen_break(pen);
}

static void draw_share(Pen *pen, Style style, int32_t width, Nanos part, Nanos whole)
{
    pen_bar(pen, style, width, (part * width + whole / 2) / max_i64(whole, 1));
}

/* A stage that took most of the time is bright. */
static void draw_stages(const ThinkProfile *profile, Style bar_style, Pen pen)
{
    pen_line(&pen, STYLE_DIM, "stage   wall cells");
    for (int32_t i = 0; i < SPAN_STAGES; i++) {
        const Nanos wall = profile->stage_wall[i];
        pen_text(&pen, wall * 2 > profile->wall ? STYLE_BRIGHT : STYLE_TEXT, "%-6s %5s %5s ",
                 span_name((SpanKind)(SPAN_SURVEY + i)), report_duration(wall).text,
                 threads_count(profile->finished ? profile->stage_work[i].cells : -1, 5).text);
        draw_share(&pen, bar_style, BAR_WIDTH, wall, profile->wall);
    }
}

/* In a ranked run the panel must not tell the player what is out of sight. */
static bool may_name(const Frame *frame, const ThinkCost *cost)
{
    const View *const view = frame->view;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (cost->id.value ? it->id.value == cost->id.value : it->kind == cost->kind)
            return true;
    return view->summary->wizard || view->summary->unranked || frame->model->keys;
}

/* The first row is bright if it cost more than all the others that are listed. A narrow list
 * leaves out the cells. */
static void draw_costs(const Frame *frame, const ThinkCosts *costs, const char *title, Pen pen)
{
    const bool with_cells = pen.area.width >= LIST_WIDTH_WITH_CELLS;
    Nanos others = 0;
    for (int32_t i = 1; i < costs->count; i++)
        others += costs->at[i].cpu;
    pen_text(&pen, STYLE_DIM, "%s", title);
    pen_right(&pen, STYLE_DIM, with_cells ? "CPU cells" : "CPU");
    for (const ThinkCost *cost = costs->at; cost < costs->at + costs->count; cost++) {
        const Style style = cost == costs->at && cost->cpu > others ? STYLE_BRIGHT : STYLE_TEXT;
        const bool named = may_name(frame, cost);
        const Phrase which = !cost->id.value ? phrase(" x%s", threads_count(cost->monsters, 4).text)
                             : named         ? phrase(" #%" PRIu64, cost->id.value)
                                             : (Phrase){""};
        Phrase figures = phrase(" %5s", report_duration(cost->cpu).text);
        if (with_cells)
            text_append(figures.text, sizeof figures.text, "%6s",
                        threads_count(cost->cells, 5).text);
        pen_break(&pen);
        pen_clipped(&pen, named ? style : STYLE_DIM,
                    pen.area.width - (int32_t)(strlen(which.text) + strlen(figures.text)),
                    named ? cost->kind->name : "out of sight");
        pen_text(&pen, STYLE_DIM, "%s", which.text);
        pen_right(&pen, style, figures.text);
    }
}

static void draw_work(const ThinkProfile *profile, Pen *pen)
{
    const SearchWork work = think_profile_work(profile);
    draw_figure(pen, "monsters", threads_count(profile->monsters, 6));
    if (profile->finished) {
        draw_figure(pen, "cells", threads_count(work.cells, 6));
        draw_figure(pen, "searches", threads_count(work.searches, 6));
        draw_figure(pen, "cut short", threads_count(work.cut_short, 6));
    }
    draw_figure(pen, "steals", threads_count(profile->steals, 6));
    pen_line(pen, STYLE_WARNING, "%s", profile->finished ? "" : "  stopped before it had finished");
}

static void draw_batch(const Frame *frame, int32_t bucket, Pen *pen)
{
    const ThinkProfile *const profile = frame->model->threads->workers[bucket].profile;
    if (profile->wall == 0) {
        pen_line(pen, STYLE_DIM, "None of its batches has come due yet.");
        return;
    }
    draw_work(profile, pen);
    const int32_t stages = STAGES_WIDTH + (pen->area.width >= BARS_FROM_WIDTH ? 1 + BAR_WIDTH : 0);
    const int32_t room = min_i32(pen->area.width - 1 - stages - 2 * GAP, LISTS_WIDTH_MAX);
    Rect area = {pen->area.x, pen_row(pen).y, stages, 1 + SPAN_STAGES};
    draw_stages(profile, draw_bucket_style(bucket), pen_moved(pen, area));
    area = (Rect){area.x + area.width + GAP, area.y, max_i32(room / 2, LIST_WIDTH_WITH_CELLS),
                  area.height};
    if (profile->itemized) {
        draw_costs(frame, &profile->kinds, "costliest kinds", pen_moved(pen, area));
        area.x += area.width + GAP;
        area.width = room - area.width;
        draw_costs(frame, &profile->costliest, "and monsters", pen_moved(pen, area));
    } else {
        area.width = room;
        Pen note = pen_moved(pen, area);
        pen_wrap(&note, STYLE_DIM,
                 "The next batch will show its costliest monsters. In a crowd "
                 "they are timed only while this page is open.");
    }
    pen->y += area.height;
    pen_text(pen, STYLE_DIM, "serves ");
    threads_table_name_monsters(frame, pen, bucket);
}

static void draw_span_totals(const Capture *capture, const CapturedLane *lane, Pen *pen)
{
    int64_t frames = 0;
    int64_t ticks = 0;
    int64_t steals = 0;
    Nanos longest = 0;
    for (int32_t i = lane->first; i < lane->first + lane->count; i++) {
        const TraceSpan *const span = &capture->spans.at[i];
        frames += span->kind == SPAN_FRAME;
        ticks += span->kind == SPAN_TICK;
        steals += (span->flags & SPAN_STOLEN) != 0;
        longest = max_i64(longest, span->end - span->begin);
    }
    pen_text(pen, STYLE_DIM, "in the last 2 s:");
    draw_figure(pen, frames ? "frames" : "ticks", threads_count(frames ? frames : ticks, 6));
    draw_figure(pen, "longest", report_duration(longest));
    if (!frames)
        draw_figure(pen, "steals", threads_count(steals, 6));
    pen_break(pen);
}

/* For a thread that has no batches of its own: its recent wall time, by kind of span. */
static void draw_spans(const Frame *frame, const char *name, Pen *pen)
{
    Capture *const capture = &frame->ui->threads_panel.capture;
    const Nanos from = clock_now() - RECENT_SPANS;
    trace_capture(capture, from, TRACE_SPANS_USUAL);
    capture_sort(capture);
    const CapturedLane *const lane = capture_find_lane(capture, name);
    if (!lane) {
        pen_line(pen, STYLE_DIM, "It has no thread of its own.");
        return;
    }
    SelfTimes times;
    Nanos all = 0;
    capture_self_times(capture, lane, from, RECENT_SPANS, &times, 1);
    draw_span_totals(capture, lane, pen);
    for (int32_t kind = 0; kind < SPAN_KIND_COUNT; kind++)
        all += times.of[kind];
    const int32_t rows = max_i32(1, pen_rows_left(pen));
    for (int32_t kind = 0, place = 0; kind < SPAN_KIND_COUNT; kind++) {
        if (times.of[kind] <= 0)
            continue;
        Pen row = pen_moved(
            pen, (Rect){pen->area.x + place / rows * 40, pen_row(pen).y + place % rows, 38, 1});
        place++;
        pen_text(&row, STYLE_TEXT, "%-8s %5s %3d%% ", span_name((SpanKind)kind),
                 report_duration(times.of[kind]).text, (int)(times.of[kind] * 100 / all));
        draw_share(&row, STYLE_COOL, 16, times.of[kind], all);
    }
}

void threads_detail_draw(const Frame *frame, Pen *pen)
{
    const ThreadsReport *const report = frame->model->threads;
    const int32_t index = frame->ui->threads_panel.thread - 1;
    draw_tabs(frame, pen);
    if (index < 0) {
        draw_spans(frame, "main", pen);
        return;
    }
    const WorkerReport *const worker = &report->workers[index];
    if (worker->state != WORKER_IDLE && worker->state != WORKER_RUNNING)
        pen_text(pen, threads_state_style(worker->state), "%s%s", report_state_name(worker->state),
                 worker->ticks ? "" : "  ");
    draw_tick(worker, threads_name_style(report, index), pen);
    if (worker->slice.limit)
        threads_table_draw_slice(&worker->slice, pen);
    if (worker->profile)
        draw_batch(frame, index, pen);
    else
        draw_spans(frame, worker->name, pen);
}
