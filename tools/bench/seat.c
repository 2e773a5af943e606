#include "seat.h"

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

bool seat_open(Seat *seat, const char *folder, const char *const *words, const char *const *setting)
{
    *seat = (Seat){.master = posix_openpt(O_RDWR | O_NOCTTY),
                   .vterm = vterm_new(SEAT_ROWS, SEAT_COLUMNS)};
    vterm_set_utf8(seat->vterm, true);
    vterm_screen_reset(vterm_obtain_screen(seat->vterm), true);
    if (seat->master < 0 || grantpt(seat->master) != 0 || unlockpt(seat->master) != 0)
        return false;
    fcntl(seat->master, F_SETFD, FD_CLOEXEC);
    ioctl(seat->master, TIOCSWINSZ, &(struct winsize){SEAT_ROWS, SEAT_COLUMNS});
    const char *const terminal = ptsname(seat->master);
    seat->started = clock_now();
    seat->pid = fork();
    if (seat->pid == 0)
        become(terminal, folder, words, setting);
    return seat->pid > 0;
}

void seat_close(Seat *seat)
{
    if (seat->pid > 0) {
        kill(seat->pid, SIGKILL);
        waitpid(seat->pid, NULL, 0);
    }
    close(seat->master);
    vterm_free(seat->vterm);
}

void seat_type(Seat *seat, const char *keys)
{
    if (write(seat->master, keys, strlen(keys)) < 0)
        perror("bench: typing");
}

static size_t take_output(Seat *seat, char *buffer, size_t room, int32_t patience_ms)
{
    if (poll(&(struct pollfd){seat->master, POLLIN}, 1, patience_ms) <= 0)
        return 0;
    const ssize_t length = read(seat->master, buffer, room);
    if (length <= 0)
        return 0;
    seat->last_byte = clock_now();
    seat->bytes += length;
    return (size_t)length;
}

bool seat_read(Seat *seat, int32_t patience_ms)
{
    char buffer[READ_BYTES];
    const size_t length = take_output(seat, buffer, sizeof buffer, patience_ms);
    vterm_input_write(seat->vterm, buffer, length);
    return length > 0;
}

void seat_settle(Seat *seat, int32_t quiet_ms)
{
    char buffer[READ_BYTES];
    size_t length = 0;
    for (size_t more = 1; more > 0 && length < sizeof buffer; length += more)
        more = take_output(seat, buffer + length, sizeof buffer - length, quiet_ms);
    vterm_input_write(seat->vterm, buffer, length);
}

Rune seat_rune(const Seat *seat, Point at)
{
    VTermScreenCell cell;
    if (!rect_contains((Rect){0, 0, SEAT_COLUMNS, SEAT_ROWS}, at))
        return 0;
    vterm_screen_get_cell(vterm_obtain_screen(seat->vterm), (VTermPos){at.y, at.x}, &cell);
    return cell.chars[0];
}

bool seat_shows(const Seat *seat, const char *text)
{
    char screen[SEAT_ROWS * SEAT_COLUMNS + 1] = "";
    for (int32_t i = 0; i < SEAT_ROWS * SEAT_COLUMNS; i++) {
        const Rune rune = seat_rune(seat, point(i % SEAT_COLUMNS, i / SEAT_COLUMNS));
        screen[i] = (char)(rune > ' ' && rune <= '~' ? rune : ' ');
    }
    return strstr(screen, text) != NULL;
}

Point seat_cursor(const Seat *seat)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(seat->vterm), &at);
    return point(at.col, at.row);
}

/* The sum of the numbers on the lines of a status file that hold `label`. */
static int64_t sum_status(Phrase path, const char *label)
{
    FILE *const file = fopen(path.text, "r");
    int64_t sum = 0;
    for (Problem line; file && fgets(line.text, sizeof line.text, file);)
        if (strstr(line.text, label))
            sum += strtoll(strstr(line.text, label) + strlen(label), NULL, 10);
    if (file)
        fclose(file);
    return sum;
}

int64_t seat_resident_kib(const Seat *seat)
{
    return sum_status(phrase("/proc/%d/status", seat->pid), "VmRSS:");
}

int64_t seat_wakeups(const Seat *seat)
{
    DIR *const threads = opendir(phrase("/proc/%d/task", seat->pid).text);
    int64_t sum = 0;
    for (const struct dirent *entry; threads && (entry = readdir(threads));)
        if (entry->d_name[0] != '.')
            sum += sum_status(phrase("/proc/%d/task/%s/status", seat->pid, entry->d_name),
                              "voluntary_ctxt_switches:");
    if (threads)
        closedir(threads);
    return sum;
}
