/* `underbrood agent`. */
#include "agent/serve.h"
#include "app/subcommand.h"
#include "store/file.h"

#include <signal.h>
#include <unistd.h>

ExitStatus cli_agent(const Options *options, const Catalog *catalog)
{
    /* Each session has a pool of its own, so it gets helpers only if they are asked for. */
    const int32_t helpers = options_has(options, "threads") ? options->threads - 1 : 0;
    const SessionSetup setup = {catalog,
                                app_class(options, catalog),
                                options->seed.first,
                                options->threads > 0,
                                options->record,
                                helpers};
    Error error;
    if (!setup.hero_class)
        return EXIT_USAGE;
    if (options->record && !file_make_folder(options->record, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    /* A player that goes away should fail a write, so that its recording is closed. */
    signal(SIGPIPE, SIG_IGN);
    const bool served = options->listen ? serve_socket(&setup, options->listen, &error)
                                        : serve_stream(&setup, STDIN_FILENO, STDOUT_FILENO, &error);
    return served ? EXIT_FINE : app_complain(EXIT_REFUSED, "%s", error.text);
}
