/* The real binary, through its standard streams and its socket. */
#include "agent/wire.h"
#include "app/desk.h"
#include "base/num.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#define SERVE_TEST(test) cmocka_unit_test_setup_teardown(test, rig_open, rig_close)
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
} Rig;

static int rig_open(void **state)
{
    Rig *const rig = MEM_NEW(Rig, 1);
    *state = rig;
    launch_open(&rig->launcher);
    launch_set_mod(&rig->launcher, SAFE_MOD);
    rig->socket = launch_path(&rig->launcher, "socket");
    signal(SIGPIPE, SIG_IGN);
    return 0;
}

static int await_exit(Rig *rig)
{
    int status = 0;
    assert_int_equal(waitpid(rig->server, &status, 0), rig->server);
    rig->server = 0;
    return launch_status(status);
}

static int stop_server(Rig *rig, int number)
{
    assert_true(rig->server > 0);
    kill(rig->server, number);
    return await_exit(rig);
}

static int rig_close(void **state)
{
    Rig *const rig = *state;
    if (rig->server)
        stop_server(rig, SIGKILL);
    rig->server = rig->other_server;
    if (rig->server)
        stop_server(rig, SIGKILL);
    launch_close(&rig->launcher);
    free(rig->line);
    free(rig);
    return 0;
}

/* Starts the game with one end of a socket pair as its input and output, and returns the other. */
static FILE *start(Rig *rig, Arguments arguments)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    rig->server = fork();
    if (rig->server == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        if (rig->non_blocking)
            fcntl(ends[1], F_SETFL, O_NONBLOCK);
        if (rig->file_bytes_max)
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){rig->file_bytes_max, rig->file_bytes_max});
        signal(SIGPIPE, SIG_DFL);
        alarm(2 * LAUNCH_PATIENCE / NANOS_PER_SECOND);
        launch_exec(&rig->launcher, NULL, arguments);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

static FILE *dial(const Rig *rig)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "%s", rig->socket.text);
    const int client = socket(AF_UNIX, SOCK_STREAM, 0);
    const Nanos deadline = clock_now() + LAUNCH_PATIENCE;
    while (connect(client, (struct sockaddr *)&address, sizeof address) != 0) {
        assert_true(clock_now() < deadline);
        clock_sleep_until(clock_now() + NANOS_PER_MS);
    }
    return fdopen(client, "r");
}

static FILE *start_server(Rig *rig)
{
    fclose(start(rig, WORDS("agent", "--threads=0", "--listen", rig->socket.text)));
    return dial(rig);
}

static void say(FILE *game, const char *text)
{
    assert_int_equal(write(fileno(game), text, strlen(text)), strlen(text));
}

/* NULL at the end. */
static const char *hear(Rig *rig, FILE *game)
{
    if (getline(&rig->line, &rig->size, game) < 0)
        return NULL;
    assert_string_equal(read_line(rig->line), "");
    return rig->line;
}

static uint64_t transcript(Rig *rig, FILE *game)
{
    uint64_t sum = 0;
    int32_t lines = 0;
    say(game, SCRIPT);
    shutdown(fileno(game), SHUT_WR);
    for (const char *line; (line = hear(rig, game)); lines++)
        sum = mix_u64(sum) ^ text_hash(line);
    assert_int_equal(lines, 1 + SCRIPT_LINES);
    fclose(game);
    return sum;
}

static void each_line_is_answered_at_once_and_the_end_of_input_ends_it(void **state)
{
    Rig *const rig = *state;
    FILE *const game = start(rig, WORDS("agent"));
    assert_int_equal(read_int(hear(rig, game), "turn"), 0);
    say(game, "wait\n");
    assert_int_equal(read_int(hear(rig, game), "turn"), 1);
    shutdown(fileno(game), SHUT_WR);
    assert_null(hear(rig, game));
    assert_int_equal(await_exit(rig), 0);
    fclose(game);
}

static void a_player_that_stops_listening_ends_it(void **state)
{
    Rig *const rig = *state;
    FILE *const game = start(rig, WORDS("agent"));
    assert_non_null(hear(rig, game));
    shutdown(fileno(game), SHUT_RD);
    say(game, "wait\n");
    assert_int_equal(await_exit(rig), 1);
    fclose(game);
}

static void the_socket_speaks_the_same_protocol(void **state)
{
    Rig *const rig = *state;
    const uint64_t expected = transcript(rig, start(rig, WORDS("agent")));
    assert_int_equal(await_exit(rig), 0);
    assert_int_equal(transcript(rig, start_server(rig)), expected);
    assert_int_equal(transcript(rig, dial(rig)), expected);
    struct stat status;
    assert_int_equal(stat(rig->socket.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(stop_server(rig, SIGTERM), 0);
    assert_false(file_exists(rig->socket.text));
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
    Rig *const rig = *state;
    FILE *const deaf = start_server(rig);
    FILE *const stammering = dial(rig);
    FILE *const brisk = dial(rig);
    say(stammering, "wa");
    for (int32_t turn = 0; turn < 40; turn++) {
        flood(deaf);
        assert_true(read_int(hear(rig, brisk), "turn") >= turn);
        say(brisk, "wait\n");
    }
    say(stammering, "it\n");
    assert_int_equal(read_int(hear(rig, stammering), "turn"), 0);
    assert_int_equal(read_int(hear(rig, stammering), "turn"), 1);
    assert_int_equal(stop_server(rig, SIGTERM), 0);
    fclose(deaf);
    fclose(stammering);
    fclose(brisk);
}

static void clients_are_bounded_and_their_places_come_back(void **state)
{
    Rig *const rig = *state;
    FILE *clients[WIRE_CLIENTS_MAX];
    for (int32_t i = 0; i < WIRE_CLIENTS_MAX; i++) {
        clients[i] = i ? dial(rig) : start_server(rig);
        assert_int_equal(read_int(hear(rig, clients[i]), "turn"), 0);
    }
    FILE *const extra = dial(rig);
    assert_contains(hear(rig, extra), "at most 32 clients");
    fclose(extra);
    shutdown(fileno(clients[0]), SHUT_WR);
    assert_null(hear(rig, clients[0]));
    transcript(rig, dial(rig));
    for (int32_t i = 0; i < WIRE_CLIENTS_MAX; i++)
        fclose(clients[i]);
}

static void only_a_socket_that_nobody_serves_is_replaced(void **state)
{
    Rig *const rig = *state;
    Launcher *const launcher = &rig->launcher;
    launch_run(launcher, 1, WORDS("agent", "--listen", launcher->mod.text));
    assert_string_equal(launch_read(launcher, launcher->mod.text), SAFE_MOD);
    assert_contains(launch_errors(launcher), "is not a socket, and is left");
    launch_run(launcher, 1, WORDS("agent", "--listen", file_path("%0200d", 0).text));
    assert_contains(launch_errors(launcher), "at most 107 bytes");
    fclose(start_server(rig));
    launch_run(launcher, 1, WORDS("agent", "--listen", rig->socket.text));
    assert_contains(launch_errors(launcher), "being served already");
    stop_server(rig, SIGKILL);
    transcript(rig, start_server(rig));
}

static void every_game_is_recorded_and_verifies(void **state)
{
    Rig *const rig = *state;
    Launcher *const launcher = &rig->launcher;
    const FilePath folder = launch_path(launcher, "games");
    transcript(rig, start(rig, WORDS("agent", "--seed=9", "--record", folder.text)));
    assert_int_equal(await_exit(rig), 0);
    const Phrase hash = read_string(rig->line, "hash");
    launch_run(launcher, 0,
               WORDS("replay", "--verify", launch_path(launcher, "games/agent-tester-9.ubr").text));
    const FilePath second = launch_path(launcher, "games/agent-tester-9-2.ubr");
    assert_contains(launch_run(launcher, 0, WORDS("replay", "--verify", second.text)), hash.text);
    assert_string_equal(launch_find(launcher, "s[ac]*").text, "");
}

static void a_server_removes_no_socket_but_its_own(void **state)
{
    Rig *const rig = *state;
    transcript(rig, start_server(rig));
    rig->other_server = rig->server;
    assert_int_equal(unlink(rig->socket.text), 0);
    transcript(rig, start_server(rig));
    const pid_t second = rig->server;
    rig->server = rig->other_server;
    rig->other_server = second;
    assert_int_equal(stop_server(rig, SIGTERM), 0);
    assert_true(file_exists(rig->socket.text));
    transcript(rig, dial(rig));
}

/* Returns once the game sleeps, which it must do if it can neither read nor write. */
static void await_sleep(const Rig *rig)
{
    const Nanos deadline = clock_now() + LAUNCH_PATIENCE;
    for (char state = 'R'; state != 'S'; clock_sleep_until(clock_now() + NANOS_PER_MS)) {
        FILE *const status = fopen(phrase("/proc/%d/stat", (int)rig->server).text, "r");
        assert_true(status && fscanf(status, "%*s %*s %c", &state) == 1);
        fclose(status);
        assert_true(state != 'Z' && clock_now() < deadline);
    }
}

static void non_blocking_streams_are_waited_for(void **state)
{
    enum { LOOKS = 100 }; /* their replies are more than a socket holds */
    Rig *const rig = *state;
    rig->non_blocking = true;
    FILE *const game = start(rig, WORDS("agent", "--threads=0"));
    assert_non_null(hear(rig, game));
    await_sleep(rig);
    for (int32_t i = 0; i < LOOKS; i++)
        say(game, "look\n");
    shutdown(fileno(game), SHUT_WR);
    await_sleep(rig);
    for (int32_t i = 0; i < LOOKS; i++)
        assert_non_null(hear(rig, game));
    assert_int_equal(await_exit(rig), 0);
    fclose(game);
}

static void input_that_cannot_be_read_is_not_taken_for_its_end(void **state)
{
    Rig *const rig = *state;
    rig->server = fork();
    if (rig->server == 0)
        launch_exec(&rig->launcher, WORDS("sh", "-c", "exec \"$@\" <. >/dev/null 2>&1", "sh"),
                    WORDS("agent"));
    assert_int_equal(await_exit(rig), 1);
}

/* The reply that was last heard must be the session's last, and say why. */
static void expect_recording_failure(Rig *rig, FILE *game)
{
    assert_contains(rig->line, "{\"error\":\"the game cannot be recorded: ");
    assert_true(read_bool(rig->line, "closing"));
    assert_null(hear(rig, game));
    fclose(game);
}

static void a_disk_that_is_full_is_told_in_the_first_reply(void **state)
{
    Rig *const rig = *state;
    rig->file_bytes_max = 1;
    FILE *const game = start(rig, WORDS("agent", "--record", rig->launcher.home.text));
    assert_non_null(hear(rig, game));
    expect_recording_failure(rig, game);
    assert_int_equal(await_exit(rig), 1);
    assert_string_equal(launch_find(&rig->launcher, "*.ubr").text, "");
}

static void a_recording_that_fails_ends_only_its_own_client(void **state)
{
    Rig *const rig = *state;
    const FilePath folder = launch_path(&rig->launcher, "games");
    struct stat opening;
    launch_run(&rig->launcher, 0, WORDS("agent", "--record", folder.text));
    assert_int_equal(stat(launch_find(&rig->launcher, "games/*").text, &opening), 0);
    rig->file_bytes_max = (rlim_t)opening.st_size + 4000;
    fclose(start(rig, WORDS("agent", "--listen", rig->socket.text, "--record", folder.text)));
    FILE *const idle = dial(rig);
    FILE *const busy = dial(rig);
    for (int32_t turn = 0; !strstr(hear(rig, busy), "\"error\""); turn++) {
        assert_true(turn < 1000);
        say(busy, "wait\n");
    }
    assert_true(read_int(rig->line, "turn") > 0);
    expect_recording_failure(rig, busy);
    say(idle, "wait\n");
    assert_int_equal(read_int(hear(rig, idle), "turn"), 0);
    assert_int_equal(read_int(hear(rig, idle), "turn"), 1);
    assert_null(strstr(rig->line, "\"error\""));
    assert_int_equal(stop_server(rig, SIGTERM), 0);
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
