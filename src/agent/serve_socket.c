/* Serves the clients of a Unix socket from one poll() loop. No socket blocks, so no client can hold
 * up another. */
#include "agent/serve.h"
#include "base/mem.h"
#include "net/link.h"
#include "net/shutdown.h"
#include "net/socket.h"
#include "store/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BACKLOG_BYTES = 1 << 18 }; /* a client with more than this unread is not listened to */

typedef struct {
    bool connected;
    Link link;        /* for the socket and the replies: what comes in is lines, not packets */
    Session *session; /* NULL once it has failed, while its last replies are sent */
    LineReader in;
} Client;

typedef struct {
    const SessionSetup *setup;
    Listener listener;
    Client clients[SERVE_CLIENTS_MAX];
} Server;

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
    link_close(&client->link);
    client->connected = false;
}

static bool has_line_to_answer(const Client *client)
{
    return client->link.out.count <= BACKLOG_BYTES && line_reader_ready(&client->in);
}

static void answer(Client *client)
{
    if (has_line_to_answer(client))
        session_answer(client->session, &client->in);
    if (client->session && session_has_failed(client->session))
        end_session(client);
}

static void admit(Server *server)
{
    const int socket = socket_accept(&server->listener);
    if (socket == NO_SOCKET)
        return;
    for (Client *client = server->clients; client < server->clients + SERVE_CLIENTS_MAX; client++) {
        if (!client->connected) {
            *client = (Client){true, {socket}};
            client->session = session_open(server->setup, &client->link.out);
            return;
        }
    }
    const Phrase refusal =
        phrase("{\"error\":\"at most %d clients are served at once\",\"error_code\":\"busy\"}\n",
               SERVE_CLIENTS_MAX);
    send(socket, refusal.text, strlen(refusal.text), MSG_NOSIGNAL);
    close(socket);
}

/* A client whose input has ended is disconnected once it has been sent every answer. */
static void send_answers(Client *client)
{
    link_flush(&client->link);
    if (client->link.broken ||
        (client->in.ended && !line_reader_ready(&client->in) && client->link.out.count == 0))
        disconnect(client);
}

static bool wants_input(const Client *client)
{
    return !client->in.ended && !line_reader_ready(&client->in);
}

static struct pollfd watch_of(const Client *client)
{
    const int events =
        (wants_input(client) ? POLLIN : 0) | (client->link.out.count > 0 ? POLLOUT : 0);
    return (struct pollfd){client->link.socket, (short)events};
}

/* Sends, receives and accepts what it can, after waiting if no client has a line to be answered.
 * Only open descriptors are watched, since poll() refuses more than the process may have. */
static bool exchange(Server *server, Error *error)
{
    enum { WAKEUP, LISTENER, FIRST_CLIENT };
    struct pollfd watched[FIRST_CLIENT + SERVE_CLIENTS_MAX] = {
        [WAKEUP] = shutdown_watch(), [LISTENER] = socket_watch(&server->listener)};
    Client *owners[COUNT_OF(watched)];
    nfds_t count = FIRST_CLIENT;
    int timeout = server->listener.out_of_descriptors ? ACCEPT_RETRY_MS : -1;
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
        return errno == EINTR || file_failed(error, server->listener.path);
    for (nfds_t i = FIRST_CLIENT; i < count; i++)
        if (watched[i].revents & ~POLLOUT && wants_input(owners[i]))
            line_reader_fill(&owners[i]->in, watched[i].fd);
    if (!shutdown_requested() && (watched[LISTENER].revents || server->listener.out_of_descriptors))
        admit(server);
    return true;
}

bool serve_socket(const SessionSetup *setup, const char *path, Error *error)
{
    Server *const server = MEM_NEW(Server, 1);
    server->setup = setup;
    const bool listening = shutdown_catch(error) && socket_listen(&server->listener, path, error);
    bool good = listening;
    while (good && !shutdown_requested()) {
        good = exchange(server, error);
        for (int32_t i = 0; i < SERVE_CLIENTS_MAX && good && !shutdown_requested(); i++)
            answer(&server->clients[i]);
    }
    for (int32_t i = 0; i < SERVE_CLIENTS_MAX; i++)
        if (server->clients[i].connected)
            disconnect(&server->clients[i]);
    if (listening)
        socket_stop_listening(&server->listener);
    free(server);
    return good;
}
