/* `underbrood edit FILE`. */
#include "app/mods.h"
#include "app/scene_file.h"
#include "app/scene_play.h"
#include "app/subcommand.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    ScreenLoop loop;
    const Options *options;
    SceneFile file;
    Editor editor;
    int32_t checked; /* the revision that the editor's `problem` is about */
    bool discards;
} EditSession;

/* The catalog with the document in it; or NULL, with the errors in `diagnostics`. */
static Catalog *load_with(const EditSession *session, const Document *document,
                          Diagnostics *diagnostics)
{
    Bytes text = {0};
    Error error;
    Catalog *catalog = NULL;
    if (scene_file_text(&session->file, document, &text, &error))
        catalog = mods_load(session->options,
                            &(Source){session->options->file, text.at, text.count}, diagnostics);
    else
        VEC_PUSH(&diagnostics->kept, error);
    bytes_free(&text);
    return catalog;
}

/* Sets the editor's `problem`. Its line and column are left out, being those of unsaved text. */
static Catalog *check(EditSession *session)
{
    Diagnostics diagnostics = {0};
    Catalog *const catalog = load_with(session, editor_document(&session->editor), &diagnostics);
    const char *problem = catalog ? "" : diagnostics.kept.at[0].text;
    const size_t name = strlen(session->options->file);
    if (strncmp(problem, session->options->file, name) == 0)
        problem += name + strspn(problem + name, ":0123456789 ");
    error_set(&session->editor.problem, "%s", problem);
    session->checked = session->editor.revision;
    diagnostics_free(&diagnostics);
    return catalog;
}

static Model model_of(void *context)
{
    return (Model){.editor = &((EditSession *)context)->editor};
}

static void check_if_changed(void *context, Nanos now)
{
    EditSession *const session = context;
    (void)now;
    if (session->checked != session->editor.revision)
        catalog_free(check(session));
}

static bool save(EditSession *session)
{
    Editor *const editor = &session->editor;
    Error *const notice = &session->loop.ui.notice;
    if (!editor->is_unsaved && session->file.was) {
        error_set(notice, "There is nothing new to save.");
        return true;
    }
    if (!scene_file_save(&session->file, editor_document(editor), notice))
        return false;
    editor_note_saved(editor);
    catalog_free(check(session));
    if (*editor->problem.text)
        error_set(notice, "%s But it cannot run yet: %s", notice->text, editor->problem.text);
    return true;
}

static void take_key(void *context, Key key)
{
    EditSession *const session = context;
    const RequestKind request = screen_loop_pass_key(&session->loop, key).kind;
    const bool saved =
        (request == REQUEST_SAVE || request == REQUEST_SAVE_AND_EXIT) && save(session);
    session->discards = request == REQUEST_DISCARD;
    if (request == REQUEST_TRIAL)
        session->loop.end = LOOP_LEFT;
    if (request == REQUEST_EXIT || session->discards || (saved && request == REQUEST_SAVE_AND_EXIT))
        session->loop.end = LOOP_EXIT;
}

/* A second Ctrl-C leaves, and keeps the work as a draft. */
static bool may_exit(void *context, bool hung_up)
{
    EditSession *const session = context;
    Ui *const ui = &session->loop.ui;
    return hung_up || ui->screen == SCREEN_EDITOR_LEAVE ||
           editor_ask_to_leave(ui, &session->editor).kind == REQUEST_EXIT;
}

static LoopEnd run_trial(EditSession *session)
{
    Catalog *const catalog = check(session);
    const LoopEnd end = catalog
                            ? scene_play_trial(session->loop.frontend, session->options, catalog,
                                               CATALOG_FIND(catalog->scenes, session->file.id))
                            : LOOP_LEFT;
    catalog_free(catalog);
    session->loop.ui.settings = session->loop.frontend->settings;
    return end == LOOP_EXIT ? LOOP_EXIT : LOOP_GOES_ON;
}

/* A draft that cannot be read is refused, since leaving or saving would remove it. */
static bool restore_draft(EditSession *session, Error *error)
{
    Document *const draft = MEM_NEW(Document, 1);
    if (scene_file_read_draft(&session->file, draft, error))
        editor_commit(&session->editor, draft);
    free(draft);
    return !*error->text || error_set(error, "mend or remove the unsaved work: %s", error->text);
}

static void greet(EditSession *session)
{
    Error *const notice = &session->loop.ui.notice;
    if (session->editor.is_unsaved)
        error_set(notice, "Your unsaved work is back. u goes back to what the file holds.");
    else if (session->file.others > 0)
        error_set(notice,
                  "This is \"%s\". --scene ID opens another of the file's scenes, or adds one.",
                  session->file.id);
    else
        error_set(notice,
                  "Choose a brush on the right, and paint with Space or a click. ? is help.");
}

/* Whatever ends the editor, work that was neither saved nor discarded becomes a draft. */
static ExitStatus edit(EditSession *session)
{
    static const ViewSource source = {model_of, take_key, check_if_changed, .exit = may_exit};
    Frontend frontend;
    Error error;
    if (!restore_draft(session, &error) ||
        !frontend_open(&frontend, session->options->home, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    session->loop = screen_loop_create(&frontend, &source, session);
    session->loop.ui.screen = SCREEN_EDITOR;
    session->checked = -1;
    greet(session);
    while (session->loop.end == LOOP_GOES_ON) {
        screen_loop_run(&session->loop, NANOS_FOREVER);
        if (session->loop.end == LOOP_LEFT)
            session->loop.end = run_trial(session);
    }
    const bool drafted = session->editor.is_unsaved && !session->discards;
    const bool kept = !drafted || scene_file_keep_draft(&session->file,
                                                        editor_document(&session->editor), &error);
    if (!drafted)
        scene_file_drop_draft(&session->file);
    ui_free(&session->loop.ui);
    frontend_close(&frontend);
    if (!kept)
        return app_complain(EXIT_REFUSED, "the unsaved work could not be kept: %s", error.text);
    return drafted ? app_complain(EXIT_FINE,
                                  "the unsaved work is kept, and editing %s again brings it back",
                                  session->options->file)
                   : EXIT_FINE;
}

/* The scene itself may be broken, since the editor can mend it, so a blank one stands in for it.
 * Returns NULL after printing what is wrong with the rest. */
static Catalog *load_surroundings(EditSession *session)
{
    Document *const blank = MEM_NEW(Document, 1);
    Diagnostics diagnostics = {0};
    document_begin(blank);
    blank->fields = node_with_text(&session->file.arena, blank->fields, "new", "true");
    Catalog *const catalog = load_with(session, blank, &diagnostics);
    if (!catalog) { /* again, for the lines as they are on disk */
        Bytes text = {0};
        Error ignored;
        diagnostics_free(&diagnostics);
        bytes_read_file(&text, session->options->file, SOURCE_BYTES_MAX, &ignored);
        catalog_free(mods_load(session->options,
                               &(Source){session->options->file, text.at, text.count},
                               &diagnostics));
        bytes_free(&text);
        diagnostics_print(&diagnostics, stderr);
        app_complain(EXIT_REFUSED,
                     "the scene cannot be edited until the rest of the data loads without it");
    }
    diagnostics_free(&diagnostics);
    free(blank);
    return catalog;
}

static ExitStatus open_and_edit(EditSession *session, Document *document)
{
    const Options *const options = session->options;
    Home home;
    Error error;
    if (!home_locate(&home, options->home, &error) ||
        !scene_file_open(&session->file, options->file, options->scene_id, &home, document, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    Catalog *const catalog = load_surroundings(session);
    if (!catalog)
        return EXIT_REFUSED;
    /* A new scene must take nothing from a built-in one of its id, even in a later release. */
    if (!session->file.was)
        document->fields = node_with_text(&session->file.arena, document->fields, "new", "true");
    editor_init(&session->editor, catalog, session->file.id, document);
    const ExitStatus status = edit(session);
    editor_free(&session->editor);
    catalog_free(catalog);
    return status;
}

ExitStatus cli_edit(const Options *options, const Catalog *unused)
{
    (void)unused;
    if (!options->file)
        return app_complain(EXIT_USAGE, "edit needs a file, such as hall.yaml; it need not exist");
    EditSession *const session = MEM_NEW(EditSession, 1);
    Document *const document = MEM_NEW(Document, 1);
    session->options = options;
    const ExitStatus status = open_and_edit(session, document);
    scene_file_close(&session->file);
    free(document);
    free(session);
    return status;
}
