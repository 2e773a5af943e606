#include "app/app.h"
#include "app/mods.h"
#include "base/version.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static ExitStatus dispatch(const Options *options)
{
    static const struct {
        Subcommand *run;
        bool needs_catalog; /* a saved run or a recording carries its own */
    } subcommands[RUN_COUNT] = {
        [RUN_TITLE] = {run_title, true},   [RUN_PLAY] = {run_play, true},
        [RUN_STRESS] = {run_stress, true}, [RUN_BOT] = {run_bot, true},
        [RUN_REPLAY] = {run_replay},       [RUN_DUMP] = {run_dump},
        [RUN_SCORES] = {run_scores},       [RUN_CATALOG] = {run_catalog, true},
        [RUN_MAP] = {run_map, true},       [RUN_AGENT] = {run_agent, true},
    };
    if (options->help) {
        options_print_help(options->run, stdout);
        return EXIT_FINE;
    }
    if (options->version) {
        puts("underbrood " UNDERBROOD_VERSION);
        return EXIT_FINE;
    }
    const bool needs_catalog = subcommands[options->run].needs_catalog;
    Catalog *const catalog = needs_catalog ? mods_load_catalog(options) : NULL;
    const ExitStatus status =
        needs_catalog && !catalog ? EXIT_REFUSED : subcommands[options->run].run(options, catalog);
    catalog_free(catalog);
    return status;
}

int main(int argc, char **argv)
{
    /* A limit on file size should fail a write, which is reported, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    Problem problem;
    ExitStatus status = options_parse(&options, argc, argv, &problem)
                            ? dispatch(&options)
                            : complain(EXIT_USAGE, "%s (see --help)", problem.text);
    options_free(&options);
    const bool prints = options.run != RUN_TITLE && options.run != RUN_PLAY;
    if (prints && (fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_FINE)
        status = complain(EXIT_REFUSED, "cannot write the output: %s", strerror(errno));
    return (int)status;
}
