/* A Unix socket and its clients, served by one poll() loop. No socket blocks, so no client can hold
 * up another. Main thread only. */
#ifndef AGENT_WIRE_H
#define AGENT_WIRE_H

#include "agent/lines.h"
#include "store/file.h"

#include <sys/stat.h>

enum {
    WIRE_CLIENTS_MAX = 32,
    WIRE_BACKLOG_BYTES = 1 << 18, /* a client with more than this unread is not listened to */
};

typedef enum {
    CLIENT_NONE,
    CLIENT_NEW, /* the caller makes it CLIENT_OPEN */
    CLIENT_OPEN,
    CLIENT_GONE, /* the caller calls wire_release() */
} ClientState;

typedef struct {
    ClientState state;
    int socket;
    Lines in;
    Bytes out;
} Client;

typedef struct {
    FilePath path;
    struct stat identity; /* of the socket's file, as it was made */
    int listener;
    bool out_of_descriptors; /* at the last accept() */
    Client clients[WIRE_CLIENTS_MAX];
} Wire;

/* Only the owner of the process can connect. A socket that nobody serves is replaced; any other
 * file is not. It changes the umask for a moment, so call it before threads make files. */
Wire *wire_open(const char *path, Problem *problem);
/* Removes the socket's file, unless another has taken its path. */
void wire_close(Wire *wire);

/* Sends, receives and accepts what it can. Unless a client needs the caller already, it first waits
 * until one of the sockets is ready, or the descriptor `wakeup` can be read. */
bool wire_exchange(Wire *wire, int wakeup, Problem *problem);
/* Whether the client has a line that should be answered now. */
bool wire_has_line(const Client *client);
/* Reads no more from the client. It is CLIENT_GONE once its answers have been sent. */
void wire_dismiss(Client *client);
void wire_release(Client *client);

#endif
