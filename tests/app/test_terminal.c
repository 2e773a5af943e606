/* Terminals that are odd, resized or suspended, and input that is no key. */
#include "app/desk.h"

#include <unistd.h>

/* When newterm() fails, ncurses loses a block that nothing else can free. Returns the setting. */
static FilePath excuse_ncurses_leak(const Launcher *launcher)
{
    const FilePath path = launch_write(launcher, "suppressions", "leak:^new_prescr$\n");
    return file_path("LSAN_OPTIONS=print_suppressions=0:suppressions='%s'", path.text);
}

static void an_unusable_terminal_gets_one_line_and_no_run(void **state)
{
    Desk *const desk = *state;
    Pty *const pty = &desk->pty;
    const FilePath excuse = excuse_ncurses_leak(&desk->launcher);
    for (Arguments term = WORDS("TERM=dumb", "TERM=no-such", "TERM=", "-uTERM"); *term; term++) {
        pty_start(pty, &desk->launcher, WORDS("env", *term, excuse.text), WORDS("play"));
        pty_expect_exit(pty, 1);
        assert_contains(pty->text, "TERM");
        assert_int_equal(count_lines((const char *)pty->output.at), 1);
        assert_true(pty_is_restored(pty));
        assert_string_equal(launch_find(&desk->launcher, "saves/*").text, "");
    }
}

static void shrink(Pty *pty)
{
    for (int size = 20; size > 0; size--) {
        pty_resize(pty, size * size / 5 + size % 2, size);
        pty_watch(pty, 2);
    }
    pty_resize(pty, 60, 10);
    pty_expect(pty, "60x10");
}

/* The keys are typed while the screen is too small to show what they would do. */
static void resize_and_expect_the_same(Pty *pty, const char *keys)
{
    char before[sizeof pty->text];
    pty_watch(pty, 100);
    memcpy(before, pty->text, sizeof before);
    shrink(pty);
    pty_type(pty, keys);
    PTY_UNTIL(pty, !pty_has_unread(pty));
    pty_resize(pty, PTY_COLUMNS, PTY_ROWS);
    PTY_UNTIL(pty, strcmp(pty->text, before) == 0);
}

static void resizing_changes_nothing_on_any_screen(void **state)
{
    Desk *const desk = *state;
    Pty *const pty = &desk->pty;
    pty_start(pty, &desk->launcher, NULL, NULL);
    pty_expect(pty, "New game");
    resize_and_expect_the_same(pty, "\r");
    pty_type(pty, "\r");
    expect_map(pty);
    resize_and_expect_the_same(pty, ".");
    pty_type(pty, "Q");
    pty_expect(pty, "Abandon");
    resize_and_expect_the_same(pty, "\r");
    shrink(pty);
    leave(pty, CTRL_C);
    assert_int_equal(read_int(desk_dump(desk), "turn"), 0);
}

/* A process group with no shell above it cannot be stopped from the keyboard. */
static void ctrl_z_gives_the_shell_a_sane_terminal(void **state)
{
    Pty *const pty = desk_start(*state, WORDS("sh", "-mc", "\"$@\"; echo asleep; read x; fg", "sh"),
                                WORDS(PLAY_WORDS, "--realtime"));
    take_turn(pty, "T");
    pty_type(pty, "\032");
    pty_expect(pty, "asleep");
    assert_true(pty_is_restored(pty));
    pty_type(pty, "\n");
    PTY_UNTIL(pty, pty->alternate_screen && pty_shows(pty, "THREADS") && pty_shows(pty, "paused"));
    take_turn(pty, "\033OC");
    leave(pty, "S");
}

static void a_stopped_process_loses_no_time_and_no_worker(void **state)
{
    Pty *const pty = desk_start(*state, NULL, WORDS(PLAY_WORDS, "--realtime"));
    take_turn(pty, "T");
    pty_signal(pty, SIGSTOP);
    pty_watch(pty, 1500);
    const int32_t turn = turn_shown(pty);
    pty_signal(pty, SIGCONT);
    pty_expect(pty, "paused");
    expect_map(pty);
    assert_in_range(turn_shown(pty), turn, turn + 2);
    take_turn(pty, " ");
    for (int32_t i = 0; i < 4; i++)
        PTY_UNTIL(pty, worker_figure(pty, phrase("ai-%d", i).text, " rst") == 0);
    leave(pty, "S");
}

static void without_utf8_the_output_is_ascii(void **state)
{
    Desk *const desk = *state;
    for (Arguments locale = WORDS("LC_ALL=C", "LC_ALL=xx_XX.UTF-8"); *locale; locale++) {
        Pty *const pty = desk_start(desk, WORDS("env", *locale), WORDS(PLAY_WORDS));
        take_turn(pty, "T.");
        pty_type(pty, "?");
        pty_expect(pty, "Help");
        leave(pty, CTRL_C);
        for (int32_t i = 0; i < pty->output.count; i++)
            assert_in_range(pty->output.at[i], 0, 0x7f);
    }
}

/* Each is followed by a wait, which a menu that had opened would swallow. */
static void what_is_no_key_does_nothing(void **state)
{
    const Arguments inputs =
        WORDS("\033[200~lll\rS\033[A\033[201~", "\033[200~\033]\033[201~", "\033[99;5u", "\033Oz",
              "\033[?62;4c", "\033[<0;12;14M", "\033[M 44", "\033[[A", "\033[2$",
              "\033]11;rgb:1111/2222/3333\007", "\033P1$r44m\033\\", "\xe9", "\xc3\xa9", "\x80");
    Desk *const desk = *state;
    Pty *const pty = desk_play(desk);
    int32_t waits = 0;
    for (; inputs[waits]; waits++) {
        take_turn(pty, phrase("%s.", inputs[waits]).text);
        assert_int_equal(turn_shown(pty), waits + 1);
    }
    leave(pty, "S");
    assert_int_equal(read_int(desk_dump(desk), "turn"), waits);
}

/* The delay is made long, so that a busy machine cannot outlast it. */
static void a_sequence_may_come_in_pieces(void **state)
{
    Desk *const desk = *state;
    Pty *const pty = desk_start(desk, WORDS("env", "ESCDELAY=30000"), WORDS(PLAY_WORDS));
    for (Arguments piece = WORDS("\033", "[", "C", "\033[9", "4;", "4~", "\xc3"); *piece; piece++) {
        pty_type(pty, *piece);
        pty_watch(pty, 20);
    }
    leave(pty, "\xa9S");
    assert_int_equal(read_int(desk_dump(desk), "turn"), 1);
}

static void a_lone_escape_closes_a_menu(void **state)
{
    Pty *const pty = desk_play(*state);
    pty_type(pty, "Q");
    pty_expect(pty, "Abandon");
    pty_type(pty, "\033");
    PTY_UNTIL(pty, !pty_shows(pty, "Abandon"));
    leave(pty, "S");
}

static void the_cursor_returns_although_it_was_saved_hidden(void **state)
{
    Pty *const pty = desk_play(*state);
    PTY_UNTIL(pty, pty->cursor_hidden);
    pty_watch(pty, 50);
    assert_int_equal(write(pty->slave, "\0337", 2), 2); /* as curses does before it scrolls */
    leave(pty, "S");
}

static void a_crash_leaves_the_terminal_usable(void **state)
{
    Pty *const pty =
        desk_start(*state, WORDS("sh", "-c", "ulimit -c 0; exec \"$@\"", "sh"), WORDS(PLAY_WORDS));
    wait_turns(pty, 2);
    pty_signal(pty, SIGABRT);
    pty_expect_exit(pty, 128 + SIGABRT);
    assert_true(pty_is_restored(pty));
    assert_int_equal(read_int(desk_dump(*state), "turn"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(an_unusable_terminal_gets_one_line_and_no_run),
        DESK_TEST(resizing_changes_nothing_on_any_screen),
        DESK_TEST(ctrl_z_gives_the_shell_a_sane_terminal),
        DESK_TEST(a_stopped_process_loses_no_time_and_no_worker),
        DESK_TEST(without_utf8_the_output_is_ascii),
        DESK_TEST(what_is_no_key_does_nothing),
        DESK_TEST(a_sequence_may_come_in_pieces),
        DESK_TEST(a_lone_escape_closes_a_menu),
        DESK_TEST(the_cursor_returns_although_it_was_saved_hidden),
        DESK_TEST(a_crash_leaves_the_terminal_usable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
