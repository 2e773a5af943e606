/* Settings, hints, the mouse and the title's other doors, at the real game. */
#include "app/fixture.h"

#include <sys/stat.h>
#include <unistd.h>

static const char *config_text(Fixture *fixture, const char *name)
{
    const FilePath path = launch_find(&fixture->launcher, name);
    return *path.text ? launch_read(&fixture->launcher, path.text) : "";
}

static Pty *open_title(Fixture *fixture)
{
    pty_start(&fixture->pty, &fixture->launcher, NULL, NULL);
    pty_expect(&fixture->pty, "New game");
    return &fixture->pty;
}

static void a_bad_file_names_its_line_and_is_left_alone(void **state)
{
    static const char bad[] = "options:\n  theme: lihgt\n";
    Fixture *const fixture = *state;
    launch_write(&fixture->launcher, "config.yaml", bad);
    pty_start(&fixture->pty, &fixture->launcher, NULL, WORDS("play"));
    pty_expect_exit(&fixture->pty, 1);
    assert_contains((const char *)fixture->pty.output.at, "config.yaml:2:10");
    assert_contains((const char *)fixture->pty.output.at, "\"light\"");
    assert_string_equal(config_text(fixture, "config.yaml"), bad);
    assert_string_equal(launch_find(&fixture->launcher, "saves/*").text, "");
}

static void a_file_spoilt_during_play_is_not_overwritten(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_play(fixture);
    launch_write(&fixture->launcher, "config.yaml", "options: [");
    pty_type(pty, "O\r");
    pty_expect(pty, "saved:");
    leave(pty, CTRL_C);
    assert_string_equal(config_text(fixture, "config.yaml"), "options: [");
}

static void a_change_is_kept_and_so_are_the_player_s_comments(void **state)
{
    static const char own[] = "# mine\nkeys: {wait: F2, threads: T}\n";
    Fixture *const fixture = *state;
    const FilePath real = launch_write(&fixture->launcher, "dotfile", own);
    assert_int_equal(symlink(real.text, launch_path(&fixture->launcher, "config.yaml").text), 0);
    leave(open_title(fixture), "o\r\r" CTRL_C);
    assert_string_equal(config_text(fixture, "dotfile"),
                        phrase("%soptions:\n  theme: colorblind\n", own).text);
    take_turn(fixture_play(fixture), "\033OQ");
}

static void a_link_to_a_file_not_yet_made_stays_a_link(void **state)
{
    Fixture *const fixture = *state;
    assert_int_equal(symlink("dotfile", launch_path(&fixture->launcher, "config.yaml").text), 0);
    leave(open_title(fixture), "o\r" CTRL_C);
    assert_contains(config_text(fixture, "dotfile"), "theme: light");
}

static void edits_made_during_play_are_kept_with_the_file_s_mode(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_play(fixture);
    const FilePath path = launch_write(&fixture->launcher, "config.yaml",
                                       "options:\n    theme: dark # for now\n    speed: 50\n");
    struct stat status;
    assert_int_equal(chmod(path.text, 0640), 0);
    leave(pty, "O\r" CTRL_C);
    assert_string_equal(config_text(fixture, "config.yaml"),
                        "options:\n    theme: light # for now\n    speed: 50\n");
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void two_windows_keep_each_other_s_changes(void **state)
{
    Fixture *const fixture = *state;
    Pty *const first = open_title(fixture);
    pty_start(&fixture->other, &fixture->launcher, NULL, NULL);
    pty_expect(&fixture->other, "New game");
    pty_type(&fixture->other, "oj\r");
    leave(first, "o\r" CTRL_C);
    leave(&fixture->other, CTRL_C);
    assert_contains(config_text(fixture, "config.yaml"), "theme: light");
    assert_contains(config_text(fixture, "config.yaml"), "ascii: on");
}

static void a_change_that_could_not_be_saved_goes_with_the_next(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_play(fixture);
    launch_write(&fixture->launcher, "config.yaml", "options: [");
    pty_type(pty, "O\r");
    pty_expect(pty, "saved:");
    launch_write(&fixture->launcher, "config.yaml", "options: {}");
    leave(pty, "j\r" CTRL_C);
    assert_string_equal(config_text(fixture, "config.yaml"), "options: {theme: light, ascii: on}");
}

static void trying_another_preset_erases_no_binding(void **state)
{
    Fixture *const fixture = *state;
    launch_write(&fixture->launcher, "config.yaml", "keys:\n  explore: \"o F5\"\n");
    leave(open_title(fixture), "ojjjjj\033OC\033OD" CTRL_C);
    assert_string_equal(config_text(fixture, "config.yaml"),
                        "keys:\n  explore: \"o F5\"\noptions:\n  preset: vi\n");
}

static void an_unknown_option_or_command_is_a_warning_on_the_screen(void **state)
{
    Fixture *const fixture = *state;
    launch_write(&fixture->launcher, "config.yaml", "options: {thme: light}\n");
    Pty *const pty = open_title(fixture);
    pty_expect(pty, "config.yaml:1:11: warning");
    pty_expect(pty, "\"theme\"?");
    leave(pty, "q");
    launch_write(&fixture->launcher, "config.yaml", "keys: {exlpore: e, retired: [a], wait: F5}\n");
    pty_expect(fixture_play(fixture), "\"explore\"?");
    take_turn(pty, "\033[15~");
    leave(pty, "S");
}

static void a_hint_is_shown_once(void **state)
{
    Pty *const pty = fixture_play(*state);
    pty_expect(pty, "Walk with");
    leave(pty, "S");
    fixture_start(*state, NULL, WORDS("play", "--name", "Bea"));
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
    Fixture *const fixture = *state;
    Pty *const pty = open_title(fixture);
    pty_type(pty, "e42\r\033[F\rZo\xc3\xab\r");
    expect_map(pty);
    leave(pty, "S");
    const char *const dump = fixture_dump(fixture);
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
    Fixture *const fixture = *state;
    launch_write(&fixture->launcher, "config.yaml", "options: {pause_for_foes: on, speed: 200}");
    Pty *const pty = fixture_meet_crier(fixture);
    pty_resize(pty, 80, 100); /* the side list leaves names out when it is short of rows */
    pty_type(pty, "R ");
    PTY_UNTIL(pty, pty_shows(pty, "m mite") && pty_shows(pty, "paused"));
    leave(pty, "S");
}

static void a_menu_stops_real_time(void **state)
{
    Pty *const pty = fixture_start(*state, NULL, WORDS(PLAY_WORDS, "--realtime"));
    pty_type(pty, " :");
    pty_expect(pty, "waiting");
    const int32_t turn = turn_shown(pty);
    pty_watch(pty, 800);
    leave(pty, CTRL_C);
    assert_int_equal(read_int(fixture_dump(*state), "turn"), turn);
}

static void held_keys_do_not_pile_up_in_real_time(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_play(fixture);
    pty_type(pty, "R........................................");
    PTY_UNTIL(pty, turn_shown(pty) >= 3);
    leave(pty, "S");
    assert_int_equal(fixture_commands(fixture, NULL, 0), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_bad_file_names_its_line_and_is_left_alone),
        FIXTURE_TEST(a_file_spoilt_during_play_is_not_overwritten),
        FIXTURE_TEST(a_change_is_kept_and_so_are_the_player_s_comments),
        FIXTURE_TEST(a_link_to_a_file_not_yet_made_stays_a_link),
        FIXTURE_TEST(edits_made_during_play_are_kept_with_the_file_s_mode),
        FIXTURE_TEST(two_windows_keep_each_other_s_changes),
        FIXTURE_TEST(a_change_that_could_not_be_saved_goes_with_the_next),
        FIXTURE_TEST(trying_another_preset_erases_no_binding),
        FIXTURE_TEST(an_unknown_option_or_command_is_a_warning_on_the_screen),
        FIXTURE_TEST(a_hint_is_shown_once),
        FIXTURE_TEST(the_mouse_presses_buttons_looks_and_scrolls),
        FIXTURE_TEST(a_hero_is_made_with_a_seed_a_class_and_a_name),
        FIXTURE_TEST(the_title_leads_to_the_bot_scores_and_recordings_and_back),
        FIXTURE_TEST(real_time_can_pause_for_a_new_foe),
        FIXTURE_TEST(a_menu_stops_real_time),
        FIXTURE_TEST(held_keys_do_not_pile_up_in_real_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
