/* What is said about faulty files. */
#include "schema/sample_schema.h"

static void unknown_words_get_a_suggestion(void **state)
{
    expect_error(*state, "beast:\n", "z:1:1: unknown section \"beast\"; did you mean \"beasts\"?");
    expect_error(*state, "cages:\n", "z:1:1: unknown section \"cages\"; use one of: gate, beasts");
    expect_error(*state, RAT "    lges: 3",
                 "z:4:5: unknown beast field \"lges\"; did you mean \"legs\"?");
    expect_error(*state, RAT "    liek: a",
                 "z:4:5: unknown beast field \"liek\"; did you mean \"like\"?");
    expect_error(*state, RAT "    prey: rta",
                 "z:4:11: unknown beast \"rta\"; did you mean \"rat\"?");
    expect_error(*state, RAT "    moves: [fly, swin]",
                 "z:4:18: unknown word \"swin\"; did you mean \"swim\"?");
}

static void duplicates_name_the_first(void **state)
{
    expect_error(*state, RAT "    NAME: b",
                 "z:4:5: \"NAME\" is already given on line 3; remove one of the two");
    expect_error(*state, RAT "  Rat: {}",
                 "z:4:3: \"rat\" is already given on line 2; merge the two, or rename one");
    expect_error_at(*state, RAT "beasts: {rat: {}}", "z:4:10:", "already given on line 2");
}

static void bad_values_say_what_is_allowed(void **state)
{
    expect_error(*state, RAT "    legs: 101",
                 "z:4:11: legs must be a whole number from 0 to 100, not \"101\"");
    expect_error_at(*state, RAT "    legs: -1", "z:4:11:", "not \"-1\"");
    expect_error_at(*state, RAT "    legs: 4294967297", "z:4:11:", "not \"4294967297\"");
    expect_error_at(*state, RAT "    legs: 2.5", "z:4:11:", "not \"2.5\"");
    expect_error_at(*state, RAT "    legs: [2]", "z:4:11:", "not a list");
    expect_error_at(*state, RAT "    legs:\n", "z:4:5:", "not nothing");
    expect_error_at(*state, RAT "    tame: maybe", "z:4:11:", "true or false");
    expect_error_at(*state, RAT "    rgb: #ff0000", "z:4:5:", "in quotes");
    expect_error_at(*state, RAT "    glyph: ab", "z:4:12:", "one ASCII character");
    expect_error_at(*state, RAT "    glyph: é", "z:4:12:", "one ASCII character");
    expect_error_at(*state, RAT "    tricks: [{}, {}, {}]", "z:4:13:", "at most 2, not 3");
    expect_error_at(*state, RAT "    tricks: [jump]", "z:4:14:", "[{height: ...}]");
    expect_error_at(*state, "beasts: {a: {name: abcdefghijklm}}", "z:1:20:", "1 to 12 bytes");
}

static void bad_dice_are_quoted_back(void **state)
{
    static const char *const wrong[] = {"2d",     "d",   "0d6",   "2d0",   "2x6",          "2d6+",
                                        "2d6+1x", "9d6", "1d4-2", "101d1", "1d99999999999"};
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        Error error;
        error_set(&error,
                  "z:4:11: bite must be a number or dice like 2d6+1, giving 0 to 50, not \"%s\"",
                  wrong[i]);
        expect_error(*state, phrase(RAT "    bite: %s", wrong[i]).text, error.text);
    }
}

static void an_unquoted_glyph_is_blamed_on_its_own_line(void **state)
{
    for (const char *glyph = "#!>|&*@%-:?,`[]{}\"'"; *glyph; glyph++) {
        const Phrase file =
            phrase(RAT "    glyph: %c\n    legs: 2\n    rgb: \"#000000\"\n", *glyph);
        expect_error_at(*state, file.text, "z:4:", "in quotes");
    }
    expect_error_at(*state, RAT "    glyph: @\n", "z:4:12:", "like \"@\"");
}

static void broken_yaml_gets_advice(void **state)
{
    expect_error_at(*state, "beasts:\n\trat:\n", "z:2:1:", "indent with spaces, not a tab");
    expect_error_at(*state, RAT "\tlegs: 2\n", "z:4:1:", "indent with spaces, not a tab");
    expect_error_at(*state, "```yaml\n" RAT, "z:1:1:", "remove the ```");
    expect_error_at(*state, "gate:\n  fee:\u00a0x\n  toll: 1\n", "z:2:", "no-break space");
    expect_error_at(*state, "gate:\n  fee:\u00a01\n", "z:2:3:", "no-break space");
    expect_error_at(*state, "beasts: {a: {name: !big rat}}", "z:1:20:", "! in quotes");
    expect_error_at(*state, RAT "   legs: 2\n", "z:4:4:", "check the indentation");
    expect_error_at(*state, RAT "    legs 2\n    tame: no\n", "z:4:5:", "':'");
    expect_error_at(*state, RAT "    glyph: \xff\n", "z:4:12:", "save the file as UTF-8");
}

static void the_shape_of_a_file_is_checked(void **state)
{
    expect_error_at(*state, "hello", "z:1:1:", "expected sections");
    expect_error_at(*state, "beasts: [rat]", "z:1:9:", "expected entries by id");
    expect_error_at(*state, "beasts: {rat: 3}", "z:1:15:", "expected fields");
    expect_error_at(*state, "beasts: {[a]: {}}", "z:1:10:", "plain word");
    expect_error_at(*state, "beasts: {big rat: {}}", "z:1:10:", "cannot be an id");
    expect_error_at(*state, "beasts: {None: {}}", "z:1:10:", "cannot be an id");
    expect_error(*state, "beasts: {rat: {}}",
                 "z:1:10: this beast needs \"name\" (what it is called)");
}

static void a_broken_like_is_one_error(void **state)
{
    expect_error_at(*state, RAT "    <<: {legs: 1}", "z:4:5:", "like: its_id");
    expect_error_at(*state, "beasts: {a: {like: a}}", "z:1:20:", "leads in a circle");
    expect_error_at(*state, "beasts:\n  a: {like: b}\n  b: {like: a}",
                    "z:3:13:", "leads in a circle");
    expect_error_at(*state, RAT "  b: {like: rot}", "z:4:13:", "did you mean \"rat\"?");
}

static void control_codes_are_refused_and_never_echoed(void **state)
{
    expect_error(*state, "beasts: {a: {name: \"\\e[2J\"}}",
                 "z:1:20: name must be text without control codes, not \"?[2J\"");
    expect_error_at(*state, "beasts: {a: {name: \"a\\u202e\"}}", "z:1:20:", "control codes");
    expect_error_at(*state, "beasts: {a: {name: \"a\\0b\"}}", "z:1:20:", "NUL");
    expect_error_at(*state, RAT "    glyph: \"\\a\"", "z:4:12:", "not \"?\"");
    expect_error_at(*state, RAT "    \"\\e[0m\": 1", "z:4:5:", "\"?[0m\"");
}

static void all_errors_come_in_one_go(void **state)
{
    static const char *const places[] = {"b:1:1:", "a:4:11:", "a:5:11:", "b:2:22:"};
    Zoo *const zoo = *state;
    const Source sources[] = {source_of("a", RAT "    legs: x\n    prey: y\n"),
                              source_of("b", "gates:\nbeasts: {rat: {bite: z}}")};
    assert_false(load_sources(zoo, sources, 2));
    assert_int_equal(zoo->diagnostics.kept.count, COUNT_OF(places));
    for (int32_t i = 0; i < COUNT_OF(places); i++)
        assert_memory_equal(zoo->diagnostics.kept.at[i].text, places[i], strlen(places[i]));
}

static void an_unreadable_file_hides_no_true_error_and_causes_no_false_one(void **state)
{
    Zoo *const zoo = *state;
    const Source sources[] = {
        source_of("a", RAT "\tlegs: 1"),
        source_of("b", "beasts:\n  pup: {like: rat}\n  rat: {prey: gnu}\n  cub: {legs: x}")};
    assert_false(load_sources(zoo, sources, 2));
    assert_int_equal(zoo->diagnostics.kept.count, 2);
    assert_memory_equal(zoo->diagnostics.kept.at[0].text, "a:4:", 4);
    assert_memory_equal(zoo->diagnostics.kept.at[1].text, "b:4:15: legs", 12);
}

static void cross_checks_wait_for_sound_values(void **state)
{
    expect_error(*state, RAT "    prey: rat", "z:2:3: it cannot eat itself");
    expect_error_at(*state, RAT "    prey: rat\n    legs: x", "z:5:11:", "legs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ZOO_TEST(unknown_words_get_a_suggestion),
        ZOO_TEST(duplicates_name_the_first),
        ZOO_TEST(bad_values_say_what_is_allowed),
        ZOO_TEST(bad_dice_are_quoted_back),
        ZOO_TEST(an_unquoted_glyph_is_blamed_on_its_own_line),
        ZOO_TEST(broken_yaml_gets_advice),
        ZOO_TEST(the_shape_of_a_file_is_checked),
        ZOO_TEST(a_broken_like_is_one_error),
        ZOO_TEST(control_codes_are_refused_and_never_echoed),
        ZOO_TEST(all_errors_come_in_one_go),
        ZOO_TEST(an_unreadable_file_hides_no_true_error_and_causes_no_false_one),
        ZOO_TEST(cross_checks_wait_for_sound_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
