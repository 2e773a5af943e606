/* macOS and FreeBSD hide SIGWINCH from a file that asks for POSIX alone. This test compiles term/
 * against a <signal.h> that does the same. */
#include "support/launch.h"
#include "support/test.h"

#include <sys/wait.h>
#include <unistd.h>

static void term_compiles_where_posix_hides_sigwinch(void **state)
{
    (void)state;
    Launcher folder;
    launch_open(&folder);
    launch_write(&folder, "signal.h",
                 "#include_next <signal.h>\n#ifdef _XOPEN_SOURCE\n#undef SIGWINCH\n#endif\n");
    const pid_t pid = fork();
    if (pid == 0) {
        execlp("sh", "sh", "-c",
               "${CC:-cc} -std=c17 $(pkg-config --cflags ncursesw) -U_XOPEN_SOURCE "
               "-D_XOPEN_SOURCE=700 -Isrc -I\"$0\" -fsyntax-only src/term/*.c",
               folder.home.text, (char *)NULL);
        _exit(127);
    }
    int ended = 0;
    assert_true(pid > 0 && waitpid(pid, &ended, 0) == pid);
    launch_close(&folder);
    assert_int_equal(launch_status(ended), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(term_compiles_where_posix_hides_sigwinch)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
