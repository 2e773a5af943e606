/* Runs a party's game for its guests. It never waits on a socket: a guest that misbehaves is
 * dropped, and the rest play on. Whatever a guest is shown is in the journal first. Main thread
 * only. */
#ifndef COOP_HOST_H
#define COOP_HOST_H

#include "coop/turns.h"
#include "net/socket.h"
#include "store/saved_run.h"

#include <stdio.h>

enum { HOST_GUESTS_MAX = 16 };

/* What it points at is borrowed. */
typedef struct {
    Game *game;
    SavedRun *saved; /* of that game; NULL if it is not kept */
    Nanos countdown;
    FILE *log;           /* for who comes and goes; may be NULL */
    bool ends_when_left; /* once the last guest has gone */
} HostSetup;

typedef struct Host Host;

Host *host_create(HostSetup setup);
/* Tells each guest why, and closes its socket. */
void host_destroy(Host *host, const char *reason);
/* The host then owns the socket, which must not block. */
void host_admit(Host *host, int socket, Nanos now);
/* Reads, plays and writes what it can. Returns when to call it again, if no socket stirs. */
Nanos host_step(Host *host, Nanos now);
/* Serves until the run is over, or the process is asked to end. */
bool host_serve(Host *host, Listener *listener, Error *error);

#endif
