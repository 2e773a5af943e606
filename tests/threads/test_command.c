#include "support/test.h"
#include "threads/thread_command.h"

#include <string.h>

static const ThreadsReport REPORT = {{{.name = "ai-0"}, {.name = "ai-1"}, {.name = "storage"}},
                                     .count = 3};

static ThreadCommand parse(const char *line)
{
    ThreadCommand command = {0};
    Error error;
    if (!thread_command_parse(line, &REPORT, &command, &error))
        fail_msg("%s: %s", line, error.text);
    return command;
}

static void expect_command(const char *line, ThreadVerb verb, const char *worker, int32_t value)
{
    const ThreadCommand command = parse(line);
    assert_int_equal(command.verb, verb);
    assert_string_equal(command.worker, worker);
    assert_int_equal(command.value, value);
}

static void expect_refusal(const char *line, const char *words)
{
    ThreadCommand command;
    Error error;
    assert_false(thread_command_parse(line, &REPORT, &command, &error));
    if (!strstr(error.text, words))
        fail_msg("%s: %s", line, error.text);
}

static void expect_completion(const char *typed, const char *completed, const char *choices)
{
    Phrase line = phrase("%s", typed);
    assert_string_equal(thread_command_complete(line.text, sizeof line.text, &REPORT).text,
                        choices);
    assert_string_equal(line.text, completed);
}

static Phrase reply(const char *line)
{
    const ThreadCommand command = parse(line);
    return thread_command_reply(&command);
}

static void parses_every_command(void **state)
{
    (void)state;
    expect_command("  PAUSE   AI-1 ", THREAD_PAUSE, "ai-1", 0);
    expect_command("resume ai-0", THREAD_RESUME, "ai-0", 0);
    expect_command("rate ai-0 600000", THREAD_RATE, "ai-0", 600000);
    expect_command("governor .25", THREAD_GOVERNOR, "", 250);
    expect_command("kill storage", THREAD_KILL, "storage", 0);
    expect_command("restart ai-0", THREAD_RESTART, "ai-0", 0);
    expect_command("reap", THREAD_REAP, "", 0);
    expect_command("inject ai-0 stall", THREAD_INJECT, "ai-0", INJECT_STALL);
    expect_command("inject ai-0 hang", THREAD_INJECT, "ai-0", INJECT_HANG);
    expect_command("inject ai-0 crash", THREAD_INJECT, "ai-0", INJECT_CRASH);
    expect_command("", THREAD_HELP, "", -1);
}

static void a_refusal_says_what_would_be_right(void **state)
{
    (void)state;
    expect_refusal("puase ai-0", "Did you mean pause?");
    expect_refusal("xyzzy", "Try: pause resume");
    expect_refusal("kill ai-7", "Try: ai-0 ai-1 storage");
    expect_refusal("inject ai-0 crush", "Did you mean crash?");
    expect_refusal("rate ai-0", "Usage: rate NAME MS");
    expect_refusal("reap now", "Usage: reap");
    expect_refusal("rate ai-0 5 6 7 8", "Usage: rate NAME MS");
    expect_refusal("rate ai-0 0", "1 to 600000");
    expect_refusal("rate ai-0 99999999999999999999999999999999999999", "1 to 600000");
    expect_refusal("governor 0.09", "0.1 to 100");
    expect_refusal("governor 100.5", "0.1 to 100");
    expect_refusal("governor nan", "0.1 to 100");
    expect_refusal("\x1b[2J", "\"?[2J\"");
}

static void completes_as_far_as_is_certain(void **state)
{
    (void)state;
    expect_completion("p", "pause ", "");
    expect_completion("res", "res", "resume restart reset ");
    expect_completion("kill a", "kill ai-", "ai-0 ai-1 ");
    expect_completion("kill ", "kill ", "ai-0 ai-1 storage ");
    expect_completion("inject ai-0 h", "inject ai-0 hang ", "");
    expect_completion("help g", "help governor ", "");
    expect_completion("rate ai-0 ", "rate ai-0 ", "");
    expect_completion("kill a b c d ", "kill a b c d ", "");
}

static void completion_stays_inside_the_line(void **state)
{
    (void)state;
    char line[5] = "gov";
    thread_command_complete(line, sizeof line, &REPORT);
    assert_string_equal(line, "gove");
}

static void replies_and_help_are_whole(void **state)
{
    (void)state;
    assert_string_equal(
        reply("help").text,
        "pause resume rate governor kill restart reap inject help step reset spawn trace");
    assert_string_equal(reply("help rate").text, "rate NAME MS: sets the worker's period");
    assert_string_equal(reply("governor 2.5").text, "Every period is multiplied by 2.5.");
    assert_string_equal(reply("governor 0.1").text,
                        "Every period is multiplied by 0.1, down to the shortest allowed.");
    assert_string_equal(reply("rate ai-1 300").text,
                        "ai-1 now has a period of 300 ms, before the governor.");
    assert_string_equal(reply("inject ai-1 hang").text, "ai-1 runs a tick that will hang.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parses_every_command),
        cmocka_unit_test(a_refusal_says_what_would_be_right),
        cmocka_unit_test(completes_as_far_as_is_certain),
        cmocka_unit_test(completion_stays_inside_the_line),
        cmocka_unit_test(replies_and_help_are_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
