/* The real binary on a pseudo-terminal, in a process session of its own, with libvterm as the
 * screen. A wait that runs out of patience fails the test and prints the screen. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "base/geom.h"
#include "support/launch.h"

#include <termios.h>
#include <vterm.h>

enum { PTY_COLUMNS = 80, PTY_ROWS = 24 };

/* All zeroes is one that has not started. */
typedef struct {
    pid_t pid; /* 0 once it has ended */
    int status;
    int master, slave;
    struct termios first_modes;
    VTerm *vterm;
    bool alternate_screen, cursor_hidden;
    Bytes output;
    int32_t shown; /* how much of the output the screen has had */
    /* A line a row and a character a cell, with '~' for any outside ASCII. */
    char text[PTY_ROWS * (PTY_COLUMNS + 1) + 1];
} Pty;

/* A wrapper that runs the game as job %1 of a shell. Once the job stops, the shell runs `commands`,
 * and exits when the game has. */
#define PTY_JOB_SHELL(commands)                                                            \
    WORDS("bash", "-mc",                                                                   \
          "\"$@\"; p=$(jobs -p); eval \"$0\"; while kill -0 $p 2>&-; do sleep 0.02; done", \
          commands)

/* Any earlier use of `pty` is closed first. `wrapper` is as for launch_exec(). */
void pty_start(Pty *pty, const Launcher *launcher, Arguments wrapper, Arguments arguments);
/* Kills the game if it still runs. */
void pty_close(Pty *pty);

void pty_type(Pty *pty, const char *keys);
/* Whether the game has yet to read something that was typed. */
bool pty_has_unread(const Pty *pty);
void pty_signal(const Pty *pty, int number);
/* To no more than the first size. */
void pty_resize(Pty *pty, int columns, int rows);
/* As when the terminal's window is closed. */
void pty_hang_up(Pty *pty);

/* Takes in output for that long. */
void pty_watch(Pty *pty, int32_t ms);
/* Takes in some output, or fails if `deadline` has passed or the game has ended. */
void pty_wait_more(Pty *pty, Nanos deadline, const char *awaited);
#define PTY_UNTIL(pty, condition)                                             \
    for (const Nanos deadline = clock_now() + LAUNCH_PATIENCE; !(condition);) \
    pty_wait_more(pty, deadline, #condition)
void pty_expect(Pty *pty, const char *text);
void pty_expect_exit(Pty *pty, int status);

bool pty_shows(const Pty *pty, const char *text);
/* The number after the first `label` that has one; -1 if none does. */
int32_t pty_number(const Pty *pty, const char *label);
/* The first row that begins with `word`, after any blanks; empty if none does. */
Phrase pty_row(const Pty *pty, const char *word);
VTermScreenCell pty_cell(const Pty *pty, int32_t x, int32_t y);
Point pty_cursor(const Pty *pty);
/* Waits for `text`, and says where it first is. */
Point pty_find(Pty *pty, const char *text);
/* `button` is as the terminal numbers it: 0 left, 2 right, 64 and 65 the wheel. */
void pty_click(Pty *pty, int32_t button, Point at);
/* Whether the modes, the screen and the cursor are as a shell needs them. */
bool pty_is_restored(const Pty *pty);

#endif
