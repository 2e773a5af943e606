/* A program on an 80x24 pseudo-terminal, with libvterm as its screen. Linux only: its memory and
 * wake-ups are read from /proc. */
#ifndef BENCH_SEAT_H
#define BENCH_SEAT_H

#include "base/clock.h"
#include "base/geom.h"
#include "base/text.h"

#include <sys/types.h>
#include <vterm.h>

enum { SEAT_COLUMNS = 80, SEAT_ROWS = 24 };

typedef struct {
    pid_t pid;
    int master;
    VTerm *vterm;
    Nanos started, last_byte;
    int64_t bytes;
} Seat;

/* Runs `words` in `folder`, which is its HOME too. `setting` is NULL or a NAME and its value. */
bool seat_open(Seat *seat, const char *folder, const char *const *words,
               const char *const *setting);
/* Kills the program. */
void seat_close(Seat *seat);

void seat_type(Seat *seat, const char *keys);
/* Takes in one read of output. Returns false if none came in that time. */
bool seat_read(Seat *seat, int32_t patience_ms);
/* Takes in output until there has been none for that long, and only then draws it. */
void seat_settle(Seat *seat, int32_t quiet_ms);

bool seat_shows(const Seat *seat, const char *text);
/* Zero off the screen. */
Rune seat_rune(const Seat *seat, Point at);
Point seat_cursor(const Seat *seat);

int64_t seat_resident_kib(const Seat *seat);
/* Of all its threads, so far. */
int64_t seat_wakeups(const Seat *seat);

#endif
