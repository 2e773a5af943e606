/* Drives the real findpath, which is built beside the game. */
#include "base/text.h"

#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const char MAP[] = "type octile\nheight 2\nwidth 5\nmap\n...@.\n.@.@.\n";

typedef struct {
    pid_t pid;
    int channel; /* its input, output and errors */
    FILE *answers;
} Child;

static int write_map(void **state)
{
    static char path[] = "/tmp/underbrood-map-XXXXXX";
    const int file = mkstemp(path);
    *state = path;
    return write(file, MAP, strlen(MAP)) < 0 || close(file) != 0;
}

static int remove_map(void **state)
{
    return unlink(*state);
}

static Child start(const char *argument)
{
    const char *const game = getenv("UNDERBROOD_BINARY");
    char program[4096];
    text_format(program, sizeof program, "%s", game ? game : "build/underbrood");
    program[strlen(program) - strlen("underbrood")] = '\0';
    text_append(program, sizeof program, "findpath");
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    const pid_t pid = fork();
    if (pid == 0) {
        close(ends[0]);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(ends[1], stream);
        execl(program, program, argument, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    return (Child){pid, ends[0], fdopen(ends[0], "r")};
}

static void assert_prints(const Child *child, const char *expected)
{
    char line[256] = "";
    assert_non_null(fgets(line, sizeof line, child->answers));
    assert_string_equal(line, expected);
}

static void assert_answer(const Child *child, const char *query, const char *expected)
{
    assert_int_equal(write(child->channel, query, strlen(query)), strlen(query));
    assert_prints(child, expected);
}

static void assert_exits(const Child *child, int expected)
{
    int status = 0;
    shutdown(child->channel, SHUT_WR);
    assert_int_equal(waitpid(child->pid, &status, 0), child->pid);
    fclose(child->answers);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), expected);
}

static void each_line_is_answered_before_the_next_is_read(void **state)
{
    const Child child = start(*state);
    assert_answer(&child, "0 1 2 1\n", "4 0,0 1,0 2,0 2,1\n");
    assert_answer(&child, "\n 4\t0 4 0\r\n", "0\n");
    assert_answer(&child, "0 0 4 0\n", "-1\n");
    assert_answer(&child, "0 0 1 1\n", "-1\n");
    assert_answer(&child, "-1 0 0 0\n", "-1\n");
    assert_answer(&child, "0 0 65536 0\n", "-1\n");
    assert_exits(&child, 0);
}

static void a_bad_line_is_named_and_ends_the_run(void **state)
{
    const Child child = start(*state);
    assert_answer(&child, "\n0 0 1.5 0\n",
                  "findpath: line 2: `1.5` is not a whole number; a line is `x0 y0 x1 y1`\n");
    assert_exits(&child, 1);
}

static void a_missing_map_and_wrong_usage_exit_differently(void **state)
{
    (void)state;
    Child child = start("/no/such.map");
    assert_prints(&child, "/no/such.map: No such file or directory\n");
    assert_exits(&child, 1);
    child = start(NULL);
    assert_prints(&child, "Usage: findpath MAP\n");
    assert_exits(&child, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_is_answered_before_the_next_is_read),
        cmocka_unit_test(a_bad_line_is_named_and_ends_the_run),
        cmocka_unit_test(a_missing_map_and_wrong_usage_exit_differently),
    };
    return cmocka_run_group_tests(tests, write_map, remove_map);
}
