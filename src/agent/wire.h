/* A Unix socket and its clients, whose every read and write is done by a managed worker.
 *
 * The worker and the owner take turns: the worker has the Wire during wire_exchange(), and the
 * owner otherwise, so nothing is locked. No socket blocks, so no client can hold up another. */
#ifndef AGENT_WIRE_H
#define AGENT_WIRE_H

#include "agent/lines.h"
#include "store/file.h"
#include "threads/manager.h"

enum {
    WIRE_CLIENTS_MAX = 32,
    WIRE_BACKLOG_BYTES = 1 << 18, /* a client with more than this unread is not listened to */
};

typedef enum {
    CLIENT_NONE,
    CLIENT_NEW, /* the owner makes it CLIENT_OPEN */
    CLIENT_OPEN,
    CLIENT_GONE, /* the owner calls wire_release() */
} ClientState;

typedef struct {
    ClientState state;
    int socket;
    Lines in;
    Bytes out;
} Client;

typedef struct {
    Manager *manager;
    WorkerId worker;
    FilePath path;
    int listener;
    Client clients[WIRE_CLIENTS_MAX];
} Wire;

/* Only the owner of the process can connect. A socket that nobody serves is replaced; any other
 * file is not. It changes the umask for a moment, so call it before threads make files. */
Wire *wire_open(const char *path, Problem *problem);
/* Removes the socket. */
void wire_close(Wire *wire);

/* Has the worker send and receive, until a client needs the owner or a moment has passed. */
bool wire_exchange(Wire *wire, Problem *problem);
/* Whether the client has a line that should be answered now. */
bool wire_has_line(const Client *client);
void wire_release(Client *client);

#endif
