/* However the game is left, the run is as the screen last showed it. */
#include "app/fixture.h"

#include "store/lock.h"

#include <stdio.h>
#include <unistd.h>

#define DEADLY_MOD                                             \
    "rules: {default_class: waif, food: 1, hungry_below: 0}\n" \
    "classes: {waif: {name: Waif, hp: 1}}\n"

static int32_t play_a_little(Fixture *fixture, Arguments wrapper)
{
    Pty *const pty = fixture_start(fixture, wrapper, WORDS(PLAY_WORDS));
    wait_turns(pty, 3);
    return turn_shown(pty);
}

/* The journal alone would give the turn, so the checkpoint is what shows a save. */
static void expect_saved(Fixture *fixture, int32_t turn)
{
    pty_expect_exit(&fixture->pty, 0);
    const char *const dump = fixture_dump(fixture);
    assert_int_equal(read_int(dump, "turn"), turn);
    assert_int_equal(read_int(dump, "depth"), 1);
    assert_int_equal(remove(launch_find(&fixture->launcher, "saves/*.checkpoint").text), 0);
}

static void keys_and_signals_save_and_leave(void **state)
{
    Fixture *const fixture = *state;
    for (Arguments keys = WORDS("S", CTRL_C, "i\003", "\023S"); *keys; keys++) {
        const int32_t turn = play_a_little(fixture, NULL);
        leave(&fixture->pty, *keys);
        expect_saved(fixture, turn);
    }
    const int32_t turn = play_a_little(fixture, NULL);
    pty_signal(&fixture->pty, SIGTERM);
    expect_saved(fixture, turn);
    assert_true(pty_is_restored(&fixture->pty));
    assert_true(turn >= 15);
}

static void a_closed_terminal_saves_and_leaves(void **state)
{
    Fixture *const fixture = *state;
    const Arguments wrappers[] = {
        NULL,
        WORDS("sh", "-c", "trap '' HUP; exec \"$@\"", "sh"),
        /* The shell outlives the terminal, so no signal reaches the game at all. */
        WORDS("sh", "-c", "trap '' HUP; \"$@\"; exit $?", "sh"),
    };
    for (int32_t i = 0; i < COUNT_OF(wrappers); i++) {
        const int32_t turn = play_a_little(fixture, wrappers[i]);
        pty_hang_up(&fixture->pty);
        expect_saved(fixture, turn);
    }
}

static void a_save_that_fails_is_never_called_saved(void **state)
{
    Fixture *const fixture = *state;
    const int32_t turn = play_a_little(fixture, NULL);
    leave(&fixture->pty, "S");
    /* TSan writes a file as it starts, before the game can ignore the signal, if it has a TMPDIR.
     */
    play_a_little(fixture,
                  WORDS("sh", "-c", "ulimit -f 0; export TMPDIR=/dev/null; exec \"$@\"", "sh"));
    pty_expect(&fixture->pty, "Not saved");
    take_turn(&fixture->pty, "S.");
    pty_type(&fixture->pty, "SS");
    pty_expect_exit(&fixture->pty, 1);
    assert_contains(fixture->pty.text, "Not saved");
    assert_int_equal(read_int(fixture_dump(fixture), "turn"), turn);
}

static void a_run_that_is_open_is_refused_to_another(void **state)
{
    Fixture *const fixture = *state;
    const int32_t turn = play_a_little(fixture, NULL);
    pty_start(&fixture->other, &fixture->launcher, NULL, WORDS(PLAY_WORDS));
    pty_expect_exit(&fixture->other, 1);
    assert_contains(fixture->other.text, "Ada");
    assert_true(pty_is_restored(&fixture->other));
    leave(&fixture->pty, "S");
    expect_saved(fixture, turn);
}

static void a_contradicting_seed_is_refused(void **state)
{
    Fixture *const fixture = *state;
    play_a_little(fixture, NULL);
    leave(&fixture->pty, "S");
    const Phrase hash = read_string(fixture_dump(fixture), "hash");
    pty_start(&fixture->pty, &fixture->launcher, NULL,
              WORDS("play", "--name", "Ada", "--seed", "8"));
    pty_expect_exit(&fixture->pty, 1);
    assert_contains(fixture->pty.text, "seed");
    const char *const dump = fixture_dump(fixture);
    assert_string_equal(read_string(dump, "hash").text, hash.text);
    assert_string_equal(read_string(dump, "name").text, "Ada");
    assert_string_equal(read_string(dump, "class").text, "tester");
    assert_int_equal(read_int(dump, "seed"), 7);
}

static void expect_ended(Fixture *fixture, const char *outcome)
{
    launch_run(&fixture->launcher, 1, WORDS("dump", "--name", "Ada"));
    const char *const scores = launch_run(&fixture->launcher, 0, WORDS("scores", "--json"));
    assert_string_equal(read_line(scores), "");
    assert_string_equal(read_string(scores, "name").text, "Ada");
    assert_string_equal(read_string(scores, "outcome").text, outcome);
    const int64_t turns = read_int(scores, "turns");
    assert_int_equal(fixture_verify(fixture, "recordings/*"), turns);
    assert_contains(
        launch_read(&fixture->launcher, launch_find(&fixture->launcher, "morgue/*").text), "Ada");
}

static bool waits_and_is_dead(Pty *pty)
{
    pty_type(pty, ".");
    return pty_shows(pty, " 0/1");
}

static void a_hang_up_on_the_death_screen_leaves_the_death(void **state)
{
    Fixture *const fixture = *state;
    launch_set_mod(&fixture->launcher, DEADLY_MOD);
    Pty *const pty = fixture_play(fixture);
    PTY_UNTIL(pty, waits_and_is_dead(pty));
    pty_type(pty, "\r");
    pty_expect(pty, "Score");
    pty_hang_up(pty);
    pty_expect_exit(pty, 0);
    expect_ended(fixture, "died");
}

static void a_declined_prompt_leaves_a_recording_that_verifies(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_play(fixture);
    take_turn(pty, "Qy\r.");
    wait_turns(pty, 2);
    const int32_t turn = turn_shown(pty);
    leave(pty, "S");
    assert_int_equal(fixture_verify(fixture, "saves/*.journal"), turn);
}

static void a_run_can_be_abandoned_in_real_time(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_start(fixture, NULL, WORDS(PLAY_WORDS, "--realtime"));
    take_turn(pty, ".");
    pty_type(pty, "Qabandon\r");
    pty_expect(pty, "Score");
    leave(pty, "\r");
    expect_ended(fixture, "abandoned");
}

static void a_real_time_run_resumes_paused_and_verifies(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_start(fixture, NULL, WORDS(PLAY_WORDS, "--realtime"));
    for (Arguments command = WORDS("pause ai-0", "kill ai-1", "restart ai-1"); *command;
         command++) {
        steer(pty, *command);
        take_turn(pty, "l");
    }
    leave(pty, "S");
    const int64_t turn = read_int(fixture_dump(fixture), "turn");
    fixture_start(fixture, NULL, WORDS(PLAY_WORDS, "--realtime"));
    pty_expect(pty, "paused");
    assert_int_equal(turn_shown(pty), turn);
    take_turn(pty, " ");
    leave(pty, "S");
    assert_true(fixture_verify(fixture, "saves/*.journal") > turn);
}

/* Root may enter any folder, so as root the game is run without that right. */
static Arguments as_a_user(void)
{
    static const char *const words[] = {"setpriv", "--bounding-set=-dac_override,-dac_read_search",
                                        NULL};
    return geteuid() == 0 ? words : NULL;
}

static void a_save_that_cannot_be_reached_is_not_replaced(void **state)
{
    Fixture *const fixture = *state;
    const int32_t turn = play_a_little(fixture, NULL);
    leave(&fixture->pty, "S");
    const FilePath saves = launch_path(&fixture->launcher, "saves");
    const Arguments commands[] = {WORDS(PLAY_WORDS), WORDS("play"), WORDS("dump")};
    assert_int_equal(chmod(saves.text, 0600), 0);
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        pty_start(&fixture->other, &fixture->launcher, as_a_user(), commands[i]);
        pty_expect_exit(&fixture->other, 1);
        assert_contains(fixture->other.text, "Permission denied");
    }
    assert_int_equal(chmod(saves.text, 0700), 0);
    expect_saved(fixture, turn);
}

static void a_home_that_is_read_only_says_so(void **state)
{
    Fixture *const fixture = *state;
    assert_int_equal(chmod(fixture->launcher.home.text, 0500), 0);
    pty_expect(fixture_start(fixture, as_a_user(), WORDS(PLAY_WORDS)),
               "Not saved. Permission denied");
    assert_int_equal(chmod(fixture->launcher.home.text, 0700), 0);
    take_turn(&fixture->pty, ".");
    const int32_t turn = turn_shown(&fixture->pty);
    leave(&fixture->pty, "S");
    expect_saved(fixture, turn);
}

static void the_folders_are_private(void **state)
{
    Fixture *const fixture = *state;
    fixture_start(fixture, WORDS("sh", "-c", "umask 0; exec \"$@\"", "sh"), WORDS(PLAY_WORDS));
    for (Arguments folder = WORDS("saves", "recordings", "morgue", "mods"); *folder; folder++) {
        struct stat status;
        assert_int_equal(stat(launch_path(&fixture->launcher, *folder).text, &status), 0);
        assert_int_equal(status.st_mode & 0777, 0700);
    }
}

static void leaving_an_end_that_is_not_stored_asks_again(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_play(fixture);
    const FilePath journal = launch_find(&fixture->launcher, "saves/*.journal");
    assert_int_equal(symlink("/", file_path("%s.link", journal.text).text), 0);
    assert_int_equal(rename(file_path("%s.link", journal.text).text, journal.text), 0);
    pty_type(pty, "Qabandon\r");
    pty_expect(pty, "Not saved");
    pty_type(pty, "\r");
    pty_expect(pty, "Leaving now loses the score");
    assert_int_equal(remove(journal.text), 0);
    leave(pty, "\r");
    expect_ended(fixture, "abandoned");
}

static void a_lock_on_the_scores_does_not_hold_up_a_signal(void **state)
{
    Fixture *const fixture = *state;
    FileLock lock = {launch_path(&fixture->launcher, "scores.tsv")};
    Pty *const pty = fixture_play(fixture);
    assert_true(lock_hold(&lock, 0, &(Error){""}));
    pty_type(pty, "Qabandon\r");
    pty_expect(pty, "not yet filed");
    pty_signal(pty, SIGTERM);
    pty_expect_exit(pty, 0);
    lock_release(&lock);
    fixture_play(fixture);
    assert_contains(launch_run(&fixture->launcher, 0, WORDS("scores")), "Ada");
}

static void dump_names_the_mods_of_a_run(void **state)
{
    Fixture *const fixture = *state;
    leave(fixture_play(fixture), "S");
    assert_contains(read_string(fixture_dump(fixture), "mods").text, "mod.yaml");
    assert_contains(launch_run(&fixture->launcher, 0, WORDS("dump")), "\nMods: ");
}

static void a_broken_mod_stops_only_new_runs(void **state)
{
    Fixture *const fixture = *state;
    const int32_t turn = play_a_little(fixture, NULL);
    leave(&fixture->pty, "S");
    fixture->launcher.mod = (FilePath){""};
    launch_write(&fixture->launcher, "mods/broken.yaml", "monsters: [");
    Pty *const pty = fixture_start(fixture, NULL, WORDS("play", "--class", "tester"));
    pty_expect(pty, "A mod has an error");
    assert_int_equal(turn_shown(pty), turn);
    leave(pty, "S");
    pty_start(pty, &fixture->launcher, NULL, (const char *const[]){NULL});
    pty_expect(pty, "A mod has an error");
    pty_type(pty, "\r");
    expect_map(pty);
    launch_run(&fixture->launcher, 1, WORDS("play", "--name", "Bo"));
    assert_contains(launch_errors(&fixture->launcher), "broken.yaml");
}

/* The test plays the game's part: it holds the lock, and has begun a record. */
static void dump_takes_no_write_under_way_for_damage(void **state)
{
    Fixture *const fixture = *state;
    play_a_little(fixture, NULL);
    leave(&fixture->pty, "S");
    const FilePath journal = launch_find(&fixture->launcher, "saves/*.journal");
    FileLock lock = {launch_find(&fixture->launcher, "saves/*.lock")};
    struct stat status;
    assert_int_equal(stat(journal.text, &status), 0);
    assert_int_equal(truncate(journal.text, status.st_size + 1), 0);
    assert_true(lock_hold(&lock, 0, &(Error){""}));
    fixture_dump(fixture);
    assert_string_equal(launch_errors(&fixture->launcher), "");
    lock_release(&lock);
    fixture_dump(fixture);
    assert_contains(launch_errors(&fixture->launcher), "damaged");
}

static void the_bot_keeps_its_earlier_recordings(void **state)
{
    Fixture *const fixture = *state;
    const FilePath first = launch_write(&fixture->launcher, "careful-waif-1.ubr", "the first");
    launch_set_mod(&fixture->launcher, DEADLY_MOD);
    launch_run(&fixture->launcher, 0,
               WORDS("bot", "--seeds", "1", "--record", fixture->launcher.home.text));
    launch_run(&fixture->launcher, 0, WORDS("replay", "--verify", first.text));
    assert_string_equal(launch_read(&fixture->launcher,
                                    launch_path(&fixture->launcher, "careful-waif-1-2.ubr").text),
                        "the first");
}

static void output_that_cannot_be_printed_fails(void **state)
{
    Fixture *const fixture = *state;
    const Arguments commands[] = {WORDS("--help"),         WORDS("--version"),
                                  WORDS("play", "--help"), WORDS("catalog"),
                                  WORDS("scores"),         WORDS("map", "--seed=1", "--depth=1"),
                                  WORDS("agent")};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        pty_start(&fixture->pty, &fixture->launcher,
                  WORDS("sh", "-c", "exec \"$@\" >/dev/full", "sh"), commands[i]);
        pty_expect_exit(&fixture->pty, 1);
    }
}

static void no_file_takes_the_place_of_a_closed_standard_error(void **state)
{
    Pty *const pty =
        fixture_start(*state, WORDS("sh", "-c", "exec \"$@\" 2>&-", "sh"), WORDS(PLAY_WORDS));
    take_turn(pty, ".");
    FilePath target = {""};
    assert_true(readlink(file_path("/proc/%d/fd/2", (int)pty->pid).text, target.text,
                         sizeof target.text - 1) > 0);
    assert_string_equal(target.text, "/dev/null");
    leave(pty, "S");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(keys_and_signals_save_and_leave),
        FIXTURE_TEST(a_save_that_cannot_be_reached_is_not_replaced),
        FIXTURE_TEST(a_home_that_is_read_only_says_so),
        FIXTURE_TEST(the_folders_are_private),
        FIXTURE_TEST(leaving_an_end_that_is_not_stored_asks_again),
        FIXTURE_TEST(a_lock_on_the_scores_does_not_hold_up_a_signal),
        FIXTURE_TEST(dump_names_the_mods_of_a_run),
        FIXTURE_TEST(a_broken_mod_stops_only_new_runs),
        FIXTURE_TEST(dump_takes_no_write_under_way_for_damage),
        FIXTURE_TEST(the_bot_keeps_its_earlier_recordings),
        FIXTURE_TEST(output_that_cannot_be_printed_fails),
        FIXTURE_TEST(no_file_takes_the_place_of_a_closed_standard_error),
        FIXTURE_TEST(a_closed_terminal_saves_and_leaves),
        FIXTURE_TEST(a_save_that_fails_is_never_called_saved),
        FIXTURE_TEST(a_run_that_is_open_is_refused_to_another),
        FIXTURE_TEST(a_contradicting_seed_is_refused),
        FIXTURE_TEST(a_hang_up_on_the_death_screen_leaves_the_death),
        FIXTURE_TEST(a_declined_prompt_leaves_a_recording_that_verifies),
        FIXTURE_TEST(a_run_can_be_abandoned_in_real_time),
        FIXTURE_TEST(a_real_time_run_resumes_paused_and_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
