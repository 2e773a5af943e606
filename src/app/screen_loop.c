#include "app/screen_loop.h"

#include "trace/trace.h"

ScreenLoop screen_loop_create(Frontend *frontend, const ViewSource *source, void *context)
{
    return (ScreenLoop){frontend,
                        source,
                        context,
                        {.settings = frontend->settings,
                         .hints = {frontend->hints_seen},
                         .is_hosted = frontend->is_hosted},
                        .too_small = draw_too_small(term_canvas(frontend->term)),
                        .descriptor = -1};
}

Request screen_loop_pass_key(ScreenLoop *loop, Key key)
{
    const Model model = loop->source->model(loop->context);
    const Request request = ui_key(&loop->ui, &model, key);
    frontend_keep(loop->frontend, &loop->ui);
    return request;
}

/* The outcome is a notice, since a path is too long for the console's one row. */
bool screen_loop_serve_trace(ScreenLoop *loop, const Request *request, const Game *game)
{
    if (request->kind != REQUEST_THREAD_COMMAND || request->thread_command.verb != THREAD_TRACE)
        return false;
    const bool saved = trace_file_save(&loop->frontend->home, game, &loop->ui.notice);
    error_set(&loop->ui.reply, "%s", saved ? "" : "The trace could not be written.");
    return true;
}

static void take_key(ScreenLoop *loop, Key key)
{
    const ViewSource *const source = loop->source;
    const Nanos began = trace_now();
    if (key == K_HANG_UP || key == CONTROL('c')) {
        if (!source->exit || source->exit(loop->context, key == K_HANG_UP) || key == K_HANG_UP)
            loop->end = LOOP_EXIT;
    } else if (key == K_RESUMED) {
        if (source->resume)
            source->resume(loop->context);
    } else if (key != K_RESIZED && !loop->too_small) {
        source->key(loop->context, key);
    }
    trace_end(SPAN_INPUT, began);
}

static void draw(ScreenLoop *loop)
{
    const Nanos began = trace_now();
    Canvas *const canvas = term_canvas(loop->frontend->term);
    const Model model = loop->source->model(loop->context);
    loop->too_small = draw_too_small(canvas);
    ui_draw(&loop->ui, &model, canvas);
    term_show(loop->frontend->term);
    frontend_keep(loop->frontend, &loop->ui);
    trace_end(SPAN_DRAW, began);
}

void screen_loop_run(ScreenLoop *loop, Nanos until)
{
    Term *const term = loop->frontend->term;
    const ViewSource *const source = loop->source;
    do {
        const Nanos began = trace_now();
        const Nanos cpu = clock_thread_cpu();
        for (Key key; loop->end == LOOP_GOES_ON && (key = term_key(term)) != K_NONE;)
            take_key(loop, key);
        if (loop->end != LOOP_GOES_ON)
            return;
        const Nanos now = clock_now();
        if (source->advance)
            source->advance(loop->context, now);
        if (loop->end != LOOP_GOES_ON)
            return;
        draw(loop);
        loop->frame_cost +=
            (clock_thread_cpu() - cpu - loop->frame_cost) / (loop->frame_cost ? 8 : 1);
        trace_end(SPAN_FRAME, began);
        term_wait(term,
                  source->deadline ? min_i64(source->deadline(loop->context, now), until) : until,
                  loop->descriptor);
    } while (clock_now() < until);
}
