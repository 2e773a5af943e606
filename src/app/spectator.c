#include "app/spectator.h"

#include <stdlib.h>

Spectator *spectator_at(const Frontend *frontend)
{
    Spectator *const spectator = MEM_NEW(Spectator, 1);
    spectator->term = frontend->term;
    spectator->ui = frontend_ui(frontend);
    return spectator;
}

Spectator *spectator_open(const char *home, bool threads_open, Error *error)
{
    Frontend frontend;
    if (!frontend_open(&frontend, home, error))
        return NULL;
    Spectator *const spectator = spectator_at(&frontend);
    spectator->own_frontend = frontend;
    spectator->ui.threads_open = threads_open;
    return spectator;
}

void spectator_close(Spectator *spectator)
{
    frontend_close(&spectator->own_frontend);
    ui_free(&spectator->ui);
    free(spectator);
}

bool spectator_show(void *spectator, Game *game, Nanos frame_cost)
{
    Spectator *const it = spectator;
    term_wait(it->term, 0); /* notices a hang-up */
    for (Key key; !it->left && (key = term_key(it->term)) != K_NONE;) {
        const Action action = keymap_action(&it->ui.settings.keymap, key);
        it->exits = key == CONTROL('c') || key == K_HANG_UP;
        it->left = it->exits || key == 'q' || key == K_ESCAPE;
        it->ui.threads_open ^= action == ACTION_THREADS;
        it->ui.intents_shown ^= action == ACTION_INTENTS;
        ui_scroll_threads(&it->ui, key);
    }
    ThreadsReport report;
    game_report(game, &report);
    it->frame_cost += (frame_cost - it->frame_cost) / 8;
    report.frame = it->frame_cost;
    const Model model = {game_view(game), &report, CLOCK_RUNNING, it->label.text,
                         "{threads} threads|{intents} plans|q leave"};
    ui_draw(&it->ui, &model, term_canvas(it->term));
    term_show(it->term);
    return !it->left;
}
