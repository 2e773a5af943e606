/* Random bytes, clicks and resizes at the real game, from its title screen. MONKEY_EVENTS sizes a
 * long run. */
#include "app/fixture.h"
#include "base/rng.h"

enum { USUAL_EVENTS = 1500, BURST = 10 };

static void send_event(Pty *pty, Rng *rng)
{
    static const char *const special[] = {"\r",      "\r",      "\033\033", "\t",     "o",
                                          ">",       "\033[A",  "\033[B",   "\033OC", "\033[D",
                                          "\033[5~", "\033[3~", "\x7f",     "地",     "\f"};
    static const int32_t buttons[] = {0, 0, 0, 2, 64, 65};
    const int32_t kind = rng_below(rng, 100);
    const Point at = rng_point(rng, (Rect){0, 0, PTY_COLUMNS, PTY_ROWS});
    if (kind == 0) {
        pty_resize(pty, at.x + 1, at.y + 1);
        pty_watch(pty, 1);
        pty_resize(pty, PTY_COLUMNS, PTY_ROWS);
    } else if (kind < 15) {
        pty_click(pty, buttons[rng_below(rng, COUNT_OF(buttons))], at);
    } else if (kind < 50) {
        pty_type(pty, special[rng_below(rng, COUNT_OF(special))]);
    } else {
        pty_type(pty, phrase_of_rune((Rune)rng_between(rng, ' ', '~')).text);
    }
}

static void the_game_reads_on_or_leaves_cleanly(void **state)
{
    Fixture *const fixture = *state;
    Pty *const pty = &fixture->pty;
    Rng rng = rng_stream(1, STREAM_TOOL, 0, 0);
    const char *const wanted = getenv("MONKEY_EVENTS");
    int64_t events = USUAL_EVENTS;
    assert_true(!wanted || text_to_i64(wanted, &events));
    launch_set_mod(&fixture->launcher, "");
    for (; events > 0; events -= BURST) {
        if (pty->pid == 0) {
            assert_int_equal(pty->status, 0);
            pty_start(pty, &fixture->launcher, NULL, NULL);
            pty_expect(pty, "New game");
        }
        for (int32_t i = 0; i < BURST; i++)
            send_event(pty, &rng);
        PTY_UNTIL(pty, pty->pid == 0 || !pty_has_unread(pty));
    }
    if (pty->pid != 0)
        pty_signal(pty, SIGTERM);
    pty_expect_exit(pty, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(the_game_reads_on_or_leaves_cleanly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
