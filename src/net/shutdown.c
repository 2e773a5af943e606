#include "net/shutdown.h"

#include "base/mem.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

/* The handler writes to the pipe, so that a signal just before poll() still ends the wait. */
static atomic_bool ending; /* any thread may be given the signal */
static int ending_pipe[2];

static void on_ending_signal(int number)
{
    (void)number;
    const int error = errno;
    if (!atomic_exchange(&ending, true)) {
        const ssize_t written = write(ending_pipe[1], "", 1);
        (void)written; /* an empty pipe has room */
    }
    errno = error;
}

bool shutdown_catch(Error *error)
{
    if (pipe(ending_pipe) != 0)
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    struct sigaction caught = {.sa_handler = on_ending_signal, .sa_flags = SA_RESTART};
    sigemptyset(&caught.sa_mask);
    for (int32_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        struct sigaction usual;
        if (sigaction(ENDING_SIGNALS[i], NULL, &usual) == 0 && usual.sa_handler != SIG_IGN)
            sigaction(ENDING_SIGNALS[i], &caught, NULL);
    }
    return true;
}

struct pollfd shutdown_watch(void)
{
    return (struct pollfd){ending_pipe[0], POLLIN};
}

bool shutdown_requested(void)
{
    return ending;
}
