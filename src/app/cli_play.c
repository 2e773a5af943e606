/* `underbrood` and `underbrood play`. */
#include "app/bot_game.h"
#include "app/local_game.h"
#include "app/replay_viewer.h"
#include "app/title_lists.h"

#define BROKEN_MOD "A mod has an error, which `underbrood catalog` shows"

/* What lasts from the terminal's opening to its closing. */
typedef struct {
    const Options *options;
    const Catalog *catalog;
    Catalog *fallback; /* the built-in data, which stands in while a mod is broken */
    Frontend frontend;
    /* Printed once the terminal has been restored. */
    Error farewell;
    ExitStatus status;
} PlaySession;

static bool open_session(PlaySession *session, const Options *options, const Catalog *catalog)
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
    const bool opened = frontend_open(&session->frontend, options->home, &session->farewell);
    session->status = opened ? EXIT_FINE : EXIT_REFUSED;
    return opened;
}

static ExitStatus close_session(PlaySession *session)
{
    frontend_close(&session->frontend);
    catalog_free(session->fallback);
    if (session->status != EXIT_FINE)
        return app_complain(session->status, "%s", session->farewell.text);
    if (*session->farewell.text)
        puts(session->farewell.text);
    return EXIT_FINE;
}

static void set_farewell(PlaySession *session, SavedRun *saved)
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

                                       .helpers = session->options->threads - 1});
    const GameHost host = {session->catalog, manager, session->options->threads > 0};
    wanted.no_new_run = session->fallback ? BROKEN_MOD : NULL;
    SavedRun *const saved = saved_run_open(&frontend->home, host, wanted, notice);
    LoopEnd end = LOOP_GOES_ON;
    if (saved) {
        take_warning(frontend, notice);
        end = local_game_play(frontend, saved, session->options, notice->text);
        set_farewell(session, saved);
        saved_run_close(saved);
        notice->text[0] = '\0';
    }
    manager_destroy(manager);
    return end;
}

/* The hero named, or else the one last played. A wizard has a name of its own, so that `play
 * --wizard` works whoever that was. Returns false if it cannot be known. */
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
    if (open_session(&session, options, catalog)) {
        const RunRequest wanted = {name.text, options->seed.given ? &options->seed.first : NULL,
                                   options->class_id, .wizard = options->wizard};
        if (play_run(&session, wanted, &error) == LOOP_GOES_ON) {
            session.farewell = error;
            session.status = EXIT_REFUSED;
        }
    }
    return close_session(&session);
}

/* The title screen as a source for the screen loop, which ends at its first request. */
typedef struct {
    ScreenLoop loop;
    TitleLists lists;
    Request request;
} Title;

static Model title_model(void *context)
{
    return (Model){.lists = &((Title *)context)->lists};
}

static void title_key(void *context, Key key)
{
    Title *const title = context;
    title->request = screen_loop_pass_key(&title->loop, key);
    if (title->request.kind != REQUEST_NONE)
        title->loop.end = title->request.kind == REQUEST_EXIT ? LOOP_EXIT : LOOP_LEFT;
}

static LoopEnd watch_bot(PlaySession *session)
{
    const Catalog *const catalog = session->catalog;
    Spectator spectator;
    spectator_init(&spectator, &session->frontend);
    for (uint64_t seed = mix_u64((uint64_t)clock_now()) % 1000000;
         spectator.loop.end == LOOP_GOES_ON; seed++) {
        const BotGameSetup setup = {
            .options = session->options,
            .catalog = catalog,
            .hero_class = &catalog->classes.at[seed % (uint64_t)catalog->classes.count],
            .style = BOT_CAREFUL,
            .spectator = &spectator};
        bot_game_play(&setup, seed);
    }
    ui_free(&spectator.loop.ui);
    return spectator.loop.end;
}

static LoopEnd watch_recording(Frontend *frontend, const char *file, Error *notice)
{
    Recording *const recording =
        recording_open(file_path("%s/recordings/%s", frontend->home.data.text, file).text, notice);
    if (!recording)
        return LOOP_LEFT;
    const LoopEnd end = replay_viewer_show(frontend, recording);
    recording_close(recording);
    return end;
}

/* Carries out what was chosen at the title, which shows `notice` on the return to it. */
static LoopEnd serve(PlaySession *session, const TitleLists *lists, Request request, Error *notice)
{
    if (request.kind == REQUEST_WATCH_BOT)
        return watch_bot(session);
    if (request.kind == REQUEST_REPLAY)
        return watch_recording(&session->frontend, lists->recordings.at[request.index].file,
                               notice);
    uint64_t seed = 0;
    const bool is_new = request.kind == REQUEST_BEGIN;
    const RunRequest run = {request.hero.name.text,
                            is_new && text_to_u64(request.hero.seed.text, &seed) ? &seed : NULL,
                            is_new ? request.hero.hero_class->id : NULL, is_new};
    return play_run(session, run, notice);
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
    for (bool stays = open_session(&session, options, catalog); stays;) {
        static const ViewSource source = {title_model, title_key};
        Title title = {screen_loop_create(&session.frontend, &source, &title),
                       title_lists_read(&session.frontend.home, session.catalog, &notice)};
        take_warning(&session.frontend, &notice);
        title.loop.ui.screen = SCREEN_TITLE;
        title.loop.ui.notice = notice;
        notice.text[0] = '\0';
        screen_loop_run(&title.loop, NANOS_FOREVER);
        stays = title.loop.end != LOOP_EXIT &&
                serve(&session, &title.lists, title.request, &notice) != LOOP_EXIT;
        ui_free(&title.loop.ui);
        title_lists_free(&title.lists);
    }
    return close_session(&session);
}
