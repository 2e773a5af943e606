/* `underbrood` and `underbrood play`. */
#include "app/lobby.h"
#include "app/loop.h"
#include "app/match.h"
#include "app/viewer.h"

#include <stdlib.h>

#define BROKEN_MOD "A mod has an error, which `underbrood catalog` shows"

/* What lasts from the terminal's opening to its closing. */
typedef struct {
    const Options *options;
    const Catalog *catalog;
    Catalog *fallback; /* the built-in data, which stands in while a mod is broken */
    Seat seat;
    /* Said once the terminal is itself again. */
    Problem farewell;
    ExitStatus status;
} Sitting;

static bool sit_down(Sitting *sitting, const Options *options, const Catalog *catalog)
{
    *sitting = (Sitting){options, catalog};
    if (!catalog) {
        Diagnostics diagnostics = {0};
        sitting->catalog = sitting->fallback = catalog_load(CATALOG_BUILT_IN, &diagnostics);
        diagnostics_free(&diagnostics);
    }
    if (!sitting->catalog) {
        sitting->status = EXIT_REFUSED;
        return problem_set(&sitting->farewell, "the built-in data does not load");
    }
    const bool seated = seat_open(&sitting->seat, options->home, &sitting->farewell);
    sitting->status = seated ? EXIT_FINE : EXIT_REFUSED;
    return seated;
}

static ExitStatus stand_up(Sitting *sitting)
{
    seat_close(&sitting->seat);
    catalog_free(sitting->fallback);
    if (sitting->status != EXIT_FINE)
        return complain(sitting->status, "%s", sitting->farewell.text);
    if (*sitting->farewell.text)
        puts(sitting->farewell.text);
    return EXIT_FINE;
}

static void bid_farewell(Sitting *sitting, Keeper *keeper)
{
    const View *const view = game_view(keeper_game(keeper));
    const char *const trouble = keeper_trouble(keeper);
    const Phrase lost = keeper_at_risk(keeper);
    const bool only_unfiled = view->summary->outcome != OUTCOME_NONE && !*lost.text;
    sitting->status = trouble && !only_unfiled ? EXIT_REFUSED : EXIT_FINE;
    if (trouble && only_unfiled)
        problem_set(&sitting->farewell, "%s. The next `play` of %s files it.", trouble,
                    view->summary->name);
    else if (trouble || keeper_epilogue(keeper))
        problem_set(&sitting->farewell, "%s", trouble ? trouble : keeper_epilogue(keeper));
    else
        problem_set(&sitting->farewell, "%s is saved, on depth %d at turn %d.", view->summary->name,
                    view->depth, view_turn(view));
}

static void take_warning(Seat *seat, Problem *notice)
{
    notice_add(notice, seat->warning.text);
    seat->warning.text[0] = '\0';
}

/* Returns LOOP_GOES_ON if the run was refused, with the reason in `notice`. */
static LoopEnd play_run(Sitting *sitting, RunWish wish, Problem *notice)
{
    Seat *const seat = &sitting->seat;
    const FilePath log = file_path("%s/log", seat->home.state.text);
    Manager *const manager =
        manager_create((ManagerConfig){.log = {log.text},
                                       .on_change = term_wake,
                                       .context = seat->term,
                                       .helpers = sitting->options->threads - 1});
    const GameHost host = {sitting->catalog, manager, sitting->options->threads > 0};
    wish.no_new_run = sitting->fallback ? BROKEN_MOD : NULL;
    Keeper *const keeper = keeper_open(&seat->home, host, wish, notice);
    LoopEnd end = LOOP_GOES_ON;
    if (keeper) {
        take_warning(seat, notice);
        end = loop_play(seat, keeper, sitting->options, notice->text);
        bid_farewell(sitting, keeper);
        keeper_close(keeper);
        notice->text[0] = '\0';
    }
    manager_destroy(manager);
    return end;
}

/* The hero named, or else the one last played. A wizard has a name apart, so that `play --wizard`
 * works whoever that was. Returns false if it cannot be known. */
static bool choose_name(const Options *options, const Catalog *catalog, const Home *home,
                        Phrase *name, Problem *problem)
{
    char last[1][HERO_NAME_SIZE];
    *name = phrase("%s", options->name ? options->name : "Wizard");
    if (options->name || options->wizard)
        return true;
    const bool any = home_list_heroes(home, last, 1, problem) > 0;
    *name = phrase("%s", any ? last[0] : catalog ? catalog->rules.hero_name : "");
    return !*problem->text;
}

/* A saved run has its own data, so the mods and the --class matter only to a new one. */
ExitStatus run_play(const Options *options, const Catalog *catalog)
{
    Sitting sitting;
    Home home;
    Phrase name;
    Problem problem;
    if (options->name && !hero_name_check(options->name, &problem))
        return complain(EXIT_USAGE, "%s", problem.text);
    if (!home_locate(&home, options->home, &problem) ||
        !choose_name(options, catalog, &home, &name, &problem))
        return complain(EXIT_REFUSED, "%s", problem.text);
    if (!home_has_save(&home, name.text) && (!catalog || !app_class(options, catalog)))
        return catalog ? EXIT_USAGE : EXIT_REFUSED;
    if (sit_down(&sitting, options, catalog)) {
        const RunWish wish = {name.text, options->seed.given ? &options->seed.first : NULL,
                              options->class_id, .wizard = options->wizard};
        if (play_run(&sitting, wish, &problem) == LOOP_GOES_ON) {
            sitting.farewell = problem;
            sitting.status = EXIT_REFUSED;
        }
    }
    return stand_up(&sitting);
}

static Request ask_title(Seat *seat, Ui *ui, const Lobby *lobby)
{
    const Model model = {.lobby = lobby};
    for (;;) {
        Canvas *const canvas = term_canvas(seat->term);
        const bool too_small = draw_too_small(canvas);
        ui_draw(ui, &model, canvas);
        term_show(seat->term);
        Key key = term_key(seat->term);
        for (; key == K_NONE; key = term_key(seat->term))
            term_wait(seat->term, NANOS_FOREVER);
        if (key == K_HANG_UP || key == CONTROL('c'))
            return (Request){REQUEST_EXIT};
        if (key == K_RESIZED || key == K_RESUMED || too_small)
            continue;
        const Request request = ui_key(ui, &model, key);
        seat_keep(seat, ui);
        if (request.kind != REQUEST_NONE)
            return request;
    }
}

/* These return whether to go back to the title, where `notice` is shown. */

static bool watch_bot(Sitting *sitting)
{
    const Catalog *const catalog = sitting->catalog;
    Spectator *const spectator = spectator_at(&sitting->seat);
    for (uint64_t seed = mix_u64((uint64_t)clock_now()) % 1000000; !spectator->left; seed++) {
        const MatchSetup setup = {.options = sitting->options,
                                  .catalog = catalog,
                                  .calling =
                                      &catalog->classes.at[seed % (uint64_t)catalog->classes.count],
                                  .style = BOT_CAREFUL,
                                  .spectator = spectator};
        match_play(&setup, seed);
    }
    const bool stays = !spectator->exits;
    spectator_close(spectator);
    return stays;
}

static bool watch_recording(Seat *seat, const char *file, Problem *notice)
{
    Recording *const recording =
        recording_open(file_path("%s/recordings/%s", seat->home.data.text, file).text, notice);
    if (!recording)
        return true;
    const bool stays = viewer_show(seat, recording);
    recording_close(recording);
    return stays;
}

static bool serve(Sitting *sitting, const Lobby *lobby, const Wish *wish, Request request,
                  Problem *notice)
{
    if (request.kind == REQUEST_WATCH_BOT)
        return watch_bot(sitting);
    if (request.kind == REQUEST_REPLAY)
        return watch_recording(&sitting->seat, lobby->recordings.at[request.index].file, notice);
    uint64_t seed = 0;
    const bool is_new = request.kind == REQUEST_BEGIN;
    const RunWish run = {wish->name.text,
                         is_new && text_to_u64(wish->seed.text, &seed) ? &seed : NULL,
                         is_new ? wish->calling->id : NULL, is_new};
    return request.kind != REQUEST_EXIT && play_run(sitting, run, notice) != LOOP_EXIT;
}

static bool has_heroes(const Options *options)
{
    Home home;
    Problem ignored;
    char last[1][HERO_NAME_SIZE];
    return home_locate(&home, options->home, &ignored) &&
           home_list_heroes(&home, last, 1, &ignored);
}

ExitStatus run_title(const Options *options, const Catalog *catalog)
{
    Sitting sitting;
    Problem notice = {""};
    if (!catalog && !has_heroes(options))
        return EXIT_REFUSED;
    if (!catalog)
        notice_add(&notice, BROKEN_MOD ". Saved runs go on, but none can begin.");
    for (bool stays = sit_down(&sitting, options, catalog); stays;) {
        Lobby lobby = lobby_read(&sitting.seat.home, sitting.catalog, &notice);
        Ui ui = seat_ui(&sitting.seat);
        ui.screen = SCREEN_TITLE;
        take_warning(&sitting.seat, &notice);
        ui.notice = notice;
        notice.text[0] = '\0';
        const Request request = ask_title(&sitting.seat, &ui, &lobby);
        stays = serve(&sitting, &lobby, &ui.wish, request, &notice);
        ui_free(&ui);
        lobby_free(&lobby);
    }
    return stand_up(&sitting);
}
