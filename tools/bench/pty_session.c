#include "pty_session.h"

#include "base/error.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 16, WORDS_MAX = 16, CPU_SECONDS_MAX = 60 };

static void become(const char *terminal, const char *folder, const char *const *words,
                   const char *const *setting)
{
    char *arguments[WORDS_MAX] = {0};
    for (int32_t i = 0; words[i] && i < WORDS_MAX - 1; i++)
        arguments[i] = strdup(words[i]);
    /* Angband spins after a hang-up, and would outlive a benchmark that was interrupted. */
    setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS_MAX, CPU_SECONDS_MAX});
    setsid();
    const int slave = open(terminal, O_RDWR);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    unsetenv("LINES");
    unsetenv("COLUMNS");
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    setenv("HOME", folder, true);
    if (setting)
        setenv(setting[0], setting[1], true);
    if (arguments[0] && chdir(folder) == 0)
        execv(arguments[0], arguments);
    _exit(EXIT_FAILURE);
}

bool pty_session_open(PtySession *session, const char *folder, const char *const *words,
                      const char *const *setting)
{
    *session = (PtySession){.master = posix_openpt(O_RDWR | O_NOCTTY),
                            .vterm = vterm_new(PTY_SESSION_ROWS, PTY_SESSION_COLUMNS)};
    vterm_set_utf8(session->vterm, true);
    vterm_screen_reset(vterm_obtain_screen(session->vterm), true);
    if (session->master < 0 || grantpt(session->master) != 0 || unlockpt(session->master) != 0)
        return false;
    fcntl(session->master, F_SETFD, FD_CLOEXEC);
    ioctl(session->master, TIOCSWINSZ, &(struct winsize){PTY_SESSION_ROWS, PTY_SESSION_COLUMNS});
    const char *const terminal = ptsname(session->master);
    session->started = clock_now();
    session->pid = fork();
    if (session->pid == 0)
        become(terminal, folder, words, setting);
    return session->pid > 0;
}

void pty_session_close(PtySession *session)
{
    if (session->pid > 0) {
        kill(session->pid, SIGKILL);
        waitpid(session->pid, NULL, 0);
    }
    close(session->master);
    vterm_free(session->vterm);
}

void pty_session_type(PtySession *session, const char *keys)
{
    if (write(session->master, keys, strlen(keys)) < 0)
        perror("bench: typing");
}

static size_t take_output(PtySession *session, char *buffer, size_t room, int32_t patience_ms)
{
    if (poll(&(struct pollfd){session->master, POLLIN}, 1, patience_ms) <= 0)
        return 0;
    const ssize_t length = read(session->master, buffer, room);
    if (length <= 0)
        return 0;
    session->last_byte = clock_now();
    session->bytes += length;
    return (size_t)length;
}

bool pty_session_read(PtySession *session, int32_t patience_ms)
{
    char buffer[READ_BYTES];
    const size_t length = take_output(session, buffer, sizeof buffer, patience_ms);
    vterm_input_write(session->vterm, buffer, length);
    return length > 0;
}

void pty_session_settle(PtySession *session, int32_t quiet_ms)
{
    char buffer[READ_BYTES];
    size_t length = 0;
    for (size_t more = 1; more > 0 && length < sizeof buffer; length += more)
        more = take_output(session, buffer + length, sizeof buffer - length, quiet_ms);
    vterm_input_write(session->vterm, buffer, length);
}

Rune pty_session_rune(const PtySession *session, Point at)
{
    VTermScreenCell cell;
    if (!rect_contains((Rect){0, 0, PTY_SESSION_COLUMNS, PTY_SESSION_ROWS}, at))
        return 0;
    vterm_screen_get_cell(vterm_obtain_screen(session->vterm), (VTermPos){at.y, at.x}, &cell);
    return cell.chars[0];
}

bool pty_session_shows(const PtySession *session, const char *text)
{
    char screen[PTY_SESSION_ROWS * PTY_SESSION_COLUMNS + 1] = "";
    for (int32_t i = 0; i < PTY_SESSION_ROWS * PTY_SESSION_COLUMNS; i++) {
        const Rune rune =
            pty_session_rune(session, point(i % PTY_SESSION_COLUMNS, i / PTY_SESSION_COLUMNS));
        screen[i] = (char)(rune > ' ' && rune <= '~' ? rune : ' ');
    }
    return strstr(screen, text) != NULL;
}

Point pty_session_cursor(const PtySession *session)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(session->vterm), &at);
    return point(at.col, at.row);
}

/* The sum of the numbers on the lines of a status file that hold `label`. */
static int64_t sum_status(Phrase path, const char *label)
{
    FILE *const file = fopen(path.text, "r");
    int64_t sum = 0;
    for (Error line; file && fgets(line.text, sizeof line.text, file);)
        if (strstr(line.text, label))
            sum += strtoll(strstr(line.text, label) + strlen(label), NULL, 10);
    if (file)
        fclose(file);
    return sum;
}

int64_t pty_session_resident_kib(const PtySession *session)
{
    return sum_status(phrase("/proc/%d/status", session->pid), "VmRSS:");
}

int64_t pty_session_wakeups(const PtySession *session)
{
    DIR *const threads = opendir(phrase("/proc/%d/task", session->pid).text);
    int64_t sum = 0;
    for (const struct dirent *entry; threads && (entry = readdir(threads));)
        if (entry->d_name[0] != '.')
            sum += sum_status(phrase("/proc/%d/task/%s/status", session->pid, entry->d_name),
                              "voluntary_ctxt_switches:");
    if (threads)
        closedir(threads);
    return sum;
}
