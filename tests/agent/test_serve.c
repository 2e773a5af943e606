/* The real binary, through its standard streams and its socket. */
#include "agent/serve.h"
#include "app/fixture.h"
#include "base/num.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#define SERVE_TEST(test) cmocka_unit_test_setup_teardown(test, harness_open, harness_close)
#define SCRIPT "wait\nexplore\nnonsense\nmove n\nreset 9\nexplore\nabandon"
enum { SCRIPT_LINES = 7 };

typedef struct {
    Launcher launcher;
    FilePath socket;
    pid_t server, other_server;
    rlim_t file_bytes_max; /* for the next that starts; 0 is no limit */
    bool non_blocking;     /* its standard streams */
    char *line;
    size_t size;
} Harness;

static int harness_open(void **state)
{
    Harness *const harness = MEM_NEW(Harness, 1);
    *state = harness;
    launch_open(&harness->launcher);
    launch_set_mod(&harness->launcher, SAFE_MOD);
    harness->socket = launch_path(&harness->launcher, "socket");
    signal(SIGPIPE, SIG_IGN);
    return 0;
}

static int await_exit(Harness *harness)
{
    int status = 0;
    assert_int_equal(waitpid(harness->server, &status, 0), harness->server);
    harness->server = 0;
    return launch_status(status);
}

static int stop_server(Harness *harness, int number)
{
    assert_true(harness->server > 0);
    kill(harness->server, number);
    return await_exit(harness);
}

static int harness_close(void **state)
{
    Harness *const harness = *state;
    if (harness->server)
        stop_server(harness, SIGKILL);
    harness->server = harness->other_server;
    if (harness->server)
        stop_server(harness, SIGKILL);
    launch_close(&harness->launcher);
    free(harness->line);
    free(harness);
    return 0;
}

/* Starts the game with one end of a socket pair as its input and output, and returns the other. */
static FILE *start(Harness *harness, Arguments arguments)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    harness->server = fork();
    if (harness->server == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        if (harness->non_blocking)
            fcntl(ends[1], F_SETFL, O_NONBLOCK);
        if (harness->file_bytes_max)
            setrlimit(RLIMIT_FSIZE,
                      &(struct rlimit){harness->file_bytes_max, harness->file_bytes_max});
        signal(SIGPIPE, SIG_DFL);
        alarm(2 * LAUNCH_PATIENCE / NANOS_PER_SECOND);
        launch_exec(&harness->launcher, NULL, arguments);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

static FILE *dial(const Harness *harness)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "%s", harness->socket.text);
    const int client = socket(AF_UNIX, SOCK_STREAM, 0);
    const Nanos deadline = clock_now() + LAUNCH_PATIENCE;
    while (connect(client, (struct sockaddr *)&address, sizeof address) != 0) {
        assert_true(clock_now() < deadline);
        clock_sleep_until(clock_now() + NANOS_PER_MS);
    }
    return fdopen(client, "r");
}

static FILE *start_server(Harness *harness)
{
    fclose(start(harness, WORDS("agent", "--threads=0", "--listen", harness->socket.text)));
    return dial(harness);
}

static void say(FILE *game, const char *text)
{
    assert_int_equal(write(fileno(game), text, strlen(text)), strlen(text));
}

/* NULL at the end. */
static const char *hear(Harness *harness, FILE *game)
{
    if (getline(&harness->line, &harness->size, game) < 0)
        return NULL;
    assert_string_equal(read_line(harness->line), "");
    return harness->line;
}

static uint64_t transcript(Harness *harness, FILE *game)
{
    uint64_t sum = 0;
    int32_t lines = 0;
    say(game, SCRIPT);
    shutdown(fileno(game), SHUT_WR);
    for (const char *line; (line = hear(harness, game)); lines++)
        sum = mix_u64(sum) ^ text_hash(line);
    assert_int_equal(lines, 1 + SCRIPT_LINES);
    fclose(game);
    return sum;
}

static void each_line_is_answered_at_once_and_the_end_of_input_ends_it(void **state)
{
    Harness *const harness = *state;
    FILE *const game = start(harness, WORDS("agent"));
    assert_int_equal(read_int(hear(harness, game), "turn"), 0);
    say(game, "wait\n");
    assert_int_equal(read_int(hear(harness, game), "turn"), 1);
    shutdown(fileno(game), SHUT_WR);
    assert_null(hear(harness, game));
    assert_int_equal(await_exit(harness), 0);
    fclose(game);
}

static void a_player_that_stops_listening_ends_it(void **state)
{
    Harness *const harness = *state;
    FILE *const game = start(harness, WORDS("agent"));
    assert_non_null(hear(harness, game));
    shutdown(fileno(game), SHUT_RD);
    say(game, "wait\n");
    assert_int_equal(await_exit(harness), 1);
    fclose(game);
}

static void the_socket_speaks_the_same_protocol(void **state)
{
    Harness *const harness = *state;
    const uint64_t expected = transcript(harness, start(harness, WORDS("agent")));
    assert_int_equal(await_exit(harness), 0);
    assert_int_equal(transcript(harness, start_server(harness)), expected);
    assert_int_equal(transcript(harness, dial(harness)), expected);
    struct stat status;
    assert_int_equal(stat(harness->socket.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(stop_server(harness, SIGTERM), 0);
    assert_false(file_exists(harness->socket.text));
}

/* Sends commands and reads nothing, until the server takes no more. */
static void flood(FILE *game)
{
    assert_int_equal(fcntl(fileno(game), F_SETFL, O_NONBLOCK), 0);
    while (write(fileno(game), "help\nhelp\nhelp\nhelp\n", 20) > 0)
        continue;
}

static void a_slow_client_holds_up_neither_others_nor_the_end(void **state)
{
    Harness *const harness = *state;
    FILE *const deaf = start_server(harness);
    FILE *const stammering = dial(harness);
    FILE *const brisk = dial(harness);
    say(stammering, "wa");
    for (int32_t turn = 0; turn < 40; turn++) {
        flood(deaf);
        assert_true(read_int(hear(harness, brisk), "turn") >= turn);
        say(brisk, "wait\n");
    }
    say(stammering, "it\n");
    assert_int_equal(read_int(hear(harness, stammering), "turn"), 0);
    assert_int_equal(read_int(hear(harness, stammering), "turn"), 1);
    assert_int_equal(stop_server(harness, SIGTERM), 0);
    fclose(deaf);
    fclose(stammering);
    fclose(brisk);
}

static void clients_are_bounded_and_their_places_come_back(void **state)
{
    Harness *const harness = *state;
    FILE *clients[SERVE_CLIENTS_MAX];
    for (int32_t i = 0; i < SERVE_CLIENTS_MAX; i++) {
        clients[i] = i ? dial(harness) : start_server(harness);
        assert_int_equal(read_int(hear(harness, clients[i]), "turn"), 0);
    }
    FILE *const extra = dial(harness);
    assert_contains(hear(harness, extra), "at most 32 clients");
    fclose(extra);
    shutdown(fileno(clients[0]), SHUT_WR);
    assert_null(hear(harness, clients[0]));
    transcript(harness, dial(harness));
    for (int32_t i = 0; i < SERVE_CLIENTS_MAX; i++)
        fclose(clients[i]);
}

static void only_a_socket_that_nobody_serves_is_replaced(void **state)
{
    Harness *const harness = *state;
    Launcher *const launcher = &harness->launcher;
    launch_run(launcher, 1, WORDS("agent", "--listen", launcher->mod.text));
    assert_string_equal(launch_read(launcher, launcher->mod.text), SAFE_MOD);
    assert_contains(launch_errors(launcher), "is not a socket, and is left");
    launch_run(launcher, 1, WORDS("agent", "--listen", file_path("%0200d", 0).text));
    assert_contains(launch_errors(launcher), "at most 107 bytes");
    fclose(start_server(harness));
    launch_run(launcher, 1, WORDS("agent", "--listen", harness->socket.text));
    assert_contains(launch_errors(launcher), "being served already");
    stop_server(harness, SIGKILL);
    transcript(harness, start_server(harness));
}

static void every_game_is_recorded_and_verifies(void **state)
{
    Harness *const harness = *state;
    Launcher *const launcher = &harness->launcher;
    const FilePath folder = launch_path(launcher, "games");
    transcript(harness, start(harness, WORDS("agent", "--seed=9", "--record", folder.text)));
    assert_int_equal(await_exit(harness), 0);
    const Phrase hash = read_string(harness->line, "hash");
    launch_run(launcher, 0,
               WORDS("replay", "--verify", launch_path(launcher, "games/agent-tester-9.ubr").text));
    const FilePath second = launch_path(launcher, "games/agent-tester-9-2.ubr");
    assert_contains(launch_run(launcher, 0, WORDS("replay", "--verify", second.text)), hash.text);
    assert_string_equal(launch_find(launcher, "s[ac]*").text, "");
}

static void a_server_removes_no_socket_but_its_own(void **state)
{
    Harness *const harness = *state;
    transcript(harness, start_server(harness));
    harness->other_server = harness->server;
    assert_int_equal(unlink(harness->socket.text), 0);
    transcript(harness, start_server(harness));
    const pid_t second = harness->server;
    harness->server = harness->other_server;
    harness->other_server = second;
    assert_int_equal(stop_server(harness, SIGTERM), 0);
    assert_true(file_exists(harness->socket.text));
    transcript(harness, dial(harness));
}

/* Returns once the game sleeps, which it must do if it can neither read nor write. */
static void await_sleep(const Harness *harness)
{
    const Nanos deadline = clock_now() + LAUNCH_PATIENCE;
    for (char state = 'R'; state != 'S'; clock_sleep_until(clock_now() + NANOS_PER_MS)) {
        FILE *const status = fopen(phrase("/proc/%d/stat", (int)harness->server).text, "r");
        assert_true(status && fscanf(status, "%*s %*s %c", &state) == 1);
        fclose(status);
        assert_true(state != 'Z' && clock_now() < deadline);
    }
}

static void non_blocking_streams_are_waited_for(void **state)
{
    enum { LOOKS = 100 }; /* their replies are more than a socket holds */
    Harness *const harness = *state;
    harness->non_blocking = true;
    FILE *const game = start(harness, WORDS("agent", "--threads=0"));
    assert_non_null(hear(harness, game));
    await_sleep(harness);
    for (int32_t i = 0; i < LOOKS; i++)
        say(game, "look\n");
    shutdown(fileno(game), SHUT_WR);
    await_sleep(harness);
    for (int32_t i = 0; i < LOOKS; i++)
        assert_non_null(hear(harness, game));
    assert_int_equal(await_exit(harness), 0);
    fclose(game);
}

static void input_that_cannot_be_read_is_not_taken_for_its_end(void **state)
{
    Harness *const harness = *state;
    harness->server = fork();
    if (harness->server == 0)
        launch_exec(&harness->launcher, WORDS("sh", "-c", "exec \"$@\" <. >/dev/null 2>&1", "sh"),
                    WORDS("agent"));
    assert_int_equal(await_exit(harness), 1);
}

/* The reply that was last heard must be the session's last, and say why. */
static void expect_recording_failure(Harness *harness, FILE *game)
{
    assert_contains(harness->line, "{\"error\":\"the game cannot be recorded: ");
    assert_true(read_bool(harness->line, "closing"));
    assert_null(hear(harness, game));
    fclose(game);
}

static void a_disk_that_is_full_is_told_in_the_first_reply(void **state)
{
    Harness *const harness = *state;
    harness->file_bytes_max = 1;
    FILE *const game = start(harness, WORDS("agent", "--record", harness->launcher.home.text));
    assert_non_null(hear(harness, game));
    expect_recording_failure(harness, game);
    assert_int_equal(await_exit(harness), 1);
    assert_string_equal(launch_find(&harness->launcher, "*.ubr").text, "");
}

static void a_recording_that_fails_ends_only_its_own_client(void **state)
{
    Harness *const harness = *state;
    const FilePath folder = launch_path(&harness->launcher, "games");
    struct stat opening;
    launch_run(&harness->launcher, 0, WORDS("agent", "--record", folder.text));
    assert_int_equal(stat(launch_find(&harness->launcher, "games/*").text, &opening), 0);
    harness->file_bytes_max = (rlim_t)opening.st_size + 4000;
    fclose(
        start(harness, WORDS("agent", "--listen", harness->socket.text, "--record", folder.text)));
    FILE *const idle = dial(harness);
    FILE *const busy = dial(harness);
    for (int32_t turn = 0; !strstr(hear(harness, busy), "\"error\""); turn++) {
        assert_true(turn < 1000);
        say(busy, "wait\n");
    }
    assert_true(read_int(harness->line, "turn") > 0);
    expect_recording_failure(harness, busy);
    say(idle, "wait\n");
    assert_int_equal(read_int(hear(harness, idle), "turn"), 0);
    assert_int_equal(read_int(hear(harness, idle), "turn"), 1);
    assert_null(strstr(harness->line, "\"error\""));
    assert_int_equal(stop_server(harness, SIGTERM), 0);
    fclose(idle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVE_TEST(each_line_is_answered_at_once_and_the_end_of_input_ends_it),
        SERVE_TEST(a_player_that_stops_listening_ends_it),
        SERVE_TEST(the_socket_speaks_the_same_protocol),
        SERVE_TEST(a_slow_client_holds_up_neither_others_nor_the_end),
        SERVE_TEST(clients_are_bounded_and_their_places_come_back),
        SERVE_TEST(only_a_socket_that_nobody_serves_is_replaced),
        SERVE_TEST(every_game_is_recorded_and_verifies),
        SERVE_TEST(a_server_removes_no_socket_but_its_own),
        SERVE_TEST(non_blocking_streams_are_waited_for),
        SERVE_TEST(input_that_cannot_be_read_is_not_taken_for_its_end),
        SERVE_TEST(a_disk_that_is_full_is_told_in_the_first_reply),
        SERVE_TEST(a_recording_that_fails_ends_only_its_own_client),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
