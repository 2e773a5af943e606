#include "app/spectator.h"

#include <stdlib.h>

Spectator *spectator_open(bool threads_open, Problem *problem)
{
    Term *const term = term_open(problem);
    if (!term)
        return NULL;
    Spectator *const spectator = MEM_NEW(Spectator, 1);
    spectator->term = term;
    spectator->ui.threads_open = threads_open;
    return spectator;
}

void spectator_close(Spectator *spectator)
{
    term_close(spectator->term);
    ui_free(&spectator->ui);
    free(spectator);
}

bool spectator_show(void *spectator, Game *game, Nanos frame_cost)
{
    Spectator *const it = spectator;
    term_wait(it->term, 0); /* notices a hang-up */
    for (Key key; !it->left && (key = term_key(it->term)) != K_NONE;) {
        it->left = key == 'q' || key == K_ESCAPE || key == CONTROL('c') || key == K_HANG_UP;
        it->ui.threads_open ^= key == 'T' || key == K_F2;
        it->ui.intents_shown ^= key == 'I' || key == K_F3;
    }
    ThreadsReport report;
    game_report(game, &report);
    it->frame_cost += (frame_cost - it->frame_cost) / 8;
    report.frame = it->frame_cost;
    const Model model = {game_view(game), &report, CLOCK_RUNNING, it->label.text,
                         "T threads|I paths|q leave"};
    ui_draw(&it->ui, &model, term_canvas(it->term));
    term_show(it->term);
    return !it->left;
}
