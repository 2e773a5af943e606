#include "walk.h"

#include <ftw.h>
#include <stdio.h>

enum { PROMPT_MS = 300, START_PATIENCE_SECONDS = 60 };

bool walk_reach_map(PtySession *session, const Roguelike *game)
{
    while (!pty_session_shows(session, game->on_map) || !pty_session_shows(session, "@")) {
        if (clock_now() > session->started + START_PATIENCE_SECONDS * NANOS_PER_SECOND)
            return false;
        if (!pty_session_read(session, PROMPT_MS) && game->prompt_key && session->bytes > 0)
            pty_session_type(session, game->prompt_key);
    }
    pty_session_settle(session, WALK_QUIET_MS);
    return true;
}

static Dir open_side(const PtySession *session, Point at, Dir preferred)
{
    for (int32_t i = 0; i < DIR_STRAIGHT_COUNT && pty_session_rune(session, at) == '@'; i++) {
        const Dir dir = (Dir)(((int32_t)preferred + i) % DIR_STRAIGHT_COUNT);
        const Rune rune = pty_session_rune(session, point_step(at, dir));
        if (rune == '.' || rune == 0xb7 || rune == 0x2d9 || rune == '"')
            return dir;
    }
    return DIR_NONE;
}

static Dir choose_move(const PtySession *session, Dir preferred)
{
    Dir dir = open_side(session, pty_session_cursor(session), preferred);
    for (int32_t i = 0; i < PTY_SESSION_ROWS * PTY_SESSION_COLUMNS && dir == DIR_NONE; i++)
        dir =
            open_side(session, point(i % PTY_SESSION_COLUMNS, i / PTY_SESSION_COLUMNS), preferred);
    return dir;
}

bool walk_step(Walk *walk)
{
    PtySession *const session = walk->session;
    const bool paging =
        pty_session_shows(session, "-more-") || pty_session_shows(session, "-More-");
    const Dir dir = walk->tries++ == 0 || paging ? DIR_NONE : choose_move(session, walk->way);
    const char step[] = {walk->game->keys[dir % DIR_STRAIGHT_COUNT], '\0'};
    const char *const idle = walk->game->idle_key ? walk->game->idle_key : " ";
    const int64_t bytes = session->bytes;
    const Nanos pressed = clock_now();
    pty_session_type(session, dir == DIR_NONE ? idle : step);
    pty_session_settle(session, WALK_QUIET_MS);
    if (dir == DIR_NONE || session->bytes == bytes)
        return false;
    walk->times[walk->moves] = session->last_byte - pressed;
    walk->sizes[walk->moves++] = session->bytes - bytes;
    walk->way = (Dir)((dir + 2) % DIR_STRAIGHT_COUNT);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void walk_remove_folder(const char *folder)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
