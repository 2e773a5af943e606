/* `underbrood host` and `underbrood join`. */
#include "app/hosting.h"
#include "app/remote_game.h"
#include "app/subcommand.h"

#include <string.h>
#include <unistd.h>

ExitStatus cli_host(const Options *options, const Catalog *catalog)
{
    Error error;
    if (!options->listen)
        return app_complain(EXIT_USAGE,
                            "host needs --listen PATH, for the socket that players join");
    if (options->name && !summary_check_name(options->name, &error))
        return app_complain(EXIT_USAGE, "%s", error.text);
    return hosting_serve(options, catalog, &error) ? EXIT_FINE
                                                   : app_complain(EXIT_REFUSED, "%s", error.text);
}

Guest *app_join(const Options *options, const char *path, ExitStatus *status, Error *error)
{
    Hello hello = {.watches = options->watch};
    const char *const name = options->name || !options->watch ? options->name : "Watcher";
    *status = EXIT_USAGE;
    error_set(error, "joining needs --name NAME, which is how you take your hero back");
    if (!name || !summary_check_name(name, error))
        return NULL;
    text_format(hello.name, sizeof hello.name, "%s", name);
    text_format(hello.class_id, sizeof hello.class_id, "%s",
                options->class_id ? options->class_id : "");
    text_make_printable(hello.class_id);
    *status = EXIT_REFUSED;
    Guest *const guest = guest_join(path, hello, error);
    if (!guest && options->hosted && strstr(error->text, path))
        error_set(error, "the party is not being hosted now");
    return guest;
}

ExitStatus cli_join(const Options *options, const Catalog *unused)
{
    (void)unused;
    Frontend frontend;
    Error error;
    ExitStatus status = EXIT_FINE;
    if (!options->file)
        return app_complain(EXIT_USAGE, "join needs the path that the host listens on");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return app_complain(EXIT_REFUSED, "join needs a terminal; a program can use agent --join");
    /* The screen comes first: if it cannot be had, no hero should be added to the party. */
    if (!frontend_open(&frontend, options->home, &error))
        return app_complain(EXIT_REFUSED, "%s", error.text);
    frontend_set_hosted(&frontend, options->hosted);
    Guest *const guest = app_join(options, options->file, &status, &error);
    if (guest)
        remote_game_play(&frontend, guest, "");
    frontend_close(&frontend);
    if (!guest)
        return app_complain(status, "%s", error.text);
    status = guest_was_cut_off(guest)
                 ? app_complain(EXIT_REFUSED, "disconnected: %s", guest->farewell.text)
                 : EXIT_FINE;
    guest_leave(guest);
    return status;
}
