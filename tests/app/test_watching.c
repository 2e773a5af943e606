/* Recordings, and games that the player only watches. */
#include "app/asciicast.h"
#include "app/fixture.h"

#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    FilePath path;
    int64_t turns;
    Phrase hash;
} Recorded;

static Recorded record_a_game(Fixture *fixture)
{
    const FilePath folder = launch_path(&fixture->launcher, "games");
    const char *const game =
        launch_run(&fixture->launcher, 0,
                   WORDS("bot", "--json", "--seeds=1", "--threads=0", "--record", folder.text));
    return (Recorded){launch_find(&fixture->launcher, "games/*"), read_int(game, "turns"),
                      read_string(game, "hash")};
}

static void a_recording_verifies_to_the_bot_s_hash(void **state)
{
    Fixture *const fixture = *state;
    const Recorded game = record_a_game(fixture);
    const char *const verdict =
        launch_run(&fixture->launcher, 0, WORDS("replay", game.path.text, "--verify", "--json"));
    assert_string_equal(read_line(verdict), "");
    assert_true(read_bool(verdict, "ok"));
    assert_int_equal(read_int(verdict, "turns"), game.turns);
    assert_string_equal(read_string(verdict, "hash").text, game.hash.text);
}

static void a_cast_is_asciicast_2(void **state)
{
    Fixture *const fixture = *state;
    const Recorded game = record_a_game(fixture);
    const FilePath path = launch_path(&fixture->launcher, "game.cast");
    launch_run(&fixture->launcher, 2, WORDS("replay", game.path.text, "--cast", game.path.text));
    launch_run(&fixture->launcher, 0, WORDS("replay", game.path.text, "--cast", path.text));
    const char *const cast = launch_read(&fixture->launcher, path.text);
    assert_int_equal(read_int(cast, "version"), 2);
    assert_int_equal(read_int(cast, "width"), 80);
    assert_int_equal(read_int(cast, "height"), 24);
    assert_contains(cast, "HP");
    const char *const clear = strstr(cast, "[2J");
    assert_true(clear && clear < strstr(cast, "HP"));
    assert_null(strstr(cast, "\\n"));
    assert_null(strstr(cast, "\\u000a"));
    const char *last = cast;
    double time = 0;
    for (const char *event = read_line(cast); *event; event = read_line(event)) {
        assert_true(strtod(read_item(event, 0), NULL) >= time);
        time = strtod(read_item(event, 0), NULL);
        assert_memory_equal(read_item(event, 1), "\"o\"", 3);
        assert_int_equal(*read_item(event, 2), '"');
        assert_null(read_item(event, 3));
        last = event;
    }
    assert_true(time > 3);
    assert_contains(last, "[?25h");
    assert_contains(last, "[?1049l");
}

static void a_cast_relies_on_no_line_feed(void **state)
{
    (void)state;
    char text[] = "one\ntwo";
    char line[64] = "";
    FILE *const out = fmemopen(line, sizeof line - 1, "w");
    asciicast_write_event(out, 1500, text);
    fclose(out);
    assert_string_equal(line, "[1.500, \"o\", \"one\\u000btwo\"]\n");
}

static off_t size_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_size;
}

static void a_cast_replaces_only_an_earlier_cast(void **state)
{
    Fixture *const fixture = *state;
    Launcher *const launcher = &fixture->launcher;
    const Recorded game = record_a_game(fixture);
    const FilePath other = launch_path(launcher, "other.ubr");
    assert_int_equal(rename(game.path.text, other.text), 0);
    record_a_game(fixture);
    launch_run(launcher, 1, WORDS("replay", "--cast", other.text, game.path.text));
    assert_contains(launch_errors(launcher), "other.ubr");
    launch_run(launcher, 0, WORDS("replay", other.text, "--verify"));
    for (Arguments text = WORDS("notes\n", "{\"version\":2,\"title\":\"My talk\"}\n"); *text;
         text++) {
        const FilePath path = launch_write(launcher, "mine.cast", *text);
        launch_run(launcher, 1, WORDS("replay", game.path.text, "--cast", path.text));
        assert_string_equal(launch_read(launcher, path.text), *text);
    }
    const FilePath path = launch_write(launcher, "mine.cast", "");
    const FilePath link = launch_path(launcher, "link.cast");
    assert_int_equal(symlink("mine.cast", link.text), 0);
    for (int32_t i = 0; i < 3; i++) { /* over an empty file, an earlier cast, and no file */
        assert_true(i < 2 || remove(path.text) == 0);
        launch_run(launcher, 0, WORDS("replay", game.path.text, "--cast", link.text));
        assert_contains(launch_read(launcher, path.text), "HP");
    }
}

static void run_in_shell(Fixture *fixture, const char *script, int status, Arguments arguments)
{
    pty_start(&fixture->pty, &fixture->launcher,
              WORDS("sh", "-c", script, fixture->launcher.home.text), arguments);
    pty_expect_exit(&fixture->pty, status);
}

static void a_cast_goes_down_a_pipe_or_to_standard_output(void **state)
{
    Fixture *const fixture = *state;
    const Recorded game = record_a_game(fixture);
    const FilePath path = launch_path(&fixture->launcher, "out");
    run_in_shell(fixture, "\"$@\" /dev/fd/3 3>&1 >/dev/null | cat >\"$0/out\"", 0,
                 WORDS("replay", game.path.text, "--cast"));
    assert_contains(launch_read(&fixture->launcher, path.text), "HP");
    const off_t size = size_of(path.text);
    run_in_shell(fixture, "\"$@\" >>\"$0/out\"", 0,
                 WORDS("replay", game.path.text, "--cast", "/dev/stdout"));
    assert_int_equal(size_of(path.text), 2 * size);
}

static void a_failed_cast_changes_no_file(void **state)
{
    Fixture *const fixture = *state;
    const Recorded game = record_a_game(fixture);
    const FilePath path = launch_path(&fixture->launcher, "game.cast");
    const Arguments export = WORDS("replay", game.path.text, "--cast", path.text);
    /* With a TMPDIR, TSan maps a file as it starts, which the limit would cut short. */
    run_in_shell(fixture, "ulimit -f 4; TMPDIR=/dev/null \"$@\"", 1, export);
    assert_string_equal(launch_find(&fixture->launcher, "*game.cast*").text, "");
    launch_run(&fixture->launcher, 0, export);
    const off_t size = size_of(path.text);
    run_in_shell(fixture, "ulimit -f 4; TMPDIR=/dev/null \"$@\"", 1, export);
    assert_int_equal(size_of(path.text), size);
    assert_string_equal(launch_find(&fixture->launcher, "game.cast?*").text, "");
}

static Pty *open_paused(Fixture *fixture, const Recorded *game)
{
    Pty *const pty = fixture_start(fixture, NULL, WORDS("replay", game->path.text));
    PTY_UNTIL(pty, turn_shown(pty) > 0);
    pty_type(pty, "h");
    pty_expect(pty, "paused");
    return pty;
}

static void the_viewer_pauses_steps_and_jumps(void **state)
{
    const Recorded game = record_a_game(*state);
    Pty *const pty = open_paused(*state, &game);
    pty_type(pty, "t40\r");
    PTY_UNTIL(pty, turn_shown(pty) == 40);
    pty_watch(pty, 300);
    assert_int_equal(turn_shown(pty), 40);
    take_turn(pty, "\033OC\033OC");
    pty_type(pty, "\033OD\033OD");
    PTY_UNTIL(pty, turn_shown(pty) == 40);
    for (int32_t depth = 3; depth > 0; depth--) {
        pty_type(pty, phrase("d%d\r", depth).text);
        PTY_UNTIL(pty, pty_number(pty, "Depth ") == depth);
    }
    PTY_UNTIL(pty, turn_shown(pty) == 0); /* the depth may be drawn before the turn is */
    take_turn(pty, " ");
    pty_type(pty, " ");
    pty_expect(pty, "paused");
    pty_type(pty, "t999999\r");
    PTY_UNTIL(pty, turn_shown(pty) == game.turns);
    leave(pty, "q");
}

static void a_resize_keeps_a_half_typed_jump(void **state)
{
    const Recorded game = record_a_game(*state);
    Pty *const pty = open_paused(*state, &game);
    pty_type(pty, "t4");
    pty_expect(pty, "turn: 4");
    pty_signal(pty, SIGWINCH);
    pty_type(pty, "0\r");
    PTY_UNTIL(pty, turn_shown(pty) == 40);
    leave(pty, "q");
}

static void a_watched_bot_plays_until_q(void **state)
{
    Pty *const pty = fixture_start(*state, NULL, WORDS("bot", "--watch"));
    PTY_UNTIL(pty, turn_shown(pty) > 2);
    leave(pty, "q");
}

static void a_watched_stress_run_goes_on_until_q(void **state)
{
    Pty *const pty =
        fixture_start(*state, NULL, WORDS("stress", "--watch", "--monsters=50", "--seconds=600"));
    PTY_UNTIL(pty, pty_shows(pty, "THREADS") && worker_figure(pty, "ai-0", "ticks") > 0);
    leave(pty, "q");
    assert_false(pty_shows(pty, "passed"));
}

static void a_watched_stress_run_has_the_console(void **state)
{
    Pty *const pty =
        fixture_start(*state, NULL, WORDS("stress", "--watch", "--monsters=4", "--seconds=600"));
    PTY_UNTIL(pty, pty_shows(pty, "THREADS") && worker_figure(pty, "ai-3", "ticks") > 0);
    pty_type(pty, ":spawn stress_0 5 5 30\r:pause all\r");
    PTY_UNTIL(pty, worker_is(pty, "ai-0", "paused") && worker_is(pty, "ai-3", "paused"));
    assert_int_equal(worker_figure(pty, "ai-0", "mobs"), 31);
    leave(pty, "q");
}

static void a_watched_war_shows_the_field_and_the_threads(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    pty_start(pty, &fixture->launcher, NULL,
              WORDS("stress", "--watch", "--phase=war", "--monsters=200", "--seconds=600"));
    PTY_UNTIL(pty, pty_shows(pty, "200 at war") && pty_shows(pty, "THREADS") &&
                       pty_shows(pty, "soldiers") && !pty_shows(pty, " 0 steps"));
    pty_type(pty, ":pause all\r");
    PTY_UNTIL(pty, pty_shows(pty, "ai-3 paused"));
    leave(pty, "q");
}

static void a_closed_terminal_ends_every_other_screen(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    const Recorded game = record_a_game(fixture);
    const Arguments commands[] = {NULL, WORDS("replay", game.path.text), WORDS("bot", "--watch"),
                                  WORDS("stress", "--watch", "--monsters=50", "--seconds=600")};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        /* The shell takes the signal, so the game has only the terminal itself to go by. */
        pty_start(pty, &fixture->launcher, WORDS("sh", "-c", "trap '' HUP; \"$@\"; exit $?", "sh"),
                  commands[i]);
        pty_expect(pty, "@");
        pty_hang_up(pty);
        PTY_UNTIL(pty, pty->pid == 0);
        assert_in_range(pty->status, 0, 1); /* 1 if it had something left to print */
    }
}

static void sigterm_ends_every_other_screen_on_a_stalled_terminal_or_after_ctrl_z(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    const Recorded game = record_a_game(fixture);
    const Arguments commands[] = {NULL, WORDS("replay", game.path.text), WORDS("bot", "--watch"),
                                  WORDS("stress", "--watch", "--monsters=50", "--seconds=600")};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        pty_start(pty, &fixture->launcher, NULL, commands[i]);
        pty_expect(pty, "@");
        assert_int_equal(tcflow(pty->slave, TCOOFF), 0);
        pty_signal(pty, SIGTERM);
        PTY_UNTIL(pty, pty->pid == 0);
        assert_in_range(pty->status, 0, 1); /* 1 for a stress run that was cut short */

        pty_start(pty, &fixture->launcher, PTY_JOB_SHELL("kill %1; kill -CONT %1"), commands[i]);
        pty_expect(pty, "@");
        pty_type(pty, "\032");
        PTY_UNTIL(pty, pty->pid == 0);
        assert_true(pty_is_restored(pty));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_recording_verifies_to_the_bot_s_hash),
        FIXTURE_TEST(a_cast_is_asciicast_2),
        cmocka_unit_test(a_cast_relies_on_no_line_feed),
        FIXTURE_TEST(a_cast_replaces_only_an_earlier_cast),
        FIXTURE_TEST(a_cast_goes_down_a_pipe_or_to_standard_output),
        FIXTURE_TEST(a_failed_cast_changes_no_file),
        FIXTURE_TEST(sigterm_ends_every_other_screen_on_a_stalled_terminal_or_after_ctrl_z),
        FIXTURE_TEST(the_viewer_pauses_steps_and_jumps),
        FIXTURE_TEST(a_resize_keeps_a_half_typed_jump),
        FIXTURE_TEST(a_watched_bot_plays_until_q),
        FIXTURE_TEST(a_watched_stress_run_goes_on_until_q),
        FIXTURE_TEST(a_watched_stress_run_has_the_console),
        FIXTURE_TEST(a_watched_war_shows_the_field_and_the_threads),
        FIXTURE_TEST(a_closed_terminal_ends_every_other_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
