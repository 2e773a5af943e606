/* Unix sockets that never block. The game opens no network port. One thread at a time. */
#ifndef NET_SOCKET_H
#define NET_SOCKET_H

#include "base/error.h"

#include <poll.h>
#include <sys/stat.h>

enum { NO_SOCKET = -1, ACCEPT_RETRY_MS = 100 };

typedef struct {
    const char *path; /* borrowed */
    int socket;
    struct stat identity; /* of the socket's file, as it was made */
    /* At the last accept. The socket then stays readable, so it is tried again only after
     * ACCEPT_RETRY_MS, or polling it would spin. */
    bool out_of_descriptors;
} Listener;

/* The socket is its owner's alone. One that nobody serves, as after a kill, is replaced. It changes
 * the umask for a moment, so it must run before any thread makes files. */
bool socket_listen(Listener *listener, const char *path, Error *error);
struct pollfd socket_watch(const Listener *listener);
/* NO_SOCKET if nobody is waiting. */
int socket_accept(Listener *listener);
/* Removes the socket's file, unless another has taken its path. */
void socket_stop_listening(const Listener *listener);

/* NO_SOCKET on failure, with errno set too. */
int socket_connect(const char *path, Error *error);

#endif
