/* A real host, with its guests on terminals. UNDERBROOD_KILLS sets how often it is killed. */
#include "app/fixture.h"
#include "base/rng.h"

#include <sys/stat.h>

enum { KILLS_USUAL = 4, KILLS_A_PARTY = 10, SEATS = 3 };
enum { ADA, BEN, WATCHER };

#define PARTY_TEST(test) cmocka_unit_test_setup_teardown(test, party_open, party_close)

typedef struct {
    Fixture *fixture; /* whose terminal has the host's log */
    Launcher guests;  /* with the same home, and no mod */
    FilePath socket;
    Pty seats[SEATS];
    size_t keys_typed;
} PartyFixture;

static int party_open(void **state)
{
    PartyFixture *const party = MEM_NEW(PartyFixture, 1);
    fixture_open(state);
    party->fixture = *state;
    party->guests.home = party->fixture->launcher.home;
    party->socket = launch_path(&party->guests, "socket");
    *state = party;
    return 0;
}

static int party_close(void **state)
{
    PartyFixture *const party = *state;
    for (int32_t i = 0; i < SEATS; i++)
        pty_close(&party->seats[i]);
    bytes_free(&party->guests.out);
    bytes_free(&party->guests.err);
    *state = party->fixture;
    free(party);
    return fixture_close(state);
}

static Pty *host(PartyFixture *party, const char *name)
{
    Pty *const log = &party->fixture->pty;
    pty_start(log, &party->fixture->launcher, NULL,
              WORDS("host", "--listen", party->socket.text, "--name", name, "--seed", name,
                    "--countdown", "0.1"));
    pty_expect(log, "is hosted");
    return log;
}

static Pty *join(PartyFixture *party, int32_t seat)
{
    static const char *const options[SEATS] = {"--name=Ada", "--name=Ben", "--watch"};
    pty_start(&party->seats[seat], &party->guests, NULL,
              WORDS("join", party->socket.text, options[seat]));
    expect_map(&party->seats[seat]);
    return &party->seats[seat];
}

/* Takes in every seat's output, so that none is dropped for not reading. */
static void watch_all(PartyFixture *party, int32_t ms)
{
    for (int32_t i = 0; i < SEATS; i++)
        if (party->seats[i].pid)
            pty_watch(&party->seats[i], ms);
}

/* Has every player type the next of those keys, unless the deadline has passed. */
static void play_on(PartyFixture *party, const char *keys, Nanos deadline)
{
    const Phrase key = phrase("%c", keys[party->keys_typed++ % strlen(keys)]);
    if (clock_now() > deadline)
        fail_msg("the party got no further than:\n%s", party->seats[ADA].text);
    for (int32_t seat = ADA; seat <= BEN; seat++)
        if (party->seats[seat].pid)
            pty_type(&party->seats[seat], key.text);
    watch_all(party, 8);
}

#define PLAY_UNTIL(party, keys, condition)                                        \
    for (const Nanos deadline = clock_now() + 4 * LAUNCH_PATIENCE; !(condition);) \
    play_on(party, keys, deadline)

static void two_players_and_a_watcher_clear_a_level(void **state)
{
    PartyFixture *const party = *state;
    launch_set_mod(&party->fixture->launcher,
                   SAFE_MOD "regions: {cellars: {width: 44, height: 21, traps: 0, vaults: 0}}");
    launch_write(&party->guests, "config.yaml", "options: {warn_steps: off}\n");
    Pty *const log = host(party, "7");
    Pty *const ada = join(party, ADA);
    Pty *const ben = join(party, BEN);
    Pty *const watcher = join(party, WATCHER);
    struct stat status;
    assert_int_equal(stat(party->socket.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    pty_type(ben, "\"this way\r");
    pty_expect(ada, "Ben: \"this way\"");
    pty_expect(watcher, "Ben: \"this way\"");
    PLAY_UNTIL(party, "o\t", turn_shown(ada) >= 10);

    pty_hang_up(ben);
    pty_expect(log, "Ben left.");
    pty_close(ben);
    pty_expect(ada, "gone");
    const int32_t left_at = turn_shown(ada);
    PLAY_UNTIL(party, "o\t.", turn_shown(ada) >= left_at + 10);
    join(party, BEN);
    PTY_UNTIL(ada, !pty_shows(ada, "gone"));

    PLAY_UNTIL(party, "o\t", pty_shows(ada, "nothing left") || pty_shows(ada, "hoard is left"));
    PLAY_UNTIL(party, ">\r\t", pty_shows(ada, "Depth 2"));
    pty_expect(ben, "Depth 2");
    pty_expect(watcher, "Depth 2");
    leave(watcher, "q");
    pty_signal(log, SIGTERM);
    pty_expect_exit(log, 0);
    pty_expect_exit(ada, 1);
    assert_true(pty_shows(ada, "the host has stopped") && pty_is_restored(ada));
    assert_true(fixture_verify(party->fixture, "parties/*.journal") >= 3);
}

/* Returns the last turn that was drawn. The host is frozen at the moment of its death, so that the
 * guests draw all that it sent before they learn of that and give back their screens. */
static int32_t play_and_kill(PartyFixture *party, Pty *log, Rng *rng)
{
    static const char keys[] = "hjklyubn..ooo\t\t>g";
    for (int32_t left = rng_below(rng, 60); left >= 0; left--) {
        pty_type(&party->seats[rng_below(rng, 2)],
                 phrase("%c", keys[rng_below(rng, sizeof keys - 1)]).text);
        watch_all(party, rng_below(rng, 4));
    }
    pty_type(&party->seats[ADA], ".");
    clock_sleep_until(clock_now() + rng_below(rng, 2000) * NANOS_PER_US);
    pty_signal(log, SIGSTOP);
    watch_all(party, 30);
    const int32_t drawn = max_i32(turn_shown(&party->seats[ADA]), turn_shown(&party->seats[BEN]));
    pty_signal(log, SIGKILL);
    for (Pty *seat = party->seats; seat <= party->seats + BEN; seat++) {
        pty_expect_exit(seat, 1);
        assert_true(pty_shows(seat, "the host has gone"));
    }
    return drawn;
}

static void killing_the_host_loses_nothing_that_was_shown(void **state)
{
    PartyFixture *const party = *state;
    const int64_t kills = number_from("UNDERBROOD_KILLS", KILLS_USUAL);
    Rng rng = rng_stream(23, STREAM_TOOL, 0, 0);
    int32_t drawn = 0;
    for (int32_t i = 0; i < kills; i++) {
        const Phrase name = phrase("%d", i / KILLS_A_PARTY);
        Pty *const log = host(party, name.text);
        const Pty *const ada = join(party, ADA);
        assert_true(i % KILLS_A_PARTY == 0 || turn_shown(ada) >= drawn);
        join(party, BEN);
        drawn = play_and_kill(party, log, &rng);
        assert_in_range(
            fixture_verify(party->fixture, phrase("parties/%s.journal", name.text).text),
            max_i32(drawn, 0), INT32_MAX);
    }
    assert_true(drawn > 0);
}

static void the_title_screen_hosts_and_joins(void **state)
{
    PartyFixture *const party = *state;
    for (int32_t i = ADA; i <= BEN; i++) {
        Pty *const seat = &party->seats[i];
        pty_start(seat, &party->guests, NULL, WORDS(NULL));
        pty_expect(seat, "Play together");
        pty_type(seat, i == ADA ? "t\rAda\r" : "t\rBen\r");
        expect_map(seat);
    }
    pty_expect(&party->seats[ADA], "Ben joins the party");
    take_turn(&party->seats[BEN], "..");
    leave(&party->seats[ADA], CTRL_C);
    pty_expect(&party->seats[BEN], "Ada has left");
    leave(&party->seats[BEN], CTRL_C);
    for (const Nanos deadline = clock_now() + LAUNCH_PATIENCE;
         *launch_find(&party->guests, "party").text;) { /* the host ends once it is left */
        assert_true(clock_now() < deadline);
        clock_sleep_until(clock_now() + NANOS_PER_MS);
    }
    assert_true(fixture_verify(party->fixture, "parties/*.journal") >= 1);
}

static void a_program_plays_in_the_party(void **state)
{
    PartyFixture *const party = *state;
    host(party, "7");
    Pty *const ada = join(party, ADA);
    const FilePath script =
        launch_write(&party->guests, "script", "say hello\nwizard\nfly\nwait\n");
    const FilePath replies = launch_path(&party->guests, "replies");
    pty_start(
        &party->seats[BEN], &party->guests,
        WORDS("sh", "-c", "i=$0 o=$1; shift; \"$@\" <\"$i\" >\"$o\"", script.text, replies.text),
        WORDS("agent", "--join", party->socket.text, "--name", "Prog"));
    pty_expect_exit(&party->seats[BEN], 0);
    pty_expect(ada, "Prog: \"hello\"");
    const char *line = launch_read(&party->guests, replies.text);
    assert_int_equal(read_int(line, "protocol"), 1);
    assert_string_equal(read_string(read_item(read_member(line, "party"), 0), "name").text, "Ada");
    line = read_line(read_line(line));
    assert_string_equal(read_string(line, "error_code").text, "not_allowed");
    line = read_line(line);
    assert_string_equal(read_string(line, "error_code").text, "bad_command");
    assert_null(strstr(read_line(line), "\"error\""));
}

static void a_hosted_seat_has_no_console_and_names_no_path(void **state)
{
    PartyFixture *const party = *state;
    Pty *const seat = fixture_start(party->fixture, NULL, WORDS(PLAY_WORDS, "--hosted"));
    pty_type(seat, ":");
    pty_expect(seat, "whoever keeps");
    pty_type(seat, "\032");
    take_turn(seat, ".");
    leave(seat, "S");
    assert_false(pty_shows(seat, "underbrood-"));
    launch_run(&party->guests, 2, WORDS(PLAY_WORDS, "--hosted", "--wizard"));
    pty_start(seat, &party->guests, NULL, WORDS("join", party->socket.text, "--hosted", "--watch"));
    pty_expect_exit(seat, 1);
    assert_true(pty_shows(seat, "not being hosted") && !pty_shows(seat, "underbrood-"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PARTY_TEST(two_players_and_a_watcher_clear_a_level),
        PARTY_TEST(killing_the_host_loses_nothing_that_was_shown),
        PARTY_TEST(the_title_screen_hosts_and_joins),
        PARTY_TEST(a_program_plays_in_the_party),
        PARTY_TEST(a_hosted_seat_has_no_console_and_names_no_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
