/* What the screen costs: the bot plays, and each of its actions is drawn and encoded at 80x24. */
#include "bot/bot.h"
#include "game/game.h"
#include "term/ansi.h"
#include "ui/ui.h"

#include <locale.h>
#include <stdlib.h>

enum { SEEDS = 10, ACTIONS_A_GAME = 1000 };

typedef VEC_OF(int32_t) Samples;

typedef struct {
    Samples quiet_steps, steps, actions, microseconds;
} Costs;

static int ascending(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

static void print_row(const char *what, Samples *samples)
{
    if (samples->count == 0)
        return;
    qsort(samples->at, (size_t)samples->count, sizeof *samples->at, ascending);
    printf("%-36s %7d %7d %7d\n", what, samples->count, samples->at[samples->count / 2],
           samples->at[samples->count * 9 / 10]);
    free(samples->at);
}

static void play(Game *game, Costs *costs)
{
    Bot bot = {.style = BOT_CAREFUL};
    Ui ui = {0};
    Canvas canvas = {.unicode = true, .shaded = true};
    AnsiScreen screen = {0};
    Bytes out = {0};
    Point before = {0};
    for (int32_t i = 0;
         i < ACTIONS_A_GAME && game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS) != GAME_OVER;
         i++, out.count = 0) {
        const View *const view = game_view(game);
        const Nanos start = clock_thread_cpu();
        canvas_resize(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
        ui_draw(&ui, &(Model){.view = view}, &canvas);
        ansi_update(&screen, &canvas, &out);
        VEC_PUSH(&costs->microseconds, (int32_t)((clock_thread_cpu() - start) / NANOS_PER_US));
        VEC_PUSH(&costs->actions, out.count);
        if (point_steps(before, view->hero.at) == 1)
            VEC_PUSH(&costs->steps, out.count);
        if (point_steps(before, view->hero.at) == 1 && view->monster_count == 0)
            VEC_PUSH(&costs->quiet_steps, out.count);
        before = view->hero.at;
        game_command(game, bot_choose(&bot, view));
    }
    bytes_free(&out);
    ansi_free(&screen);
    canvas_free(&canvas);
    ui_free(&ui);
    bot_free(&bot);
}

int main(void)
{
    Diagnostics diagnostics = {0};
    Costs costs = {0};
    Catalog *const catalog = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    if (!catalog)
        return 1;
    setlocale(LC_CTYPE, "C.UTF-8");
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
        Game *const game = game_create((GameHost){catalog, manager}, (GameSetup){.seed = seed});
        play(game, &costs);
        game_destroy(game);
        manager_destroy(manager);
    }
    printf("%-36s %7s %7s %7s\n", "", "frames", "median", "p90");
    print_row("bytes, a step with nobody in view", &costs.quiet_steps);
    print_row("bytes, any step", &costs.steps);
    print_row("bytes, any action", &costs.actions);
    print_row("microseconds to draw and encode", &costs.microseconds);
    catalog_free(catalog);
    return 0;
}
