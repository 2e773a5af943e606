/* Settings, hints, the mouse and the title's other doors, at the real game. */
#include "app/desk.h"

#include <sys/stat.h>
#include <unistd.h>

static const char *config_text(Desk *desk, const char *name)
{
    const FilePath path = launch_find(&desk->launcher, name);
    return *path.text ? launch_read(&desk->launcher, path.text) : "";
}

static Pty *open_title(Desk *desk)
{
    pty_start(&desk->pty, &desk->launcher, NULL, NULL);
    pty_expect(&desk->pty, "New game");
    return &desk->pty;
}

static void a_bad_file_names_its_line_and_is_left_alone(void **state)
{
    static const char bad[] = "options:\n  theme: lihgt\n";
    Desk *const desk = *state;
    launch_write(&desk->launcher, "config.yaml", bad);
    pty_start(&desk->pty, &desk->launcher, NULL, WORDS("play"));
    pty_expect_exit(&desk->pty, 1);
    assert_contains((const char *)desk->pty.output.at, "config.yaml:2:10");
    assert_contains((const char *)desk->pty.output.at, "\"light\"");
    assert_string_equal(config_text(desk, "config.yaml"), bad);
    assert_string_equal(launch_find(&desk->launcher, "saves/*").text, "");
}

static void a_file_spoilt_during_play_is_not_overwritten(void **state)
{
    Desk *const desk = *state;
    Pty *const pty = desk_play(desk);
    launch_write(&desk->launcher, "config.yaml", "options: [");
    pty_type(pty, "O\r");
    pty_expect(pty, "saved:");
    leave(pty, CTRL_C);
    assert_string_equal(config_text(desk, "config.yaml"), "options: [");
}

static void a_change_is_kept_and_so_are_the_player_s_comments(void **state)
{
    static const char own[] = "# mine\nkeys: {wait: F2, threads: T}\n";
    Desk *const desk = *state;
    const FilePath real = launch_write(&desk->launcher, "dotfile", own);
    assert_int_equal(symlink(real.text, launch_path(&desk->launcher, "config.yaml").text), 0);
    leave(open_title(desk), "o\r\r" CTRL_C);
    assert_string_equal(config_text(desk, "dotfile"),
                        phrase("%soptions:\n  theme: colorblind\n", own).text);
    take_turn(desk_play(desk), "\033OQ");
}

static void a_link_to_a_file_not_yet_made_stays_a_link(void **state)
{
    Desk *const desk = *state;
    assert_int_equal(symlink("dotfile", launch_path(&desk->launcher, "config.yaml").text), 0);
    leave(open_title(desk), "o\r" CTRL_C);
    assert_contains(config_text(desk, "dotfile"), "theme: light");
}

static void edits_made_during_play_are_kept_with_the_file_s_mode(void **state)
{
    Desk *const desk = *state;
    Pty *const pty = desk_play(desk);
    const FilePath path = launch_write(&desk->launcher, "config.yaml",
                                       "options:\n    theme: dark # for now\n    speed: 50\n");
    struct stat status;
    assert_int_equal(chmod(path.text, 0640), 0);
    leave(pty, "O\r" CTRL_C);
    assert_string_equal(config_text(desk, "config.yaml"),
                        "options:\n    theme: light # for now\n    speed: 50\n");
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void two_windows_keep_each_other_s_changes(void **state)
{
    Desk *const desk = *state;
    Pty *const first = open_title(desk);
    pty_start(&desk->other, &desk->launcher, NULL, NULL);
    pty_expect(&desk->other, "New game");
    pty_type(&desk->other, "oj\r");
    leave(first, "o\r" CTRL_C);
    leave(&desk->other, CTRL_C);
    assert_contains(config_text(desk, "config.yaml"), "theme: light");
    assert_contains(config_text(desk, "config.yaml"), "ascii: on");
}

static void a_change_that_could_not_be_saved_goes_with_the_next(void **state)
{
    Desk *const desk = *state;
    Pty *const pty = desk_play(desk);
    launch_write(&desk->launcher, "config.yaml", "options: [");
    pty_type(pty, "O\r");
    pty_expect(pty, "saved:");
    launch_write(&desk->launcher, "config.yaml", "options: {}");
    leave(pty, "j\r" CTRL_C);
    assert_string_equal(config_text(desk, "config.yaml"), "options: {theme: light, ascii: on}");
}

static void trying_another_preset_erases_no_binding(void **state)
{
    Desk *const desk = *state;
    launch_write(&desk->launcher, "config.yaml", "keys:\n  explore: \"o F5\"\n");
    leave(open_title(desk), "ojjjjj\033OC\033OD" CTRL_C);
    assert_string_equal(config_text(desk, "config.yaml"),
                        "keys:\n  explore: \"o F5\"\noptions:\n  preset: vi\n");
}

static void an_unknown_option_or_command_is_a_warning_on_the_screen(void **state)
{
    Desk *const desk = *state;
    launch_write(&desk->launcher, "config.yaml", "options: {thme: light}\n");
    Pty *const pty = open_title(desk);
    pty_expect(pty, "config.yaml:1:11: warning");
    pty_expect(pty, "\"theme\"?");
    leave(pty, "q");
    launch_write(&desk->launcher, "config.yaml", "keys: {exlpore: e, retired: [a], wait: F5}\n");
    pty_expect(desk_play(desk), "\"explore\"?");
    take_turn(pty, "\033[15~");
    leave(pty, "S");
}

static void a_hint_is_shown_once(void **state)
{
    Pty *const pty = desk_play(*state);
    pty_expect(pty, "Walk with");
    leave(pty, "S");
    desk_start(*state, NULL, WORDS("play", "--name", "Bea"));
    pty_expect(pty, "T threads");
    assert_false(pty_shows(pty, "Walk with"));
}

static void the_mouse_presses_buttons_looks_and_scrolls(void **state)
{
    Pty *const pty = open_title(*state);
    pty_click(pty, 0, pty_find(pty, "Play"));
    expect_map(pty);
    pty_expect(pty, "x look");
    pty_click(pty, 0, pty_find(pty, "@"));
    PTY_UNTIL(pty, turn_shown(pty) > 0 && pty_shows(pty, "@"));
    pty_click(pty, 2, pty_find(pty, "@"));
    pty_expect(pty, "You are here");
    pty_expect(pty, "Esc back");
    pty_click(pty, 0, pty_find(pty, "Esc back"));
    PTY_UNTIL(pty, !pty_shows(pty, "You are here"));
    pty_type(pty, "\033[M`!!"); /* the wheel, as old terminals report it */
    pty_expect(pty, " Messages ");
    leave(pty, CTRL_C);
}

static void a_hero_is_made_with_a_seed_a_class_and_a_name(void **state)
{
    Desk *const desk = *state;
    Pty *const pty = open_title(desk);
    pty_type(pty, "e42\r\033[F\rZo\xc3\xab\r");
    expect_map(pty);
    leave(pty, "S");
    const char *const dump = desk_dump(desk);
    assert_string_equal(read_string(dump, "name").text, "Zo\xc3\xab");
    assert_string_equal(read_string(dump, "class").text, "tester");
    assert_int_equal(read_int(dump, "seed"), 42);
}

static void the_title_leads_to_the_bot_scores_and_recordings_and_back(void **state)
{
    Pty *const pty = open_title(*state);
    pty_type(pty, "w");
    PTY_UNTIL(pty, pty_shows(pty, "Bot") && turn_shown(pty) > 0);
    pty_type(pty, "q");
    pty_expect(pty, "New game");
    pty_type(pty, "p.Qabandon\r\rs");
    pty_expect(pty, "gave up");
    pty_type(pty, "\rr");
    pty_expect(pty, "Tester, gave up");
    pty_type(pty, "\r");
    pty_expect(pty, "Replay");
    pty_type(pty, "q");
    pty_expect(pty, "New game");
    leave(pty, "q");
}

static void real_time_can_pause_for_a_new_foe(void **state)
{
    Desk *const desk = *state;
    launch_write(&desk->launcher, "config.yaml", "options: {pause_for_foes: on, speed: 200}");
    Pty *const pty = desk_meet_crier(desk);
    pty_type(pty, "R ");
    PTY_UNTIL(pty, pty_shows(pty, "m mite") && pty_shows(pty, "paused"));
    leave(pty, "S");
}

static void a_menu_stops_real_time(void **state)
{
    Pty *const pty = desk_start(*state, NULL, WORDS(PLAY_WORDS, "--realtime"));
    pty_type(pty, ":");
    pty_expect(pty, "waiting");
    const int32_t turn = turn_shown(pty);
    pty_watch(pty, 800);
    leave(pty, CTRL_C);
    assert_int_equal(read_int(desk_dump(*state), "turn"), turn);
}

static void held_keys_do_not_pile_up_in_real_time(void **state)
{
    Desk *const desk = *state;
    Pty *const pty = desk_play(desk);
    pty_type(pty, "R........................................");
    PTY_UNTIL(pty, turn_shown(pty) >= 3);
    leave(pty, "S");
    assert_int_equal(desk_commands(desk, NULL, 0), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_bad_file_names_its_line_and_is_left_alone),
        DESK_TEST(a_file_spoilt_during_play_is_not_overwritten),
        DESK_TEST(a_change_is_kept_and_so_are_the_player_s_comments),
        DESK_TEST(a_link_to_a_file_not_yet_made_stays_a_link),
        DESK_TEST(edits_made_during_play_are_kept_with_the_file_s_mode),
        DESK_TEST(two_windows_keep_each_other_s_changes),
        DESK_TEST(a_change_that_could_not_be_saved_goes_with_the_next),
        DESK_TEST(trying_another_preset_erases_no_binding),
        DESK_TEST(an_unknown_option_or_command_is_a_warning_on_the_screen),
        DESK_TEST(a_hint_is_shown_once),
        DESK_TEST(the_mouse_presses_buttons_looks_and_scrolls),
        DESK_TEST(a_hero_is_made_with_a_seed_a_class_and_a_name),
        DESK_TEST(the_title_leads_to_the_bot_scores_and_recordings_and_back),
        DESK_TEST(real_time_can_pause_for_a_new_foe),
        DESK_TEST(a_menu_stops_real_time),
        DESK_TEST(held_keys_do_not_pile_up_in_real_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
