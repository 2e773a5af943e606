#include "app/hosting.h"

#include "coop/host.h"
#include "net/shutdown.h"
#include "term/term.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define USUAL_PARTY "Party"

/* For a host that the title screen started, `started` is a pipe to close once guests can connect.
 * Such a host prints nothing, and ends when its last guest leaves. Otherwise it is -1. */
static bool serve_run(SavedRun *saved, const Options *options, Listener *listener, int started,
                      Error *error)
{
    Host *const host =
        host_create((HostSetup){saved_run_game(saved), saved, options->countdown_ms * NANOS_PER_MS,
                                started < 0 ? stdout : NULL, started >= 0});
    if (started >= 0)
        close(started);
    const bool served = host_serve(host, listener, error);
    const bool kept = saved_run_save(saved);
    host_destroy(host, "the host has stopped, and the run is saved");
    if (kept && started < 0)
        puts(saved_run_filed_note(saved) ? saved_run_filed_note(saved)
                                         : "The party's run is saved.");
    return served && (kept || error_set(error, "%s", saved_run_trouble(saved)));
}

static bool open_and_serve(const Options *options, const Catalog *catalog, Listener *listener,
                           int started, Error *error)
{
    Home home;
    if (!home_locate(&home, options->home, error))
        return false;
    home.of_parties = true;
    const FilePath log = file_path("%s/log", home.state.text);
    Manager *const manager = options_create_manager(options, (ManagerConfig){.log = {log.text}});
    const RunRequest wanted = {options->name ? options->name : USUAL_PARTY,
                               options->seed.given ? &options->seed.first : NULL,
                               .variant = options->variant};
    SavedRun *const saved =
        saved_run_open(&home, (GameHost){catalog, manager, options->threads > 0}, wanted, error);
    if (saved && started < 0) {
        printf("%s%s%s is hosted. To play: underbrood join %s --name NAME\n", error->text,
               *error->text ? "\n" : "", wanted.name, listener->path);
        fflush(stdout);
    }
    const bool served = saved && serve_run(saved, options, listener, started, error);
    if (saved)
        saved_run_close(saved);
    manager_destroy(manager);
    return served;
}

static bool serve(const Options *options, const Catalog *catalog, int started, Error *error)
{
    Listener listener;
    signal(SIGPIPE, SIG_IGN); /* a log that nobody reads must not end the game */
    if (!shutdown_catch(error) || !socket_listen(&listener, options->listen, error))
        return false;
    const bool served = open_and_serve(options, catalog, &listener, started, error);
    socket_stop_listening(&listener);
    return served;
}

bool hosting_serve(const Options *options, const Catalog *catalog, Error *error)
{
    return serve(options, catalog, -1, error);
}

FilePath hosting_usual_socket(const Home *home)
{
    home_prepare(home);
    return file_path("%s/party", home->state.text);
}

/* Leaves the terminal and its session, and forks again so that nobody need wait for it. A reason
 * for not starting is written to the pipe. */
_Noreturn static void become_host(const Options *options, const Catalog *catalog, int started)
{
    Error error;
    const int nothing = open("/dev/null", O_RDWR);
    term_disown();
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        dup2(nothing, file);
    setsid();
    if (fork() != 0)
        _exit(0);
    if (!serve(options, catalog, started, &error))
        file_write(started, (const uint8_t *)error.text, (int32_t)strlen(error.text));
    _exit(0);
}

static bool start_host(const Options *options, const Catalog *catalog, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return error_set(error, "cannot start a host: %s", strerror(errno));
    const pid_t child = fork();
    if (child == 0)
        become_host(options, catalog, ends[1]);
    Error reason = {""};
    if (child < 0)
        error_set(&reason, "%s", strerror(errno));
    close(ends[1]);
    while (child > 0 && read(ends[0], reason.text, sizeof reason.text - 1) < 0 && errno == EINTR) {
    }
    close(ends[0]);
    if (child > 0)
        waitpid(child, NULL, 0);
    return !*reason.text || error_set(error, "cannot start a host: %s", reason.text);
}

Guest *hosting_join_or_start(const Options *options, const Catalog *catalog, const char *socket,
                             Hello hello, Error *error)
{
    const int probe = socket_connect(socket, error);
    Options of_host = *options;
    of_host.listen = socket;
    if (probe == NO_SOCKET && !start_host(&of_host, catalog, error))
        return NULL;
    Guest *const guest = guest_join(socket, hello, error);
    if (probe != NO_SOCKET)
        close(probe);
    return guest;
}
