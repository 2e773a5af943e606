/* `underbrood` and `underbrood play`. */
#include "app/bot_game.h"
#include "app/hosting.h"
#include "app/local_game.h"
#include "app/remote_game.h"
#include "app/replay_viewer.h"
#include "app/scene_play.h"
#include "app/title_lists.h"
#include "catalog/built_in.h"

#include <string.h>

#define BROKEN_MOD "A mod has an error, which `underbrood catalog` shows"

/* What lasts from the terminal's opening to its closing. */
typedef struct {
    const Options *options;
    const Catalog *catalog;
    Catalog *fallback; /* the built-in data, which stands in while a mod is broken */
    Frontend frontend;
    TraceFile trace;
    /* Printed once the terminal has been restored. */
    Error farewell;
    ExitStatus status;
} PlaySession;

static bool open_session(PlaySession *session, const Options *options, const Catalog *catalog)
{
    *session = (PlaySession){options, catalog};
    if (!catalog)
        session->catalog = session->fallback = built_in_catalog();
    const bool opened = trace_file_open(&session->trace, options->trace, &session->farewell) &&
                        frontend_open(&session->frontend, options->home, &session->farewell);
    session->frontend.trace = &session->trace;
    if (opened)
        frontend_set_hosted(&session->frontend, options->hosted);
    session->status = opened ? EXIT_FINE : EXIT_REFUSED;
    return opened;
}

/* Whether the text would show a hosted player one of the server's paths. */
static bool names_a_file(const PlaySession *session, const char *text)
{
    const Home *const home = &session->frontend.home;
    return session->options->hosted &&
           (strstr(text, home->data.text) || strstr(text, home->state.text) ||
            strstr(text, home->config.text));
}

static ExitStatus close_session(PlaySession *session)
{
    frontend_close(&session->frontend);
    catalog_free(session->fallback);
    if (names_a_file(session, session->farewell.text))
        error_set(&session->farewell, "%s", session->status == EXIT_FINE ? "" : HOSTED_TROUBLE);
    if (session->status != EXIT_FINE)
        app_complain(session->status, "%s", session->farewell.text);
    else if (*session->farewell.text)
        puts(session->farewell.text);
    return app_close_trace(&session->trace, session->status);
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
    else if (trouble || saved_run_filed_note(saved))
        error_set(&session->farewell, "%s", trouble ? trouble : saved_run_filed_note(saved));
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
    const Options *const options = session->options;
    Manager *const manager = local_game_manager(frontend, options);
    const GameHost host = {session->catalog, manager, options->threads > 0};
    wanted.no_new_run = session->fallback ? BROKEN_MOD : NULL;
    SavedRun *const saved = saved_run_open(&frontend->home, host, wanted, notice);
    LoopEnd end = LOOP_GOES_ON;
    if (saved) {
        take_warning(frontend, notice);
        if (names_a_file(session, notice->text))
            notice->text[0] = '\0';
        LocalRun run = {saved_run_game(saved), saved,           *notice,
                        options->realtime,     options->wizard, .intents_shown = options->wizard};
        end = local_game_play(frontend, &run);
        set_farewell(session, saved);
        saved_run_close(saved);
        notice->text[0] = '\0';
    }
    manager_destroy(manager);
    return end;
}

/* The hero named, or else the one last played. A wizard and a daily run have names of their own, so
 * that those options work whoever that was. Returns false if it cannot be known. */
static bool choose_name(const Options *options, const Catalog *catalog, const Home *home,
                        Phrase *name, Error *error)
{
    char last[1][HERO_NAME_SIZE];
    const Phrase own = options->wizard ? phrase("Wizard")
                                       : phrase("Daily %s", variant_date(&options->variant).text);
    *name = options->name ? phrase("%s", options->name) : own;
    if (options->name || options->wizard || options->daily)
        return true;
    const bool any = home_list_heroes(home, last, 1, error) > 0;
    *name = phrase("%s", any ? last[0] : catalog ? catalog->rules.hero_name : "");
    return !*error->text;
}

static ExitStatus play_scene(const Options *options, const Catalog *catalog)
{
    PlaySession session;
    if (!app_class(options, catalog))
        return EXIT_USAGE;
    if (open_session(&session, options, catalog))
        scene_play(&session.frontend, options, catalog, app_scene(options, catalog));
    return close_session(&session);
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
    if (options->scene_id)
        return play_scene(options, catalog);
    if (!home_locate(&home, options->home, &error) ||
        !choose_name(options, catalog, &home, &name, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    if (!home_has_save(&home, name.text) && (!catalog || !app_class(options, catalog)))
        return catalog ? EXIT_USAGE : EXIT_REFUSED;
    if (!home_has_save(&home, name.text) &&
        !catalog_check_variant(catalog, &options->variant, &error))
        return app_complain(EXIT_USAGE, "%s", error.text);
    if (open_session(&session, options, catalog)) {
        const RunRequest wanted = {name.text, options->seed.given ? &options->seed.first : NULL,
                                   options->class_id, .wizard = options->wizard,
                                   .variant = options->variant};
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
    TitleLists varied; /* with the catalog of the mode and challenges chosen, if any were */
    Catalog *varied_catalog;
} Title;

/* A mode may change the classes, so they are shown as that run will have them. */
static Model title_model(void *context)
{
    const Title *const title = context;
    const bool varies = title->varied_catalog && title->loop.ui.screen == SCREEN_CLASS;
    return (Model){.lists = varies ? &title->varied : &title->lists};
}

static void vary_classes(Title *title, const HeroChoice *choice)
{
    catalog_free(title->varied_catalog);
    title->varied = title->lists;
    title->varied.catalog = title->varied_catalog =
        variant_is_plain(&choice->variant)
            ? NULL
            : catalog_vary(title->lists.catalog, choice->variant, &(Error){""});
}

static void title_key(void *context, Key key)
{
    Title *const title = context;
    const Screen before = title->loop.ui.screen;
    title->request = screen_loop_pass_key(&title->loop, key);
    if (title->loop.ui.screen == SCREEN_CLASS && before != SCREEN_CLASS && before != SCREEN_NAME)
        vary_classes(title, title->loop.ui.state);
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
    spectator_free(&spectator);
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

static LoopEnd play_together(PlaySession *session, const HeroChoice *hero, Error *notice)
{
    const FilePath socket = hosting_usual_socket(&session->frontend.home);
    Hello hello = {.any_class = true};
    text_format(hello.name, sizeof hello.name, "%s", hero->name.text);
    text_format(hello.class_id, sizeof hello.class_id, "%s", hero->hero_class->id);
    Guest *const guest =
        hosting_join_or_start(session->options, session->catalog, socket.text, hello, notice);
    if (!guest)
        return LOOP_LEFT;
    const bool alone = guest_view(guest)->party_count == 1;
    const LoopEnd end = remote_game_play(
        &session->frontend, guest,
        alone ? "A friend joins by choosing Play together in another terminal." : "");
    notice->text[0] = '\0';
    if (guest_was_cut_off(guest))
        error_set(notice, "Disconnected: %s.", guest->farewell.text);
    guest_leave(guest);
    return end;
}

/* Carries out what was chosen at the title, which shows `notice` on the return to it. */
static LoopEnd carry_out_choice(PlaySession *session, const TitleLists *lists, Request request,
                                Error *notice)
{
    if (request.kind == REQUEST_WATCH_BOT)
        return watch_bot(session);
    if (request.kind == REQUEST_BEGIN && request.hero.together)
        return play_together(session, &request.hero, notice);
    if (request.kind == REQUEST_SCENE)
        return scene_play(&session->frontend, session->options, session->catalog,
                          &session->catalog->scenes.at[request.index]);
    if (request.kind == REQUEST_REPLAY)
        return watch_recording(&session->frontend, lists->recordings.at[request.index].file,
                               notice);
    uint64_t seed = 0;
    const bool is_new = request.kind == REQUEST_BEGIN;
    const RunRequest run = {
        request.hero.name.text, is_new && text_to_u64(request.hero.seed.text, &seed) ? &seed : NULL,
        is_new ? request.hero.hero_class->id : NULL, is_new, .variant = request.hero.variant};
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
    int32_t scene_row = -1; /* the list of scenes opens again, where it was left */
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
        if (scene_row >= 0) {
            ui_open(&title.loop.ui, SCREEN_SCENES);
            title.loop.ui.position.row = scene_row;
        }
        screen_loop_run(&title.loop, NANOS_FOREVER);
        scene_row = title.request.kind == REQUEST_SCENE ? title.loop.ui.position.row : -1;
        stays = title.loop.end != LOOP_EXIT &&
                carry_out_choice(&session, &title.lists, title.request, &notice) != LOOP_EXIT;
        ui_free(&title.loop.ui);
        title_lists_free(&title.lists);
        catalog_free(title.varied_catalog);
    }
    return close_session(&session);
}
