/* A Unix socket and its clients, served by one poll() loop. No socket blocks, so no client can hold
 * up another. Main thread only. */
#ifndef AGENT_SOCKET_SERVER_H
#define AGENT_SOCKET_SERVER_H

#include "agent/line_reader.h"
#include "store/file.h"

#include <sys/stat.h>

enum {
    SOCKET_SERVER_CLIENTS_MAX = 32,
    SOCKET_SERVER_BACKLOG_BYTES =
        1 << 18, /* a client with more than this unread is not listened to */
};

typedef enum {
    CLIENT_NONE,
    CLIENT_NEW, /* the caller makes it CLIENT_OPEN */
    CLIENT_OPEN,
    CLIENT_GONE, /* the caller calls socket_server_release() */
} ClientState;

typedef struct {
    ClientState state;
    int socket;
    LineReader in;
    Bytes out;
} Client;

typedef struct {
    FilePath path;
    struct stat identity; /* of the socket's file, as it was made */
    int listener;
    bool out_of_descriptors; /* at the last accept() */
    Client clients[SOCKET_SERVER_CLIENTS_MAX];
} SocketServer;

/* Only the owner of the process can connect. A socket that nobody serves is replaced; any other
 * file is not. It changes the umask for a moment, so call it before threads make files. */
SocketServer *socket_server_open(const char *path, Error *error);
/* Removes the socket's file, unless another has taken its path. */
void socket_server_close(SocketServer *server);

/* Sends, receives and accepts what it can. Unless a client needs the caller already, it first waits
 * until one of the sockets is ready, or the descriptor `wakeup` can be read. */
bool socket_server_exchange(SocketServer *server, int wakeup, Error *error);
/* Whether the client has a line that should be answered now. */
bool socket_server_has_line(const Client *client);
/* Reads no more from the client. It is CLIENT_GONE once its answers have been sent. */
void socket_server_dismiss(Client *client);
void socket_server_release(Client *client);

#endif
