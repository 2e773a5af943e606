/* `underbrood agent`. */
#include "agent/serve.h"
#include "app/app.h"
#include "store/file.h"

#include <signal.h>
#include <unistd.h>

ExitStatus run_agent(const Options *options, const Catalog *catalog)
{
    const SessionSetup setup = {catalog, app_class(options, catalog), options->seed.first,
                                options->threads > 0, options->record};
    Problem problem;
    if (!setup.calling)
        return EXIT_USAGE;
    if (options->record && !file_make_folder(options->record, &problem))
        return complain(EXIT_REFUSED, "%s", problem.text);
    /* A player that goes away should fail a write, so that its recording is closed. */
    signal(SIGPIPE, SIG_IGN);
    const bool served = options->listen ? serve_socket(&setup, options->listen, &problem)
                                        : serve_stream(&setup, STDIN_FILENO, stdout, &problem);
    return served ? EXIT_FINE : complain(EXIT_REFUSED, "%s", problem.text);
}
