/* A program on an 80x24 pseudo-terminal, with libvterm as its screen. Linux only: its memory and
 * wake-ups are read from /proc. */
#ifndef BENCH_PTY_SESSION_H
#define BENCH_PTY_SESSION_H

#include "base/clock.h"
#include "base/geom.h"
#include "base/text.h"

#include <sys/types.h>
#include <vterm.h>

enum { PTY_SESSION_COLUMNS = 80, PTY_SESSION_ROWS = 24 };

typedef struct {
    pid_t pid;
    int master;
    VTerm *vterm;
    Nanos started, last_byte;
    int64_t bytes;
} PtySession;

/* Runs `words` in `folder`, which is its HOME too. `setting` is NULL or a NAME and its value. */
bool pty_session_open(PtySession *session, const char *folder, const char *const *words,
                      const char *const *setting);
/* Kills the program. */
void pty_session_close(PtySession *session);

void pty_session_type(PtySession *session, const char *keys);
/* Takes in one read of output. Returns false if none came in that time. */
bool pty_session_read(PtySession *session, int32_t patience_ms);
/* Takes in output until there has been none for that long, and only then draws it. */
void pty_session_settle(PtySession *session, int32_t quiet_ms);

bool pty_session_shows(const PtySession *session, const char *text);
/* Zero off the screen. */
Rune pty_session_rune(const PtySession *session, Point at);
Point pty_session_cursor(const PtySession *session);

int64_t pty_session_resident_kib(const PtySession *session);
/* Of all its threads, so far. */
int64_t pty_session_wakeups(const PtySession *session);

#endif
