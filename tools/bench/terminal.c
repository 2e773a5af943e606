/* The real binary against other roguelikes, each played through a pseudo-terminal in a folder of
 * its own. */
#include "bench.h"
#include "walk.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STARTS = 41, SETTLING_MS = 3000, IDLE_MS = 3000 };
/* NetHack takes no seed, and some of its games give too short a walk. */
enum { WALK_TRIES = 3 };

typedef struct {
    double key, bytes, megabytes, wakeups;
} Figures;

/* NetHack keeps to a folder that it is given, if its data and its lock file are there. */
static bool furnish_nethack(const char *folder)
{
    FILE *const lock = fopen(phrase("%s/perm", folder).text, "w");
    return lock && fclose(lock) == 0 &&
           symlink("/usr/lib/games/nethack/nhdat", phrase("%s/nhdat", folder).text) == 0;
}

typedef struct {
    Roguelike game;
    Bound key_bound;
    double key_target; /* for our time from a key to its last byte, over theirs */
} Peer;

static const Peer PEERS[] = {
    {{"NetHack", WORDS("/usr/lib/games/nethack/nethack-console", "-d", ".", "-u", "bench"),
      WORDS("NETHACKOPTIONS", "role:val,race:human,gender:female,align:lawful,!legacy,!news,color,"
                              "time,pettype:none,!autopickup"),
      "Dlvl:", NULL, "kljh", furnish_nethack},
     AT_MOST,
     2.5},
    {{"Crawl",
      WORDS("/usr/games/crawl", "-name", "bench", "-species", "Hu", "-background", "Fi", "-seed",
            "1", "-dir", "."),
      NULL, "Health:", "b", "kljh"},
     BELOW,
     1},
    {{"Angband",
      WORDS("/usr/games/angband", "-n", "-ubench", "-dsave=.", "-duser=.", "-dapex=.", "-mgcu"),
      NULL, "NXT", "\r", "8624"},
     AT_MOST,
     0.5},
};

static bool walk(PtySession *session, const Roguelike *game, Figures *figures)
{
    Walk walk = {session, game, DIR_E};
    while (!walk_is_done(&walk))
        walk_step(&walk);
    if (walk.moves < WALK_MOVES_NEEDED)
        return false;
    figures->key = (double)bench_median(walk.times, walk.moves);
    figures->bytes = (double)bench_median(walk.sizes, walk.moves);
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
            walk_reach_map(&session, game))
            start = session.last_byte - session.started;
        if (start && figures && !walk(&session, game, figures))
            start = 0;
        if (start && figures && idles)
            figures->wakeups = (double)wakeups_while_idle(&session);
        pty_session_close(&session);
    }
    walk_remove_folder(folder);
    return start;
}

static bool measure(Bench *bench, const Roguelike *game, Figures *figures, bool idles)
{
    bool good = false;
    for (int32_t i = 0; i < WALK_TRIES && !good; i++)
        good = sit(game, figures, idles) > 0;
    if (!good)
        bench_fail(bench, "terminal: %s could not be played", game->name);
    return good;
}

static Phrase both_times(double ours, const Roguelike *peer, double theirs)
{
    return phrase("%s; %s %s", bench_time(ours).text, peer->name, bench_time(theirs).text);
}

/* The two take turns, so that a busy moment slows both. */
static void compare_starts(Bench *bench, const Roguelike *game, const Roguelike *peer)
{
    int64_t ours[STARTS];
    int64_t theirs[STARTS];
    for (int32_t i = 0; i < STARTS; i++) {
        ours[i] = sit(game, NULL, false);
        theirs[i] = sit(peer, NULL, false);
        if (!ours[i] || !theirs[i]) {
            bench_fail(bench, "terminal: %s did not start", ours[i] ? peer->name : game->name);
            return;
        }
    }
    const double our_median = (double)bench_median(ours, STARTS);
    const double their_median = (double)bench_median(theirs, STARTS);
    bench_row(bench, phrase("`terminal`: start to map"), both_times(our_median, peer, their_median),
              our_median / their_median, AT_MOST, 2, "x");
}

static void compare(Bench *bench, const Roguelike *game, const Figures *ours, const Peer *known)
{
    const Roguelike *const peer = &known->game;
    Figures theirs = {0};
    if (access(peer->words[0], X_OK) != 0) {
        printf("| `terminal`: against %s | skipped: there is no %s | | | |\n", peer->name,
               peer->words[0]);
        return;
    }
    if (!measure(bench, peer, &theirs, false))
        return;
    bench_row(bench, phrase("`terminal`: key to last byte, against %s", peer->name),
              both_times(ours->key, peer, theirs.key), ours->key / theirs.key, known->key_bound,
              known->key_target, "x");
    if (known != PEERS)
        return;
    compare_starts(bench, game, peer);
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
        compare(bench, &game, &ours, &PEERS[i]);
    printf("| `terminal`: output a move | median | %.0f bytes | | |\n", ours.bytes);
    bench_row(bench, phrase("`terminal`: wake-ups while idle"),
              phrase("all threads, in %d s", IDLE_MS / 1000), ours.wakeups, AT_MOST, 0, "");
}
