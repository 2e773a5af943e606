/* Connects outside players to their sessions. Main thread only. */
#ifndef AGENT_SERVE_H
#define AGENT_SERVE_H

#include "agent/session.h"

/* One session on two descriptors, blocking or not, until the input ends. Returns false if reading,
 * writing or recording fails. */
bool serve_stream(const SessionSetup *setup, int in, int out, Error *error);
/* A session for each client of a Unix socket, until SIGINT, SIGTERM or SIGHUP. A session that
 * fails ends alone, and its reason is also written to `log`. */
bool serve_socket(const SessionSetup *setup, const char *path, FILE *log, Error *error);

#endif
