/* `underbrood join` on a terminal that it cannot use. */
#include "app/fixture.h"

static void a_guest_with_no_screen_adds_no_hero(void **state)
{
    Fixture *const fixture = *state;
    const FilePath socket = launch_path(&fixture->launcher, "socket");
    const FilePath excuse = excuse_ncurses_leak(&fixture->launcher);
    pty_start(&fixture->pty, &fixture->launcher, NULL, WORDS("host", "--listen", socket.text));
    pty_expect(&fixture->pty, "is hosted");
    pty_start(&fixture->other, &fixture->launcher, WORDS("env", excuse.text, "TERM=nonesuch"),
              WORDS("join", socket.text, "--name", "Ben"));
    pty_expect_exit(&fixture->other, 1);
    assert_true(pty_shows(&fixture->other, "cannot draw"));
    pty_signal(&fixture->pty, SIGTERM);
    pty_expect_exit(&fixture->pty, 0);
    assert_false(pty_shows(&fixture->pty, "Ben joined"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(a_guest_with_no_screen_adds_no_hero)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
