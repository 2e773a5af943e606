#include "agent/socket_server.h"

#include "base/mem.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* With no descriptor to spare, the listener stays readable, and polling it at once would spin. */
enum { ACCEPT_RETRY_MS = 100 };

bool socket_server_has_line(const Client *client)
{
    return client->state == CLIENT_OPEN && client->out.count <= SOCKET_SERVER_BACKLOG_BYTES &&
           line_reader_ready(&client->in);
}

static bool set_flags(int socket)
{
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && fcntl(socket, F_SETFD, FD_CLOEXEC) == 0;
}

static void admit(SocketServer *server)
{
    const int socket = accept(server->listener, NULL, NULL);
    server->out_of_descriptors = socket < 0 && (errno == EMFILE || errno == ENFILE);
    if (socket < 0)
        return;
    const bool usable = set_flags(socket);
    for (Client *client = server->clients;
         usable && client < server->clients + SOCKET_SERVER_CLIENTS_MAX; client++) {
        if (client->state == CLIENT_NONE) {
            *client = (Client){CLIENT_NEW, socket};
            return;
        }
    }
    const Phrase refusal = phrase("{\"error\":\"at most %d clients are served at once\"}\n",
                                  SOCKET_SERVER_CLIENTS_MAX);
    send(socket, refusal.text, strlen(refusal.text), MSG_NOSIGNAL);
    close(socket);
}

/* A client that has said its last is let go once it has been sent every answer. */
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
        client->state = CLIENT_GONE;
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

/* Only open descriptors are watched, since poll() refuses more than the process may have. */
bool socket_server_exchange(SocketServer *server, int wakeup, Error *error)
{
    enum { WAKEUP, LISTENER, FIRST_CLIENT };
    struct pollfd watched[FIRST_CLIENT + SOCKET_SERVER_CLIENTS_MAX] = {
        [WAKEUP] = {wakeup, POLLIN},
        [LISTENER] = {server->listener, server->out_of_descriptors ? 0 : POLLIN}};
    Client *owners[COUNT_OF(watched)];
    nfds_t count = FIRST_CLIENT;
    int timeout = server->out_of_descriptors ? ACCEPT_RETRY_MS : -1;
    for (Client *client = server->clients; client < server->clients + SOCKET_SERVER_CLIENTS_MAX;
         client++) {
        if (client->state != CLIENT_OPEN)
            continue;
        send_answers(client);
        if (socket_server_has_line(client) || client->state == CLIENT_GONE)
            timeout = 0;
        owners[count] = client;
        watched[count++] = watch_of(client);
    }
    if (poll(watched, count, timeout) < 0)
        return errno == EINTR || file_failed(error, server->path.text);
    for (nfds_t i = FIRST_CLIENT; i < count; i++)
        if (watched[i].revents & ~POLLOUT && wants_input(owners[i]))
            line_reader_fill(&owners[i]->in, watched[i].fd);
    if (watched[LISTENER].revents || server->out_of_descriptors)
        admit(server);
    return true;
}

void socket_server_dismiss(Client *client)
{
    client->in = (LineReader){.ended = true};
}

void socket_server_release(Client *client)
{
    close(client->socket);
    bytes_free(&client->out);
    client->state = CLIENT_NONE;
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

static bool bind_privately(int listener, const struct sockaddr_un *address)
{
    const mode_t usual = umask(0177);
    const bool bound = bind(listener, (const struct sockaddr *)address, sizeof *address) == 0;
    umask(usual);
    return bound;
}

/* Returns -1, saying why, on failure. */
static int listen_at(const char *path, Error *error)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address.sun_path) {
        error_set(error, "a socket's path may be at most %zu bytes: %s",
                  sizeof address.sun_path - 1, path);
        return -1;
    }
    memcpy(address.sun_path, path, strlen(path) + 1);
    struct stat status;
    const bool taken = lstat(path, &status) == 0;
    if (taken && !S_ISSOCK(status.st_mode)) {
        error_set(error, "%s is not a socket, and is left as it is", path);
        return -1;
    }
    if (taken && is_stale(&address) && unlink(path) != 0) {
        file_failed(error, path);
        return -1;
    }
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (listener >= 0 && set_flags(listener) && bind_privately(listener, &address) &&
        listen(listener, SOCKET_SERVER_CLIENTS_MAX) == 0)
        return listener;
    if (errno == EADDRINUSE)
        error_set(error, "%s is being served already", path);
    else
        file_failed(error, path);
    if (listener >= 0)
        close(listener);
    return -1;
}

SocketServer *socket_server_open(const char *path, Error *error)
{
    const int listener = listen_at(path, error);
    if (listener < 0)
        return NULL;
    SocketServer *const server = MEM_NEW(SocketServer, 1);
    server->path = file_path("%s", path);
    server->listener = listener;
    lstat(path, &server->identity);
    return server;
}

void socket_server_close(SocketServer *server)
{
    /* While the listener is open, no other file can be given its inode's number. */
    struct stat now;
    if (lstat(server->path.text, &now) == 0 && now.st_dev == server->identity.st_dev &&
        now.st_ino == server->identity.st_ino)
        unlink(server->path.text);
    close(server->listener);
    for (Client *client = server->clients; client < server->clients + SOCKET_SERVER_CLIENTS_MAX;
         client++)
        if (client->state != CLIENT_NONE)
            socket_server_release(client);
    free(server);
}
