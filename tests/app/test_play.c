/* The game as a player meets it, through a terminal. */
#include "app/fixture.h"

#include <glob.h>

/* What lies left of the hero changes with a step, whether or not the camera follows. */
static Phrase left_of_hero(const Pty *pty)
{
    const int32_t at = (int32_t)strcspn(pty->text, "@");
    const int32_t column = at % (PTY_COLUMNS + 1);
    return phrase("%.*s", column, pty->text + at - column);
}

static void from_the_title_to_a_restored_terminal(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    pty_start(pty, &fixture->launcher, NULL, NULL);
    pty_expect(pty, "New game");
    assert_true(pty->alternate_screen);
    pty_type(pty, "\r");
    expect_map(pty);
    assert_int_equal(pty_number(pty, "Depth "), 1);
    wait_turns(pty, 2);
    for (Arguments key = WORDS("T", "\033OQ"); *key; key++) {
        pty_type(pty, *key);
        PTY_UNTIL(pty, pty_shows(pty, "THREADS") && worker_is(pty, "storage", "idle"));
        pty_type(pty, *key);
        PTY_UNTIL(pty, !pty_shows(pty, "THREADS"));
    }
    const int32_t turn = turn_shown(pty);
    assert_false(pty_is_restored(pty));
    leave(pty, "S");

    pty_start(pty, &fixture->launcher, NULL, NULL);
    pty_expect(pty, "Continue");
    pty_type(pty, "\r");
    PTY_UNTIL(pty, turn_shown(pty) == turn);
    leave(pty, "S");
}

static void every_kind_of_key_moves_the_hero(void **state)
{
    Pty *const pty = fixture_play(*state);
    for (Arguments key = WORDS("l", "h", "6", "4", "\033[C", "\033OD", "\033Ov", "\033Ot"); *key;
         key++) {
        const Phrase before = left_of_hero(pty);
        take_turn(pty, *key);
        PTY_UNTIL(pty, pty_shows(pty, "@") && strcmp(left_of_hero(pty).text, before.text) != 0);
    }
    leave(pty, "S");
}

static void ticks_climb_by_period_as_the_hero_waits(void **state)
{
    static const int32_t periods_ms[] = {251, 499, 997, 1999};
    Pty *const pty = fixture_play(*state);
    pty_type(pty, "T");
    wait_turns(pty, 64);
    for (int32_t i = 0; i < COUNT_OF(periods_ms); i++) {
        const Phrase name = phrase("ai-%d", i);
        const int32_t firings = turn_shown(pty) * 250 / periods_ms[i];
        PTY_UNTIL(pty, worker_figure(pty, name.text, "ticks") >= firings * 3 / 4);
        assert_true(worker_figure(pty, name.text, "ticks") <= firings + 2);
    }
    leave(pty, "S");
}

static void real_time_runs_until_it_is_paused(void **state)
{
    Pty *const pty = fixture_play(*state);
    pty_type(pty, "TR ");
    PTY_UNTIL(pty, turn_shown(pty) >= 2 && worker_figure(pty, "ai-0", "ticks") >= 2);
    pty_type(pty, " ");
    pty_expect(pty, "paused");
    const int32_t turn = turn_shown(pty);
    pty_watch(pty, 600);
    assert_int_equal(turn_shown(pty), turn);
    take_turn(pty, " ");
    pty_type(pty, "R");
    pty_expect(pty, "Turn-based");
    wait_turns(pty, 1);
    leave(pty, "S");
}

/* Returns how many monsters the cleverest worker serves. */
static int32_t meet_a_skeleton(Fixture *fixture, int32_t iq, const char *worker)
{
    Error mod;
    text_format(mod.text, sizeof mod.text,
                "rules: {default_class: caller}\n"
                "classes: {caller: {name: Caller, hp: 10000, kit: [{item: call}]}}\n"
                "items: {call: {name: bone call, glyph: '?', type: scroll, frequency: 0,\n"
                "  effects: [{does: summon, monster: skeleton}]}}\n"
                "monsters: {skeleton: {iq: %d}}\n",
                iq);
    launch_set_mod(&fixture->launcher, mod.text);
    Pty *const pty = fixture_start(fixture, NULL,
                                   WORDS("play", "--seed", "7", "--name", phrase("Iq%d", iq).text));
    take_turn(pty, "ra");
    wait_turns(pty, 2);
    pty_type(pty, "x");
    PTY_UNTIL(pty, pty_number(pty, "iq ") == iq && pty_shows(pty, worker));
    pty_type(pty, "xT");
    PTY_UNTIL(pty, worker_figure(pty, "ai-0", "mobs") >= 0);
    const int32_t served = worker_figure(pty, "ai-0", "mobs");
    leave(pty, "S");
    return served;
}

static void a_modded_iq_shows_in_look_and_threads(void **state)
{
    const int32_t served = meet_a_skeleton(*state, 40, "ai-3");
    assert_true(meet_a_skeleton(*state, 135, "ai-0") > served);
}

static int64_t context_switches(Fixture *fixture)
{
    static const char label[] = "ctxt_switches:";
    glob_t tasks = {0};
    int64_t sum = 0;
    assert_int_equal(glob(phrase("/proc/%d/task/*", fixture->pty.pid).text, 0, NULL, &tasks), 0);
    for (size_t i = 0; i < tasks.gl_pathc; i++) {
        const char *at =
            launch_read(&fixture->launcher, file_path("%s/status", tasks.gl_pathv[i]).text);
        /* ThreadSanitizer adds a thread that polls; it alone keeps the process's name. */
        const bool foreign = strstr(at, "Name:\tunderbrood") &&
                             !strstr(at, phrase("\nPid:\t%d\n", fixture->pty.pid).text);
        while (!foreign && (at = strstr(at, label)))
            sum += strtoll(at += strlen(label), NULL, 10);
    }
    globfree(&tasks);
    return sum;
}

static bool sleeps_for_a_while(Fixture *fixture)
{
    const int64_t before = context_switches(fixture);
    assert_true(before > 0);
    pty_watch(&fixture->pty, 1200);
    return context_switches(fixture) == before;
}

static void no_thread_wakes_while_nothing_happens(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = fixture_play(fixture);
    wait_turns(pty, 9);
    pty_type(pty, "T");
    PTY_UNTIL(pty, worker_figure(pty, "storage", "ticks") > 0); /* the idle checkpoint */
    pty_type(pty, "T");
    PTY_UNTIL(pty, !pty_shows(pty, "THREADS"));
    pty_watch(pty, 200);
    PTY_UNTIL(pty, sleeps_for_a_while(fixture));
    leave(pty, "S");
}

static void real_time_begins_paused(void **state)
{
    Pty *const pty = fixture_start(*state, NULL, WORDS(PLAY_WORDS, "--realtime"));
    PTY_UNTIL(pty, pty_shows(pty, "paused") && pty_shows(pty, "starts the clock"));
    assert_int_equal(turn_shown(pty), 0);
    take_turn(pty, " ");
    leave(pty, "S");
}

static void in_real_time_one_key_begins_a_fight_that_replays(void **state)
{
    Fixture *const fixture = *state;
    Command commands[64];
    launch_set_mod(&fixture->launcher,
                   SAFE_MOD "monsters: {post: {name: fence post, glyph: p, hp: 10000,\n"
                            "  iq: 1, frequency: 0, conditions: rooted}}\n");
    Pty *const pty = fixture_start(fixture, NULL, WORDS(PLAY_WORDS, "--wizard"));
    pty_type(pty, "&sfence post\rh\r&sfence post\rl\rR\t");
    PTY_UNTIL(pty, turn_shown(pty) >= 5);
    leave(pty, "S");
    const int32_t count =
        min_i32(fixture_commands(fixture, commands, COUNT_OF(commands)), COUNT_OF(commands));
    int32_t blows = 0;
    for (int32_t i = 0; i < count; i++)
        blows += commands[i].kind == COMMAND_MOVE;
    assert_true(blows >= 4);
    assert_true(fixture_verify(fixture, "saves/*.journal") >= 5);
}

static void the_title_begins_a_short_run_with_a_challenge(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    pty_start(pty, &fixture->launcher, NULL, NULL);
    pty_expect(pty, "New game");
    pty_type(pty, "m");
    pty_expect(pty, "Daily run");
    pty_type(pty, "ded");
    pty_type(pty, "ba\r");
    expect_map(pty);
    leave(pty, "S");
    assert_contains(fixture_dump(fixture),
                    "\"mode\":\"short\",\"challenges\":[\"echoes\"],\"daily\":null");
    pty_start(pty, &fixture->launcher, NULL, WORDS("play", "--daily"));
    expect_map(pty);
    leave(pty, "S");
    assert_contains(fixture_dump(fixture), "\"mode\":\"short\",\"challenges\":[],\"daily\":\"2");
}

static void the_classes_are_shown_as_the_mode_will_have_them(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    launch_set_mod(&fixture->launcher,
                   "modes: {short: {changes: {classes: {brawler: {hp: 777}}}}}");
    pty_start(pty, &fixture->launcher, NULL, NULL);
    pty_expect(pty, "New game");
    pty_type(pty, "mb");
    pty_expect(pty, "777");
    pty_type(pty, "a\r");
    pty_expect(pty, "HP 777/777");
}

static void a_variant_that_cannot_be_is_wrong_usage(void **state)
{
    Launcher *const launcher = &((Fixture *)*state)->launcher;
    launch_run(launcher, 2, WORDS("play", "--mode", "long"));
    assert_contains(launch_errors(launcher), "the modes are: full short");
    launch_run(launcher, 2, WORDS("bot", "--challenge", "none at all"));
    assert_contains(launch_errors(launcher), "there is no challenge");
    launch_run(launcher, 2, WORDS("play", "--daily", "--seed", "4"));
    launch_run(launcher, 2, WORDS("map", "--mode", "short", "--seed", "4", "--depth", "6"));
    launch_run(launcher, 2, WORDS("map", "--region", "comb", "--seed", "4", "--depth", "1"));
    assert_contains(launch_errors(launcher), "--region at depth 1 is cellars");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(from_the_title_to_a_restored_terminal),
        FIXTURE_TEST(every_kind_of_key_moves_the_hero),
        FIXTURE_TEST(ticks_climb_by_period_as_the_hero_waits),
        FIXTURE_TEST(real_time_runs_until_it_is_paused),
        FIXTURE_TEST(a_modded_iq_shows_in_look_and_threads),
        FIXTURE_TEST(no_thread_wakes_while_nothing_happens),
        FIXTURE_TEST(real_time_begins_paused),
        FIXTURE_TEST(in_real_time_one_key_begins_a_fight_that_replays),
        FIXTURE_TEST(the_title_begins_a_short_run_with_a_challenge),
        FIXTURE_TEST(the_classes_are_shown_as_the_mode_will_have_them),
        FIXTURE_TEST(a_variant_that_cannot_be_is_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
