#include "support/pty.h"

#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GLANCE_MS = 2 };

static int on_property(VTermProp property, VTermValue *value, void *context)
{
    Pty *const pty = context;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_hidden = !value->boolean;
    return 1;
}

static void open_screen(Pty *pty)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    pty->vterm = vterm_new(PTY_ROWS, PTY_COLUMNS);
    vterm_set_utf8(pty->vterm, true);
    VTermScreen *const screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
}

static void open_ends(Pty *pty)
{
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(pty->slave, &pty->first_modes), 0);
    pty_resize(pty, PTY_COLUMNS, PTY_ROWS);
}

static void adopt_terminal(int slave)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    for (Arguments name = WORDS("LINES", "COLUMNS", "NO_COLOR", "ESCDELAY"); *name; name++)
        unsetenv(*name);
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
}

void pty_start(Pty *pty, const Launcher *launcher, Arguments wrapper, Arguments arguments)
{
    pty_close(pty);
    open_screen(pty);
    open_ends(pty);
    pty->pid = fork();
    if (pty->pid == 0) {
        adopt_terminal(pty->slave);
        launch_exec(launcher, wrapper, arguments);
    }
    assert_true(pty->pid > 0);
}

void pty_close(Pty *pty)
{
    if (!pty->vterm)
        return;
    if (pty->pid > 0) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    close(pty->slave);
    vterm_free(pty->vterm);
    bytes_free(&pty->output);
    *pty = (Pty){0};
}

void pty_type(Pty *pty, const char *keys)
{
    assert_int_equal(write(pty->master, keys, strlen(keys)), strlen(keys));
}

bool pty_has_unread(const Pty *pty)
{
    return poll(&(struct pollfd){pty->slave, POLLIN, 0}, 1, 0) > 0;
}

void pty_signal(const Pty *pty, int number)
{
    assert_true(pty->pid > 0 && kill(pty->pid, number) == 0);
}

/* Only the game is told: libvterm itself does not survive the smallest sizes. */
void pty_resize(Pty *pty, int columns, int rows)
{
    const struct winsize size = {(unsigned short)rows, (unsigned short)columns};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

static void copy_screen(Pty *pty)
{
    char *next = pty->text;
    for (int row = 0; row < PTY_ROWS; row++) {
        for (int column = 0; column < PTY_COLUMNS; column++) {
            const VTermScreenCell cell = pty_cell(pty, column, row);
            const uint32_t rune = cell.chars[0] ? cell.chars[0] : ' ';
            *next++ = (char)(rune < 0x7f ? rune : '~');
        }
        *next++ = '\n';
    }
}

/* libvterm garbles a character that is split between two writes, so an unfinished one waits. */
static void show_output(Pty *pty)
{
    int32_t end = pty->output.count;
    int32_t lead = end - 1;
    while (lead > pty->shown && (pty->output.at[lead] & 0xc0) == 0x80)
        lead--;
    const uint8_t first = pty->output.at[lead];
    if (end - lead < 1 + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0))
        end = lead;
    vterm_input_write(pty->vterm, (const char *)pty->output.at + pty->shown,
                      (size_t)(end - pty->shown));
    pty->shown = end;
    copy_screen(pty);
}

static bool take_output(Pty *pty, int timeout_ms)
{
    char chunk[1 << 14];
    struct pollfd source = {pty->master, POLLIN, 0};
    const ssize_t count =
        poll(&source, 1, timeout_ms) > 0 ? read(pty->master, chunk, sizeof chunk) : 0;
    if (count <= 0)
        return false;
    bytes_append(&pty->output, chunk, (int32_t)count);
    show_output(pty);
    return true;
}

void pty_watch(Pty *pty, int32_t ms)
{
    for (const Nanos end = clock_now() + ms * NANOS_PER_MS; clock_now() < end;)
        take_output(pty, 1);
}

void pty_wait_more(Pty *pty, Nanos deadline, const char *awaited)
{
    int ended = 0;
    if (!pty->pid || clock_now() > deadline) {
        puts(pty->text); /* cmocka would cut it short */
        fail_msg("waited in vain for %s; the game %s", awaited,
                 pty->pid ? "still runs" : phrase("ended with %d", pty->status).text);
    }
    if (take_output(pty, GLANCE_MS) || waitpid(pty->pid, &ended, WNOHANG) <= 0)
        return;
    pty->pid = 0;
    pty->status = launch_status(ended);
    while (take_output(pty, 0)) {
    }
}

void pty_expect(Pty *pty, const char *text)
{
    for (const Nanos deadline = clock_now() + LAUNCH_PATIENCE; !pty_shows(pty, text);)
        pty_wait_more(pty, deadline, text);
}

void pty_expect_exit(Pty *pty, int status)
{
    PTY_UNTIL(pty, pty->pid == 0);
    *bytes_extend(&pty->output, 1) = '\0';
    pty->output.count--;
    if (pty->status != status) {
        puts(pty->text);
        fail_msg("the game ended with %d, not %d", pty->status, status);
    }
}

bool pty_shows(const Pty *pty, const char *text)
{
    return strstr(pty->text, text) != NULL;
}

int32_t pty_number(const Pty *pty, const char *label)
{
    for (const char *at = pty->text; (at = strstr(at, label));) {
        at += strlen(label);
        if (*at >= '0' && *at <= '9')
            return (int32_t)strtol(at, NULL, 10);
    }
    return -1;
}

Phrase pty_row(const Pty *pty, const char *word)
{
    for (const char *row = pty->text; *row; row += PTY_COLUMNS + 1)
        if (strncmp(row + strspn(row, " "), word, strlen(word)) == 0)
            return phrase("%.*s", PTY_COLUMNS, row);
    return (Phrase){""};
}

VTermScreenCell pty_cell(const Pty *pty, int32_t x, int32_t y)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){y, x}, &cell);
    return cell;
}

Point pty_cursor(const Pty *pty)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &at);
    return point(at.col, at.row);
}

Point pty_find(Pty *pty, const char *text)
{
    pty_expect(pty, text);
    const int32_t index = (int32_t)(strstr(pty->text, text) - pty->text);
    return point(index % (PTY_COLUMNS + 1), index / (PTY_COLUMNS + 1));
}

void pty_click(Pty *pty, int32_t button, Point at)
{
    const Phrase report = phrase("\033[<%d;%d;%d", button, at.x + 1, at.y + 1);
    pty_type(pty, phrase("%sM%sm", report.text, report.text).text);
}

static bool mode_is_on(const Pty *pty, const char *mode)
{
    const size_t length = strlen(mode);
    for (int32_t i = pty->output.count - (int32_t)length - 1; i >= 0; i--)
        if (memcmp(pty->output.at + i, mode, length) == 0)
            return pty->output.at[i + (int32_t)length] == 'h';
    return false;
}

bool pty_is_restored(const Pty *pty)
{
    struct termios modes;
    const struct termios *const first = &pty->first_modes;
    return tcgetattr(pty->slave, &modes) == 0 && modes.c_iflag == first->c_iflag &&
           modes.c_oflag == first->c_oflag && modes.c_lflag == first->c_lflag &&
           !pty->alternate_screen && !pty->cursor_hidden && !mode_is_on(pty, "\033[?2004") &&
           !mode_is_on(pty, "\033[?1000");
}
