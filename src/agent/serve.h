/* Connects outside players to their sessions. Main thread only. */
#ifndef AGENT_SERVE_H
#define AGENT_SERVE_H

#include "agent/session.h"

/* One session, until the input ends or the output is closed. */
bool serve_stream(const SessionSetup *setup, int in, FILE *out, Problem *problem);
/* A session for each client of a Unix socket, until SIGINT, SIGTERM or SIGHUP. */
bool serve_socket(const SessionSetup *setup, const char *path, Problem *problem);

#endif
