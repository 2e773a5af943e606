/* Usage: fixtures FOLDER MOD
 * Writes FOLDER/format-N: a home with a mod, settings, a living hero, a recording and a score, and
 * the facts that every later version must still read from them. FOLDER/fields-N.md lists the keys
 * and keywords that it must still accept. */
#include "base/json.h"
#include "bot/bot.h"
#include "schema/field_docs.h"
#include "store/saved_run.h"
#include "ui/settings.h"

#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

enum { LIVING_ACTIONS = 150, ENDED_ACTIONS = 600, SEEDS_TRIED = 50 };

static void check(bool good, const Error *error)
{
    if (good)
        return;
    fprintf(stderr, "fixtures: %s\n", error->text);
    exit(1);
}

/* Moves what fits the pattern to `name`, or removes it if that is NULL. */
static void tidy(const Home *home, const char *pattern, const char *name)
{
    glob_t found = {0};
    glob(file_path("%s/%s", home->data.text, pattern).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check(name ? rename(found.gl_pathv[i], file_path("%s/%s", home->data.text, name).text) == 0
                   : unlink(found.gl_pathv[i]) == 0,
              &(Error){"a file cannot be moved or removed"});
    globfree(&found);
}

static Bytes copy_file(FilePath from, FilePath to)
{
    Bytes content = {0};
    Error error;
    check(bytes_read_file(&content, from.text, SOURCE_BYTES_MAX, &error) &&
              file_replace(to.text, &content, NULL, &error),
          &error);
    return content;
}

/* The file names every option and key, so renaming any is noticed. */
static void write_settings(const Home *home)
{
    Settings settings = settings_default();
    Bytes text = {0};
    Error error;
    settings.ascii = true;
    check(settings_edit(&text, &settings, &settings, &error), &error);
    check(file_replace(file_path("%s/config.yaml", home->config.text).text, &text, NULL, &error),
          &error);
    bytes_free(&text);
}

static SavedRun *play(const Home *home, GameHost host, const char *name, uint64_t seed,
                      int32_t actions)
{
    Error error;
    SavedRun *const saved = saved_run_open(home, host, (RunRequest){name, &seed}, &error);
    check(saved, &error);
    Game *const game = saved_run_game(saved);
    Bot bot = {0};
    while (game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS) != GAME_OVER && actions-- > 0) {
        saved_run_record(saved);
        game_command(game, bot_choose(&bot, game_view(game)));
    }
    saved_run_record(saved);
    bot_free(&bot);
    return saved;
}

static void note_and_close(Json *json, const char *key, SavedRun *saved)
{
    const View *const view = game_view(saved_run_game(saved));
    json_object(json, key);
    json_text(json, "name", view->summary->name);
    json_text(json, "class", view->hero.hero_class->id);
    json_uint(json, "seed", view->summary->seed);
    json_int(json, "turn", view_turn(view));
    json_int(json, "depth", view->depth);
    json_int(json, "hp", view->hero.hp);
    json_int(json, "kills", view->summary->kills);
    json_close(json);
    check(saved_run_save(saved), &(Error){"a run cannot be saved"});
    saved_run_close(saved);
}

static void write_runs(const Home *home, GameHost host, Json *facts)
{
    SavedRun *saved = NULL;
    for (uint64_t seed = 1; !saved; seed++) {
        check(seed <= SEEDS_TRIED, &(Error){"no hero lived long enough"});
        saved = play(home, host, "Wren", seed, LIVING_ACTIONS);
        if (saved_run_filed_note(saved)) {
            saved_run_close(saved);
            saved = NULL;
        }
    }
    note_and_close(facts, "living", saved);
    tidy(home, "recordings/*", NULL);
    tidy(home, "scores.tsv", NULL);
    saved = play(home, host, "Zoë", 7, ENDED_ACTIONS);
    game_command(saved_run_game(saved), (Command){COMMAND_ABANDON});
    saved_run_record(saved);
    note_and_close(facts, "ended", saved);
    tidy(home, "recordings/*", "recordings/ended.ubr");
    tidy(home, "morgue/*", NULL);
    tidy(home, "saves/*" SUFFIX_LOCK, NULL);
}

int main(int argc, char **argv)
{
    Home home;
    Error error;
    Diagnostics diagnostics = {0};
    check(argc == 3, &(Error){"usage: fixtures FOLDER MOD"});
    const FilePath folder = file_path("%s/format-%d", argv[1], FORMAT_VERSION);
    check(home_locate(&home, folder.text, &error), &error);
    home_prepare(&home);
    tidy(&home, "*/*", NULL);
    write_settings(&home);
    Bytes mod = copy_file(file_path("%s", argv[2]), file_path("%s/mods/mod.yaml", folder.text));
    Catalog *const catalog =
        catalog_load_with((Sources){&(Source){"mod.yaml", mod.at, mod.count}, 1}, &diagnostics);
    check(catalog, &(Error){"the example mod does not load"});
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    Json facts = {fopen(file_path("%s/facts.json", folder.text).text, "w")};
    check(facts.out, &(Error){"facts.json cannot be made"});
    json_object(&facts, NULL);
    write_runs(&home, (GameHost){catalog, manager}, &facts);
    json_close(&facts);
    check(fclose(facts.out) == 0, &(Error){"facts.json cannot be written"});
    FILE *const fields = fopen(file_path("%s/fields-%d.md", argv[1], FORMAT_VERSION).text, "w");
    check(fields, &(Error){"the list of fields cannot be made"});
    field_docs_write(CATALOG_SECTIONS, fields);
    check(fclose(fields) == 0, &(Error){"the list of fields cannot be written"});
    manager_destroy(manager);
    catalog_free(catalog);
    bytes_free(&mod);
    return 0;
}
