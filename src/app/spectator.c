#include "app/spectator.h"

static Model model_of(void *context)
{
    Spectator *const spectator = context;
    game_report(spectator->game, &spectator->report);
    spectator->report.frame = spectator->frame_cost;
    return (Model){game_view(spectator->game), &spectator->report, CLOCK_RUNNING,
                   spectator->label.text, "{threads} threads|{intents} plans|q leave"};
}

static void take_key(void *context, Key key)
{
    ScreenLoop *const loop = &((Spectator *)context)->loop;
    const Action action = keymap_action(&loop->ui.settings.keymap, key);
    if (key == 'q' || key == K_ESCAPE)
        loop->end = LOOP_LEFT;
    loop->ui.threads_open ^= action == ACTION_THREADS;
    loop->ui.intents_shown ^= action == ACTION_INTENTS;
    ui_scroll_threads(&loop->ui, key);
}

void spectator_init(Spectator *spectator, Frontend *frontend)
{
    static const ViewSource source = {model_of, take_key};
    *spectator = (Spectator){screen_loop_create(frontend, &source, spectator)};
}

bool spectator_show(void *context, Game *game, Nanos frame_cost)
{
    Spectator *const spectator = context;
    spectator->game = game;
    spectator->frame_cost += (frame_cost - spectator->frame_cost) / 8;
    screen_loop_run(&spectator->loop, clock_now() + spectator->pause);
    return spectator->loop.end == LOOP_GOES_ON;
}
