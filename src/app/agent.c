/* `underbrood agent`. */
#include "agent/serve.h"
#include "app/app.h"
#include "store/file.h"

#include <signal.h>
#include <unistd.h>

ExitStatus run_agent(const Options *options, const Catalog *catalog)
{
    /* Each session has a pool of its own, so it gets helpers only if they are asked for. */
    const int32_t helpers = options_has(options, "threads") ? options->threads - 1 : 0;
    const SessionSetup setup = {catalog,
                                app_class(options, catalog),
                                options->seed.first,
                                options->threads > 0,
                                options->record,
                                helpers};
    Problem problem;
    if (!setup.calling)
        return EXIT_USAGE;
    if (options->record && !file_make_folder(options->record, &problem))
        return complain(EXIT_REFUSED, "%s", problem.text);
    /* A player that goes away should fail a write, so that its recording is closed. */
    signal(SIGPIPE, SIG_IGN);
    const bool served = options->listen
                            ? serve_socket(&setup, options->listen, stderr, &problem)
                            : serve_stream(&setup, STDIN_FILENO, STDOUT_FILENO, &problem);
    return served ? EXIT_FINE : complain(EXIT_REFUSED, "%s", problem.text);
}
