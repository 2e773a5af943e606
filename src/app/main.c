#include "app/mods.h"
#include "app/subcommand.h"
#include "base/version.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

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
    const CatalogNeed need = APP_COMMANDS[options->run].need;
    Catalog *const catalog = need == CATALOG_UNUSED ? NULL : mods_load_catalog(options);
    const ExitStatus status = need == CATALOG_NEEDED && !catalog
                                  ? EXIT_REFUSED
                                  : APP_COMMANDS[options->run].run(options, catalog);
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
        options.help || options.version || (options.run != RUN_TITLE && options.run != RUN_PLAY);
    if (prints && (fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_FINE)
        status = app_complain(EXIT_REFUSED, "cannot write the output: %s", strerror(errno));
    return (int)status;
}
