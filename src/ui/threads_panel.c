/* The THREADS panel: its title, keys and pages, and its marks on the map. It takes only keys that
 * no action has, so that play goes on beneath every page. */
#include "ui/threads.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

enum { DETAIL_ROWS = 12 };

Style threads_state_style(WorkerState state)
{
    if (state == WORKER_IDLE || state == WORKER_RUNNING)
        return STYLE_GOOD;
    return report_is_down(state) ? STYLE_BAD : STYLE_WARNING;
}

Phrase threads_count(int64_t count, int width)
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

Phrase threads_age(int64_t ms)
{
    if (ms < 10000)
        return phrase("%d.%ds", (int)(ms / 1000), (int)(ms % 1000 / 100));
    if (ms < 1000000)
        return phrase("%ds", (int)(ms / 1000));
    return ms < 60000000 ? phrase("%dm", (int)(ms / 60000)) : phrase("%dh", (int)(ms / 3600000));
}

Style threads_name_style(const ThreadsReport *report, int32_t index)
{
    return report->workers[index].timeline ? draw_bucket_style(index) : STYLE_TEXT;
}

/* The papers are among a 256-colour terminal's own, since darker ones would all come out grey. */
Style threads_monster_style(int32_t bucket)
{
    static const Rgb papers[BUCKET_COUNT] = {0x5f005f, 0x5f5f00, 0x005f00, 0x00005f};
    return (Style){draw_bucket_style(bucket).ink, papers[bucket], ATTR_BOLD};
}

static bool is_compact(const Ui *ui)
{
    return ui->threads_panel.page == THREADS_OVERVIEW && ui->threads_panel.compact;
}

/* A reply takes the place of the keys. The compact form has those in its title, and grows a row. */
int32_t threads_panel_height(const Frame *frame)
{
    const Ui *const ui = frame->ui;
    if (ui->threads_panel.page == THREADS_DETAIL)
        return DETAIL_ROWS + (frame->model->threads->slices.limit > 0);
    if (ui->threads_panel.page == THREADS_LANES)
        return threads_lanes_height(frame->model->threads);
    return threads_table_height(frame->model->threads, is_compact(ui)) +
           (is_compact(ui) && *ui->reply.text);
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
    const bool held =
        frame->model->clock == CLOCK_RUNNING && ui_stops_clock(frame->ui) && !frame->model->keys;
    const Style bar = {0xd0d0d0, PAPER_STRIP, 0};
    const Phrase right = phrase(" governor %.*fx  main %s", report->governor % 10 ? 3 : 2,
                                report->governor / 1000.0, report_duration(report->frame).text);
    const char *const clock =
        held ? "clock stopped while this is open" : clocks[frame->model->clock].text;
    canvas_fill(frame->canvas, (Rect){0, pen->area.y, frame->canvas->width, 1}, ' ', bar);
    pen_text(pen, (Style){STYLE_KEY.ink, bar.paper, ATTR_BOLD}, "THREADS");
    pen->x += 2;
    if (is_compact(frame->ui))
        pen_keys(pen, "] inspect|# lanes|= table|{console} commands");
    else
        pen_text(pen, bar, "%s", ui_is_over(frame) ? "clock stopped: the run is over" : clock);
    draw_paper(frame->canvas, pen_row(pen), bar.paper, 0);
    pen->x = pen->area.width - 1 - canvas_text_width(frame->canvas, right.text);
    pen_line(pen, bar, "%s", right.text);
}

/* A narrow screen has room for the pools or the timeline's legend, whichever is needed. */
static void draw_table_foot(const ThreadsReport *report, Pen *pen)
{
    const PoolReport *const pools = &report->pools;
    const int32_t keys_at = pen->area.width - 43;
    bool troubled = false;
    for (int32_t i = 0; i < report->count; i++)
        troubled |= report->workers[i].late > 0 || report->workers[i].lost > 0;
    if (!troubled || keys_at > 60)
        pen_text(pen, STYLE_DIM, "pools %d/%d buffers, %" PRId64 " KiB   ", pools->in_use,
                 pools->buffers, pools->bytes / 1024);
    if (troubled)
        pen_text(pen, STYLE_DIM, "! late  - skipped  x lost");
    pen->x = keys_at;
    pen_keys(pen, "] inspect|# lanes|= compact|{console} commands");
}

static void draw_foot(const Frame *frame, Pen *pen)
{
    const ThreadsPanel *const panel = &frame->ui->threads_panel;
    const char *const spike = frame->model->threads->spike.spans ? "! spike|" : "";
    if (*frame->ui->reply.text)
        pen_text(pen, STYLE_BRIGHT, "%s", frame->ui->reply.text);
    else if (panel->page == THREADS_DETAIL)
        pen_keys(pen,
                 phrase("[ previous|] next|# lanes|%s{console} commands|Esc back", spike).text);
    else if (panel->page == THREADS_LANES)
        pen_keys(pen, phrase("# %s|[ earlier|] later|( zoom out|) zoom in|%sEsc back",
                             panel->lanes == LANES_LIVE ? "freeze" : "go live", spike)
                          .text);
    else
        draw_table_foot(frame->model->threads, pen);
}

/* Each monster takes its worker's colours. On a worker's page only its own do, in reverse, which
 * shows without colour too. A cell that warns of something is left as it is. */
static void mark_monsters(const Frame *frame)
{
    const View *const view = frame->view;
    const bool inspects = ui_inspects_thread(frame->ui);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        Cell *const cell = map_cell(frame, it->at);
        const Style style = threads_monster_style(it->bucket);
        if (!cell || cell->style.attrs & (ATTR_MARKED | ATTR_REVERSE))
            continue;
        if (!inspects)
            cell->style = (Style){style.ink, style.paper, cell->style.attrs};
        else if (it->bucket == frame->ui->threads_panel.thread - 1)
            cell->style = (Style){style.ink, 0, cell->style.attrs | ATTR_REVERSE};
    }
}

void threads_panel_draw(const Frame *frame)
{
    const Ui *const ui = frame->ui;
    ThreadsPanel *const panel = &frame->ui->threads_panel;
    const Rect area = ui->layout.threads;
    const bool has_foot = !is_compact(ui) || *ui->reply.text;
    assert(frame->model->threads);
    panel->thread = min_i32(panel->thread, frame->model->threads->count);
    Pen pen = ui_pen(frame, (Rect){area.x + 1, area.y, area.width - 1, area.height - has_foot});
    mark_monsters(frame);
    draw_title(frame, &pen);
    if (panel->page == THREADS_DETAIL)
        threads_detail_draw(frame, &pen);
    else if (panel->page == THREADS_LANES)
        threads_lanes_draw(frame, &pen);
    else if (panel->compact)
        threads_table_draw_compact(frame, &pen);
    else
        threads_table_draw(frame, &pen);
    pen = ui_pen(frame, (Rect){area.x + 1, area.y + area.height - 1, area.width - 1, 1});
    if (has_foot)
        draw_foot(frame, &pen);
}

bool ui_scroll_threads(Ui *ui, Key key)
{
    const int32_t step =
        (key == K_WHEEL_DOWN || key == K_PAGE_DOWN) - (key == K_WHEEL_UP || key == K_PAGE_UP);
    ui->first_worker =
        clamp_i32(ui->first_worker + step * (key_is_typed(key) ? 4 : 1), 0, WORKERS_MAX);
    return step != 0;
}

/* From the overview, the page opens on the worker whose recent ticks are the slowest. */
static void step_thread(ThreadsPanel *panel, const ThreadsReport *report, int32_t step)
{
    if (panel->page == THREADS_DETAIL) {
        do
            panel->thread = (panel->thread + step + report->count + 1) % (report->count + 1);
        while (panel->thread > 0 && report->workers[panel->thread - 1].reaped);
        return;
    }
    Nanos slowest = -1;
    panel->page = THREADS_DETAIL;
    for (int32_t i = 0; i < report->count; i++) {
        const WorkerReport *const worker = &report->workers[i];
        if (worker->profile && !worker->reaped && report_percentile(worker, 50) > slowest) {
            slowest = report_percentile(worker, 50);
            panel->thread = i + 1;
        }
    }
}

static bool page_key(ThreadsPanel *panel, const ThreadsReport *report, Key key)
{
    if (key == '[' || key == ']') {
        step_thread(panel, report, key == ']' ? 1 : -1);
    } else if (key >= THREAD_BUTTON && key <= THREAD_BUTTON + report->count) {
        panel->page = THREADS_DETAIL;
        panel->thread = key - THREAD_BUTTON;
    } else if (key == '=') {
        panel->compact ^= panel->page == THREADS_OVERVIEW;
        panel->page = THREADS_OVERVIEW;
    } else if (key == K_ESCAPE && panel->page != THREADS_OVERVIEW) {
        panel->page = THREADS_OVERVIEW;
    } else {
        return false;
    }
    return true;
}

bool ui_threads_key(Ui *ui, const ThreadsReport *report, Key key)
{
    ThreadsPanel *const panel = &ui->threads_panel;
    if (!ui->threads_open || !report || keymap_action(&ui->settings.keymap, key) != ACTION_NONE ||
        !(threads_lanes_key(panel, report, key) || page_key(panel, report, key)))
        return false;
    ui->reply.text[0] = '\0';
    return true;
}
