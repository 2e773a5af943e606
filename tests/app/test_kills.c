/* SIGKILL at random moments of play. UNDERBROOD_KILLS sets how many. */
#include "app/fixture.h"
#include "base/rng.h"

enum { KILLS_USUAL = 6, KILLS_A_HERO = 10 };

/* Some end with a save, so that the kill may land inside it. */
static void play_at_random(Pty *pty, Rng *rng, bool real_time)
{
    static const char keys[] = "hjklyubn..ooo\t\t>>g";
    pty_type(pty, real_time ? "R " : ".");
    for (int32_t left = rng_below(rng, real_time ? 120 : 60); left >= 0; left--) {
        pty_type(pty, phrase("%c", keys[rng_below(rng, sizeof keys - 1)]).text);
        pty_watch(pty, rng_below(rng, 12));
    }
    pty_type(pty, rng_percent(rng, 25) ? "S" : ".");
    clock_sleep_until(clock_now() + rng_below(rng, 2000) * NANOS_PER_US);
}

/* Returns the last turn that was drawn, counting what had not been read yet. */
static int32_t kill_and_look(Pty *pty)
{
    const int32_t before = turn_shown(pty);
    pty_signal(pty, SIGKILL);
    PTY_UNTIL(pty, pty->pid == 0);
    assert_true(pty->status == 128 + SIGKILL || pty->status == 0);
    return max_i32(before, turn_shown(pty));
}

static void a_kill_loses_no_turn_that_was_drawn(void **state)
{
    Fixture *const fixture = *state;
    const int64_t kills = number_from("UNDERBROOD_KILLS", KILLS_USUAL);
    Rng rng = rng_stream(17, STREAM_TOOL, 0, 0);
    int32_t drawn = 0;
    for (int32_t i = 0; i < kills; i++) {
        const Phrase name = phrase("%d", i / KILLS_A_HERO);
        Pty *const pty =
            fixture_start(fixture, NULL, WORDS("play", "--name", name.text, "--seed", name.text));
        assert_true(i % KILLS_A_HERO == 0 || turn_shown(pty) >= drawn);
        play_at_random(pty, &rng, i % 2);
        drawn = kill_and_look(pty);
        const char *const dump =
            launch_run(&fixture->launcher, 0, WORDS("dump", "--json", "--name", name.text));
        assert_in_range(read_int(dump, "turn"), drawn, INT32_MAX);
        assert_in_range(fixture_verify(fixture, phrase("saves/%s.journal", name.text).text), drawn,
                        INT32_MAX);
    }
    assert_true(drawn > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(a_kill_loses_no_turn_that_was_drawn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
