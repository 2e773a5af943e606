#include "app/screen_loop.h"

ScreenLoop screen_loop_create(Frontend *frontend, const ViewSource *source, void *context)
{
    return (ScreenLoop){frontend,
                        source,
                        context,
                        {.settings = frontend->settings, .hints = {frontend->hints_seen}},
                        .too_small = draw_too_small(term_canvas(frontend->term))};
}

Request screen_loop_pass_key(ScreenLoop *loop, Key key)
{
    const Model model = loop->source->model(loop->context);
    const Request request = ui_key(&loop->ui, &model, key);
    frontend_keep(loop->frontend, &loop->ui);
    return request;
}

static void take_key(ScreenLoop *loop, Key key)
{
    const ViewSource *const source = loop->source;
    if (key == K_HANG_UP || key == CONTROL('c')) {
        if (!source->exit || source->exit(loop->context, key == K_HANG_UP) || key == K_HANG_UP)
            loop->end = LOOP_EXIT;
    } else if (key == K_RESUMED) {
        if (source->resume)
            source->resume(loop->context);
    } else if (key != K_RESIZED && !loop->too_small) {
        source->key(loop->context, key);
    }
}

static void draw(ScreenLoop *loop)
{
    Canvas *const canvas = term_canvas(loop->frontend->term);
    const Model model = loop->source->model(loop->context);
    loop->too_small = draw_too_small(canvas);
    ui_draw(&loop->ui, &model, canvas);
    term_show(loop->frontend->term);
    frontend_keep(loop->frontend, &loop->ui);
}

void screen_loop_run(ScreenLoop *loop, Nanos until)
{
    Term *const term = loop->frontend->term;
    const ViewSource *const source = loop->source;
    do {
        const Nanos cpu = clock_thread_cpu();
        for (Key key; loop->end == LOOP_GOES_ON && (key = term_key(term)) != K_NONE;)
            take_key(loop, key);
        if (loop->end != LOOP_GOES_ON)
            return;
        const Nanos now = clock_now();
        if (source->advance)
            source->advance(loop->context, now);
        draw(loop);
        loop->frame_cost +=
            (clock_thread_cpu() - cpu - loop->frame_cost) / (loop->frame_cost ? 8 : 1);
        term_wait(term,
                  source->deadline ? min_i64(source->deadline(loop->context, now), until) : until);
    } while (clock_now() < until);
}
