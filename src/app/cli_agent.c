/* `underbrood agent`. */
#include "agent/serve.h"
#include "app/subcommand.h"
#include "store/file.h"
#include "trace/trace.h"

#include <signal.h>
#include <unistd.h>

static ExitStatus play_in_party(const Options *options)
{
    ExitStatus status = EXIT_FINE;
    Error error;
    Guest *const guest = app_join(options, options->join, &status, &error);
    if (!guest)
        return app_complain(status, "%s", error.text);
    const bool served =
        serve_stream(&(SessionSetup){.guest = guest}, STDIN_FILENO, STDOUT_FILENO, &error);
    guest_leave(guest);
    return served ? EXIT_FINE : app_complain(EXIT_REFUSED, "%s", error.text);
}

ExitStatus cli_agent(const Options *options, const Catalog *catalog)
{
    /* A player that goes away should fail a write, so that its recording is closed. */
    signal(SIGPIPE, SIG_IGN);
    if (options->join)
        return play_in_party(options);
    /* Each session has a pool of its own, so it gets helpers only if they are asked for. */
    const int32_t helpers = options_has(options, "threads") ? options->threads - 1 : 0;
    const SessionSetup setup = {.catalog = catalog,
                                .hero_class = app_class(options, catalog),
                                .seed = options->seed.first,
                                .threaded = options->threads > 0,
                                .record_folder = options->record,
                                .helpers = helpers,
                                .scene = app_scene(options, catalog),
                                .home = options->home,
                                .worker_slice = options->worker_slice_us * NANOS_PER_US};
    Error error;
    if (!setup.hero_class)
        return EXIT_USAGE;
    if (options->record && !file_make_folder(options->record, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    trace_start(TRACE_SPANS_USUAL);
    const bool served = options->listen ? serve_socket(&setup, options->listen, &error)
                                        : serve_stream(&setup, STDIN_FILENO, STDOUT_FILENO, &error);
    return served ? EXIT_FINE : app_complain(EXIT_REFUSED, "%s", error.text);
}
