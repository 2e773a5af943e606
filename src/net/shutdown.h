/* Lets a server's poll() loop end in good order on SIGINT, SIGTERM or SIGHUP. */
#ifndef NET_SHUTDOWN_H
#define NET_SHUTDOWN_H

#include "base/error.h"

#include <poll.h>

/* For the rest of the process's life. A signal that is ignored, as under nohup, stays so. */
bool shutdown_catch(Error *error);
/* Becomes readable once one has come. */
struct pollfd shutdown_watch(void);
bool shutdown_requested(void);

#endif
