#include "agent/wire.h"

#include "base/mem.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { QUIET_TICK_MS = 200 };

bool wire_has_line(const Client *client)
{
    return client->state == CLIENT_OPEN && client->out.count <= WIRE_BACKLOG_BYTES &&
           lines_ready(&client->in);
}

static bool set_flags(int socket)
{
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && fcntl(socket, F_SETFD, FD_CLOEXEC) == 0;
}

static void admit(Wire *wire)
{
    const int socket = accept(wire->listener, NULL, NULL);
    if (socket < 0)
        return;
    const bool usable = set_flags(socket);
    for (Client *client = wire->clients; usable && client < wire->clients + WIRE_CLIENTS_MAX;
         client++) {
        if (client->state == CLIENT_NONE) {
            *client = (Client){CLIENT_NEW, socket};
            return;
        }
    }
    const Phrase refusal =
        phrase("{\"error\":\"at most %d clients are served at once\"}\n", WIRE_CLIENTS_MAX);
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
    if (broken || (client->in.ended && !lines_ready(&client->in) && out->count == 0))
        client->state = CLIENT_GONE;
}

static bool wants_input(const Client *client)
{
    return !client->in.ended && !lines_ready(&client->in);
}

static struct pollfd watch_of(const Client *client)
{
    if (client->state != CLIENT_OPEN)
        return (struct pollfd){.fd = -1};
    const int events = (wants_input(client) ? POLLIN : 0) | (client->out.count > 0 ? POLLOUT : 0);
    return (struct pollfd){client->socket, (short)events};
}

/* The worker's tick. */
static const char *exchange(void *data, const StopToken *stop)
{
    (void)stop; /* it never waits longer than QUIET_TICK_MS */
    Wire *const wire = data;
    struct pollfd watched[WIRE_CLIENTS_MAX + 1];
    bool owner_needed = false;
    for (int32_t i = 0; i < WIRE_CLIENTS_MAX; i++) {
        Client *const client = &wire->clients[i];
        if (client->state == CLIENT_OPEN)
            send_answers(client);
        owner_needed |= wire_has_line(client) || client->state == CLIENT_GONE;
        watched[i] = watch_of(client);
    }
    watched[WIRE_CLIENTS_MAX] = (struct pollfd){wire->listener, POLLIN};
    if (poll(watched, WIRE_CLIENTS_MAX + 1, owner_needed ? 0 : QUIET_TICK_MS) < 0)
        return errno == EINTR ? NULL : "the sockets cannot be watched";
    for (int32_t i = 0; i < WIRE_CLIENTS_MAX; i++)
        if (watched[i].revents & ~POLLOUT && wants_input(&wire->clients[i]))
            lines_fill(&wire->clients[i].in, watched[i].fd);
    if (watched[WIRE_CLIENTS_MAX].revents)
        admit(wire);
    return NULL;
}

bool wire_exchange(Wire *wire, Problem *problem)
{
    Task task = {wire};
    manager_submit(wire->manager, wire->worker, &task);
    return manager_wait(wire->manager, &task, NANOS_FOREVER) == TASK_DONE ||
           problem_set(problem, "%s: the socket's worker failed", wire->path.text);
}

void wire_release(Client *client)
{
    close(client->socket);
    bytes_free(&client->out);
    client->state = CLIENT_NONE;
}

/* What a server that was killed leaves behind. */
static bool is_stale(const struct sockaddr_un *address)
{
    struct stat status;
    if (lstat(address->sun_path, &status) != 0 || !S_ISSOCK(status.st_mode))
        return false;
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
static int listen_at(const char *path, Problem *problem)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address.sun_path) {
        problem_set(problem, "a socket's path may be at most %zu bytes: %s",
                    sizeof address.sun_path - 1, path);
        return -1;
    }
    memcpy(address.sun_path, path, strlen(path) + 1);
    if (is_stale(&address))
        unlink(path);
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (listener >= 0 && set_flags(listener) && bind_privately(listener, &address) &&
        listen(listener, WIRE_CLIENTS_MAX) == 0)
        return listener;
    if (errno == EADDRINUSE)
        problem_set(problem, "%s is being served already, or is not a socket", path);
    else
        file_failed(problem, path);
    if (listener >= 0)
        close(listener);
    return -1;
}

Wire *wire_open(const char *path, Problem *problem)
{
    const int listener = listen_at(path, problem);
    if (listener < 0)
        return NULL;
    Wire *const wire = MEM_NEW(Wire, 1);
    wire->path = file_path("%s", path);
    wire->listener = listener;
    wire->manager = manager_create((ManagerConfig){.never_restart = true});
    wire->worker =
        manager_add(wire->manager, &(WorkerSpec){.name = "socket", .job = exchange, .vital = true});
    return wire;
}

void wire_close(Wire *wire)
{
    manager_destroy(wire->manager);
    unlink(wire->path.text);
    close(wire->listener);
    for (Client *client = wire->clients; client < wire->clients + WIRE_CLIENTS_MAX; client++)
        if (client->state != CLIENT_NONE)
            wire_release(client);
    free(wire);
}
