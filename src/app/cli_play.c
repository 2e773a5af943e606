/* `underbrood` and `underbrood play`. */
#include "app/bot_game.h"
#include "app/main_loop.h"
#include "app/replay_viewer.h"
#include "app/title_lists.h"

#include <stdlib.h>

#define BROKEN_MOD "A mod has an error, which `underbrood catalog` shows"

/* What lasts from the terminal's opening to its closing. */
typedef struct {
    const Options *options;
    const Catalog *catalog;
    Catalog *fallback; /* the built-in data, which stands in while a mod is broken */
    Frontend frontend;
    /* Said once the terminal is itself again. */
    Error farewell;
    ExitStatus status;
} PlaySession;

static bool sit_down(PlaySession *session, const Options *options, const Catalog *catalog)
{
    *session = (PlaySession){options, catalog};
    if (!catalog) {
        Diagnostics diagnostics = {0};
        session->catalog = session->fallback = catalog_load(CATALOG_BUILT_IN, &diagnostics);
        diagnostics_free(&diagnostics);
    }
    if (!session->catalog) {
        session->status = EXIT_REFUSED;
        return error_set(&session->farewell, "the built-in data does not load");
    }
    const bool seated = frontend_open(&session->frontend, options->home, &session->farewell);
    session->status = seated ? EXIT_FINE : EXIT_REFUSED;
    return seated;
}

static ExitStatus stand_up(PlaySession *session)
{
    frontend_close(&session->frontend);
    catalog_free(session->fallback);
    if (session->status != EXIT_FINE)
        return app_complain(session->status, "%s", session->farewell.text);
    if (*session->farewell.text)
        puts(session->farewell.text);
    return EXIT_FINE;
}

static void bid_farewell(PlaySession *session, SavedRun *saved)
{
    const View *const view = game_view(saved_run_game(saved));
    const char *const trouble = saved_run_trouble(saved);
    const Phrase lost = saved_run_at_risk(saved);
    const bool only_unfiled = view->summary->outcome != OUTCOME_NONE && !*lost.text;
    session->status = trouble && !only_unfiled ? EXIT_REFUSED : EXIT_FINE;
    if (trouble && only_unfiled)
        error_set(&session->farewell, "%s. The next `play` of %s files it.", trouble,
                  view->summary->name);
    else if (trouble || saved_run_epilogue(saved))
        error_set(&session->farewell, "%s", trouble ? trouble : saved_run_epilogue(saved));
    else
        error_set(&session->farewell, "%s is saved, on depth %d at turn %d.", view->summary->name,
                  view->depth, view_turn(view));
}

static void take_warning(Frontend *frontend, Error *notice)
{
    resume_add_notice(notice, frontend->warning.text);
    frontend->warning.text[0] = '\0';
}

/* Returns LOOP_GOES_ON if the run was refused, with the reason in `notice`. */
static LoopEnd play_run(PlaySession *session, RunRequest wanted, Error *notice)
{
    Frontend *const frontend = &session->frontend;
    const FilePath log = file_path("%s/log", frontend->home.state.text);
    Manager *const manager =
        manager_create((ManagerConfig){.log = {log.text},
                                       .on_change = term_wake,
                                       .context = frontend->term,
                                       .helpers = session->options->threads - 1});
    const GameHost host = {session->catalog, manager, session->options->threads > 0};
    wanted.no_new_run = session->fallback ? BROKEN_MOD : NULL;
    SavedRun *const saved = saved_run_open(&frontend->home, host, wanted, notice);
    LoopEnd end = LOOP_GOES_ON;
    if (saved) {
        take_warning(frontend, notice);
        end = main_loop_run(frontend, saved, session->options, notice->text);
        bid_farewell(session, saved);
        saved_run_close(saved);
        notice->text[0] = '\0';
    }
    manager_destroy(manager);
    return end;
}

/* The hero named, or else the one last played. A wizard has a name apart, so that `state --wizard`
 * works whoever that was. Returns false if it cannot be known. */
static bool choose_name(const Options *options, const Catalog *catalog, const Home *home,
                        Phrase *name, Error *error)
{
    char last[1][HERO_NAME_SIZE];
    *name = phrase("%s", options->name ? options->name : "Wizard");
    if (options->name || options->wizard)
        return true;
    const bool any = home_list_heroes(home, last, 1, error) > 0;
    *name = phrase("%s", any ? last[0] : catalog ? catalog->rules.hero_name : "");
    return !*error->text;
}

/* A saved run has its own data, so the mods and the --class matter only to a new one. */
ExitStatus cli_play(const Options *options, const Catalog *catalog)
{
    PlaySession session;
    Home home;
    Phrase name;
    Error error;
    if (options->name && !summary_check_name(options->name, &error))
        return app_complain(EXIT_USAGE, "%s", error.text);
    if (!home_locate(&home, options->home, &error) ||
        !choose_name(options, catalog, &home, &name, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    if (!home_has_save(&home, name.text) && (!catalog || !app_class(options, catalog)))
        return catalog ? EXIT_USAGE : EXIT_REFUSED;
    if (sit_down(&session, options, catalog)) {
        const RunRequest wanted = {name.text, options->seed.given ? &options->seed.first : NULL,
                                   options->class_id, .wizard = options->wizard};
        if (play_run(&session, wanted, &error) == LOOP_GOES_ON) {
            session.farewell = error;
            session.status = EXIT_REFUSED;
        }
    }
    return stand_up(&session);
}

static Request ask_title(Frontend *frontend, Ui *ui, const TitleLists *lists)
{
    const Model model = {.lists = lists};
    for (;;) {
        Canvas *const canvas = term_canvas(frontend->term);
        const bool too_small = draw_too_small(canvas);
        ui_draw(ui, &model, canvas);
        term_show(frontend->term);
        Key key = term_key(frontend->term);
        for (; key == K_NONE; key = term_key(frontend->term))
            term_wait(frontend->term, NANOS_FOREVER);
        if (key == K_HANG_UP || key == CONTROL('c'))
            return (Request){REQUEST_EXIT};
        if (key == K_RESIZED || key == K_RESUMED || too_small)
            continue;
        const Request request = ui_key(ui, &model, key);
        frontend_keep(frontend, ui);
        if (request.kind != REQUEST_NONE)
            return request;
    }
}

/* These return whether to go back to the title, where `notice` is shown. */

static bool watch_bot(PlaySession *session)
{
    const Catalog *const catalog = session->catalog;
    Spectator *const spectator = spectator_at(&session->frontend);
    for (uint64_t seed = mix_u64((uint64_t)clock_now()) % 1000000; !spectator->left; seed++) {
        const BotGameSetup setup = {
            .options = session->options,
            .catalog = catalog,
            .hero_class = &catalog->classes.at[seed % (uint64_t)catalog->classes.count],
            .style = BOT_CAREFUL,
            .spectator = spectator};
        bot_game_play(&setup, seed);
    }
    const bool stays = !spectator->exits;
    spectator_close(spectator);
    return stays;
}

static bool watch_recording(Frontend *frontend, const char *file, Error *notice)
{
    Recording *const recording =
        recording_open(file_path("%s/recordings/%s", frontend->home.data.text, file).text, notice);
    if (!recording)
        return true;
    const bool stays = replay_viewer_show(frontend, recording);
    recording_close(recording);
    return stays;
}

static bool serve(PlaySession *session, const TitleLists *lists, const NewHero *wanted,
                  Request request, Error *notice)
{
    if (request.kind == REQUEST_WATCH_BOT)
        return watch_bot(session);
    if (request.kind == REQUEST_REPLAY)
        return watch_recording(&session->frontend, lists->recordings.at[request.index].file,
                               notice);
    uint64_t seed = 0;
    const bool is_new = request.kind == REQUEST_BEGIN;
    const RunRequest run = {wanted->name.text,
                            is_new && text_to_u64(wanted->seed.text, &seed) ? &seed : NULL,
                            is_new ? wanted->hero_class->id : NULL, is_new};
    return request.kind != REQUEST_EXIT && play_run(session, run, notice) != LOOP_EXIT;
}

static bool has_heroes(const Options *options)
{
    Home home;
    Error ignored;
    char last[1][HERO_NAME_SIZE];
    return home_locate(&home, options->home, &ignored) &&
           home_list_heroes(&home, last, 1, &ignored);
}

ExitStatus cli_title(const Options *options, const Catalog *catalog)
{
    PlaySession session;
    Error notice = {""};
    if (!catalog && !has_heroes(options))
        return EXIT_REFUSED;
    if (!catalog)
        resume_add_notice(&notice, BROKEN_MOD ". Saved runs go on, but none can begin.");
    for (bool stays = sit_down(&session, options, catalog); stays;) {
        TitleLists lists = title_lists_read(&session.frontend.home, session.catalog, &notice);
        Ui ui = frontend_ui(&session.frontend);
        ui.screen = SCREEN_TITLE;
        take_warning(&session.frontend, &notice);
        ui.notice = notice;
        notice.text[0] = '\0';
        const Request request = ask_title(&session.frontend, &ui, &lists);
        stays = serve(&session, &lists, &ui.new_hero, request, &notice);
        ui_free(&ui);
        title_lists_free(&lists);
    }
    return stand_up(&session);
}
