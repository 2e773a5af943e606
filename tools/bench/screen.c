/* What the screen costs: the bot plays, and each of its actions is drawn through curses at 80x24.
 */
#include "bench.h"

#include "bot/bot.h"
#include "game/game.h"
#include "term/term.h"
#include "ui/ui.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { STEP_BYTES_MAX = 600 };
enum { SEEDS = 10, ACTIONS_A_GAME = 1000 };

typedef VEC_OF(int64_t) Samples;

typedef struct {
    Samples quiet_steps, steps, actions, microseconds;
} FrameCosts;

/* These rows have no target. Frees the samples. */
/* `most` is the median's target, or 0 for none. */
static void print_row(Bench *bench, const char *what, Samples *samples, const char *unit,
                      int32_t most)
{
    if (samples->count == 0) {
        bench_fail(bench, "screen: there was no frame to measure for %s", what);
        return;
    }
    const int32_t median = (int32_t)bench_median(samples->at, samples->count);
    const Phrase measured = phrase("median of %d frames; p90 %d%s", samples->count,
                                   (int32_t)samples->at[samples->count * 9 / 10], unit);
    if (most)
        bench_row(bench, phrase("`screen`: %s", what), measured, median, AT_MOST, most, unit);
    else
        printf("| `screen`: %s | %s | %d%s | | |\n", what, measured.text, median, unit);
    fflush(stdout);
    free(samples->at);
}

static void play(Game *game, Term *term, int sent, FrameCosts *costs)
{
    Bot bot = {.style = BOT_CAREFUL};
    Ui ui = {.settings = settings_default()};
    Point before = {0};
    for (int32_t i = 0;
         i < ACTIONS_A_GAME && game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS) != GAME_OVER;
         i++) {
        const View *const view = game_view(game);
        lseek(sent, 0, SEEK_SET);
        const Nanos start = clock_thread_cpu();
        ui_draw(&ui, &(Model){.view = view}, term_canvas(term));
        term_show(term);
        VEC_PUSH(&costs->microseconds, (clock_thread_cpu() - start) / NANOS_PER_US);
        const int64_t bytes = lseek(sent, 0, SEEK_CUR);
        VEC_PUSH(&costs->actions, bytes);
        if (point_steps(before, view->hero.at) == 1)
            VEC_PUSH(&costs->steps, bytes);
        if (point_steps(before, view->hero.at) == 1 && view->monster_count == 0)
            VEC_PUSH(&costs->quiet_steps, bytes);
        before = view->hero.at;
        game_command(game, bot_choose(&bot, view));
    }
    ui_free(&ui);
    bot_free(&bot);
}

void bench_screen(Bench *bench)
{
    FrameCosts costs = {0};
    Error error = {"no temporary file can be made"};
    FILE *const sent = tmpfile();
    Term *const term =
        sent ? term_open_file(sent, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN, &error) : NULL;
    if (!term) {
        bench_fail(bench, "screen: %s", error.text);
        if (sent)
            fclose(sent);
        return;
    }
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
        Game *const game =
            game_create((GameHost){bench->catalog, manager}, (GameSetup){.seed = seed});
        play(game, term, fileno(sent), &costs);
        game_destroy(game);
        manager_destroy(manager);
    }
    term_close(term);
    fclose(sent);
    print_row(bench, "a step with nobody in view", &costs.quiet_steps, " bytes", 0);
    print_row(bench, "any step", &costs.steps, " bytes", STEP_BYTES_MAX);
    print_row(bench, "any action", &costs.actions, " bytes", 0);
    print_row(bench, "drawing and encoding", &costs.microseconds, " us", 0);
}
