/* A random walk through `agent`, by its standard streams and its socket, beside the same commands
 * given to the game in this process. */
#include "bench.h"
#include "store/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STEPS = 20000, GAME_STEPS = 200, ROUNDS = 3, BATCH = 50, DIAL_TRIES = 10000 };

/* The commands, one a step, so that both sides do the same work. DIR_NONE is a reset. */
typedef struct {
    Dir dirs[STEPS];
    int32_t last_turn;
} Walk;

typedef struct {
    const char *name;
    bool by_socket;
    int32_t batch; /* lines sent before any is read */
    Nanos best;
} Way;

static Nanos walk_here(const Catalog *catalog, Walk *walk)
{
    const GameHost host = {catalog, manager_create((ManagerConfig){.never_restart = true})};
    GameSetup setup = {1};
    Game *game = game_create(host, setup);
    GameStatus status = game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    const Nanos start = clock_now();
    for (int32_t step = 0; step < STEPS; step++) {
        const bool resets = status == GAME_OVER || step % GAME_STEPS == GAME_STEPS / 2;
        walk->dirs[step] = resets ? DIR_NONE : (Dir)(mix_u64((uint64_t)step) % DIR_COUNT);
        if (resets) {
            game_destroy(game);
            setup.seed++;
            game = game_create(host, setup);
        } else {
            game_command(game, (Command){COMMAND_MOVE, walk->dirs[step]});
        }
        status = game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        walk->last_turn = view_turn(game_view(game));
    }
    const Nanos took = clock_now() - start;
    game_destroy(game);
    manager_destroy(host.manager);
    return took;
}

static bool send_lines(FILE *game, const Dir *dirs, int32_t count)
{
    static const char *const names[DIR_COUNT] = {"n", "e", "s", "w", "ne", "se", "sw", "nw"};
    Error lines = {""};
    for (int32_t i = 0; i < count; i++)
        text_append(lines.text, sizeof lines.text, "%s%s\n",
                    dirs[i] == DIR_NONE ? "reset" : "move ",
                    dirs[i] == DIR_NONE ? "" : names[dirs[i]]);
    return send(fileno(game), lines.text, strlen(lines.text), MSG_NOSIGNAL) > 0;
}

/* Zero if the game went away, or went another way. */
static Nanos walk_through(FILE *game, const Walk *walk, int32_t batch)
{
    char *line = NULL;
    size_t size = 0;
    bool good = getline(&line, &size, game) > 0;
    const Nanos start = clock_now();
    for (int32_t step = 0; step < STEPS && good; step++)
        good = (step % batch != 0 || send_lines(game, walk->dirs + step, batch)) &&
               getline(&line, &size, game) > 0;
    const Nanos took = clock_now() - start;
    good = good && strstr(line, phrase("\"turn\":%d,", walk->last_turn).text);
    free(line);
    return good ? took : 0;
}

static int dial(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "%s", path);
    const int client = socket(AF_UNIX, SOCK_STREAM, 0);
    for (int32_t tries = 0; client >= 0 && tries < DIAL_TRIES &&
                            connect(client, (struct sockaddr *)&address, sizeof address) != 0;
         tries++)
        clock_sleep_until(clock_now() + NANOS_PER_MS);
    return client;
}

static Nanos walk_there(const char *binary, const char *path, const Walk *walk, const Way *way)
{
    int ends[2];
    const pid_t child = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (child < 0)
        return 0;
    if (child == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execl(binary, binary, "agent", "--no-mods", "--threads=0",
              way->by_socket ? "--listen" : NULL, path, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    if (way->by_socket)
        close(ends[0]);
    FILE *const game = fdopen(way->by_socket ? dial(path) : ends[0], "r");
    const Nanos took = game ? walk_through(game, walk, way->batch) : 0;
    kill(child, SIGTERM);
    waitpid(child, NULL, 0);
    if (game)
        fclose(game);
    return took;
}

static double steps_a_second(Nanos took)
{
    return (double)STEPS * NANOS_PER_SECOND / (double)took;
}

void bench_agent(Bench *bench)
{
    Way ways[] = {{"streams, a line at a time", false, 1, NANOS_FOREVER},
                  {"socket, a line at a time", true, 1, NANOS_FOREVER},
                  {"socket, 50 lines at a time", true, BATCH, NANOS_FOREVER}};
    char folder[] = "/tmp/underbrood-bench-XXXXXX";
    if (!mkdtemp(folder)) {
        bench_fail(bench, "there is no temporary folder");
        return;
    }
    const FilePath path = file_path("%s/socket", folder);
    Walk *const walk = MEM_NEW(Walk, 1);
    Nanos here = NANOS_FOREVER;
    for (int32_t round = 0; round < ROUNDS; round++) {
        here = min_i64(here, walk_here(bench->catalog, walk));
        for (Way *way = ways; way < ways + COUNT_OF(ways); way++)
            way->best = min_i64(way->best, walk_there(bench->game, path.text, walk, way));
    }
    for (const Way *way = ways; way < ways + COUNT_OF(ways); way++) {
        if (way->best == 0)
            bench_fail(bench, "agent (%s) did not play the same game", way->name);
        else
            bench_row(bench, phrase("A step of `agent` against the bare game: %s", way->name),
                      phrase("%.0f against %.0f steps a second", steps_a_second(way->best),
                             steps_a_second(here)),
                      (double)way->best / (double)here, AT_MOST, 5, "x");
    }
    free(walk);
    rmdir(folder);
}
