/* The last depth in real time: the bot carries the prize across it, with the minds on their
 * threads, and each frame is drawn through curses at 80x24. The hero cannot die, so that every run
 * is whole.
 */
#include "bench.h"

#include "base/platform.h"
#include "bot/bot.h"
#include "game/game.h"
#include "game/pacer.h"
#include "term/term.h"
#include "ui/ui.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { HERO_LEVEL = 14, SECONDS_MAX = 300 };

typedef struct {
    VEC_OF(int64_t) frame_nanos;
    int32_t due, kept; /* a frame is kept if it is drawn before the next is due */
    int32_t monsters, most_swayed;
} Crossing;

static void give(Game *game, Command command)
{
    game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    game_command(game, command);
}

static void go_to_last_depth(Game *game, const Catalog *catalog)
{
    give(game, (Command){COMMAND_WIZARD});
    give(game, (Command){COMMAND_WIZARD_IMMORTAL});
    give(game, (Command){COMMAND_WIZARD_LEVEL, .number = HERO_LEVEL});
    give(game, (Command){COMMAND_WIZARD_GIVE,
                         .index = (int32_t)(catalog->rules.prize - catalog->items.at)});
    give(game, (Command){COMMAND_PICK_UP});
    give(game, (Command){COMMAND_WIZARD_DEPTH, .number = catalog->rules.depths});
    game->player->summary.wizard = false; /* a wizard's view is not the one that players get */
}

static int32_t count_swayed(const View *view)
{
    int32_t swayed = 0;
    for (int32_t i = 0; i < view->tide_count; i++)
        swayed += view->tide[i].swayed_turns > 0;
    return swayed;
}

/* Returns whether the game goes on. */
static bool advance(Game *game, Bot *bot, GameMs by_ms)
{
    const AdvanceLimit limit = horizon_at(game_now(game).at_ms + by_ms, true);
    GameStatus status;
    while ((status = game_run(game, limit, PATIENCE_NONE)) == GAME_NEEDS_COMMAND)
        game_command(game, bot_choose(bot, game_view(game)));
    return status != GAME_OVER;
}

static void cross(Game *game, Term *term, int sent, Crossing *crossing)
{
    Bot bot = {.style = BOT_CAREFUL};
    Ui ui = {.settings = settings_default()};
    Pacer pacer;
    const Nanos began = clock_now();
    pacer_start(&pacer, began);
    for (bool goes_on = true; goes_on && clock_now() - began < SECONDS_MAX * NANOS_PER_SECOND;) {
        clock_sleep_until(pacer.next_frame);
        const Nanos now = clock_now();
        goes_on = advance(game, &bot, pacer_take(&pacer, now));
        const View *const view = game_view(game);
        ui_observe(&ui, view);
        lseek(sent, 0, SEEK_SET);
        ui_draw(&ui, &(Model){.view = view, .clock = CLOCK_RUNNING, .now = now}, term_canvas(term));
        term_show(term);
        const Nanos drawn = clock_now();
        VEC_PUSH(&crossing->frame_nanos, drawn - now);
        crossing->kept += drawn < pacer.next_frame;
        crossing->most_swayed = max_i32(crossing->most_swayed, count_swayed(view));
    }
    crossing->due = (int32_t)((pacer.next_frame - began) / FRAME_NANOS - 1);
    ui_free(&ui);
    bot_free(&bot);
}

static void report(Bench *bench, Crossing *crossing)
{
    const int32_t drawn = crossing->frame_nanos.count;
    if (!crossing->frame_nanos.at || crossing->due == 0) {
        bench_fail(bench, "emergence: there was no frame to measure");
        return;
    }
    const int64_t median = bench_median(crossing->frame_nanos.at, drawn);
    const int64_t p99 = crossing->frame_nanos.at[drawn * 99 / 100];
    bench_row(bench, phrase("`emergence`: frames kept"),
              phrase("%d foes, %d swayed at once, %d s; median %s, p99 %s", crossing->monsters,
                     crossing->most_swayed,
                     (int32_t)(crossing->due * FRAME_NANOS / NANOS_PER_SECOND),
                     bench_time((double)median).text, bench_time((double)p99).text),
              100.0 * crossing->kept / crossing->due, AT_LEAST, 99, "%");
}

void bench_emergence(Bench *bench)
{
    Error error = {"no temporary file can be made"};
    FILE *const sent = tmpfile();
    Term *const term =
        sent ? term_open_file(sent, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN, &error) : NULL;
    if (!term) {
        bench_fail(bench, "emergence: %s", error.text);
        if (sent)
            fclose(sent);
        return;
    }
    Manager *const manager =
        manager_create((ManagerConfig){.never_restart = true, .helpers = platform_cores() - 1});
    Game *const game =
        game_create((GameHost){bench->catalog, manager, true}, (GameSetup){.seed = 1});
    go_to_last_depth(game, bench->catalog);
    Crossing crossing = {.monsters = game->state.world.level->monsters.count};
    cross(game, term, fileno(sent), &crossing);
    term_close(term);
    fclose(sent);
    if (game->player->summary.outcome == OUTCOME_WON)
        report(bench, &crossing);
    else
        bench_fail(bench, "emergence: the bot did not get across in %d s", SECONDS_MAX);
    free(crossing.frame_nanos.at);
    game_destroy(game);
    manager_destroy(manager);
}
