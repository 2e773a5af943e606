/* Usage: bench_agent BINARY
 * Times a random walk through `agent`, over its standard streams and its socket, beside the same
 * commands given to the game in this process. */
#include "game/game.h"
#include "store/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STEPS = 20000, GAME_STEPS = 200, ROUNDS = 3, BATCH = 50 };

typedef struct {
    const char *name, *threads;
    bool by_socket;
    int32_t batch; /* lines sent before any is read; 0: in this process */
    Nanos best;
    int64_t bytes;
} Way;

static void check(bool good, const char *what)
{
    if (good)
        return;
    fprintf(stderr, "bench_agent: %s\n", what);
    exit(1);
}

static bool is_reset(int32_t step)
{
    return step % GAME_STEPS == GAME_STEPS - 1;
}

static Dir dir_at(int32_t step)
{
    return (Dir)(mix_u64((uint64_t)step) % DIR_COUNT);
}

static Nanos walk_here(const Catalog *catalog)
{
    const GameHost host = {catalog, manager_create((ManagerConfig){.never_restart = true})};
    GameSetup setup = {1};
    Game *game = game_create(host, setup);
    game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    const Nanos start = clock_now();
    for (int32_t step = 0; step < STEPS; step++) {
        if (is_reset(step)) {
            game_destroy(game);
            setup.seed++;
            game = game_create(host, setup);
        } else {
            game_command(game, (Command){COMMAND_MOVE, dir_at(step)});
        }
        game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        game_view(game);
    }
    const Nanos took = clock_now() - start;
    game_destroy(game);
    manager_destroy(host.manager);
    return took;
}

static Nanos walk_through(FILE *game, Way *way)
{
    static const char *const names[DIR_COUNT] = {"n", "e", "s", "w", "ne", "se", "sw", "nw"};
    char *line = NULL;
    size_t size = 0;
    check(getline(&line, &size, game) > 0, "there was no opening view");
    way->bytes = 0;
    const Nanos start = clock_now();
    for (int32_t step = 0; step < STEPS;) {
        Problem lines = {""};
        for (int32_t i = 0; i < way->batch; i++, step++)
            text_append(lines.text, sizeof lines.text, is_reset(step) ? "reset\n" : "move %s\n",
                        names[dir_at(step)]);
        check(write(fileno(game), lines.text, strlen(lines.text)) > 0, "the game went away");
        for (int32_t i = 0; i < way->batch; i++) {
            const ssize_t length = getline(&line, &size, game);
            check(length > 0, "the game went away");
            way->bytes += length;
        }
    }
    free(line);
    return clock_now() - start;
}

static int dial(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "%s", path);
    const int client = socket(AF_UNIX, SOCK_STREAM, 0);
    check(client >= 0, "there is no socket to be had");
    for (int32_t tries = 0; connect(client, (struct sockaddr *)&address, sizeof address); tries++) {
        check(tries < 10000, "the server did not start");
        clock_sleep_until(clock_now() + NANOS_PER_MS);
    }
    return client;
}

static Nanos walk_there(const char *binary, const char *path, Way *way)
{
    int ends[2];
    check(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0, "there is no socket to be had");
    const pid_t child = fork();
    check(child >= 0, "there is no process to be had");
    if (child == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execl(binary, binary, "agent", "--no-mods", "--threads", way->threads,
              way->by_socket ? "--listen" : NULL, path, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    if (way->by_socket)
        close(ends[0]);
    FILE *const game = fdopen(way->by_socket ? dial(path) : ends[0], "r");
    const Nanos took = walk_through(game, way);
    kill(child, SIGTERM);
    waitpid(child, NULL, 0);
    fclose(game);
    return took;
}

int main(int argc, char **argv)
{
    Way ways[] = {
        {"in this process, no JSON", "0", false, 0},  {"streams, a line at a time", "0", false, 1},
        {"streams, 50 at a time", "0", false, BATCH}, {"socket, a line at a time", "0", true, 1},
        {"socket, 50 at a time", "0", true, BATCH},   {"streams, a line at a time", "1", false, 1},
    };
    char folder[] = "/tmp/underbrood-bench-XXXXXX";
    Diagnostics diagnostics = {0};
    check(argc == 2, "usage: bench_agent BINARY");
    check(mkdtemp(folder), "there is no temporary folder");
    Catalog *const catalog = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    check(catalog, "the built-in catalog does not load");
    for (int32_t i = 0; i < ROUNDS * COUNT_OF(ways); i++) {
        Way *const way = &ways[i % COUNT_OF(ways)];
        const Nanos took = way->batch
                               ? walk_there(argv[1], file_path("%s/socket", folder).text, way)
                               : walk_here(catalog);
        way->best = way->best ? min_i64(way->best, took) : took;
    }
    printf("%d random moves, with a new game every %d: wall time, best of %d\n", STEPS, GAME_STEPS,
           ROUNDS);
    puts("way                        threads  steps a second  times the time  bytes a step");
    for (const Way *way = ways; way < ways + COUNT_OF(ways); way++)
        printf("%-26s %7s %15.0f %15.1f %13d\n", way->name, way->threads,
               (double)STEPS * NANOS_PER_SECOND / (double)way->best,
               (double)way->best / (double)ways[0].best, (int)(way->bytes / STEPS));
    catalog_free(catalog);
    rmdir(folder);
    return 0;
}
