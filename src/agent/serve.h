/* Connects outside players to their sessions. Main thread only. */
#ifndef AGENT_SERVE_H
#define AGENT_SERVE_H

#include "agent/session.h"

enum { SERVE_CLIENTS_MAX = 32 };

/* One session on two descriptors, blocking or not, until the input ends. Returns false if reading,
 * writing or recording fails. */
bool serve_stream(const SessionSetup *setup, int in, int out, Error *error);
/* A session for each client of a Unix socket, until SIGINT, SIGTERM or SIGHUP. A session that
 * fails ends alone, and its reason is also written to standard error. Only the owner of the process
 * can connect. A socket that nobody serves is replaced; any other file is not. */
bool serve_socket(const SessionSetup *setup, const char *path, Error *error);

#endif
