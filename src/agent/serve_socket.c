/* Serves the clients of a Unix socket from one poll() loop. No socket blocks, so no client can hold
 * up another. */
#include "agent/serve.h"
#include "base/mem.h"
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    BACKLOG_BYTES = 1 << 18, /* a client with more than this unread is not listened to */
    /* With no descriptor to spare the listener stays readable, so polling it at once would spin. */
    ACCEPT_RETRY_MS = 100,
};

typedef struct {
    bool connected;
    int socket;
    Session *session; /* NULL once it has failed, while its last replies are sent */
    LineReader in;
    Bytes out;
} Client;

typedef struct {
    const SessionSetup *setup;
    const char *path;
    struct stat identity; /* of the socket's file, as it was made */
    int listener;
    bool out_of_descriptors; /* at the last accept() */
    Client clients[SERVE_CLIENTS_MAX];
} Server;

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

/* The handler writes to the pipe, so that a signal just before poll() still ends the wait. */
static atomic_bool ending; /* any thread may be given the signal */
static int ending_pipe[2];

static void on_ending_signal(int number)
{
    (void)number;
    const int error = errno;
    if (!atomic_exchange(&ending, true)) {
        const ssize_t written = write(ending_pipe[1], "", 1);
        (void)written; /* an empty pipe has room */
    }
    errno = error;
}

/* For the rest of the process's life. A signal that is ignored, as under nohup, stays so. */
static bool catch_ending_signals(Error *error)
{
    if (pipe(ending_pipe) != 0)
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    struct sigaction caught = {.sa_handler = on_ending_signal, .sa_flags = SA_RESTART};
    sigemptyset(&caught.sa_mask);
    for (int32_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        struct sigaction usual;
        if (sigaction(ENDING_SIGNALS[i], NULL, &usual) == 0 && usual.sa_handler != SIG_IGN)
            sigaction(ENDING_SIGNALS[i], &caught, NULL);
    }
    return true;
}

/* Also drops the client's input, so that it is disconnected once its replies have been sent. */
static void end_session(Client *client)
{
    Error trouble;
    if (client->session && !session_close(client->session, &trouble))
        fprintf(stderr, "underbrood: a client's session ended: %s\n", trouble.text);
    client->session = NULL;
    client->in = (LineReader){.ended = true};
}

static void disconnect(Client *client)
{
    end_session(client);
    close(client->socket);
    bytes_free(&client->out);
    client->connected = false;
}

static bool has_line_to_answer(const Client *client)
{
    return client->out.count <= BACKLOG_BYTES && line_reader_ready(&client->in);
}

static void answer(Client *client)
{
    if (has_line_to_answer(client))
        session_answer(client->session, &client->in);
    if (client->session && session_has_failed(client->session))
        end_session(client);
}

static bool set_flags(int socket)
{
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && fcntl(socket, F_SETFD, FD_CLOEXEC) == 0;
}

static void admit(Server *server)
{
    const int socket = accept(server->listener, NULL, NULL);
    server->out_of_descriptors = socket < 0 && (errno == EMFILE || errno == ENFILE);
    if (socket < 0)
        return;
    const bool usable = set_flags(socket);
    for (Client *client = server->clients; usable && client < server->clients + SERVE_CLIENTS_MAX;
         client++) {
        if (!client->connected) {
            *client = (Client){true, socket};
            client->session = session_open(server->setup, &client->out);
            return;
        }
    }
    const Phrase refusal =
        phrase("{\"error\":\"at most %d clients are served at once\"}\n", SERVE_CLIENTS_MAX);
    send(socket, refusal.text, strlen(refusal.text), MSG_NOSIGNAL);
    close(socket);
}

/* A client whose input has ended is disconnected once it has been sent every answer. */
static void send_answers(Client *client)
{
    Bytes *const out = &client->out;
    const ssize_t sent =
        out->count > 0 ? send(client->socket, out->at, (size_t)out->count, MSG_NOSIGNAL) : 0;
    if (sent > 0) {
        out->count -= (int32_t)sent;
        memmove(out->at, out->at + sent, (size_t)out->count);
    }
    const bool broken = sent < 0 && errno != EAGAIN && errno != EINTR;
    if (broken || (client->in.ended && !line_reader_ready(&client->in) && out->count == 0))
        disconnect(client);
}

static bool wants_input(const Client *client)
{
    return !client->in.ended && !line_reader_ready(&client->in);
}

static struct pollfd watch_of(const Client *client)
{
    const int events = (wants_input(client) ? POLLIN : 0) | (client->out.count > 0 ? POLLOUT : 0);
    return (struct pollfd){client->socket, (short)events};
}

/* Sends, receives and accepts what it can, after waiting if no client has a line to be answered.
 * Only open descriptors are watched, since poll() refuses more than the process may have. */
static bool exchange(Server *server, Error *error)
{
    enum { WAKEUP, LISTENER, FIRST_CLIENT };
    struct pollfd watched[FIRST_CLIENT + SERVE_CLIENTS_MAX] = {
        [WAKEUP] = {ending_pipe[0], POLLIN},
        [LISTENER] = {server->listener, server->out_of_descriptors ? 0 : POLLIN}};
    Client *owners[COUNT_OF(watched)];
    nfds_t count = FIRST_CLIENT;
    int timeout = server->out_of_descriptors ? ACCEPT_RETRY_MS : -1;
    for (Client *client = server->clients; client < server->clients + SERVE_CLIENTS_MAX; client++) {
        if (client->connected)
            send_answers(client);
        if (!client->connected)
            continue;
        if (has_line_to_answer(client))
            timeout = 0;
        owners[count] = client;
        watched[count++] = watch_of(client);
    }
    if (poll(watched, count, timeout) < 0)
        return errno == EINTR || file_failed(error, server->path);
    for (nfds_t i = FIRST_CLIENT; i < count; i++)
        if (watched[i].revents & ~POLLOUT && wants_input(owners[i]))
            line_reader_fill(&owners[i]->in, watched[i].fd);
    if (!ending && (watched[LISTENER].revents || server->out_of_descriptors))
        admit(server);
    return true;
}

/* Whether nobody serves the socket, as after its server was killed. */
static bool is_stale(const struct sockaddr_un *address)
{
    const int probe = socket(AF_UNIX, SOCK_STREAM, 0);
    if (probe < 0)
        return false;
    const bool stale = set_flags(probe) &&
                       connect(probe, (const struct sockaddr *)address, sizeof *address) != 0 &&
                       errno == ECONNREFUSED;
    close(probe);
    return stale;
}

/* It changes the umask for a moment, so it must run before any thread makes files. */
static bool bind_privately(int listener, const struct sockaddr_un *address)
{
    const mode_t usual = umask(0177);
    const bool bound = bind(listener, (const struct sockaddr *)address, sizeof *address) == 0;
    umask(usual);
    return bound;
}

static bool start_listening(Server *server, Error *error)
{
    const char *const path = server->path;
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address.sun_path)
        return error_set(error, "a socket's path may be at most %zu bytes: %s",
                         sizeof address.sun_path - 1, path);
    memcpy(address.sun_path, path, strlen(path) + 1);
    struct stat status;
    const bool taken = lstat(path, &status) == 0;
    if (taken && !S_ISSOCK(status.st_mode))
        return error_set(error, "%s is not a socket, and is left as it is", path);
    if (taken && is_stale(&address) && unlink(path) != 0)
        return file_failed(error, path);
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (listener >= 0 && set_flags(listener) && bind_privately(listener, &address) &&
        listen(listener, SERVE_CLIENTS_MAX) == 0) {
        server->listener = listener;
        lstat(path, &server->identity);
        return true;
    }
    if (errno == EADDRINUSE)
        error_set(error, "%s is being served already", path);
    else
        file_failed(error, path);
    if (listener >= 0)
        close(listener);
    return false;
}

/* Removes the socket's file, unless another has taken its path. While the listener is open, no
 * other file can be given its inode's number. */
static void stop_listening(const Server *server)
{
    struct stat now;
    if (lstat(server->path, &now) == 0 && now.st_dev == server->identity.st_dev &&
        now.st_ino == server->identity.st_ino)
        unlink(server->path);
    close(server->listener);
}

bool serve_socket(const SessionSetup *setup, const char *path, Error *error)
{
    Server *const server = MEM_NEW(Server, 1);
    server->setup = setup;
    server->path = path;
    const bool listening = catch_ending_signals(error) && start_listening(server, error);
    bool good = listening;
    while (good && !ending) {
        good = exchange(server, error);
        for (int32_t i = 0; i < SERVE_CLIENTS_MAX && good && !ending; i++)
            answer(&server->clients[i]);
    }
    for (int32_t i = 0; i < SERVE_CLIENTS_MAX; i++)
        if (server->clients[i].connected)
            disconnect(&server->clients[i]);
    if (listening)
        stop_listening(server);
    free(server);
    return good;
}
