/* Usage: recordings FOLDER
 * Writes FOLDER/rules-N: a bot's game for each class, which must verify while RULES_VERSION is N.
 * Each plays the first depths, and then jumps to a deep one to meet spellcasters. */
#include "bot/bot.h"
#include "store/recorder.h"

#include <stdlib.h>
#include <unistd.h>

enum { EARLY_ACTIONS = 1200, DEEP_ACTIONS = 400, SEEDS_TRIED = 50 };
/* Frames make up most of a recording, so few are kept. */
enum { ACTIONS_PER_FRAME = 25 };

static void check(bool good, const char *message)
{
    if (good)
        return;
    fprintf(stderr, "recordings: %s\n", message);
    exit(1);
}

/* Counts each kind of command that is carried out in `given`. */
static void play(Recorder *recorder, Bot *bot, int32_t actions, int32_t *given)
{
    Game *const game = recorder->game;
    for (int32_t i = 0;
         game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS) != GAME_OVER && i < actions; i++) {
        if (i % ACTIONS_PER_FRAME == 0)
            recorder_frame(recorder, false);
        const Command command = bot_choose(bot, game_view(game));
        given[command.kind] += game_command(game, command);
    }
}

/* Returns whether the game had fights, abilities, items and stairs, and reached `deep`. */
static bool record(GameHost host, GameSetup setup, int32_t deep, const char *path)
{
    Game *const game = game_create(host, setup);
    const RunHeader header = header_of_new_run(game);
    Recorder recorder = {0};
    Bot bot = {0};
    int32_t given[COMMAND_KIND_COUNT] = {0};
    unlink(path);
    recorder_open(&recorder, path, &header, game);
    play(&recorder, &bot, EARLY_ACTIONS, given);
    game_command(game, (Command){COMMAND_WIZARD});
    game_command(game, (Command){COMMAND_WIZARD_DEPTH, .number = deep});
    play(&recorder, &bot, DEEP_ACTIONS, given);
    game_command(game, (Command){COMMAND_ABANDON});
    recorder_frame(&recorder, true);
    const Summary *const summary = game_view(game)->summary;
    const bool varied = summary->kills > 0 && summary->deepest >= deep && given[COMMAND_ABILITY] &&
                        given[COMMAND_USE] && given[COMMAND_STAIRS];
    check(recorder_close(&recorder), recorder.trouble.text);
    bot_free(&bot);
    game_destroy(game);
    return varied;
}

int main(int argc, char **argv)
{
    check(argc == 2, "usage: recordings FOLDER");
    const FilePath folder = file_path("%s/rules-%d", argv[1], RULES_VERSION);
    Error error;
    check(access(folder.text, F_OK) != 0,
          "these rules have their recordings: raise RULES_VERSION or, if this version is "
          "unreleased, remove its rules-N folder");
    check(file_make_folder(folder.text, &error), error.text);
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    check(catalog, "the built-in data does not load");
    const GameHost host = {catalog, manager_create((ManagerConfig){.never_restart = true})};
    for (int32_t i = 0; i < catalog->classes.count; i++) {
        GameSetup setup = {(uint64_t)i * SEEDS_TRIED + 1, &catalog->classes.at[i]};
        const FilePath path = file_path("%s/%s.ubr", folder.text, setup.hero_class->id);
        const int32_t deep = min_i32(6 + 3 * i, catalog->rules.depths);
        for (; !record(host, setup, deep, path.text); setup.seed++)
            check(setup.seed % SEEDS_TRIED != 0, "no seed gave a varied game");
    }
    manager_destroy(host.manager);
    catalog_free(catalog);
    return 0;
}
