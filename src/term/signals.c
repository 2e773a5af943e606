/* Turns signals into events that the main loop can poll for, and makes sure that a process which
 * is asked to end never waits on its terminal. Nothing here calls curses. */
#include "base/mem.h"
#include "base/platform.h"
#include "term/internal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <termios.h>
#include <unistd.h>

/* How often a process that is ending checks whether its terminal still takes output. */
enum { STALL_CHECK_US = 300000 };

/* The thread sanitizer runs a handler only once the call that the signal interrupted has returned,
 * so under it a stalled write must not be restarted. Curses retries the write itself. */
#ifdef __SANITIZE_THREAD__
enum { HANDLER_FLAGS = 0 };
#else
enum { HANDLER_FLAGS = SA_RESTART };
#endif

static const struct {
    int number;         /* see number_of() */
    TermSignal meaning; /* SIGNAL_NONE: a crash */
} CAUGHT[] = {
    {SIGHUP, SIGNAL_END},  {SIGTERM, SIGNAL_END},     {SIGINT, SIGNAL_END},
    {SIGQUIT, SIGNAL_END}, {SIGTSTP, SIGNAL_SUSPEND}, {SIGCONT, SIGNAL_CONTINUE},
    {0, SIGNAL_RESIZE},    {SIGSEGV, SIGNAL_NONE},    {SIGBUS, SIGNAL_NONE},
    {SIGFPE, SIGNAL_NONE}, {SIGILL, SIGNAL_NONE},     {SIGABRT, SIGNAL_NONE},
};

/* A signal handler can be passed nothing, so what it needs is global. */
static int wake_pipe[2];
static atomic_bool pending[COUNT_OF(CAUGHT)], ending, screen_up;
static struct sigaction earlier[COUNT_OF(CAUGHT)];
static struct termios shell_modes;

static int number_of(int32_t index)
{
    return CAUGHT[index].meaning == SIGNAL_RESIZE ? platform_resize_signal() : CAUGHT[index].number;
}

static void set_handler(int number, void (*handler)(int), struct sigaction *before)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = HANDLER_FLAGS};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, before);
}

static void write_quietly(int descriptor, const char *bytes, size_t count)
{
    const ssize_t written = write(descriptor, bytes, count);
    (void)written; /* a full pipe is already awake, and a dead terminal needs no reset */
}

void term_wake(void *unused)
{
    (void)unused;
    write_quietly(wake_pipe[1], "", 1);
}

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDOUT_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* Whether a write to it, or a wait for its output to drain, would block. */
static bool is_stalled(int descriptor)
{
    int queued = 0;
    return isatty(descriptor) && (poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, 0) == 0 ||
                                  (ioctl(descriptor, TIOCOUTQ, &queued) == 0 && queued > 0));
}

/* Stands in for endwin(), which may block and is not safe in a handler. A background job leaves
 * the modes alone: they are the shell's by then. */
static void restore_terminal(void)
{
    static const char reset[] =
        "\033[?1006l\033[?1000l\033[?2004l\033[0m\033[?1l\033>\033[?1049l\033[?25h";
    if (!atomic_exchange(&screen_up, false))
        return;
    set_handler(SIGTTOU, SIG_IGN, NULL);
    if (is_stalled(STDOUT_FILENO))
        tcflush(STDOUT_FILENO, TCOFLUSH); /* makes room for the reset */
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    write_quietly(STDOUT_FILENO, reset, sizeof reset - 1);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    if (!is_in_background())
        tcsetattr(STDOUT_FILENO, TCSANOW, &shell_modes);
}

/* Curses retries a call that a signal interrupts, so the only way to end its wait is to change
 * what the descriptor refers to. */
static void disconnect(int descriptor)
{
    const int null = open("/dev/null", O_WRONLY);
    dup2(null, descriptor);
    close(null);
}

static void abandon_terminal(void)
{
    restore_terminal();
    disconnect(STDOUT_FILENO);
}

static void on_stall_check(int number)
{
    (void)number;
    const int saved_errno = errno;
    if (is_stalled(STDOUT_FILENO))
        abandon_terminal();
    if (is_stalled(STDERR_FILENO))
        disconnect(STDERR_FILENO);
    errno = saved_errno;
}

/* From here until it exits, the process can be neither stopped nor held up by its terminal. The
 * checks outlast signals_release(), since the program's last message could block. */
static void begin_ending(void)
{
    const struct timeval period = {0, STALL_CHECK_US};
    set_handler(SIGTTOU, SIG_IGN, NULL);
    set_handler(SIGTTIN, SIG_IGN, NULL);
    if (is_in_background())
        abandon_terminal();
    set_handler(SIGALRM, on_stall_check, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}

static void on_signal(int number)
{
    const int saved_errno = errno;
    int32_t index = 0;
    while (number_of(index) != number)
        index++;
    if (CAUGHT[index].meaning == SIGNAL_NONE) {
        restore_terminal();
        sigaction(number, &earlier[index], NULL);
        raise(number);
    }
    if (CAUGHT[index].meaning == SIGNAL_END && !atomic_exchange(&ending, true))
        begin_ending();
    pending[index] = true;
    term_wake(NULL);
    errno = saved_errno;
}

bool signals_catch(void)
{
    if (pipe(wake_pipe) != 0)
        return false;
    for (int32_t i = 0; i < 2; i++)
        fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
    tcgetattr(STDOUT_FILENO, &shell_modes);
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++)
        set_handler(number_of(i), on_signal, &earlier[i]);
    return true;
}

void signals_release(void)
{
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaction(number_of(i), &earlier[i], NULL);
    close(wake_pipe[0]);
    close(wake_pipe[1]);
}

void signals_set_screen_up(bool up)
{
    screen_up = up;
}

int signals_descriptor(void)
{
    return wake_pipe[0];
}

TermSignal signals_take(void)
{
    for (int32_t i = 0; i < COUNT_OF(CAUGHT) && !ending; i++)
        if (atomic_exchange(&pending[i], false))
            return CAUGHT[i].meaning;
    return ending ? SIGNAL_END : SIGNAL_NONE;
}

bool signals_ending(void)
{
    return ending;
}

/* The whole process group, as the terminal itself would: under `make run`, make must stop too. */
void signals_stop_process(void)
{
    set_handler(SIGTSTP, SIG_DFL, NULL);
    if (!ending)
        kill(0, SIGTSTP);
    set_handler(SIGTSTP, on_signal, NULL);
#ifdef __SANITIZE_THREAD__
    /* A job that is continued in the background stops again at its next change to the terminal.
     * Curses retries that in a loop in which the sanitizer runs no handler, so it is done here. */
    while (!ending && tcdrain(STDOUT_FILENO) != 0 && errno == EINTR) {
    }
#endif
}
