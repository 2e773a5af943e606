#include "app/mods.h"
#include "app/subcommand.h"
#include "base/version.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static ExitStatus refuse_scene(const char *id, const Catalog *catalog)
{
    Suggestion nearest = {.typed = id};
    for (int32_t i = 0; i < catalog->scenes.count; i++)
        text_suggest(&nearest, catalog->scenes.at[i].vault.id);
    return app_complain(EXIT_USAGE, "there is no scene \"%s\"; %s", id,
                        nearest.best
                            ? phrase("did you mean \"%s\"?", nearest.best).text
                            : "`underbrood catalog` lists them, and --data FILE adds more");
}

/* A command that may resume a run is given the plain catalog, and varies it only to begin one. */
static ExitStatus run_command(const Options *options, const Catalog *catalog)
{
    const AppCommand *const command = &APP_COMMANDS[options->run];
    Error error;
    if (command->need != CATALOG_NEEDED || variant_is_plain(&options->variant))
        return command->run(options, catalog);
    if (!catalog_check_variant(catalog, &options->variant, &error))
        return app_complain(EXIT_USAGE, "%s", error.text);
    Catalog *const varied = catalog_vary(catalog, options->variant, &error);
    const ExitStatus status =
        varied ? command->run(options, varied) : app_complain(EXIT_REFUSED, "%s", error.text);
    catalog_free(varied);
    return status;
}

static ExitStatus dispatch(const Options *options)
{
    if (options->help) {
        options_print_help(options->run, stdout);
        return EXIT_FINE;
    }
    if (options->version) {
        puts("underbrood " UNDERBROOD_VERSION);
        return EXIT_FINE;
    }
    const CatalogNeed need = options->join ? CATALOG_UNUSED : APP_COMMANDS[options->run].need;
    Catalog *const catalog = need == CATALOG_UNUSED ? NULL : mods_load_catalog(options);
    ExitStatus status = EXIT_REFUSED;
    if (catalog && options->scene_id && !app_scene(options, catalog))
        status = refuse_scene(options->scene_id, catalog);
    else if (catalog || need == CATALOG_UNUSED ||
             (need == CATALOG_FOR_NEW_RUNS && !options->scene_id))
        status = run_command(options, catalog);
    catalog_free(catalog);
    return status;
}

/* A closed standard descriptor would be given to the next file opened, and messages would then be
 * written into a save. Each is filled with one that is open the wrong way, so its use still fails.
 */
static bool fill_standard_descriptors(void)
{
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        if (fcntl(file, F_GETFD) < 0 &&
            open("/dev/null", file == STDIN_FILENO ? O_WRONLY : O_RDONLY) != file)
            return false;
    return true;
}

int main(int argc, char **argv)
{
    if (!fill_standard_descriptors())
        return (int)app_complain(EXIT_REFUSED, "cannot open /dev/null: %s", strerror(errno));
    /* A limit on file size should fail a write, which is reported, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    Error error;
    ExitStatus status = options_parse(&options, argc, argv, &error)
                            ? dispatch(&options)
                            : app_complain(EXIT_USAGE, "%s (see --help)", error.text);
    options_free(&options);
    /* A game whose terminal has gone is saved all the same. */
    const bool prints =
        options.help || options.version ||
        (options.run != RUN_TITLE && options.run != RUN_PLAY && options.run != RUN_JOIN &&
         options.run != RUN_HOST && options.run != RUN_EDIT);
    if (prints && (fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_FINE)
        status = app_complain(EXIT_REFUSED, "cannot write the output: %s", strerror(errno));
    return (int)status;
}
