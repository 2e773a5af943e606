/* Scenes and their editor, through a terminal. */
#include "app/fixture.h"

#define F5 "\033[15~"
#define HALL(more)                                                                              \
    "scenes:\n  hall:\n" more "    map: |\n      #########\n      #@.>...a#\n      #########\n" \
    "    legend:\n      - {mark: a, monster: skeleton, found: asleep}\n"

static Pty *start_editor(Fixture *fixture, const char *name)
{
    pty_start(&fixture->pty, &fixture->launcher, NULL,
              WORDS("edit", launch_path(&fixture->launcher, name).text));
    pty_expect(&fixture->pty, "Brush");
    return &fixture->pty;
}

static void press(Pty *pty, const char *keys, const char *awaited)
{
    pty_type(pty, keys);
    pty_expect(pty, awaited);
}

/* Alone, so that it is not taken for the start of a sequence. */
static void escape_from(Pty *pty, const char *shown)
{
    pty_type(pty, "\033");
    PTY_UNTIL(pty, !pty_shows(pty, shown));
}

/* A wall with a gate divides the room. The gate opens when a patrol reaches its second waypoint. */
static void build_scene(Pty *pty)
{
    press(pty, "lllkkkkkrjjjjjjjjjjr", "not saved");
    press(pty, "kkkkktgate\r l>", "Space or a click paints");
    pty_click(pty, 0, point(7, 6));
    pty_expect(pty, "At 7,6");
    press(pty, "Lmskeleton\rkkk pl ll \r", "F5 run");
    press(pty, "hhhwhhhhhhhjjjw", "Remove this wire");
    press(pty, "j\rreached\r", "reached_waypoint");
    press(pty, "jj\r2\r", "waypoint    2");
    escape_from(pty, "Remove this wire");
}

static void a_scene_is_built_saved_opened_again_and_won(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = start_editor(fixture, "yard.yaml");
    build_scene(pty);
    press(pty, "S", "Saved.");
    leave(pty, "q");
    const FilePath file = launch_path(&fixture->launcher, "yard.yaml");
    assert_contains(launch_read(&fixture->launcher, file.text), "route: 12");
    assert_contains(launch_run(&fixture->launcher, 0, WORDS("catalog", "--data", file.text)),
                    "No errors.");

    start_editor(fixture, "yard.yaml");
    press(pty, "lll", "skeleton reached_waypoint");
    press(pty, F5, "THREADS");
    while (!pty_shows(pty, "swings open"))
        take_turn(pty, ".");
    for (int32_t step = 0; step < 5; step++)
        take_turn(pty, "l");
    press(pty, ">", "You have won.");
    press(pty, "\r", "Won in");
    press(pty, "\r", "Brush");
    leave(pty, "q");
}

static void monsters_come_and_go_in_a_trial_and_the_scene_is_put_back(void **state)
{
    Fixture *const fixture = *state;
    launch_write(&fixture->launcher, "hall.yaml", HALL(""));
    Pty *const pty = start_editor(fixture, "hall.yaml");
    press(pty, F5, "THREADS");
    press(pty, "&scellar rat\rl\r", "cellar rat");
    press(pty, "&e\r", "Esc edit");
    PTY_UNTIL(pty, !pty_shows(pty, "r cellar rat"));
    wait_turns(pty, 2);
    escape_from(pty, "THREADS");
    pty_expect(pty, "Brush");
    assert_false(pty_shows(pty, "not saved"));
    leave(pty, "q");
}

static FilePath hang_up_with_unsaved_work(Fixture *fixture)
{
    const FilePath file = launch_write(&fixture->launcher, "hall.yaml", HALL(""));
    Pty *const pty = start_editor(fixture, "hall.yaml");
    press(pty, "l+ " CTRL_C, "There is unsaved work");
    pty_hang_up(pty);
    pty_expect_exit(pty, 0);
    return file;
}

static void unsaved_work_is_asked_about_and_outlasts_a_hang_up(void **state)
{
    Fixture *const fixture = *state;
    const FilePath file = hang_up_with_unsaved_work(fixture);
    Pty *const pty = &fixture->pty;
    assert_string_equal(launch_read(&fixture->launcher, file.text), HALL(""));
    start_editor(fixture, "hall.yaml");
    pty_expect(pty, "unsaved work is back");
    press(pty, "l", "door");
    press(pty, "q", "There is unsaved work");
    leave(pty, "D");
    start_editor(fixture, "hall.yaml");
    assert_false(pty_shows(pty, "not saved"));
    leave(pty, "q");
}

static void unsaved_work_that_cannot_be_read_is_not_removed(void **state)
{
    Fixture *const fixture = *state;
    const FilePath file = hang_up_with_unsaved_work(fixture);
    const FilePath draft = launch_find(&fixture->launcher, "drafts/*");
    FILE *const text = fopen(draft.text, "a");
    assert_non_null(text);
    assert_true(fputs("[", text) >= 0 && fclose(text) == 0);
    launch_run(&fixture->launcher, 1, WORDS("edit", file.text));
    assert_contains(launch_errors(&fixture->launcher), "mend or remove the unsaved work");
    assert_contains(launch_read(&fixture->launcher, draft.text), "scenes:");
}

static void comments_and_changes_from_outside_are_kept_beside_the_file(void **state)
{
    Fixture *const fixture = *state;
    Launcher *const launcher = &fixture->launcher;
    const FilePath file = launch_write(launcher, "hall.yaml", HALL("    # Mine.\n"));
    Pty *const pty = start_editor(fixture, "hall.yaml");
    press(pty, "l+ S", "held comments");
    assert_string_equal(launch_read(launcher, launch_path(launcher, "hall.yaml.old").text),
                        HALL("    # Mine.\n"));
    launch_write(launcher, "hall.yaml", HALL("    par: 3\n") "rules: {sight: 7}\n");
    press(pty, "# S", "changed meanwhile");
    assert_contains(launch_read(launcher, launch_path(launcher, "hall.yaml.old-2").text), "par: 3");
    assert_contains(launch_read(launcher, file.text), "#@#>...a#");
    assert_contains(launch_read(launcher, file.text), "rules: {sight: 7}\n");
    leave(pty, "q");
}

static void a_file_that_cannot_be_edited_is_refused_with_its_place(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    launch_run(launcher, 2, WORDS("edit"));
    launch_run(launcher, 1, WORDS("edit", launch_path(launcher, "no/such.yaml").text));
    assert_contains(launch_errors(launcher), "No such file");
    FilePath file = launch_write(launcher, "a.yaml", "scenes:\n  a:\n    map: '### ##'\n");
    launch_run(launcher, 1, WORDS("edit", file.text));
    assert_contains(launch_errors(launcher), "a.yaml:3:5: row 2");
    file = launch_write(launcher, "a.yaml", HALL("") "monsters: {skeleton: {iq: many}}\n");
    launch_run(launcher, 1, WORDS("edit", file.text));
    assert_contains(launch_errors(launcher), "a.yaml:9:27: iq must be");
}

static void one_key_reloads_a_scene_and_a_broken_file_costs_nothing(void **state)
{
    Fixture *const fixture = *state;
    launch_set_mod(&fixture->launcher, HALL("    description: First.\n"));
    Pty *const pty = fixture_start(fixture, NULL, WORDS("play", "--scene", "hall"));
    wait_turns(pty, 2);
    launch_set_mod(&fixture->launcher, HALL("    par: lots\n"));
    press(pty, F5, "Not reloaded");
    assert_int_equal(turn_shown(pty), 2);
    launch_set_mod(&fixture->launcher, HALL("    description: Second.\n"));
    press(pty, F5, "Second.");
    assert_int_equal(turn_shown(pty), 0);
    leave(pty, "S");
    assert_string_equal(launch_find(&fixture->launcher, "saves/*").text, "");
}

static void a_puzzles_best_is_remembered(void **state)
{
    Fixture *const fixture = *state;
    const Arguments play = WORDS("play", "--scene", "hall");
    launch_set_mod(&fixture->launcher, HALL("    type: puzzle\n    par: 2\n"));
    for (Arguments waits = WORDS("..", "", "."); *waits; waits++) {
        Pty *const pty = fixture_start(fixture, NULL, play);
        wait_turns(pty, (int32_t)strlen(*waits));
        take_turn(pty, "l");
        take_turn(pty, "l");
        press(pty, ">", "try again");
        press(pty, "\r", strlen(*waits) == 2 ? "Your best is 4." : "Your best is 2.");
        leave(pty, "\r");
    }
    pty_start(&fixture->pty, &fixture->launcher, NULL, NULL);
    pty_expect(&fixture->pty, "Lessons and puzzles");
    press(&fixture->pty, "l\033[F", "Your best is 2.");
    press(&fixture->pty, "\r", "(par 2, best 2)");
    press(&fixture->pty, "S", "Lessons and puzzles");
    leave(&fixture->pty, CTRL_C);
}

static void scenes_run_headless_and_their_recordings_verify(void **state)
{
    Fixture *const fixture = *state;
    Launcher *const launcher = &fixture->launcher;
    launch_set_mod(launcher, HALL(""));
    launch_run(launcher, 2, WORDS("bot", "--scene", "hal"));
    assert_contains(launch_errors(launcher), "did you mean \"hall\"?");
    assert_contains(launch_run(launcher, 0,
                               WORDS("bot", "--scene", "hall", "--seeds", "1", "--json", "--record",
                                     launch_path(launcher, "out").text)),
                    "\"won\"");
    assert_true(fixture_verify(fixture, "out/*.ubr") > 0);
    const FilePath recording = launch_path(launcher, "out/careful-brawler-1.ubr");
    pty_start(&fixture->pty, launcher, NULL, WORDS("replay", recording.text));
    pty_expect(&fixture->pty, "Replay: the end");
    assert_false(pty_shows(&fixture->pty, "best"));
    leave(&fixture->pty, "q");
    assert_contains(launch_run(launcher, 0, WORDS("map", "--scene", "hall", "--json")),
                    "\"monsters\":[{\"kind\":\"skeleton\",\"x\":7,\"y\":1}]");
    assert_contains(launch_run(launcher, 0, WORDS("map", "--seed", "1", "--depth", "2", "--json")),
                    "\"vaults\":[{\"id\":");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_scene_is_built_saved_opened_again_and_won),
        FIXTURE_TEST(monsters_come_and_go_in_a_trial_and_the_scene_is_put_back),
        FIXTURE_TEST(unsaved_work_is_asked_about_and_outlasts_a_hang_up),
        FIXTURE_TEST(unsaved_work_that_cannot_be_read_is_not_removed),
        FIXTURE_TEST(comments_and_changes_from_outside_are_kept_beside_the_file),
        FIXTURE_TEST(a_file_that_cannot_be_edited_is_refused_with_its_place),
        FIXTURE_TEST(one_key_reloads_a_scene_and_a_broken_file_costs_nothing),
        FIXTURE_TEST(a_puzzles_best_is_remembered),
        FIXTURE_TEST(scenes_run_headless_and_their_recordings_verify),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
