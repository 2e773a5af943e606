/* A guest's key against the same key in solo play. The two games take steps in turn, so that both
 * meet the same load on the machine. */
#include "bench.h"
#include "walk.h"

#include <limits.h>
#include <stdlib.h>

enum { SOLO, HOST, GUEST, FRIEND, PROGRAM_COUNT };
enum { HOST_PATIENCE_MS = 60000 };

/* Space would pause a party, so the key for doing nothing is a wait. */
static const Roguelike GAME = {.on_map = "Depth", .keys = "kljh", .idle_key = "."};

static bool await_host(PtySession *host)
{
    while (!pty_session_shows(host, "is hosted"))
        if (!pty_session_read(host, HOST_PATIENCE_MS))
            return false;
    return true;
}

/* The friend stands still unless the party waits for it. A key that was held up so is not counted,
 * since its step has not been drawn. */
static void step_in_party(Walk *guest, PtySession *friend)
{
    const bool moved = walk_step(guest);
    pty_session_settle(friend, WALK_QUIET_MS);
    if (!pty_session_shows(friend, "Your move"))
        return;
    guest->moves -= moved;
    pty_session_type(friend, GAME.idle_key);
    pty_session_settle(friend, WALK_QUIET_MS);
    pty_session_settle(guest->session, WALK_QUIET_MS);
}

static bool compare(Bench *bench, PtySession *programs)
{
    Walk solo = {&programs[SOLO], &GAME, DIR_E};
    Walk guest = {&programs[GUEST], &GAME, DIR_E};
    pty_session_settle(guest.session, WALK_QUIET_MS);
    while (!walk_is_done(&solo) && !walk_is_done(&guest)) {
        walk_step(&solo);
        step_in_party(&guest, &programs[FRIEND]);
    }
    if (min_i32(solo.moves, guest.moves) < WALK_MOVES_NEEDED)
        return false;
    const double alone = (double)bench_median(solo.times, solo.moves);
    const double together = (double)bench_median(guest.times, guest.moves);
    bench_row(bench, phrase("`coop`: a guest's key to last byte"),
              phrase("%s; solo %s", bench_time(together).text, bench_time(alone).text),
              together / alone, AT_MOST, 2, "x");
    return true;
}

static bool play(Bench *bench, const char *binary, const char *folder)
{
    const char *const *const words[PROGRAM_COUNT] = {
        [SOLO] = WORDS(binary, "play", "--seed", "1", "--home", "solo"),
        [HOST] = WORDS(binary, "host", "--seed", "1", "--home", "host", "--listen", "party"),
        [GUEST] = WORDS(binary, "join", "party", "--name", "Ada", "--home", "ada"),
        [FRIEND] = WORDS(binary, "join", "party", "--name", "Ben", "--home", "ben"),
    };
    PtySession programs[PROGRAM_COUNT];
    int32_t opened = 0;
    bool good = true;
    for (; good && opened < PROGRAM_COUNT; opened++) {
        PtySession *const program = &programs[opened];
        good = pty_session_open(program, folder, words[opened], NULL) &&
               (opened == HOST ? await_host(program) : walk_reach_map(program, &GAME));
    }
    good = good && compare(bench, programs);
    while (opened > 0)
        pty_session_close(&programs[--opened]);
    return good;
}

void bench_coop(Bench *bench)
{
    char binary[PATH_MAX];
    char folder[] = "/tmp/underbrood-bench-XXXXXX";
    if (!realpath(bench->game, binary) || !mkdtemp(folder)) {
        bench_fail(bench, "coop: there is no %s, or no folder to play it in", bench->game);
        return;
    }
    if (!play(bench, binary, folder))
        bench_fail(bench, "coop: the games could not be played");
    walk_remove_folder(folder);
}
