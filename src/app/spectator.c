#include "app/spectator.h"

#include <stdlib.h>

static const char *keys_of(const Spectator *spectator)
{
    if (spectator->shows_field)
        return "{threads} threads|{console} commands|q leave";
    return spectator->control == CONTROL_NONE
               ? "{threads} threads|{intents} plans|q leave"
               : "{threads} threads|{console} commands|{intents} plans|q leave";
}

static Model model_of(void *context)
{
    Spectator *const spectator = context;
    game_report(spectator->game, &spectator->report);
    spectator->report.frame = spectator->frame_cost;
    return (Model){game_view(spectator->game),
                   &spectator->report,
                   CLOCK_RUNNING,
                   spectator->label.text,
                   keys_of(spectator),
                   .field = spectator->shows_field ? &spectator->survey.field : NULL};
}

/* A stress game is never recorded or scored, so its hero is simply made a wizard. */
static bool spawn(Spectator *spectator, Command command, Error *reply)
{
    if (spectator->control != CONTROL_ALL)
        return error_set(reply,
                         "This phase places its own monsters: spawn in baseline, horde or war.");
    spectator->game->player->summary.wizard = true;
    return game_command(spectator->game, command);
}

static void take_console_key(Spectator *spectator, Key key)
{
    const Request request = screen_loop_pass_key(&spectator->loop, key);
    const bool helps =
        request.kind == REQUEST_THREAD_COMMAND && request.thread_command.verb == THREAD_HELP;
    Error *const reply = &spectator->loop.ui.reply;
    if (request.kind == REQUEST_NONE ||
        screen_loop_serve_trace(&spectator->loop, &request, spectator->game))
        return;
    if (spectator->control == CONTROL_LOCKED && !helps)
        error_set(reply, "The phase's work is being counted; try again in the next phase.");
    else if (request.kind == REQUEST_COMMAND)
        spectator->interfered |= spawn(spectator, request.command, reply);
    else if (game_thread_command(spectator->game, &request.thread_command, reply))
        spectator->interfered |= !helps;
}

static void take_key(void *context, Key key)
{
    Spectator *const spectator = context;
    ScreenLoop *const loop = &spectator->loop;
    if (loop->ui.screen == SCREEN_CONSOLE) {
        take_console_key(spectator, key);
        return;
    }
    if (ui_threads_key(&loop->ui, &spectator->report, key))
        return;
    const Action action = keymap_action(&loop->ui.settings.keymap, key);
    if (key == 'q' || key == K_ESCAPE)
        loop->end = LOOP_LEFT;
    if (action == ACTION_CONSOLE && spectator->control != CONTROL_NONE) {
        loop->ui.threads_open = true;
        ui_open(&loop->ui, SCREEN_CONSOLE);
    }
    loop->ui.threads_open ^= action == ACTION_THREADS;
    loop->ui.intents_shown ^= action == ACTION_INTENTS;
    ui_scroll_threads(&loop->ui, key);
}

void spectator_init(Spectator *spectator, Frontend *frontend)
{
    static const ViewSource source = {model_of, take_key};
    *spectator = (Spectator){screen_loop_create(frontend, &source, spectator)};
}

void spectator_free(Spectator *spectator)
{
    ui_free(&spectator->loop.ui);
    free(spectator->survey.field.patches.at);
}

bool spectator_show(void *context, Game *game, Nanos frame_cost)
{
    Spectator *const spectator = context;
    spectator->game = game;
    game->director.queue.inspected = ui_inspects_thread(&spectator->loop.ui);
    spectator->frame_cost += (frame_cost - spectator->frame_cost) / 8;
    if (spectator->shows_field) {
        const Rect area = spectator->loop.ui.layout.map;
        battlefield_survey_update(&spectator->survey, game,
                                  point(area.width, BATTLE_PATCHES_A_ROW * area.height));
    }
    screen_loop_run(&spectator->loop, clock_now() + spectator->pause);
    return spectator->loop.end == LOOP_GOES_ON;
}
