/* Turns signals into something that the main loop can poll for. */
#include "base/mem.h"
#include "term/internal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

static const struct {
    int number;
    TermSignal meaning; /* SIGNAL_NONE: a crash */
} CAUGHT[] = {
    {SIGHUP, SIGNAL_END},      {SIGTERM, SIGNAL_END},     {SIGINT, SIGNAL_END},
    {SIGQUIT, SIGNAL_END},     {SIGTSTP, SIGNAL_SUSPEND}, {SIGCONT, SIGNAL_CONTINUE},
    {SIGWINCH, SIGNAL_RESIZE}, {SIGSEGV, SIGNAL_NONE},    {SIGBUS, SIGNAL_NONE},
    {SIGFPE, SIGNAL_NONE},     {SIGILL, SIGNAL_NONE},     {SIGABRT, SIGNAL_NONE},
};

/* A signal handler can be passed nothing, so what it needs is global. */
static int wake_pipe[2];
static volatile sig_atomic_t pending[COUNT_OF(CAUGHT)];
static struct sigaction earlier[COUNT_OF(CAUGHT)];
static struct termios shell_modes;

static void write_quietly(int descriptor, const char *bytes, size_t count)
{
    const ssize_t written = write(descriptor, bytes, count);
    (void)written; /* a full pipe is already awake, and a dead terminal needs no mending */
}

void signals_wake(void)
{
    write_quietly(wake_pipe[1], "", 1);
}

/* endwin() is not safe in a handler, so a crash leaves the shell usable by simpler means. */
static void die_tidily(int32_t index)
{
    static const char reset[] =
        "\033[?1006l\033[?1000l\033[?2004l\033[0m\033[?1l\033>\033[?1049l\033[?25h";
    write_quietly(STDOUT_FILENO, reset, sizeof reset - 1);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    sigaction(CAUGHT[index].number, &earlier[index], NULL);
    raise(CAUGHT[index].number);
}

static void on_signal(int number)
{
    const int saved_errno = errno;
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++) {
        if (CAUGHT[i].number != number)
            continue;
        if (CAUGHT[i].meaning == SIGNAL_NONE)
            die_tidily(i);
        pending[i] = 1;
    }
    signals_wake();
    errno = saved_errno;
}

bool signals_catch(void)
{
    if (pipe(wake_pipe) != 0)
        return false;
    for (int32_t i = 0; i < 2; i++)
        fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
    tcgetattr(STDIN_FILENO, &shell_modes);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaction(CAUGHT[i].number, &action, &earlier[i]);
    return true;
}

void signals_release(void)
{
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaction(CAUGHT[i].number, &earlier[i], NULL);
    close(wake_pipe[0]);
    close(wake_pipe[1]);
}

int signals_descriptor(void)
{
    return wake_pipe[0];
}

TermSignal signals_take(void)
{
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++) {
        if (pending[i]) {
            pending[i] = 0;
            return CAUGHT[i].meaning;
        }
    }
    return SIGNAL_NONE;
}

/* The whole process group, as the terminal itself would: under `make run`, make must stop too. */
void signals_stop_process(void)
{
    struct sigaction usual = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    sigemptyset(&usual.sa_mask);
    sigaction(SIGTSTP, &usual, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
