/* What the command line accepts. test_cli.c has what it refuses. */
#include "app/options.h"
#include "support/launch.h"
#include "support/test.h"

#include <string.h>

/* The texts in the result last until the next call. */
static Options parse(const char *line)
{
    static Error copy;
    char *words[16] = {0};
    int count = 0;
    error_set(&copy, "underbrood %s", line);
    for (char *word = strtok(copy.text, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    Options options;
    Error error;
    if (!options_parse(&options, count, words, &error))
        fail_msg("%s: %s", line, error.text);
    options_free(&options);
    return options;
}

static void a_value_may_begin_with_dashes(void **state)
{
    (void)state;
    assert_string_equal(parse("play --name -Ann-").name, "-Ann-");
    assert_string_equal(parse("bot --record=--json").record, "--json");
    assert_string_equal(parse("replay --verify -- --json").file, "--json");
}

static void options_that_agree_or_have_an_effect_are_accepted(void **state)
{
    (void)state;
    for (Arguments line = WORDS("bot --json --json --jobs 2 --jobs=2 --data a --data b",
                                "stress --phase crash --phase HORDE --monsters 5",
                                "stress --threads 0 --slice-ms 0", "stress --slice-ms 1 --help",
                                "replay a --verify --json --jitter 5", "bot --watch --jobs 1");
         *line; line++)
        parse(*line);
}

static void a_general_option_with_no_effect_is_accepted(void **state)
{
    (void)state;
    for (Arguments line =
             WORDS("replay a --verify --data b", "dump --no-mods", "catalog --export a --data b",
                   "replay a --cast b --json", "bot --threads 0 --jitter 5");
         *line; line++)
        parse(*line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_may_begin_with_dashes),
        cmocka_unit_test(options_that_agree_or_have_an_effect_are_accepted),
        cmocka_unit_test(a_general_option_with_no_effect_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
