/* The real binary against other roguelikes, each played through a pseudo-terminal in a folder of
 * its own. A move is one step to a cell that shows as floor, and then mostly back again. */
#include "bench.h"
#include "pty_session.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOVES = 150,
    MOVES_NEEDED = 30, /* the hero may die on the way */
    STARTS = 9,
    QUIET_MS = 25, /* of silence, after which a screen counts as whole */
    PROMPT_MS = 300,
    START_PATIENCE_SECONDS = 60,
    SETTLING_MS = 3000,
    IDLE_MS = 3000,
};

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const char *name;
    const char *const *words, *const *setting;
    const char *on_map;     /* shows only on the map screen */
    const char *prompt_key; /* typed at whatever it asks before that; NULL if it asks nothing */
    const char *keys;       /* north, east, south and west */
    bool (*furnish)(const char *folder);
} Roguelike;

typedef struct {
    double start, key, bytes, megabytes, wakeups;
} Figures;

/* NetHack keeps to a folder that it is given, if its data and its lock file are there. */
static bool furnish_nethack(const char *folder)
{
    FILE *const lock = fopen(phrase("%s/perm", folder).text, "w");
    return lock && fclose(lock) == 0 &&
           symlink("/usr/lib/games/nethack/nhdat", phrase("%s/nhdat", folder).text) == 0;
}

static const Roguelike PEERS[] = {
    {"NetHack", WORDS("/usr/lib/games/nethack/nethack-console", "-d", ".", "-u", "bench"),
     WORDS("NETHACKOPTIONS", "role:val,race:human,gender:female,align:lawful,!legacy,!news,color,"
                             "time,pettype:none,!autopickup"),
     "Dlvl:", NULL, "kljh", furnish_nethack},
    {"Crawl",
     WORDS("/usr/games/crawl", "-name", "bench", "-species", "Hu", "-background", "Fi", "-seed",
           "1", "-dir", "."),
     NULL, "Health:", "b", "kljh"},
    {"Angband",
     WORDS("/usr/games/angband", "-n", "-ubench", "-dsave=.", "-duser=.", "-dapex=.", "-mgcu"),
     NULL, "NXT", "\r", "8624"},
};

static bool reach_map(PtySession *session, const Roguelike *game)
{
    while (!pty_session_shows(session, game->on_map) || !pty_session_shows(session, "@")) {
        if (clock_now() > session->started + START_PATIENCE_SECONDS * NANOS_PER_SECOND)
            return false;
        if (!pty_session_read(session, PROMPT_MS) && game->prompt_key && session->bytes > 0)
            pty_session_type(session, game->prompt_key);
    }
    pty_session_settle(session, QUIET_MS);
    return true;
}

static Dir open_side(const PtySession *session, Point at, Dir preferred)
{
    for (int32_t i = 0; i < DIR_STRAIGHT_COUNT && pty_session_rune(session, at) == '@'; i++) {
        const Dir dir = (Dir)(((int32_t)preferred + i) % DIR_STRAIGHT_COUNT);
        const Rune rune = pty_session_rune(session, point_step(at, dir));
        if (rune == '.' || rune == 0xb7)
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

static bool walk(PtySession *session, const Roguelike *game, Figures *figures)
{
    int64_t times[MOVES];
    int64_t sizes[MOVES];
    int32_t moves = 0;
    Dir back = DIR_E;
    for (int32_t tries = 0; moves < MOVES && tries < 2 * MOVES; tries++) {
        const bool paging =
            pty_session_shows(session, "-more-") || pty_session_shows(session, "-More-");
        const Dir dir = paging || tries == 0 ? DIR_NONE : choose_move(session, back);
        const char step[] = {game->keys[dir % DIR_STRAIGHT_COUNT], '\0'};
        const int64_t bytes = session->bytes;
        const Nanos pressed = clock_now();
        pty_session_type(session, dir == DIR_NONE ? " " : step);
        pty_session_settle(session, QUIET_MS);
        if (dir == DIR_NONE || session->bytes == bytes)
            continue;
        times[moves] = session->last_byte - pressed;
        sizes[moves++] = session->bytes - bytes;
        back = (Dir)((dir + 2) % DIR_STRAIGHT_COUNT);
    }
    if (moves < MOVES_NEEDED)
        return false;
    figures->key = (double)bench_median(times, moves);
    figures->bytes = (double)bench_median(sizes, moves);
    figures->megabytes = (double)pty_session_resident_kib(session) * 1024 / 1e6;
    return true;
}

static int64_t wakeups_while_idle(PtySession *session)
{
    pty_session_settle(session, SETTLING_MS);
    const int64_t before = pty_session_wakeups(session);
    clock_sleep_until(clock_now() + IDLE_MS * NANOS_PER_MS);
    return pty_session_wakeups(session) - before;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

/* Starts a new game; and plays it, if `figures` is not NULL. Returns the time to the map, or 0. */
static Nanos sit(const Roguelike *game, Figures *figures, bool idles)
{
    char folder[] = "/tmp/underbrood-bench-XXXXXX";
    if (!mkdtemp(folder))
        return 0;
    PtySession session;
    Nanos start = 0;
    if (!game->furnish || game->furnish(folder)) {
        if (pty_session_open(&session, folder, game->words, game->setting) &&
            reach_map(&session, game))
            start = session.last_byte - session.started;
        if (start && figures && !walk(&session, game, figures))
            start = 0;
        if (start && figures && idles)
            figures->wakeups = (double)wakeups_while_idle(&session);
        pty_session_close(&session);
    }
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return start;
}

static bool measure(Bench *bench, const Roguelike *game, Figures *figures, bool idles)
{
    int64_t starts[STARTS] = {sit(game, figures, idles)};
    bool good = starts[0] > 0;
    for (int32_t i = 1; i < STARTS && good && !game->prompt_key; i++) {
        starts[i] = sit(game, NULL, false);
        good = starts[i] > 0;
    }
    figures->start = (double)bench_median(starts, STARTS);
    if (!good)
        bench_fail(bench, "terminal: %s could not be played", game->name);
    return good;
}

static Phrase both_times(double ours, const Roguelike *peer, double theirs)
{
    return phrase("%s; %s %s", bench_time(ours).text, peer->name, bench_time(theirs).text);
}

static void compare(Bench *bench, const Figures *ours, const Roguelike *peer)
{
    Figures theirs = {0};
    if (access(peer->words[0], X_OK) != 0) {
        printf("| `terminal`: against %s | skipped: there is no %s | | | |\n", peer->name,
               peer->words[0]);
        return;
    }
    if (!measure(bench, peer, &theirs, false))
        return;
    const bool is_nethack = peer == PEERS;
    bench_row(bench, phrase("`terminal`: key to last byte, against %s", peer->name),
              both_times(ours->key, peer, theirs.key), ours->key / theirs.key,
              is_nethack ? AT_MOST : BELOW, is_nethack ? 1.5 : 1, "x");
    if (!is_nethack)
        return;
    bench_row(bench, phrase("`terminal`: start to map"),
              both_times(ours->start, peer, theirs.start), ours->start / theirs.start, AT_MOST, 2,
              "x");
    bench_row(bench, phrase("`terminal`: memory"),
              phrase("%.1f MB; %s %.1f MB", ours->megabytes, peer->name, theirs.megabytes),
              ours->megabytes / theirs.megabytes, AT_MOST, 2, "x");
}

void bench_terminal(Bench *bench)
{
    char binary[PATH_MAX];
    if (!realpath(bench->game, binary)) {
        bench_fail(bench, "terminal: there is no %s", bench->game);
        return;
    }
    const Roguelike game = {.name = "Underbrood",
                            .words = WORDS(binary, "play", "--seed", "1", "--home", "."),
                            .on_map = "Depth",
                            .keys = "kljh"};
    Figures ours = {0};
    if (!measure(bench, &game, &ours, true))
        return;
    for (int32_t i = 0; i < COUNT_OF(PEERS); i++)
        compare(bench, &ours, &PEERS[i]);
    printf("| `terminal`: output a move | median | %.0f bytes | | |\n", ours.bytes);
    bench_row(bench, phrase("`terminal`: wake-ups while idle"),
              phrase("all threads, in %d s", IDLE_MS / 1000), ours.wakeups, AT_MOST, 0, "");
}
